// Runs every contender side by side, and prints Markdown tables. Needs Linux and wrk.
// To take only some of the measures in `FAULTS`, name them: run.mjs accept balance
import { writeFileSync } from 'node:fs';
import { availableParallelism, cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { drawChart } from './chart.mjs';
import { CONTENDERS, formatCost, measureCost, PEERS, QUICK_CONTENDERS, WORKLOADS } from './cost.mjs';
import { FAULTS, measureFaults } from './faults.mjs';
import { isInstalled, table } from './tools.mjs';

const text = { type: 'string' };
const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    quick: { type: 'boolean' },
    frameworks: text,
    workloads: text,
    contenders: text,
    launches: text,
    chart: { ...text, default: 'bench/chart.svg' },
  },
});

function chosen(kind, given, known, usual = known) {
  const names = given?.split(',').map((name) => name.trim().toLowerCase()) ?? usual;
  const unknown = names.find((name) => !known.includes(name));
  if (unknown !== undefined) throw new Error(`There is no ${kind} '${unknown}'. There are: ${known.join(', ')}`);
  return names;
}

const { quick } = values;
const named = positionals.join() || undefined;
const asksCost = quick || values.workloads !== undefined;
const faults = chosen('measure', named, Object.keys(FAULTS), asksCost ? [] : undefined);
const workloads = chosen('workload', values.workloads, Object.keys(WORKLOADS), quick ? ['trivial'] : named && []);
const frameworks = chosen('framework', values.frameworks, Object.keys(PEERS));
const contenders = chosen('contender', values.contenders, CONTENDERS, quick && QUICK_CONTENDERS);
const launches = Number(values.launches ?? (quick ? 5 : 8));
if (!Number.isInteger(launches) || launches < 2) throw new Error('--launches must be 2 or more, to give an interval');
if (!isInstalled('wrk')) throw new Error('The benchmark needs wrk on the PATH: apt-get install wrk');

console.log(`Node ${process.versions.node}, ${availableParallelism()} cores of ${cpus()[0].model}\n`);
if (workloads.length > 0) {
  const samples = await measureCost({
    frameworks,
    workloads,
    launches,
    contenders: [...new Set(['bare', ...contenders])],
  });
  console.log(`${formatCost(samples)}\n\nIn brackets, 95% intervals over ${launches} launches.\n`);
  if (workloads.includes('trivial')) writeFileSync(values.chart, drawChart(samples));
}
const rows = await measureFaults(faults);
if (rows.length > 0) console.log(table(['Measure', 'Result'], rows));
