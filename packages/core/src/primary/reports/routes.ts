// The figures of each route for the whole cluster, with those of the workers that have ended.
import {
  added,
  type Figures,
  joined,
  MOST_ROWS,
  noFigures,
  OVERFLOW,
  quantile,
  type RouteName,
  sizeOf,
  titleOf,
} from '../../shared/figures.ts';
import { type Suggestion, suggest } from './suggest.ts';

/** Times are in milliseconds. */
export interface RouteStats extends RouteName {
  requests: number;
  timedOut: number;
  shed: number;
  /** Limits that were passed under `observe`. */
  observed: number;
  stalls: number;
  /** How long it has blocked event loops, in all. */
  stallTime: number;
  longestStall: number;
  /** How long its clients have waited for a first byte, in all. */
  responseTime: number;
  /** Upper bounds, from a histogram. */
  p50: number;
  p99: number;
  suggestion: Suggestion;
}

function statsOf(figures: Figures): RouteStats {
  const { method, route, requests, timedOut, shed, observed } = figures;
  const stalls = joined(figures.ended, figures.stopped);
  const responses = joined(figures.answered, figures.cutOff);
  return {
    ...{ method, route, requests, timedOut, shed, observed },
    stalls: sizeOf(stalls),
    stallTime: Math.round(stalls.sum),
    longestStall: Math.round(stalls.max),
    responseTime: Math.round(responses.sum),
    p50: Math.ceil(quantile(responses, 0.5)),
    p99: Math.ceil(quantile(responses, 0.99)),
    suggestion: suggest(figures),
  };
}

/** A stall holds up every request of its process, and a wait only its own, so stalls rank first. */
export function rankRoutes(all: Figures[]): RouteStats[] {
  return all.map(statsOf).sort((a, b) => b.stallTime - a.stallTime || b.responseTime - a.responseTime);
}

export class RouteTotals {
  /** By title. A route is here from when it is first seen, so that it is never moved to the overflow later. */
  readonly #ended = new Map<string, Figures>();
  /** The latest figures of each live worker, by title. */
  readonly #live = new Map<number, Map<string, Figures>>();

  update(worker: number, changed: Figures[]): void {
    const own = this.#live.get(worker) ?? new Map<string, Figures>();
    this.#live.set(worker, own);
    for (const figures of changed) {
      const title = titleOf(figures);
      own.set(title, figures);
      if (!this.#ended.has(title) && this.#ended.size < MOST_ROWS) this.#ended.set(title, noFigures(figures));
    }
  }

  exited(worker: number): void {
    this.#addTo(this.#ended, this.#live.get(worker)?.values() ?? []);
    this.#live.delete(worker);
  }

  all(more: Figures[]): Figures[] {
    const all = new Map(this.#ended);
    for (const own of this.#live.values()) this.#addTo(all, own.values());
    for (const figures of more)
      all.set(titleOf(figures), added(all.get(titleOf(figures)) ?? noFigures(figures), figures));
    return [...all.values()];
  }

  #addTo(totals: Map<string, Figures>, more: Iterable<Figures>): void {
    for (const figures of more) {
      const total = totals.get(titleOf(figures)) ?? totals.get(titleOf(OVERFLOW)) ?? noFigures(OVERFLOW);
      totals.set(titleOf(total), added(total, figures));
    }
  }
}
