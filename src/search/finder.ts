import { inSlices, type Task } from '../core/job.js';
import { exceeds, ROUNDING } from '../core/tolerance.js';
import type { Movement } from '../movement/movement.js';
import { currentIndex, type LookupIndex, type SearchIndex } from '../movement/path-index.js';
import { ScratchPool } from '../movement/scratch.js';
import { cellOf } from '../topology/cell.js';
import { NO_DIRECTION } from '../topology/directions.js';
import { BucketAStar } from './bucket-a-star.js';
import { HeadingSearch } from './heading-search.js';
import { canJump, JumpSearch } from './jump/jump-search.js';
import { forEachInRange, nearestRing, nearestTarget } from './nearby.js';
import { PathBuilder } from './path-builder.js';
import type { CostResult, PathResult } from './path-types.js';
import { ReachCache } from './reach-cache.js';
import type { Request } from './request.js';
import { markSlot, type Search, Workspace } from './search.js';
import { mayZigzag, straighten } from './straighten.js';

export type Answer = PathResult | CostResult;

/** An index may bring its own search, so that programs without `prepare` do not carry it. */
export interface SteeringIndex extends SearchIndex {
  /** A search for the workspace's one goal, or null if the usual search is as good. Trial walls leave it exact. */
  searchIn?(space: Workspace): Search | null;
}

/** An index that answers requests brings the code for that too: `lookUp` of src/indexes. */
export interface AnsweringIndex extends LookupIndex {
  lookUp(request: Request, finder: Finder): Answer | null;
}

type Outcome = 'found' | 'no-way' | 'max-cost';

/** Chooses the algorithms for a path query and runs them. It owns their memory, each part made on first use. */
export class Finder {
  movement: Movement;
  readonly builder: PathBuilder = new PathBuilder();
  private space: Workspace | undefined;
  private aStar: BucketAStar | undefined;
  private readonly jumps: WeakMap<Movement, JumpSearch> = new WeakMap();
  private headings: HeadingSearch | undefined;
  private readonly reachCaches: WeakMap<Movement, ReachCache> = new WeakMap();
  /** Whether a search of this query has failed, and so has marked in the workspace all that its locks let it reach. */
  private lockedOut = false;

  constructor(movement: Movement) {
    this.movement = movement;
  }

  /** The answer of the movement's index, or null if it has none or the request needs a search. */
  lookUp(request: Request): Answer | null {
    const index = currentIndex(this.movement);
    return index?.instant ? (index as AnsweringIndex).lookUp(request, this) : null;
  }

  /** Answers by searching, with a pause after each `slice` of work. The caller shuts the cells to avoid. */
  *solve(request: Request, slice: number): Task<Answer> {
    const { from, targets, within, closest } = request;
    this.space ??= new Workspace(this.movement);
    const { movement, space } = this;
    const { goals } = space;
    space.movement = movement;
    // `closest` must learn whether a goal can be reached at any cost, so its path is held to maxCost only at the end.
    space.limit = closest ? Infinity : request.maxCost * (1 + 4 * ROUNDING);
    space.trace = request.trace ? [] : null;
    if (!movement.stand[from]) return this.traced({ status: 'unreachable', reason: 'start-blocked' });
    goals.clear();
    const addGoal = (node: number): void => {
      if (movement.stand[node]) goals.add(node);
    };
    if (within > 0) yield* inSlices(forEachInRange(movement, request, addGoal), slice);
    else for (const target of targets) addGoal(target);
    this.lockedOut = false;
    const blocked = goals.nodes.length === 0;
    let outcome = blocked ? 'no-way' : yield* this.search(request, slice);
    const partial = closest && outcome === 'no-way';
    // A failed search labels what the start can reach, so the second choice of cells always has a path.
    while (closest && outcome === 'no-way') {
      const cache = this.reachCaches.get(movement);
      if (cache) yield* cache.catchUp(request.avoid, slice);
      const mayReach = (node: number): boolean =>
        this.lockedOut
          ? space.marks[markSlot(node)] >= space.stamp
          : movement.stand[node] === 1 && !cache?.separates(from, node);
      goals.clear();
      (yield* inSlices(nearestRing(movement, request, mayReach), slice)).forEach(addGoal);
      outcome = yield* this.search(request, slice);
    }
    // The states of a search with locks can far outnumber the cells, so their memory is not kept.
    if (request.turnRules?.locks) this.headings = undefined;
    if (outcome === 'found') return this.traced(this.describe(request, partial));
    if (outcome === 'max-cost') return this.traced({ status: 'stopped', reason: outcome });
    return this.traced({ status: 'unreachable', reason: blocked ? 'goal-blocked' : outcome });
  }

  /** Looks for the cheapest path to the workspace's goals, and leaves it in `builder`. */
  private *search(request: Request, slice: number): Task<Outcome> {
    const space = this.space as Workspace;
    const { goals } = space;
    const { from, closest, turnRules } = request;
    // With maxCost alone, 'no-way' or 'max-cost' must depend on this search, not on what earlier ones left behind.
    const usesCache = closest || (request.maxCost === Infinity && !request.trace);
    let cache = usesCache ? this.reachCaches.get(this.movement) : undefined;
    const isSeparated = (goal: number): boolean | undefined => cache?.separates(from, goal);
    // Old labels are brought up to date only for a query that they may settle.
    if (cache && this.isCutOff(isSeparated)) {
      yield* cache.catchUp(request.avoid, slice);
      if (this.isCutOff(isSeparated)) return 'no-way';
    }
    // `closest` needs the labels that a failed search leaves, so only other queries take the index's word.
    const own = usesCache ? this.movement.index : null;
    const index: SteeringIndex | null | undefined = own?.instant ? own.guide : own;
    if (index && !closest && this.isCutOff((goal) => index.separates(from, goal))) return 'no-way';
    const search = (!turnRules && goals.nodes.length === 1 && index?.searchIn?.(space)) || this.choose(request, space);
    for (;;) {
      goals.seal(this.movement);
      search.start(from);
      while (!search.run(slice)) yield slice;
      space.shed();
      if (space.reached < 0 || turnRules?.prefer !== 'straight-line' || goals.nodes.length === 1) break;
      // The line runs to the goal that is reached, which only now is known.
      goals.clear();
      goals.add(space.reached);
    }
    if (space.reached >= 0) {
      this.builder.nodes.length = 0;
      search.writeBackwards(this.builder.nodes);
      this.builder.nodes.reverse();
      return 'found';
    }
    this.lockedOut = !!turnRules?.locks;
    if (usesCache) {
      cache ??= new ReachCache(this.movement);
      this.reachCaches.set(this.movement, cache);
      yield* cache.catchUp(request.avoid, slice);
      yield* cache.label(from, slice);
    }
    return space.cutShort ? 'max-cost' : 'no-way';
  }

  private choose({ turnRules }: Request, space: Workspace): Search {
    if (turnRules) {
      this.headings ??= new HeadingSearch(space);
      this.headings.turnRules = turnRules;
      return this.headings;
    }
    if (canJump(this.movement)) {
      if (!this.jumps.has(this.movement)) this.jumps.set(this.movement, new JumpSearch(space));
      return this.jumps.get(this.movement) as JumpSearch;
    }
    this.aStar ??= new BucketAStar(space);
    return this.aStar;
  }

  private isCutOff(isSeparated: (goal: number) => boolean | undefined): boolean {
    const { nodes } = (this.space as Workspace).goals;
    for (let i = 0; i < nodes.length; i++) if (!isSeparated(nodes.items[i])) return false;
    return true;
  }

  /** The answer for the path in `builder`. */
  describe(request: Request, partial: boolean): Answer {
    const { turnRules, maxCost, detail, targets } = request;
    const { movement, builder } = this;
    builder.measure(movement, turnRules ? turnRules.turnCost : 0, turnRules ? turnRules.heading : NO_DIRECTION);
    const { cost } = builder;
    if (exceeds(cost, maxCost, movement.minCost)) return { status: 'stopped', reason: 'max-cost' };
    const goal = targets.length === 1 ? 0 : nearestTarget(movement, request, builder.end);
    if (detail === 'cost') return partial ? { status: 'partial', cost } : { status: 'found', cost, goal };
    if (!turnRules && mayZigzag(movement)) {
      // The straight path's sum may round differently, and the cost must not depend on `detail`.
      straighten(movement, builder.nodes);
      builder.measure(movement, 0, NO_DIRECTION);
    }
    const path = builder.toPath(detail === 'cells');
    return partial ? { status: 'partial', cost, path } : { status: 'found', cost, path, goal };
  }

  private traced(answer: Answer): Answer {
    const trace = this.space?.trace;
    return trace ? { ...answer, visited: [...new Set(trace)].map((node) => cellOf(this.movement, node)) } : answer;
  }
}

export const finders: ScratchPool<Finder> = /* @__PURE__ */ new ScratchPool((movement) => new Finder(movement));
