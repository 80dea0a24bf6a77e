import { executionAsyncResource } from 'node:async_hooks';
import { inspect, types } from 'node:util';
import { isOneShotTimer } from '../../node/internals.ts';
import { scopes } from '../loop/context.ts';
import { type Watch, watchIn } from './watch.ts';

export function reportLateError(watch: Watch, error: unknown): void {
  // Work that stops because its signal aborted has done as it was told.
  if (error === watch.error || (error as Error | undefined)?.cause === watch.error) return;
  watch.report(() => {
    const isError = types.isNativeError(error) || error instanceof Error;
    const lines = isError ? String(error.stack).split('\n') : [];
    return {
      type: 'late-error',
      error: isError ? `${error.name}: ${error.message}` : inspect(error, { depth: 0 }),
      stack: lines.filter((line) => line.startsWith('    at ')).map((line) => line.slice(7)),
    };
  });
}

/**
 * For `uncaughtExceptionMonitor`. A handler that throws after its 503 may do so because of the 503, and must not end
 * the process. Only its own promises and timers count: a child's pipe or a port can carry the context of any old request.
 */
export function absorbLateError(error: unknown, origin: string): void {
  const scope = scopes.getStore();
  const watch = watchIn(scope);
  if (!watch?.error || scope !== watch.scope) return;
  // From Node 24 on, `pipeline` throws this for a response that our answer has closed.
  const isOurDoing = (error as NodeJS.ErrnoException | undefined)?.code === 'ERR_STREAM_UNABLE_TO_PIPE';
  if (!isOurDoing && origin !== 'unhandledRejection' && !isOneShotTimer(executionAsyncResource())) return;
  reportLateError(watch, error);
  // Node looks for a listener right after this, so only this error is absorbed.
  if (!process.hasUncaughtExceptionCaptureCallback()) process.once('uncaughtException', () => {});
}
