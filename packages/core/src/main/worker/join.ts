import { setInterval } from 'node:timers';
import { inspect } from 'node:util';
import { interceptListen, onCommand } from '../../node/cluster.ts';
import { beatOf } from '../../shared/beat.ts';
import { BEAT_INTERVAL, WORKER_ENV, type WorkerConfig } from '../../shared/protocol.ts';
import { takeSnapshot } from '../../shared/snapshot.ts';
import { checkpoint } from '../checkpoint.ts';
import { setShedding } from '../deadline/repeats.ts';
import { tellPrimary } from '../primary-link.ts';
import { profiles } from '../sentinel-link.ts';
import { ledger } from '../state.ts';
import { releaseToBalance, trackResponses } from './connections.ts';
import { allowFinish, askToRetire, drain } from './drain.ts';
import { adopt, listen, onListening } from './listeners.ts';

/** Makes this process a worker of our primary. */
export function join(config: WorkerConfig, onReady: () => void): void {
  // The app's own children are not our workers.
  delete process.env[WORKER_ENV];
  interceptListen(listen);
  trackResponses();
  // An entry file that ends without listening should end the worker, not wait for `startTimeout`.
  process.channel?.unref();

  onCommand((command, handle) => {
    switch (command.type) {
      case 'listening':
        return onListening(command.key, command.errno, command.address);
      case 'ready':
        process.channel?.ref();
        return onReady();
      case 'connection':
        return adopt(command, handle);
      case 'shed':
        return setShedding(command.all, command.keys);
      case 'release':
        return releaseToBalance(command.count);
      case 'finish':
        return allowFinish();
      case 'drain':
        return drain(config, command.final, command.signal);
    }
  });

  // systemd signals every process of a service by default, and that must not cut requests short.
  process.on('SIGTERM', askToRetire);

  let crash: string | undefined;
  process.on('uncaughtExceptionMonitor', (error) => {
    const isFatal = process.listenerCount('uncaughtException') === 0;
    crash = isFatal ? (error instanceof Error ? error.message : inspect(error, { depth: 0 })) : undefined;
  });
  // No socket is read or written after this, so the ledger is the truth about every connection.
  process.on('exit', () => {
    checkpoint();
    tellPrimary({ type: 'exiting', snapshot: takeSnapshot(ledger, profiles), counters: ledger.counters(), crash });
  });
}

/** With no sentinel, the primary's `hangTimeout` rests on heartbeats from this thread. */
export function beatInPlaceOfSentinel(): void {
  setInterval(() => tellPrimary(beatOf(ledger)), BEAT_INTERVAL).unref();
  tellPrimary({ type: 'replace-me', reason: 'sentinel-lost' });
}
