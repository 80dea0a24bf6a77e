// From Node 24 on, and on Node 22 behind a flag, an async context is a frame: a map of every storage's store, which is
// copied for each change. Node does not export the class that gets and sets the present one.
import { AsyncLocalStorage, AsyncResource } from 'node:async_hooks';
import { types } from 'node:util';
import { symbolValues } from './internals.ts';

export interface ContextFrames {
  current(): object | undefined;
  set(frame: object | undefined): void;
}

function find(): ContextFrames | undefined {
  const storage = new AsyncLocalStorage();
  if ('kResourceStore' in storage) return undefined;
  // The outer resource keeps this storage out of the caller's frame.
  const holder = new AsyncResource('stallguard').runInAsyncScope(() =>
    storage.run(true, () => new AsyncResource('stallguard')),
  );
  const frames = symbolValues(holder).find(types.isMap)?.constructor as Partial<ContextFrames> | undefined;
  return frames?.current && frames.set ? (frames as ContextFrames) : undefined;
}

/** Undefined where Node has no frames, or has changed them. */
export const contextFrames: ContextFrames | undefined = find();
