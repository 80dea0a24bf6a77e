import type { StallguardEvent } from './events.ts';
import type { Counters } from './ledger.ts';
import { type BreakerStats, STEPS } from './shedding.ts';

const LATEST = 20;

export function keepLatest(stalls: StallguardEvent[], event: StallguardEvent): void {
  if (stalls.push(event) > LATEST) stalls.shift();
}

/** The state of one serving process. */
export interface ProcessStats extends Counters, BreakerStats {
  /** JavaScript has been interrupted in this process, so some `finally` blocks did not run. */
  degraded: boolean;
  /** The latest interrupts, kills and slow stalls, oldest first. */
  stalls: StallguardEvent[];
}

export interface Metric {
  name: string;
  help: string;
  /** One value, or one for each value of a label. */
  value: number | { label: string; values: Record<string, number> };
}

export function counterMetrics({ requests, open, timedOut, shed, interrupts }: Counters): Metric[] {
  return [
    { name: 'requests_total', help: 'Requests served', value: requests },
    { name: 'open_requests', help: 'Requests and jobs under a deadline now', value: open },
    { name: 'timeouts_total', help: 'Requests and jobs that were given up on', value: timedOut },
    { name: 'shed_total', help: 'Requests refused without being run', value: shed },
    { name: 'interrupts_total', help: 'Times that runaway JavaScript was stopped', value: interrupts },
  ];
}

export function breakerMetrics({ breakers, breakersOpened }: BreakerStats): Metric[] {
  const open = Object.fromEntries(STEPS.map((step) => [step, breakers.filter((each) => each.step === step).length]));
  return [
    { name: 'breakers_open', help: 'Breakers that are open now', value: { label: 'step', values: open } },
    {
      name: 'breakers_opened_total',
      help: 'Breakers that have opened',
      value: { label: 'step', values: breakersOpened },
    },
  ];
}

/** The Prometheus text format. No name or label comes from a request. */
export function renderMetrics(metrics: Metric[]): string {
  return metrics
    .flatMap(({ name: short, help, value }) => {
      const name = `stallguard_${short}`;
      const samples =
        typeof value === 'number'
          ? [`${name} ${value}`]
          : Object.entries(value.values).map(([key, count]) => `${name}{${value.label}="${key}"} ${count}`);
      return [`# HELP ${name} ${help}`, `# TYPE ${name} ${name.endsWith('_total') ? 'counter' : 'gauge'}`, ...samples];
    })
    .map((line) => `${line}\n`)
    .join('');
}
