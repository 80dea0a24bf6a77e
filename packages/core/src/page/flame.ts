// The flame graph, with the routes at the top and the innermost calls at the bottom.
import { hierarchy, partition } from 'd3-hierarchy';
import type { Call } from '../primary/reports/stacks.ts';
import { formatTime } from '../shared/units.ts';
import { bar, element } from './dom.ts';

const ROW_HEIGHT = 24;
/** In percent. */
const NARROWEST = 0.2;
const HUES = 5;

const hueOf = (name: string): number => [...name].reduce((sum, char) => sum + char.charCodeAt(0), 0) % HUES;

/** `path` names the calls from the root to the one that fills the width. */
export function flame(calls: Call, path: string[], zoom: (path: string[]) => void): HTMLElement {
  const tree = hierarchy(calls)
    .sum(({ time, children }) => Math.max(0, time - children.reduce((all, child) => all + child.time, 0)))
    .sort((a, b) => b.data.time - a.data.time);
  const root = partition<Call>()(tree);
  const focus = path.reduce((node, name) => node.children?.find(({ data }) => data.name === name) ?? node, root);
  const x = (at: number): number => Math.min(100, Math.max(0, (100 * (at - focus.x0)) / (focus.x1 - focus.x0)));
  const nodes = root.descendants().filter(({ x0, x1 }) => x(x1) - x(x0) >= NARROWEST);
  const boxes = nodes.map((node) => {
    const { name, time } = node.data;
    const names = node
      .ancestors()
      .map(({ data }) => data.name)
      .reverse()
      .slice(1);
    const kind = node.depth === 0 ? 'root' : `hue${hueOf(names[0] as string)}${node.depth === 1 ? ' route' : ''}`;
    const box = bar('button', `call ${kind}`, x(node.x0), x(node.x1), `${name}\n${formatTime(time)}`);
    box.style.top = `${node.depth * ROW_HEIGHT}px`;
    box.append(node.depth > 1 ? name : `${name} · ${formatTime(time)}`);
    box.addEventListener('click', () => zoom(names));
    return box;
  });
  const graph = element('div', 'flame', ...boxes);
  graph.style.height = `${(1 + Math.max(...nodes.map(({ depth }) => depth))) * ROW_HEIGHT}px`;
  return graph;
}
