// A culprit whose answer has to follow that of the request ahead of it.
import { describe, expect, test } from 'vitest';
import { toWire } from './support/client.mjs';
import { FRAMEWORKS, sample, start, statuses } from './support/harness.mjs';

describe.each(sample([...FRAMEWORKS, 'http'], ['fastify']))('%s', (framework) => {
  describe.each([0, 1])('with %i workers, a native hang in the second of two pipelined requests', (workers) => {
    test.each(sample(['/never', '/ok'], [workers ? '/ok' : '/never']))('gets its 503, behind %s', async (first) => {
      const app = await start({ framework, workers, timeout: 300 });
      const [connection] = await app.warm(1);
      const answers = [connection.response(), connection.response()];
      connection.socket.write(toWire(first) + toWire('/hang?kind=native'));
      // A framework may not have written the first answer by the time that the second request runs.
      expect(await statuses(answers)).toEqual([first === '/ok' ? expect.toBeOneOf([200, 503]) : 503, 503]);
      expect(connection.unparsed).toBe('');
    });
  });
});
