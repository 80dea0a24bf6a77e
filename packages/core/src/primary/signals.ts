// Works out what the operator meant, from signals that npm repeats or swallows and that a closing terminal also sends.
import { closeSync, constants, openSync } from 'node:fs';
import { isatty } from 'node:tty';
import { now } from '../shared/clock.ts';
import { findNpm } from './npm.ts';

export interface Requests {
  /** Comes at most once. There is a `cause` when no signal asked for it. */
  stop(signal: NodeJS.Signals, cause?: string): void;
  abort(signal: NodeJS.Signals): void;
  reload(): void;
}

/** Things that happen within this long of each other are taken to have one cause. */
const TOGETHER = 1000;
const POLL = 200;

function hasTerminal(): boolean {
  try {
    closeSync(openSync('/dev/tty', constants.O_RDONLY | constants.O_NONBLOCK));
    return true;
  } catch (error) {
    // Running out of descriptors says nothing about the terminal.
    return /^E[MN]FILE$/.test((error as NodeJS.ErrnoException).code ?? '');
  }
}

/** Returns a function that stops watching. */
export function watchSignals(requests: Requests): () => void {
  let npm = findNpm();
  let echoes = npm?.echoes ?? 0;
  let first: { signal: NodeJS.Signals; at: number } | undefined;
  let isStopping = false;
  const hadTerminal = hasTerminal();
  // `nohup` redirects all three. Node has forgotten that SIGHUP was ignored.
  const usesTerminal = [0, 1, 2].some((fd) => isatty(fd));
  let terminalLostAt: number | undefined;
  let hungUpAt = -Infinity;

  function stop(signal: NodeJS.Signals, cause?: string): void {
    if (!isStopping) requests.stop(signal, cause);
    isStopping = true;
  }

  function onStop(signal: NodeJS.Signals): void {
    if (!first) {
      first = { signal, at: now() };
      stop(signal);
    } else if (echoes > 0 && signal === first.signal && now() - first.at < TOGETHER) echoes--;
    else requests.abort(signal);
  }

  /** A process that has outlived its terminal takes a later SIGHUP as any other does. */
  function hasJustLostTerminal(): boolean {
    if (hadTerminal && terminalLostAt === undefined && !hasTerminal()) terminalLostAt = now();
    return terminalLostAt !== undefined && now() - terminalLostAt < TOGETHER;
  }

  function decideHangUp(): void {
    if (!hasJustLostTerminal()) requests.reload();
    else if (usesTerminal) stop('SIGTERM', 'the terminal has closed');
  }

  function onHangUp(): void {
    hungUpAt = now();
    // A shell can signal its jobs just before it lets go of the terminal.
    if (hadTerminal) setTimeout(decideHangUp, POLL).unref();
    else decideHangUp();
  }

  function poll(): void {
    hasJustLostTerminal();
    if (!npm?.hasEnded()) return;
    npm = undefined;
    // npm dies of SIGHUP even under `nohup`. If we were sent that too, it decides, and it may not have been read yet.
    setTimeout(() => now() - hungUpAt < TOGETHER || stop('SIGTERM', 'npm has ended'), POLL).unref();
  }

  const timer = npm || hadTerminal ? setInterval(poll, POLL).unref() : undefined;
  process.on('SIGTERM', onStop).on('SIGINT', onStop).on('SIGHUP', onHangUp);
  return () => {
    isStopping = true;
    clearInterval(timer);
    process.off('SIGTERM', onStop).off('SIGINT', onStop).off('SIGHUP', onHangUp);
  };
}
