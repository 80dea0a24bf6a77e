import { now } from '../../shared/clock.ts';
import type { DeadlineExceededError } from '../../shared/error.ts';
import { JOB } from '../../shared/events.ts';
import { labelOf, OPEN, type RequestSlot } from '../../shared/slots.ts';
import { nextTick, scopes } from '../loop/context.ts';
import type { Deadline } from './facade.ts';
import { activeTrace } from './ids.ts';
import { reportLateError } from './late-errors.ts';
import type { Policy } from './policy.ts';
import { type Services, Watch, watchIn } from './watch.ts';

export type Job<T> = (deadline: Deadline) => T | PromiseLike<T>;

class JobWatch extends Watch {
  readonly label: string;
  readonly action = 'rejected';
  isFinished = false;
  #reject: ((error: unknown) => void) | undefined;

  constructor(services: Services, policy: Policy, name: string, reject: (error: unknown) => void) {
    super(services, policy, now());
    this.label = labelOf(JOB, name);
    this.#reject = reject;
    this.apply(policy, this.startedAt);
    if (policy.block !== Infinity || policy.timeout !== Infinity) this.holdProcess();
    const slot = this.slot as RequestSlot;
    slot.writeLabel(JOB, name);
    this.countIn(services.rows.of(JOB, name));
    this.noteTrace(activeTrace());
    services.keeper.setRequest(slot, OPEN);
  }

  finish(): void {
    this.isFinished = true;
    this.stopClock();
    this.#end();
    // After a timeout the rejection may still be on its way.
    if (!this.error) this.#letGo();
  }

  interrupted(): void {
    this.expire();
  }

  protected fail(error: DeadlineExceededError): void {
    this.#end();
    this.#reject?.(error);
    this.#letGo();
  }

  /** Before Node 24 the caller's promise holds the caller's context too. */
  #letGo(): void {
    this.forgetContext();
    this.#reject = undefined;
  }

  #end(): void {
    if (!this.slot) return;
    this.close();
    this.release();
  }
}

export function runJob<T>(services: Services, policy: Policy, job: Job<T>): Promise<T> {
  const isTopLevel = watchIn(scopes.getStore())?.isFinished ?? true;
  return new Promise((resolve, reject) => {
    // A tick of its own keeps the caller's stack and queued continuations out of reach of an interrupt.
    nextTick(() => {
      const watch = new JobWatch(services, policy, job.name || 'anonymous', reject);
      const finish = (): void => {
        watch.finish();
        // A consumer that works through its jobs is making progress, even if it never yields to the loop.
        if (isTopLevel) services.ledger.advance();
      };
      const run = async (): Promise<void> => {
        try {
          const result = await job(watch.deadline);
          if (!watch.error) resolve(result);
        } catch (error) {
          if (watch.error) reportLateError(watch, error);
          else reject(error);
        }
        finish();
      };
      scopes.run(watch, () => services.entries.enter(watch, watch.startedAt, false, run));
    });
  });
}
