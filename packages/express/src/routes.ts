// The pattern of a request's route. Express keeps none for the paths that routers are mounted at, so it is rebuilt from
// what they match.
import { type Layer, type Match, type Request, type Routable, routerOf } from './types.ts';

/** A router can be mounted at several paths. One whose mount is a regex could be at any number, as clients choose. */
const MOST_MOUNTS = 8;

/** The patterns that a route has been reached by, each with the `baseUrl`s that lead to it. */
const reached = new WeakMap<Layer, { base: RegExp; pattern: string }[]>();

function matchOf(layer: Layer, path: string): Match | undefined {
  const found = layer.match(path);
  return found === true ? { path: layer.path, params: layer.params } : found || undefined;
}

/** Which of a mount's parts holds a parameter. A fixed one can have the same text, as `v1` has `1`. */
function placeOf(layer: Layer, parts: string[], value: string, taken: Map<number, string>): number {
  const holders = parts.flatMap((part, index) => (value && part.includes(value) && !taken.has(index) ? index : []));
  const takesAnother = (index: number): boolean => {
    const changed = parts.with(index, (parts[index] as string).split(value).join(value + value.at(-1)));
    return matchOf(layer, `/${changed.map(encodeURIComponent).join('/')}`) !== undefined;
  };
  return holders.find(takesAnother) ?? holders.findLast((index) => parts[index] === value) ?? holders.at(-1) ?? -1;
}

/** What a mount has matched, with its parameters' names in place of their values. */
function mountOf(layer: Layer, { path = '', params = {} }: Match): string {
  const parts = path.split('/').filter(Boolean).map(decodeURIComponent);
  const names = new Map<number, string>();
  for (const [name, values] of Object.entries(params)) {
    for (const value of [values].flat()) names.set(placeOf(layer, parts, String(value ?? ''), names), name);
  }
  return parts.map((part, index) => (names.has(index) ? `/:${names.get(index)}` : `/${part.toLowerCase()}`)).join('');
}

function find(router: Routable | undefined, path: string, isWanted: (layer: Layer) => boolean): string | undefined {
  for (const layer of router?.stack ?? []) {
    const match = (layer.route ? isWanted(layer) : layer.handle?.stack !== undefined) && matchOf(layer, path);
    if (!match) continue;
    if (layer.route) return String(layer.route.path);
    const rest = find(layer.handle, path.slice(match.path?.replace(/\/$/, '').length) || '/', isWanted);
    if (rest === undefined) continue;
    const mount = mountOf(layer, match);
    return mount + (mount && rest === '/' ? '' : rest);
  }
}

/** Goes through the routers as Express will, and runs nothing. With `target`, it looks for that layer alone. */
export function patternOf(req: Request, target?: Layer): string | undefined {
  const method = req.method?.toLowerCase() ?? '';
  const takesMethod = ({ route }: Layer): boolean =>
    Boolean(route?.methods._all || route?.methods[method] || (method === 'head' && route?.methods.get));
  // A mounted app knows its own place.
  const base = (req.app?.path?.() ?? '').split('/').filter(Boolean);
  const parts = `${req.baseUrl ?? ''}${req.path ?? ''}`.split('/').slice(1 + base.length);
  try {
    const rest = find(routerOf(req.app), `/${parts.join('/')}`, target ? (layer) => layer === target : takesMethod);
    return rest && ['', ...base].join('/') + (base.length > 0 && rest === '/' ? '' : rest);
  } catch {
    // A path that cannot be decoded reaches no route.
    return undefined;
  }
}

/** The pattern of the route that is about to run. It is worked out once for each place that its router is mounted at. */
export function patternAt(layer: Layer, req: Request): string {
  const baseUrl = req.baseUrl ?? '';
  const known = reached.get(layer) ?? [];
  for (const { base, pattern } of known) if (base.test(baseUrl)) return pattern;
  if (known[0] && known.length >= MOST_MOUNTS) return known[0].pattern;
  const pattern = patternOf(req, layer) ?? String(layer.route?.path);
  const parts = pattern.split('/');
  const base = baseUrl.split('/').map((part, at) => (parts[at]?.[0] === ':' ? '[^/]+' : part.replace(/\W/g, '\\$&')));
  reached.set(layer, [...known, { base: new RegExp(`^${base.join('/')}$`, 'i'), pattern }]);
  return pattern;
}
