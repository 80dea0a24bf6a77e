// The main thread and the sentinel race to answer one request.
import { expect, test } from 'vitest';
import { start } from '../support/harness.mjs';

test('a stall that ends just as the sentinel answers gets one answer, from either', async () => {
  const app = await start({ framework: 'http', timeout: '5s', options: { upstream: true } });
  const seen = new Set();
  // Each answer moves the next stall's length toward the moment at which the two threads meet.
  for (let i = 0, ms = 115; i < 80; i++) {
    const connection = app.connect();
    const { status } = await connection.request(`/burn?ms=${ms}`, { headers: { 'grpc-timeout': '10m' } });
    ms += (status === 200 ? 1 : -1) * (i < 20 ? 2 : 0.3);
    seen.add(status);
    connection.socket.end();
    await connection.closed;
    expect(connection.unparsed).toBe('');
  }
  expect(seen).toEqual(new Set([200, 503]));
});
