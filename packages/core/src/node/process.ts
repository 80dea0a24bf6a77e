// What only Node's private surface says about this process.
import { Server } from 'node:net';

const hidden = process as unknown as { _getActiveHandles(): object[]; moduleLoadList: string[] };

export function listeningServers(): Server[] {
  return hidden._getActiveHandles().filter((handle) => handle instanceof Server);
}

/** Whether a server asked for a port or a path by name, so that the next process will listen at the same place. */
export function hasFixedAddress(server: Server & { _connectionKey?: string }): boolean {
  // The key ends with the port that was asked for, or with -1 for a path.
  return /:(-1|[1-9]\d*)$/.test(server._connectionKey ?? '');
}

export function hasLoadedTestRunner(): boolean {
  return hidden.moduleLoadList.includes('NativeModule internal/test_runner/harness');
}

/** Node freezes them only after the preloads have run. */
export function freezesIntrinsics(): boolean {
  const flags = [...process.execArgv, ...(process.env.NODE_OPTIONS ?? '').split(' ')];
  return Object.isFrozen(Error) || flags.includes('--frozen-intrinsics');
}
