import type { IntList } from '../core/arrays.js';
import type { Answer, AnsweringIndex, Finder } from '../search/finder.js';
import type { Request } from '../search/request.js';

export interface AttemptingIndex extends AnsweringIndex {
  /** Tries a request with `within` or `avoid`. True if it wrote a cheapest path, as `route` does. */
  attempt?(request: Request, path: IntList): boolean;
}

/** The answer of an index, or null if the request needs a search. */
export function lookUp(this: AttemptingIndex, request: Request, finder: Finder): Answer | null {
  const { from } = request;
  const { nodes } = finder.builder;
  if (request.turnRules || request.trace || !finder.movement.stand[from]) return null;
  nodes.length = 0;
  if (request.within > 0 || request.avoid.length > 0) {
    return this.attempt?.(request, nodes) ? finder.describe(request, false) : null;
  }
  const goal = this.choose(from, request.targets);
  if (goal < 0) return null;
  if (this.route(from, goal, nodes) < Infinity) return finder.describe(request, false);
  return request.closest || request.maxCost < Infinity ? null : { status: 'unreachable', reason: 'no-way' };
}
