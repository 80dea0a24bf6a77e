// Makes this process the primary: its signals, its exit code and its admin port.
import type { AddressInfo } from 'node:net';
import { constants } from 'node:os';
import { loadCluster } from '../node/cluster.ts';
import { stderr } from '../node/stderr.ts';
import { createAdminServer } from './admin.ts';
import type { Supervisor } from './handle.ts';
import { type Launch, planLaunch } from './launch.ts';
import type { Settings } from './options.ts';
import { Primary } from './primary.ts';
import { watchSignals } from './signals.ts';
import { checkWatchPaths, watchFiles } from './watch.ts';

export function runPrimary(settings: Settings, launch: Launch = {}): Supervisor {
  checkWatchPaths(settings);
  const cluster = loadCluster();
  const { exec, cwd } = cluster.settings;
  const nextLaunch = planLaunch({ exec, cwd, ...launch });
  // Both make a shared pipe blocking, also for the workers that are writing to it.
  cluster.on('fork', () => stderr.unblock()).on('exit', () => stderr.unblock());
  const primary = new Primary(settings, (inspect) => cluster.setupPrimary(nextLaunch(inspect)));
  let isSignalled = false;
  let abortedBy: NodeJS.Signals | undefined;
  let hasFailed = false;

  // The log has the cause of a failure.
  const reload = (): void => void primary.reload().catch(() => {});

  const unwatch = watchSignals({
    stop(signal, cause) {
      isSignalled = true;
      if (cause) primary.reporter.notice(`stopping, because ${cause}`);
      void primary.stop(signal);
    },
    abort(signal) {
      abortedBy = signal;
      primary.abort();
    },
    reload,
  });

  const watching =
    (settings.watch || settings.watchPath) &&
    watchFiles(settings, {
      notice: (message) => primary.reporter.recurring(message),
      changed(file) {
        primary.reporter.notice(`reloading, because ${file} changed`);
        reload();
      },
    });

  const admin = settings.admin && createAdminServer(primary);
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
    unwatch();
    if (watching) void watching.then((stop) => stop());
    admin?.close().closeAllConnections();
    if (abortedBy) process.exitCode = 128 + constants.signals[abortedBy];
    else if (exitCode !== 0 || hasFailed) process.exitCode = 1;
    // The app's modules may hold this process open. Its own `stopped` listeners run first.
    if (isSignalled || exitCode !== 0 || hasFailed) setImmediate(() => process.exit());
  });
  return primary;
}
