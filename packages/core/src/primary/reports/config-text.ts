// The suggestions, as the text of a config file.
import { NO_ROUTE, titleOf } from '../../shared/figures.ts';
import { printable } from '../../shared/log.ts';
import type { RouteStats } from './routes.ts';
import { deadlineOfOthers } from './suggest.ts';

/** Fixed text, `:name`, and a last `*`, mean the same in every router. The rest of their syntax differs. */
const PORTABLE = /^(\/([\w.~%@,=-]|:[a-z_$])*)*?(\/\*\w*)?$/i;
const MOST_NAMED = 10;

const lengthOf = (ms: number): string => (ms % 1000 === 0 ? `'${ms / 1000}s'` : `'${ms}ms'`);

/** The first key that matches applies, so fixed parts go before parameters, and those before wildcards. */
function generality({ route, method }: RouteStats): string {
  const parts = route.split('/').map((part) => (part.includes('*') ? '2' : part.includes(':') ? '1' : '0'));
  // The key of a GET also takes HEAD.
  return `${parts.join('')} ${Number(method === 'GET')}`;
}

function entryOf(stats: RouteStats): string[] {
  const { limits, caveat, samples } = stats.suggestion;
  if (!limits) return [];
  const value = `{ deadline: ${lengthOf(limits.deadline)}, block: ${lengthOf(limits.block)} }`;
  const note = `${samples} samples${caveat ? `; ${caveat}` : ''}`;
  const key = stats.route === NO_ROUTE ? `${stats.method} /*` : titleOf(stats);
  const isKey = stats.method !== 'OTHER' && (stats.route === NO_ROUTE || PORTABLE.test(stats.route));
  // A key for all that is left would also take the routes that have too few samples.
  if (isKey && stats.route !== NO_ROUTE) return [`    '${key}': ${value}, // ${note}`];
  return [`    // ${printable(isKey ? `'${key}'` : `Write a key for ${titleOf(stats)}`)}: ${value}, // ${note}`];
}

/** Empty when no route has had a request. */
export function configText(routes: RouteStats[]): string {
  const entries = routes.toSorted((a, b) =>
    generality(a) < generality(b) ? -1 : Number(generality(a) > generality(b)),
  );
  const lacking = routes.filter(({ suggestion }) => suggestion.caveat && !suggestion.limits);
  const lines = [
    ...entries.flatMap(entryOf),
    ...lacking.slice(0, MOST_NAMED).map((each) => `    // ${printable(titleOf(each))}: ${each.suggestion.caveat}`),
    ...(lacking.length > MOST_NAMED ? [`    // ${lacking.length - MOST_NAMED} more routes have too few samples`] : []),
  ];
  if (lines.length === 0) return '';
  const others = `  deadline: ${lengthOf(deadlineOfOthers(routes))}, // for every other route`;
  return ['export default {', others, '  routes: {', ...lines, '  },', '};'].join('\n');
}
