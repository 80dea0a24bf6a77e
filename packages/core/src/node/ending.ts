// Ends or replaces the whole process from a thread. Node offers both only to the main thread, which is the stuck one.
import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { loadInspector, scopeOf } from './scope.ts';

type Execve = (file: string, args: string[], env: string[]) => never;

/** `exit()` waits for the thread pool, where a task may be stuck too. */
const BACKSTOP = `
  require('node:worker_threads').parentPort.postMessage('armed');
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1000);
  process.kill(process.pid, 'SIGKILL');`;

/** The system call behind `process.execve`. Nothing where Node or the platform lacks it, or it is denied. */
export function openExecve(): Execve | undefined {
  const execve: unknown = Reflect.get(process, 'execve');
  if (typeof execve !== 'function' || process.platform === 'win32') return undefined;
  try {
    const session = new (loadInspector().Session)();
    session.connect();
    const scope = scopeOf<{ _execve: Execve }>(session, execve, { _execve: 'function' });
    // Or Node waits for this "debugger" before it makes the call.
    session.disconnect();
    return scope._execve;
  } catch {
    return undefined;
  }
}

/** WASI's exit is the one that a thread can make for the process. A signal gives no exit code, and PID 1 ignores its own. */
export async function exitProcess(code: number): Promise<void> {
  try {
    // A thread that is still loading modules would crash on what `exit()` frees.
    await once(new Worker(BACKSTOP, { eval: true, execArgv: [] }), 'message');
    const wasi = new (process.getBuiltinModule('node:wasi').WASI)({ version: 'preview1', returnOnExit: false });
    const { Memory } = Reflect.get(globalThis, 'WebAssembly');
    wasi.initialize({ exports: { memory: new Memory({ initial: 0 }) } });
    wasi.wasiImport.proc_exit(code);
  } finally {
    // The permission model can deny WASI.
    process.kill(process.pid, 'SIGKILL');
  }
}
