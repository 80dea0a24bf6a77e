import { findSourceMap, type SourceMapping } from 'node:module';
import { fileURLToPath } from 'node:url';
import { type Frame, formatFrame } from '../../shared/probe.ts';
import type { StallRecord } from '../../shared/stall-record.ts';

export function toSource(frame: Frame): Frame {
  const map = frame.file && !frame.file.startsWith('node:') ? findSourceMap(frame.file) : undefined;
  const entry: Partial<SourceMapping> = map?.findEntry(frame.line - 1, frame.column - 1) ?? {};
  const { originalSource, originalLine = 0, originalColumn = 0 } = entry;
  if (!originalSource) return frame;
  const file = originalSource.startsWith('file:') ? fileURLToPath(originalSource) : originalSource;
  return { name: frame.name, file, line: originalLine + 1, column: originalColumn + 1 };
}

export function toSourceRecord(record: StallRecord): StallRecord {
  return { ...record, samples: record.samples.map(({ frames, time }) => ({ frames: frames.map(toSource), time })) };
}

/** Frames as text, mapped to the source when source maps are on. */
export function toStack(frames: Frame[]): string[] {
  return frames.map((frame) => formatFrame(toSource(frame)));
}
