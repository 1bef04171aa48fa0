import { IntList } from '../../core/arrays.js';
import type { Movement } from '../../movement/movement.js';
import { potential } from '../../movement/movement.js';
import type { Request } from '../../search/request.js';
import { nodeAt } from '../../topology/cell.js';
import { attempt } from '../attempt.js';
import { type AttemptingIndex, lookUp } from '../look-up.js';
import { DirectPath } from './direct-path.js';
import { HubSearch } from './hub-search.js';
import { ROUNDING_MARGIN } from './rounding.js';
import type { HierarchyTables } from './tables.js';
import { appendNode, unpack } from './unpack-shortcuts.js';
import { UpwardSearch } from './upward-search.js';

/** A cost times this is lower by more than rounding. */
const CLEARLY_LESS = 1 - ROUNDING_MARGIN;

/** Up to this many goals, asking about each is quicker than one search for all. */
const FEW_TARGETS = 4;

/**
 * Answers a query from a hierarchy. A cheapest path is either direct, or it goes up from the start through ever more
 * important subgoals, may cross the core, and comes down to the goal. An upward search from each end finds it. Where
 * the hierarchy has hub labels, those replace the two searches.
 */
export class SubgoalHierarchy implements AttemptingIndex {
  readonly instant = true;
  readonly lookUp: typeof lookUp = lookUp;
  readonly tables: HierarchyTables;
  private readonly movement: Movement;
  private readonly direct: DirectPath;
  private readonly forward: UpwardSearch;
  private readonly backward: UpwardSearch;
  private readonly hubs: HubSearch | null;
  private readonly stack: IntList = new IntList();
  /** The cheapest path so far: its cost, and the subgoal where each upward half ends, or -1 if it is direct. */
  private best = Infinity;
  private forwardTop = -1;
  private backwardTop = -1;

  constructor(movement: Movement, tables: HierarchyTables) {
    this.movement = movement;
    this.tables = tables;
    this.direct = new DirectPath(movement);
    this.forward = new UpwardSearch(movement, tables, false);
    this.backward = new UpwardSearch(movement, tables, true);
    this.hubs = tables.labels && new HubSearch(tables.labels, this.forward, this.backward);
  }

  choose(from: number, targets: readonly number[]): number {
    const { stand } = this.movement;
    if (targets.length === 1) return stand[targets[0]] ? targets[0] : -1;
    if (targets.length > FEW_TARGETS) return -1;
    let chosen = -1;
    let least = Infinity;
    for (const target of targets) {
      if (!stand[target]) continue;
      const cost = this.cost(from, target);
      if (chosen >= 0 && cost >= least * CLEARLY_LESS) continue;
      chosen = target;
      least = cost;
    }
    return chosen;
  }

  attempt(request: Request, path: IntList): boolean {
    return attempt(this, this.movement, request, FEW_TARGETS, path);
  }

  cost(from: number, to: number): number {
    const { movement, tables, direct, forward, backward } = this;
    const fromY = ((from / movement.stride) | 0) - 1;
    const toY = ((to / movement.stride) | 0) - 1;
    const fromX = from - nodeAt(movement, 0, fromY);
    const toX = to - nodeAt(movement, 0, toY);
    this.forwardTop = this.backwardTop = -1;
    direct.attempt(from, toX - fromX, toY - fromY);
    if (direct.cost * CLEARLY_LESS <= direct.length * tables.minStepCost) return direct.cost;
    const shift = tables.halved ? (potential(movement, to) - potential(movement, from)) / 2 : 0;
    this.best = direct.cost - shift;
    forward.connect(from, toX, toY);
    backward.connect(to, fromX, fromY);
    if (this.hubs) this.readLabels(this.hubs);
    else this.searchUpward();
    return this.best + shift;
  }

  route(from: number, to: number, path: IntList): number {
    const cost = this.cost(from, to);
    if (cost === Infinity) return cost;
    path.push(from);
    const { corners } = this.direct;
    if (this.forwardTop >= 0) this.writeHalves(path);
    else for (let i = 0; i < corners.length; i++) path.push(corners.items[i]);
    appendNode(path, to);
    return cost;
  }

  private readLabels(hubs: HubSearch): void {
    hubs.best = this.best;
    this.forwardTop = this.backwardTop = hubs.meet();
    this.best = hubs.best;
  }

  private searchUpward(): void {
    const { forward, backward } = this;
    forward.start();
    backward.start();
    for (let searching = true; searching; ) {
      searching = this.advance(forward, backward);
      searching = this.advance(backward, forward) || searching;
    }
  }

  /** Settles one subgoal of an upward search. Returns false once that search can find nothing cheaper. */
  private advance(search: UpwardSearch, other: UpwardSearch): boolean {
    if (search.heap.size === 0 || search.heap.leastKey >= this.best * CLEARLY_LESS) return false;
    const id = search.settleNext();
    if (id < 0) return true;
    if (id < this.tables.core.size) this.enterCore(search, other, id);
    else {
      const cost = search.dist[id] + other.dist[id];
      if (cost < this.best) {
        this.best = cost;
        this.forwardTop = this.backwardTop = id;
      }
      search.expand(id);
    }
    return true;
  }

  /** Pairs a core subgoal with each of the other search's, unless an earlier entry reaches it as cheaply. */
  private enterCore(search: UpwardSearch, other: UpwardSearch, entry: number): void {
    const { size, costs, symmetric } = this.tables.core;
    const outward = search === this.forward;
    // In a symmetric core the entry's own row serves both directions, and is contiguous in memory.
    const base = search.dist[entry];
    const ownStep = symmetric || !outward ? 1 : size;
    const ownStart = symmetric || !outward ? entry * size : entry;
    for (let i = 0; i < search.coreEntries.length; i++) {
      const earlier = search.coreEntries.items[i];
      if (search.dist[earlier] + costs[ownStart + earlier * ownStep] <= base) return;
    }
    search.coreEntries.push(entry);
    const step = symmetric || outward ? 1 : size;
    const start = symmetric || outward ? entry * size : entry;
    for (let i = 0; i < other.coreEntries.length; i++) {
      const far = other.coreEntries.items[i];
      const cost = base + costs[start + far * step] + other.dist[far];
      if (cost >= this.best) continue;
      this.best = cost;
      this.forwardTop = outward ? entry : far;
      this.backwardTop = outward ? far : entry;
    }
  }

  /** Writes the path from the corner of its first segment to the corner of its last. */
  private writeHalves(path: IntList): void {
    const { forward, backward, stack, forwardTop, backwardTop } = this;
    const { core, records, coordinates } = this.tables;
    let last = backwardTop;
    for (; backward.parents[last] >= 0; last = backward.parents[last]) {
      stack.push(backward.arcs.records[backward.arrivals[last]] ^ 1);
    }
    stack.reverse();
    for (let id = backwardTop; id !== forwardTop; ) {
      const arc = core.lastArcs[forwardTop * core.size + id];
      stack.push(forward.arcs.records[arc]);
      id = core.owners[arc];
    }
    let first = forwardTop;
    for (; forward.parents[first] >= 0; first = forward.parents[first]) {
      stack.push(forward.arcs.records[forward.arrivals[first]]);
    }
    appendNode(path, forward.arrivals[first]);
    appendNode(path, nodeAt(this.movement, coordinates[2 * first], coordinates[2 * first + 1]));
    unpack(records, stack, path);
    appendNode(path, backward.arrivals[last]);
  }
}
