import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

test("the docs' readiness check recovers after an interrupt", () => {
  const docs = readFileSync(new URL('../../docs/api.md', import.meta.url), 'utf8');
  const [example] = /^app\.get\('\/ready'[\s\S]+?^\}\);/m.exec(docs);
  const statusAfter = (age) => {
    const stats = () => ({ degraded: true, stalls: [{ type: 'interrupt', time: Date.now() - age }] });
    let status;
    const app = { get: (_path, handler) => handler({}, { sendStatus: (code) => (status = code) }) };
    new Function('app', 'stats', example)(app, stats);
    return status;
  };
  expect([statusAfter(0), statusAfter(60_000)]).toEqual([503, 200]);
});
