// As much of Express 4 and 5 as the adapter touches.
import type { IncomingMessage, ServerResponse } from 'node:http';
import type { Next } from '@stallguard/core/adapter';

export type Request = IncomingMessage & { app?: Routable; next?: Next; baseUrl?: string; path?: string };

export type ParamCallback = (req: Request, res: ServerResponse, next: Next, ...rest: unknown[]) => unknown;

/** An app, a router or any other middleware. */
export interface Routable {
  stack?: Layer[];
  params?: Record<string, ParamCallback[]>;
  path?(): string;
  /** Express 4. Its `router` throws. */
  lazyrouter?: unknown;
  _router?: Routable;
  router?: Routable;
}

export interface Match {
  path?: string;
  params?: Record<string, unknown>;
}

export interface Layer extends Match {
  name: string;
  handle?: Routable;
  route?: { path: unknown; methods: Record<string, boolean> };
  /** Older routers return `true`, and keep the match on the layer. */
  match(path: string): Match | boolean;
}

export function routerOf(target: Routable | undefined): Routable | undefined {
  return !target || target.stack ? target : target.lazyrouter ? target._router : target.router;
}
