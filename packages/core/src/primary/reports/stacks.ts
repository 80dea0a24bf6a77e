// Where the time of stalls went: by line, and as a tree of calls.
import { dirname, isAbsolute, relative, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { isApp } from '../../node/frames.ts';
import { type RouteName, titleOf } from '../../shared/figures.ts';
import type { Frame } from '../../shared/probe.ts';
import type { StallRecord } from '../../shared/stall-record.ts';

const MOST_STACKS = 1000;
const MOST_LINES = 50;
const UNSEEN = '(no stack: native code, or waiting for a CPU)';
/** An app that is bundled as CommonJS has no such URL. */
const OUR_FOLDER = import.meta.url ? dirname(fileURLToPath(import.meta.url)) + sep : undefined;

export interface LineStats extends RouteName {
  /** `file:line` of the app's innermost call, with the file relative to the working directory if it is inside that. */
  line: string;
  /** The function. */
  name: string;
  /** In milliseconds. */
  stallTime: number;
}

/** A call in the flame graph. `time` includes that of its children. */
export interface Call {
  name: string;
  time: number;
  children: Call[];
}

interface Stack extends LineStats {
  /** Outermost first. */
  calls: string[];
}

const pathOf = ({ file }: Frame): string => (file.startsWith('file:///') ? fileURLToPath(file) : file);

function placeOf(frame: Frame): string {
  if (!frame.file) return 'native';
  const path = pathOf(frame);
  const inside = isAbsolute(path) ? relative(process.cwd(), path) : path;
  return `${inside.startsWith('..') ? path : inside}:${frame.line}`.replace(/^.*node_modules[\\/]/, '');
}

const isWritten = (frame: Frame): boolean => isApp(frame) && !frame.file.includes('node_modules');
const isOwn = (frame: Frame): boolean => isWritten(frame) && !(OUR_FOLDER && pathOf(frame).startsWith(OUR_FOLDER));

function stackOf({ method, route }: RouteName, frames: Frame[], stallTime: number): Stack {
  // The app may be bundled with us, or be in `node_modules` itself.
  const test = [isOwn, isWritten, isApp].find((each) => frames.some(each));
  const frame = test && frames.find(test);
  if (!frame) return { method, route, line: '', name: UNSEEN, stallTime, calls: [UNSEEN] };
  // What the app has called matters. What has called the app is only the framework.
  const calls = frames
    .filter((each, index) => index < frames.indexOf(frame) || test(each))
    .map((each) => `${each.name} ${placeOf(each)}`.trim());
  return { method, route, line: placeOf(frame), name: frame.name, stallTime, calls: calls.reverse() };
}

function stacksOf(record: StallRecord): Stack[] {
  const samples = record.samples.length > 0 ? record.samples : [{ frames: [], time: record.length }];
  return samples.map(({ frames, time }) => stackOf(record, frames, time));
}

function addTo<T extends LineStats>(totals: Map<string, T>, key: string, more: T): void {
  totals.set(key, { ...more, stallTime: more.stallTime + (totals.get(key)?.stallTime ?? 0) });
}

const byTime = (a: LineStats, b: LineStats): number => b.stallTime - a.stallTime;

/** Where most of a stall was spent, or nothing if no probe saw it. */
export function lineOf(record: StallRecord): string {
  return stackOf(record, record.samples[0]?.frames ?? [], 0).line;
}

export class Stacks {
  #all = new Map<string, Stack>();

  add(record: StallRecord): void {
    for (const stack of stacksOf(record)) addTo(this.#all, [titleOf(stack), ...stack.calls].join('\n'), stack);
    if (this.#all.size > MOST_STACKS)
      this.#all = new Map([...this.#all].sort(([, a], [, b]) => byTime(a, b)).slice(0, MOST_STACKS / 2));
  }

  lines(ongoing: StallRecord[]): LineStats[] {
    const lines = new Map<string, LineStats>();
    for (const { calls: _, ...line } of this.#with(ongoing))
      if (line.line) addTo(lines, `${titleOf(line)}\n${line.line}`, line);
    return [...lines.values()]
      .sort(byTime)
      .slice(0, MOST_LINES)
      .map((line) => ({ ...line, stallTime: Math.round(line.stallTime) }));
  }

  /** Its children are the routes. */
  tree(ongoing: StallRecord[]): Call {
    const root: Call = { name: 'All stalls', time: 0, children: [] };
    for (const stack of this.#with(ongoing)) {
      let call = root;
      call.time += stack.stallTime;
      for (const name of [titleOf(stack), ...stack.calls]) {
        const known = call.children.find((each) => each.name === name);
        const child = known ?? { name, time: 0, children: [] };
        if (!known) call.children.push(child);
        child.time += stack.stallTime;
        call = child;
      }
    }
    return root;
  }

  #with(ongoing: StallRecord[]): Stack[] {
    return [...this.#all.values(), ...ongoing.flatMap(stacksOf)];
  }
}
