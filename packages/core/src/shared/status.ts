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

export interface Series {
  suffix?: string;
  labels: Record<string, string>;
  value: number;
}

export interface Metric {
  name: string;
  help: string;
  type?: 'histogram';
  /** One value, one for each value of a label, or any series. */
  value: number | { label: string; values: Record<string, number> } | Series[];
}

export function counterMetrics({ requests, open, timedOut, shed, interrupts, observed }: Counters): Metric[] {
  return [
    { name: 'requests_total', help: 'Requests served', value: requests },
    { name: 'open_requests', help: 'Requests and jobs under a deadline now', value: open },
    { name: 'timeouts_total', help: 'Requests and jobs that were given up on', value: timedOut },
    { name: 'shed_total', help: 'Requests refused without being run', value: shed },
    { name: 'interrupts_total', help: 'Times that runaway JavaScript was stopped', value: interrupts },
    { name: 'observed_total', help: 'Limits that were passed under observe', value: observed },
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

function seriesOf({ value }: Metric): Series[] {
  if (typeof value === 'number') return [{ labels: {}, value }];
  if (Array.isArray(value)) return value;
  return Object.entries(value.values).map(([key, count]) => ({ labels: { [value.label]: key }, value: count }));
}

function renderLabels(labels: Series['labels']): string {
  const quoted = (text: string): string => `"${text.replace(/["\\]/g, '\\$&').replaceAll('\n', '\\n')}"`;
  const pairs = Object.entries(labels).map(([key, text]) => `${key}=${quoted(text)}`);
  return pairs.length > 0 ? `{${pairs.join()}}` : '';
}

/** The Prometheus text format. */
export function renderMetrics(metrics: Metric[]): string {
  return metrics
    .flatMap((metric) => {
      const name = `stallguard_${metric.name}`;
      return [
        `# HELP ${name} ${metric.help}`,
        `# TYPE ${name} ${metric.type ?? (name.endsWith('_total') ? 'counter' : 'gauge')}`,
        ...seriesOf(metric).map(({ suffix = '', labels, value }) => `${name}${suffix}${renderLabels(labels)} ${value}`),
      ];
    })
    .map((line) => `${line}\n`)
    .join('');
}
