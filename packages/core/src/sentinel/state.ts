import { workerData } from 'node:worker_threads';
import { Ledger } from '../shared/ledger.ts';
import type { Profile } from '../shared/profile.ts';
import { drainPort, type FromSentinel, type SentinelData, type ToSentinel } from '../shared/protocol.ts';
import type { Standing } from '../shared/standing.ts';

const data: SentinelData = workerData;

export const { config, workerId, canProbe, ownsProcess } = data;
export const ledger: Ledger = new Ledger(data.buffer);
/** The patterns of routes, by number. */
export const routes: string[] = [];
export const profiles: Profile[] = [];

/** Set in a standalone process. */
export let standing: Standing | undefined;

let onMessage: (message: ToSentinel) => void;

function receive(message: ToSentinel): void {
  if (message.type === 'page') ledger[message.table].addPage(message.buffer);
  else if (message.type === 'profile') profiles[message.id] = message.profile;
  else if (message.type === 'route') routes[message.id] = message.pattern;
  else if (message.type === 'standing') standing = message.standing;
  onMessage(message);
}

/** `wake` is not called for a message that is drained, since the sentinel is then awake. */
export function listenToMain(listener: (message: ToSentinel) => void, wake: () => void): void {
  onMessage = listener;
  data.port.on('message', (message: ToSentinel) => {
    receive(message);
    if (message.type === 'wake') wake();
  });
}

/** The main thread posts a page or a profile before it uses it, so after this every slot can be read. */
export function drainMain(): void {
  drainPort(data.port, receive);
}

export function profileOf({ profile }: { profile: number }): Profile {
  // The main thread may have come back to life since the last look.
  if (profile >= profiles.length) drainMain();
  return profiles[profile] as Profile;
}

export function tellMain(message: FromSentinel): void {
  data.port.postMessage(message);
}

/** A process that does not listen may be a script, which is free to compute for as long as it likes. */
export function hangTimeout(): number {
  if (config) return config.hangTimeout ?? Infinity;
  return standing && standing.listeningSince !== Infinity ? standing.hangTimeout : Infinity;
}
