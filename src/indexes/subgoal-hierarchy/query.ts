import { IntList } from '../../core/arrays.js';
import type { Movement } from '../../movement/movement.js';
import type { PathIndex } from '../../movement/path-index.js';
import { nodeAt } from '../../topology/cell.js';
import { CLEARLY_LESS } from '../rounding.js';
import { Beeline } from './direct-path.js';
import { HubSearch } from './hub-search.js';
import type { HierarchyTables } from './tables.js';
import { unpack, walkTo } from './unpack-shortcuts.js';
import { Climb } from './upward-search.js';

/** Up to this many goals, asking about each is quicker than one search for all. */
const FEW_TARGETS = 4;

/**
 * Answers a query from a hierarchy. A cheapest way is a beeline, or it climbs from the start to ever more important
 * subgoals, perhaps crosses the core, and comes down to the goal. So two climbs, one from each end, find it;
 * or their stored results, the labels.
 */
export class HierarchyIndex implements PathIndex {
  readonly instant: boolean = true;
  readonly tables: HierarchyTables;
  private readonly movement: Movement;
  private readonly beeline: Beeline;
  private readonly forward: Climb;
  private readonly backward: Climb;
  private readonly hubs: HubSearch | null;
  private readonly stack: IntList = new IntList();
  /** The cheapest way so far: its cost, and where each climb ends, or -1 for the beeline. */
  private best = Infinity;
  private forwardTop = -1;
  private backwardTop = -1;

  constructor(movement: Movement, tables: HierarchyTables) {
    this.movement = movement;
    this.tables = tables;
    this.beeline = new Beeline(movement);
    this.forward = new Climb(movement, tables, false);
    this.backward = new Climb(movement, tables, true);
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

  cost(from: number, to: number): number {
    const { movement, tables, beeline, forward, backward } = this;
    const fromY = ((from / movement.stride) | 0) - 1;
    const toY = ((to / movement.stride) | 0) - 1;
    const fromX = from - nodeAt(movement, 0, fromY);
    const toX = to - nodeAt(movement, 0, toY);
    this.forwardTop = this.backwardTop = -1;
    beeline.lay(from, toX - fromX, toY - fromY);
    if (beeline.cost * CLEARLY_LESS <= beeline.length * tables.leastRate) return beeline.cost;
    const lean = tables.halved ? (movement.enterCost(to) - movement.enterCost(from)) / 2 : 0;
    this.best = beeline.cost - lean;
    forward.place(from, toX, toY);
    backward.place(to, fromX, fromY);
    if (this.hubs) this.readLabels(this.hubs);
    else this.climb();
    return this.best + lean;
  }

  route(from: number, to: number, route: IntList): number {
    const cost = this.cost(from, to);
    if (cost === Infinity) return cost;
    route.push(from);
    const { corners } = this.beeline;
    if (this.forwardTop >= 0) this.writeClimbs(route);
    else for (let i = 0; i < corners.length; i++) route.push(corners.items[i]);
    walkTo(route, to);
    return cost;
  }

  private readLabels(hubs: HubSearch): void {
    hubs.best = this.best;
    this.forwardTop = this.backwardTop = hubs.meet();
    this.best = hubs.best;
  }

  private climb(): void {
    const { forward, backward } = this;
    forward.start();
    backward.start();
    for (let climbing = true; climbing; ) {
      climbing = this.advance(forward, backward);
      climbing = this.advance(backward, forward) || climbing;
    }
  }

  /** Takes one step of a climb. Returns false once it can lead to nothing cheaper. */
  private advance(climb: Climb, other: Climb): boolean {
    if (climb.heap.size === 0 || climb.heap.leastKey >= this.best * CLEARLY_LESS) return false;
    const id = climb.settleNext();
    if (id < 0) return true;
    if (id < this.tables.core.size) this.enterCore(climb, other, id);
    else {
      const cost = climb.dist[id] + other.dist[id];
      if (cost < this.best) {
        this.best = cost;
        this.forwardTop = this.backwardTop = id;
      }
      climb.expand(id);
    }
    return true;
  }

  /** Joins a gate to each of the other climb's, unless it is as cheap to come through an earlier gate of its own. */
  private enterCore(climb: Climb, other: Climb, gate: number): void {
    const { size, costs, twoWay } = this.tables.core;
    const outward = climb === this.forward;
    // On two-way ground the gate's own row serves both directions, and lies together in memory.
    const base = climb.dist[gate];
    const ownStep = twoWay || !outward ? 1 : size;
    const ownStart = twoWay || !outward ? gate * size : gate;
    for (let i = 0; i < climb.gates.length; i++) {
      const earlier = climb.gates.items[i];
      if (climb.dist[earlier] + costs[ownStart + earlier * ownStep] <= base) return;
    }
    climb.gates.push(gate);
    const step = twoWay || outward ? 1 : size;
    const start = twoWay || outward ? gate * size : gate;
    for (let i = 0; i < other.gates.length; i++) {
      const far = other.gates.items[i];
      const cost = base + costs[start + far * step] + other.dist[far];
      if (cost >= this.best) continue;
      this.best = cost;
      this.forwardTop = outward ? gate : far;
      this.backwardTop = outward ? far : gate;
    }
  }

  /** Writes the way from the corner of its first leg to the corner of its last. */
  private writeClimbs(route: IntList): void {
    const { forward, backward, stack, forwardTop, backwardTop } = this;
    const { core, pieces, places } = this.tables;
    let last = backwardTop;
    for (; backward.parents[last] >= 0; last = backward.parents[last]) {
      stack.push(backward.arcs.pieces[backward.arrivals[last]] ^ 1);
    }
    stack.reverse();
    for (let id = backwardTop; id !== forwardTop; ) {
      const arc = core.lastArcs[forwardTop * core.size + id];
      stack.push(forward.arcs.pieces[arc]);
      id = core.owners[arc];
    }
    let first = forwardTop;
    for (; forward.parents[first] >= 0; first = forward.parents[first]) {
      stack.push(forward.arcs.pieces[forward.arrivals[first]]);
    }
    walkTo(route, forward.arrivals[first]);
    walkTo(route, nodeAt(this.movement, places[2 * first], places[2 * first + 1]));
    unpack(pieces, stack, route);
    walkTo(route, backward.arrivals[last]);
  }
}
