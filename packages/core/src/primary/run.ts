// Makes this process the primary: its signals, its exit code and its admin port.
import type { ClusterSettings } from 'node:cluster';
import type { AddressInfo } from 'node:net';
import { constants } from 'node:os';
import { loadCluster } from '../node/cluster.ts';
import { createAdminServer } from './admin.ts';
import type { Supervisor } from './handle.ts';
import type { Settings } from './options.ts';
import { Primary } from './primary.ts';

export function runPrimary(settings: Settings, entry: ClusterSettings = {}): Supervisor {
  // A worker is not in the terminal's foreground group, so it gets no stdin. The two pipes are MAIN_FD and SENTINEL_FD.
  loadCluster().setupPrimary({ ...entry, stdio: ['ignore', 'inherit', 'inherit', 'ipc', 'pipe', 'pipe'] });
  const primary = new Primary(settings);
  let signalled: 'no' | 'once' | NodeJS.Signals = 'no';
  let hasFailed = false;

  const onStop = (signal: NodeJS.Signals): void => {
    if (signalled === 'no') {
      signalled = 'once';
      void primary.stop(signal);
    } else {
      signalled = signal;
      primary.abort();
    }
  };
  // The log has the cause of a failure.
  const onReload = (): void => void primary.reload().catch(() => {});
  process.on('SIGTERM', onStop).on('SIGINT', onStop).on('SIGHUP', onReload);

  const admin = settings.admin && createAdminServer(() => primary.stats());
  admin?.listen(settings.admin, () => {
    const { address, port } = admin.address() as AddressInfo;
    primary.reporter.notice(`admin endpoints are on ${address.includes(':') ? `[${address}]` : address}:${port}`);
  });
  admin?.on('error', (error) => {
    primary.reporter.notice(`stopping, because the admin port failed: ${error.message}`);
    hasFailed = true;
    void primary.stop();
  });

  primary.once('stopped', ({ exitCode }) => {
    process.off('SIGTERM', onStop).off('SIGINT', onStop).off('SIGHUP', onReload);
    admin?.close().closeAllConnections();
    if (signalled !== 'no' && signalled !== 'once') process.exitCode = 128 + constants.signals[signalled];
    else if (exitCode !== 0 || hasFailed) process.exitCode = 1;
    // The app's modules may hold this process open. Its own `stopped` listeners run first.
    if (signalled !== 'no' || exitCode !== 0 || hasFailed) setImmediate(() => process.exit());
  });
  return primary;
}
