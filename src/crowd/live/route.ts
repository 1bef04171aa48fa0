import { doubled } from '../../core/arrays.js';
import type { Movement } from '../../movement/movement.js';
import { Moves } from '../../movement/moves.js';
import { isTwoWay } from '../../movement/symmetry.js';
import { costBetween } from '../../search/path-between.js';
import { ticksCostAlike } from '../problem.js';
import { ANYWHERE, type Guide } from '../tick/guide.js';

const moves: Moves = /* @__PURE__ */ new Moves();

/* Each cell of a route has a record: its node, the next node, the cost of that step, and the cost of all to the goal. */
const NODE = 0;
const NEXT = 1;
const STEP_COST = 2;
const DISTANCE = 3;
const RECORD = 4;

/** In place of a record's offset. The record there stands for every node that is not in the route. */
const ABSENT = 0;

/** The records that are kept free for detours at first. */
const SPARE = 12;

/**
 * A unit's path, and the cells that it has been pushed to since, each with its next step: a small tree whose root is the
 * goal. Distances beside the tree are taken through it. So a route costs one path search and no table of the map.
 */
export class Route implements Guide {
  readonly goal: number;
  /** The node that was last asked about, as a rule the unit's own, and its next node. They spare a look at the records. */
  private asked: number = ANYWHERE;
  private answer: number = ANYWHERE;
  /** The number of cells that have been added to the path. */
  detours = 0;
  private readonly movement: Movement;
  /** The path's records come first and in its order. The last record is always free. */
  private records: Float64Array;
  private used: number = RECORD;
  /** The record of `asked`. A unit that follows its path asks only about that record and the next. */
  private finger: number = ABSENT;
  /** The records' offsets, in a hash table by node with linear probing. */
  private slots: Int32Array;
  private lowestNode: number;
  private highestNode: number;
  /** For cells beside the tree with only one-way steps away from it: their distances, by a search. */
  private strays: Map<number, number> | undefined;

  constructor(movement: Movement, path: readonly number[]) {
    this.movement = movement;
    this.goal = this.lowestNode = this.highestNode = path[path.length - 1];
    const records = new Float64Array(RECORD * (path.length + SPARE));
    this.records = records;
    this.slots = new Int32Array(4 << (31 - Math.clz32(path.length + SPARE)));
    records[ABSENT + NEXT] = ANYWHERE;
    records[ABSENT + DISTANCE] = Infinity;
    for (const node of path) this.append(node);
    const alike = ticksCostAlike(movement);
    const { minCost } = movement;
    records[this.used - RECORD + NEXT] = ANYWHERE;
    for (let i = path.length - 1; i > 0; i--) {
      const record = RECORD * i;
      const cost = alike ? minCost : moveCostOf(movement, path[i - 1], path[i]);
      this.setStep(record, path[i], cost, cost + records[record + RECORD + DISTANCE]);
    }
  }

  ahead(node: number): number {
    if (node !== this.asked) this.ask(node);
    return this.answer;
  }

  rise(from: number, to: number): number {
    const before = this.estimate(from);
    if (before === Infinity) return before;
    const after = this.estimate(to);
    if (after < Infinity || isTwoWay(this.movement)) return after - before;
    // A one-way step may lead into a trap, or only the long way round.
    this.strays ??= new Map();
    if (!this.strays.has(to)) this.strays.set(to, costBetween(this.movement, to, this.goal));
    return (this.strays.get(to) as number) - before;
  }

  /** The cost from a node of the tree to the goal; Infinity for any other node. */
  distanceAt(node: number): number {
    this.ask(node);
    return this.records[this.finger + DISTANCE];
  }

  /** Whether the steps from one node of the tree to the goal pass another. */
  leadsThrough(from: number, through: number): boolean {
    let node = this.find(through) === ABSENT ? ANYWHERE : from;
    while (node !== ANYWHERE && node !== through) node = this.ahead(node);
    return node === through;
  }

  /** Joins a node to the tree by its best step. False if no step leads from it to the tree. */
  join(node: number): boolean {
    let record = this.find(node);
    let least = this.records[record + DISTANCE];
    let best = -1;
    for (let i = this.movement.expand(node, moves) - 1; i >= 0; i--) {
      const through = moves.costs[i] + this.distanceOf(moves.nodes[i]);
      if (through >= least) continue;
      least = through;
      best = i;
    }
    if (best < 0) return least < Infinity;
    if (record === ABSENT) {
      if (this.used + RECORD === this.records.length) this.grow();
      record = this.append(node);
      this.detours++;
    }
    this.setStep(record, moves.nodes[best], moves.costs[best], least);
    this.ask(node, record);
    return true;
  }

  /** Whether every step still costs what it did, after edits that affect these nodes, or any if there is no list. */
  survives(affected: readonly number[] | null): boolean {
    this.strays = undefined;
    if (affected && RECORD * affected.length < this.used) {
      for (const node of affected) {
        if (node >= this.lowestNode && node <= this.highestNode && !this.holds(this.find(node))) return false;
      }
    } else for (let record = RECORD; record < this.used; record += RECORD) if (!this.holds(record)) return false;
    return true;
  }

  private holds(record: number): boolean {
    if (record === ABSENT) return true;
    const { records, movement } = this;
    const node = records[record + NODE] | 0;
    if (node === this.goal) return movement.stand[node] === 1;
    return moveCostOf(movement, node, records[record + NEXT] | 0) === records[record + STEP_COST];
  }

  /** The cost to the goal from a node of the tree, or from one beside it. */
  private estimate(node: number): number {
    let least = this.distanceOf(node);
    for (let i = least < Infinity ? 0 : this.movement.expand(node, moves); i > 0; i--) {
      least = Math.min(least, moves.costs[i - 1] + this.distanceOf(moves.nodes[i - 1]));
    }
    return least;
  }

  /** `distanceAt` for a node that the unit may never come to. */
  private distanceOf(node: number): number {
    return this.records[this.find(node) + DISTANCE];
  }

  private ask(node: number, record: number = this.find(node)): void {
    this.finger = record;
    this.asked = node;
    this.answer = this.records[this.finger + NEXT] | 0;
  }

  private find(node: number): number {
    const { records, finger } = this;
    if (node === this.asked) return finger;
    if (node === this.answer && records[finger + RECORD + NODE] === node) return finger + RECORD;
    return this.slots[this.slotOf(node)];
  }

  /** The slot that holds a node's record, or else the empty one that would. */
  private slotOf(node: number): number {
    const { slots, records } = this;
    const mask = slots.length - 1;
    let slot = Math.imul(node, 0x9e3779b1) >>> Math.clz32(mask);
    while (slots[slot] !== ABSENT && records[slots[slot] + NODE] !== node) slot = (slot + 1) & mask;
    return slot;
  }

  private append(node: number): number {
    const record = this.used;
    this.used += RECORD;
    this.records[record + NODE] = node;
    this.slots[this.slotOf(node)] = record;
    if (node < this.lowestNode) this.lowestNode = node;
    if (node > this.highestNode) this.highestNode = node;
    return record;
  }

  private setStep(record: number, next: number, stepCost: number, distance: number): void {
    const { records } = this;
    records[record + NEXT] = next;
    records[record + STEP_COST] = stepCost;
    records[record + DISTANCE] = distance;
  }

  private grow(): void {
    this.records = doubled(this.records);
    this.slots = new Int32Array(2 * this.slots.length);
    for (let record = RECORD; record < this.used; record += RECORD) {
      this.slots[this.slotOf(this.records[record + NODE] | 0)] = record;
    }
  }
}

/** The same as `movement.moveCost`, with no geometry to work out. */
function moveCostOf(movement: Movement, from: number, to: number): number {
  let least = Infinity;
  for (let i = movement.expand(from, moves) - 1; i >= 0; i--) {
    if (moves.nodes[i] === to) least = Math.min(least, moves.costs[i]);
  }
  return least;
}
