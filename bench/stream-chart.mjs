// Draws the share of healthy requests served in each second of a stream of hangs.
const [WIDTH, HEIGHT, LEFT, RIGHT, TOP, BOTTOM] = [720, 300, 50, 130, 40, 45];
const COLOURS = ['#0072b2', '#009e73', '#d55e00', '#cc79a7'];

export function drawStream(lines) {
  const length = lines[0].seconds.length;
  const x = (second) => (LEFT + (second / length) * (WIDTH - LEFT - RIGHT)).toFixed(1);
  const y = (share) => (TOP + (1 - share) * (HEIGHT - TOP - BOTTOM)).toFixed(1);
  const text = (at, words, more = '') => `<text x="${at[0]}" y="${at[1]}" ${more}>${words}</text>`;
  const parts = [
    `<rect width="${WIDTH}" height="${HEIGHT}" fill="#fff"/>`,
    text(
      [LEFT, 22],
      'Healthy requests served within 250 ms, beside ten hangs a second on another route',
      'font-weight="bold"',
    ),
    ...[0, 0.5, 1].flatMap((share) => [
      `<path d="M${x(0)} ${y(share)}H${x(length)}" stroke="#ddd"/>`,
      text([LEFT - 8, Number(y(share)) + 4], `${100 * share}%`, 'text-anchor="end"'),
    ]),
    ...Array.from({ length: Math.floor(length / 5) + 1 }, (_, i) =>
      text([x(5 * i), HEIGHT - BOTTOM + 18], 5 * i, 'text-anchor="middle"'),
    ),
    text([x(length / 2), HEIGHT - 8], 'Seconds since the first hang', 'text-anchor="middle"'),
    ...lines.flatMap(({ name, seconds }, i) => [
      `<polyline fill="none" stroke="${COLOURS[i]}" stroke-width="2.5" ${i % 2 ? 'stroke-dasharray="6 5"' : ''} points="${seconds.map((share, second) => `${x(second + 0.5)},${y(share)}`).join(' ')}"/>`,
      text([WIDTH - RIGHT + 8, Number(y(seconds.at(-1))) + (i % 2 ? 12 : -4)], name, `fill="${COLOURS[i]}"`),
    ]),
  ];
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${WIDTH} ${HEIGHT}" font-family="sans-serif" font-size="13">\n${parts.join('\n')}\n</svg>\n`;
}
