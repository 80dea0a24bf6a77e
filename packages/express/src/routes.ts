// The pattern of a request's route. Express keeps none for the paths that routers are mounted at, so it is rebuilt from
// what they match.
import { type Layer, type Match, type Request, type Routable, routerOf } from './types.ts';

/** What a mount has just matched, with its parameters' names in place of their values. */
function mountOf({ path = '', params = {} }: Match): string {
  const names = new Map(Object.entries(params).map(([name, value]) => [String(value), name]));
  const partOf = (part: string): string => {
    const value = decodeURIComponent(part);
    const name = names.get(value) ?? [...names].find(([each]) => each && value.includes(each))?.[1];
    return name === undefined ? value.toLowerCase() : `:${name}`;
  };
  return path
    .split('/')
    .filter(Boolean)
    .map((part) => `/${partOf(part)}`)
    .join('');
}

function find(router: Routable | undefined, path: string, isWanted: (layer: Layer) => boolean): string | undefined {
  for (const layer of router?.stack ?? []) {
    const found = (layer.route ? isWanted(layer) : layer.handle?.stack !== undefined) && layer.match(path);
    if (!found) continue;
    if (layer.route) return String(layer.route.path);
    const match = found === true ? layer : found;
    const mount = mountOf(match);
    const rest = find(layer.handle, path.slice(match.path?.replace(/\/$/, '').length) || '/', isWanted);
    if (rest !== undefined) return mount + (mount && rest === '/' ? '' : rest);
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
