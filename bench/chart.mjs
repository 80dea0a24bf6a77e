import { column, PEERS } from './cost.mjs';
import { mean } from './interval.mjs';

const BARS = [
  ['bare-again', 'bare again (noise)', '#9aa0a6'],
  ['context', 'AsyncLocalStorage alone', '#9aa0a6'],
  ['stallguard', 'stallguard', '#1a7f37'],
  ['stallguard-supervised', 'stallguard, supervised', '#1a7f37'],
  ['stallguard-command', 'stallguard --deadline', '#1a7f37'],
  ['peer', undefined, '#0969da'],
  ['ipc', 'IPC recipe', '#bf5b04'],
];
const [WIDTH, LEFT, ROW] = [680, 190, 20];

/** The CPU that each contender adds to a trivial request, as an SVG. */
export function drawChart(samples) {
  const groups = Object.entries(samples).map(([framework, { trivial }]) => {
    const bare = mean(column(trivial.bare, 'cpu'));
    const bars = BARS.filter(([name]) => trivial[name]).map(([name, label, color]) => ({
      label: label ?? PEERS[framework],
      color,
      added: mean(column(trivial[name], 'added')),
    }));
    return { title: `${framework}: ${bare.toFixed(1)} µs bare`, bars };
  });
  const scale = (WIDTH - LEFT - 70) / Math.max(...groups.flatMap(({ bars }) => bars.map(({ added }) => added)));
  let y = 24;
  const text = (x, content, style = '') => `<text x="${x}" y="${y}" ${style}>${content}</text>`;
  const parts = [
    text(
      12,
      `CPU added to a trivial request, all threads and processes, Node ${process.versions.node}`,
      'font-weight="bold"',
    ),
  ];
  for (const { title, bars } of groups) {
    y += ROW + 10;
    parts.push(text(12, title, 'font-weight="bold"'));
    for (const { label, color, added } of bars) {
      y += ROW;
      const width = Math.max(1, Math.round(added * scale));
      parts.push(
        text(LEFT - 8, label, 'text-anchor="end"'),
        `<rect x="${LEFT}" y="${y - 12}" width="${width}" height="15" fill="${color}"/>`,
        text(LEFT + width + 6, `${added.toFixed(1)} µs`),
      );
    }
  }
  const size = `width="${WIDTH}" height="${y + 16}"`;
  return `<svg xmlns="http://www.w3.org/2000/svg" ${size} font-family="sans-serif" font-size="13">\n<rect ${size} fill="#fff"/>\n${parts.join('\n')}\n</svg>\n`;
}
