// Runs every contender side by side, and prints Markdown tables. Needs Linux and wrk.
// To take only some of the measures in `FAULTS`, name them: run.mjs accept balance
import { writeFileSync } from 'node:fs';
import { availableParallelism, cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { FRAMEWORKS } from '../test/support/process.mjs';
import { drawChart } from './chart.mjs';
import { formatCost, measureCost, WORKLOADS } from './cost.mjs';
import { FAULTS, measureFaults } from './faults.mjs';
import { isInstalled, table } from './tools.mjs';

const text = (value) => ({ type: 'string', default: value });
const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    frameworks: text(FRAMEWORKS.join()),
    workloads: text(Object.keys(WORKLOADS).join()),
    contenders: { type: 'string' },
    faults: text(Object.keys(FAULTS).join()),
    rounds: text('3'),
    chart: text('bench/chart.svg'),
  },
});
const list = (value) => value?.split(',').filter(Boolean);

const faults = positionals.length > 0 ? positionals : list(values.faults);
const unknown = faults.find((name) => !Object.hasOwn(FAULTS, name));
if (unknown) throw new Error(`There is no measure ${unknown}. There are: ${Object.keys(FAULTS).join(', ')}`);
if (!isInstalled('wrk')) throw new Error('The benchmark needs wrk on the PATH: apt-get install wrk');

console.log(`Node ${process.versions.node}, ${availableParallelism()} cores of ${cpus()[0].model}\n`);
const workloads = positionals.length > 0 ? [] : list(values.workloads);
if (workloads.length > 0) {
  const { frameworks, contenders, rounds } = values;
  const samples = await measureCost({
    frameworks: list(frameworks),
    workloads,
    contenders: list(contenders),
    rounds: Number(rounds),
  });
  console.log(`${formatCost(samples)}\n`);
  if (workloads.includes('trivial')) writeFileSync(values.chart, drawChart(samples));
}
const rows = await measureFaults(faults);
if (rows.length > 0) console.log(table(['Measure', 'Result'], rows));
