import { TIE } from '../core/frontier.js';
import type { Task } from '../core/job.js';
import { cellOf } from '../grid/cell.js';
import type { Graph } from '../grid/graph.js';
import { ScratchPool } from '../grid/scratch.js';
import { AStar } from './a-star.js';
import { HeadingSearch } from './heading-search.js';
import { canJump, JumpSearch } from './jump-search.js';
import { forEachWithin, nearestRing, nearestTarget } from './nearby.js';
import type { CostResult, PathResult } from './path-types.js';
import { Regions } from './regions.js';
import type { Request } from './request.js';
import { Route } from './route.js';
import { NO_DIRECTION, type Search, Workspace } from './search.js';

export type Answer = PathResult | CostResult;

type Outcome = 'found' | 'no-way' | 'max-cost';

/** Chooses the algorithms for a path query and runs them. It owns their memory, each part made on first use. */
class Finder {
  private readonly graph: Graph;
  private readonly route: Route;
  private space: Workspace | undefined;
  private aStar: AStar | undefined;
  private jumps: JumpSearch | undefined;
  private headings: HeadingSearch | undefined;
  private regions: Regions | undefined;

  constructor(graph: Graph) {
    this.graph = graph;
    this.route = new Route(graph);
  }

  /** The answer of the graph's index, or null if it has none or the request needs a search. */
  lookUp(request: Request): Answer | null {
    const { graph, route } = this;
    const { index } = graph;
    const { from } = request;
    if (!index || request.steering || request.within >= 1 || request.trace || request.avoid.length > 0) return null;
    const goal = graph.stand[from] ? index.choose(from, request.targets, request.maxCost) : -1;
    if (goal < 0) return null;
    route.nodes.length = 0;
    if (index.route(from, goal, route.nodes) < Infinity) return this.describe(request, false);
    return request.closest || request.maxCost < Infinity ? null : { status: 'unreachable', reason: 'no-way' };
  }

  /** Answers by searching, with a pause after each `slice` of work. The caller shuts the cells to avoid. */
  *solve(request: Request, slice: number): Task<Answer> {
    const { graph } = this;
    const { from, targets, within, closest } = request;
    this.space ??= new Workspace(graph);
    const { space } = this;
    const { goals } = space;
    // `closest` must learn whether a goal can be reached at any cost, so its way is held to maxCost only at the end.
    space.limit = closest ? Infinity : request.maxCost * (1 + 4 * TIE);
    space.trace = request.trace ? [] : null;
    if (!graph.stand[from]) return this.traced({ status: 'unreachable', reason: 'start-blocked' });
    goals.clear();
    for (const target of targets) {
      if (within < 1) goals.add(target);
      else forEachWithin(graph, target, within, (node) => goals.add(node));
    }
    const blocked = goals.nodes.length === 0;
    let outcome = blocked ? 'no-way' : yield* this.search(request, slice);
    const partial = closest && outcome === 'no-way';
    // A failed search labels what the start can reach, so the second choice of cells always has a way.
    while (closest && outcome === 'no-way') {
      const mayReach = (node: number): boolean => graph.stand[node] === 1 && !this.regions?.separates(from, node);
      goals.clear();
      for (const node of nearestRing(graph, targets, mayReach)) goals.add(node);
      outcome = yield* this.search(request, slice);
    }
    // Labels made among avoided cells hold for this query alone.
    if (closest && request.avoid.length > 0) this.regions?.forget();
    if (outcome === 'found') return this.traced(this.describe(request, partial));
    if (outcome === 'max-cost') return this.traced({ status: 'stopped', reason: outcome });
    return this.traced({ status: 'unreachable', reason: blocked ? 'goal-blocked' : outcome });
  }

  /** Looks for the cheapest way to the workspace's goals, and leaves it in `route`. */
  private *search(request: Request, slice: number): Task<Outcome> {
    const space = this.space as Workspace;
    const { goals } = space;
    const { from, closest, steering } = request;
    // With maxCost alone, 'no-way' or 'max-cost' must depend on this search, not on what earlier ones left behind.
    const usesRegions = closest || (request.maxCost === Infinity && !request.trace);
    if (usesRegions && this.isCutOff(from)) return 'no-way';
    const search = this.choose(request, space);
    for (;;) {
      goals.seal();
      search.start(from);
      while (!search.run(slice)) yield slice;
      space.shed();
      if (space.reached < 0 || steering?.prefer !== 'straight-line' || goals.nodes.length === 1) break;
      // The line runs to the goal that is reached, which only now is known.
      goals.clear();
      goals.add(space.reached);
    }
    if (space.reached >= 0) {
      this.route.nodes.length = 0;
      search.writeBackwards(this.route.nodes);
      this.route.nodes.reverse();
      return 'found';
    }
    if (closest || (usesRegions && request.avoid.length === 0)) {
      this.regions ??= new Regions(this.graph);
      this.regions.start(from);
      while (!this.regions.run(slice)) yield slice;
    }
    return space.cutShort ? 'max-cost' : 'no-way';
  }

  private choose({ steering }: Request, space: Workspace): Search {
    if (steering) {
      this.headings ??= new HeadingSearch(space);
      this.headings.steering = steering;
      return this.headings;
    }
    if (canJump(this.graph)) {
      this.jumps ??= new JumpSearch(space);
      return this.jumps;
    }
    this.aStar ??= new AStar(space);
    return this.aStar;
  }

  private isCutOff(from: number): boolean {
    const { nodes } = (this.space as Workspace).goals;
    for (let i = 0; i < nodes.length; i++) if (!this.regions?.separates(from, nodes.items[i])) return false;
    return true;
  }

  /** The answer for the way in `route`. */
  private describe({ steering, maxCost, detail, targets }: Request, partial: boolean): Answer {
    const { route } = this;
    route.measure(steering ? steering.turnCost : 0, steering ? steering.heading : NO_DIRECTION);
    const { cost } = route;
    if (cost > maxCost * (1 + TIE)) return { status: 'stopped', reason: 'max-cost' };
    const goal = targets.length === 1 ? 0 : nearestTarget(this.graph, targets, route.end);
    if (detail === 'cost') return partial ? { status: 'partial', cost } : { status: 'found', cost, goal };
    const path = route.toPath(detail === 'cells');
    return partial ? { status: 'partial', cost, path } : { status: 'found', cost, path, goal };
  }

  private traced(answer: Answer): Answer {
    const trace = this.space?.trace;
    return trace ? { ...answer, visited: [...new Set(trace)].map((node) => cellOf(this.graph, node)) } : answer;
  }
}

export const finders: ScratchPool<Finder> = /* @__PURE__ */ new ScratchPool((graph) => new Finder(graph));
