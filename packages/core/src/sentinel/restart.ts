// How a standalone process ends after a hang: replaced in place where that is safe, and otherwise by an exit.
import { readSync, rmSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { exitProcess, openExecve } from '../node/ending.ts';
import { now } from '../shared/clock.ts';
import type { StallguardEvent } from '../shared/events.ts';
import { BREAKERS_ENV } from '../shared/shedding.ts';
import { EARLY_HANG_ENV, KILL_ENV, type StandaloneInfo } from '../shared/standalone.ts';
import type { Answered } from './answers.ts';
import type { Parts } from './parts.ts';

/** For this long after the first `listen()`, a hang that no client caused is taken to be part of start-up. */
const START_UP = 10_000;
const LONGEST_LINGER = 250;
const ADVICE = 'To have it replaced, start it with `npx stallguard <entry file>` or a process manager';

export interface Hang {
  since: number;
  hasClient: boolean;
  isJob: boolean;
  exits: boolean;
}

function discardInput(fd: number, buffer: Buffer): boolean {
  try {
    return readSync(fd, buffer) > 0;
  } catch {
    return false;
  }
}

/** Closing with bytes unread sends a reset, which can destroy the answer on its way. So an upload is read for a while. */
async function linger(fds: number[]): Promise<void> {
  const buffer = Buffer.allocUnsafe(2 ** 20);
  let active = fds;
  for (const until = now() + LONGEST_LINGER; active.length > 0 && now() < until; await sleep(2))
    active = active.filter((fd) => discardInput(fd, buffer));
}

/** Says what will be done, for the log line that has to come first. */
export function planRestart(
  { ledger, main, shedding }: Parts,
  hang: Hang,
  answered: Answered[],
): { action: string; carryOut(event: StallguardEvent): Promise<void> } {
  const { listeningSince, followsEarlyHang, launch, socketFiles, obstacle } = main.standalone as StandaloneInfo;
  const isEarly = !hang.hasClient && hang.since < listeningSince + START_UP;
  const wouldLoop = isEarly && (followsEarlyHang || (hang.isJob && ledger.counters().requests === 0));
  const reason = hang.exits ? '`exit` is set' : (obstacle ?? (wouldLoop ? 'it hung during start-up' : undefined));
  const execve = reason ? undefined : openExecve();
  const statuses = answered.flatMap(({ status }) => status ?? []);
  const outcome = `${statuses.length} answered ${[...new Set(statuses)].join(' or ') || 503}`;
  return {
    action: execve
      ? `restarted the process (${outcome})`
      : `exited with code 1 (${outcome}), since ${reason ?? 'this Node cannot restart in place'}. ${ADVICE}`,
    async carryOut(event) {
      await linger(answered.map(({ slot }) => slot.fd));
      const breakers = shedding.carried;
      const env = Object.entries({
        ...launch.env,
        [KILL_ENV]: JSON.stringify(event),
        ...(isEarly && { [EARLY_HANG_ENV]: '1' }),
        ...(breakers && { [BREAKERS_ENV]: breakers }),
      });
      try {
        for (const file of socketFiles) rmSync(file, { force: true });
        execve?.(
          launch.args[0] as string,
          launch.args,
          env.map((pair) => pair.join('=')),
        );
      } finally {
        await exitProcess(1);
      }
    },
  };
}
