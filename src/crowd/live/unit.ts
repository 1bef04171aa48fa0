import { ANYWHERE } from '../tick/guide.js';
import type { Route } from './route.js';

/** One unit of a live crowd. */
export class Unit {
  readonly id: number;
  node: number;
  /** The cell that it was sent to. */
  goal: number;
  /** The cell at or round the goal that is its own, once it has come near; until then ANYWHERE. */
  place: number = ANYWHERE;
  /** To its place, or else to its goal. Null while it waits for a search, and if there is no path. */
  route: Route | null = null;
  /** Whether the last search found no path. */
  cutOff = false;
  /** The least distance to its target so far, and the ticks that it has spent away from it since. */
  nearest = Infinity;
  stalled = 0;
  /** The ticks for which it has stood on its place. */
  rested = 0;
  /** How often it has been part of a jam since it last had a long rest or a new goal. */
  jams = 0;

  constructor(id: number, node: number, goal: number) {
    this.id = id;
    this.node = node;
    this.goal = goal;
  }

  get target(): number {
    return this.place === ANYWHERE ? this.goal : this.place;
  }

  /** Whether it has a route, and is not at the end of it. */
  get travelling(): boolean {
    return this.route !== null && this.route.goal !== this.node;
  }
}

/** The units of a crowd, by their ids and by where they stand. */
export class Roster {
  readonly byId: Map<number, Unit> = new Map();
  /** By node: the id of the unit on it, plus 1. */
  private readonly ids: Int32Array;

  constructor(nodes: number) {
    this.ids = new Int32Array(nodes);
  }

  at(node: number): Unit | undefined {
    return this.ids[node] > 0 ? this.byId.get(this.ids[node] - 1) : undefined;
  }

  add(unit: Unit): void {
    this.byId.set(unit.id, unit);
    this.ids[unit.node] = unit.id + 1;
  }

  remove(unit: Unit): void {
    this.byId.delete(unit.id);
    this.ids[unit.node] = 0;
  }

  /** The units of one tick may move in any order. */
  move(unit: Unit, node: number): void {
    if (this.ids[unit.node] === unit.id + 1) this.ids[unit.node] = 0;
    this.ids[node] = unit.id + 1;
    unit.node = node;
  }
}
