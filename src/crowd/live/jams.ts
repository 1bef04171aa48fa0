import type { Task } from '../../core/job.js';
import type { Random } from '../../core/random.js';
import type { Movement } from '../../movement/movement.js';
import { Tables } from '../distances/tables.js';
import { Lacam, type Outcome } from '../first-plan/lacam.js';
import { searchRetracted } from '../first-plan/retracted-search.js';
import { Meter } from '../meter.js';
import { nodesAround } from '../nodes-around.js';
import type { Path } from '../problem.js';
import { shuffle } from '../shuffle.js';
import { ANYWHERE, type Guide, NO_GOAL } from '../tick/guide.js';
import type { Pibt } from '../tick/pibt.js';
import type { Roster, Unit } from './unit.js';

/** A unit that has come no nearer for this many ticks is stuck, unless those round it are getting on. */
const PATIENCE = 24;

/** After this many times as long it is stuck, whatever the others do. */
const BUSY_PATIENCE = 8;

/** The units in a first jam. Each time that one of them is in another, there are twice as many. */
const FIRST_SIZE = 4;
const MAX_DOUBLINGS = 6;

/** The work that a tick spends on jams, and that the search for a first jam may take in all. */
const TICK_WORK = 30000;
const FIRST_WORK = 100000;

/** The tries without progress after which a search turns to retracting the goals. */
const FIRST_PATIENCE = 300;

/** The most cells that are looked through for the units of a jam, for each of them. */
const CELLS_PER_UNIT = 64;

/** A few units that follow one plan. They stand still while it is searched for. */
interface Jam {
  readonly units: Unit[];
  search: Task<Outcome> | null;
  /** The work that the search may still do. */
  work: number;
  paths: Path[];
  tick: number;
}

/**
 * Frees units that PIBT cannot, as when several must leave a dead end and come back in another order. A complete search
 * plans a stuck unit together with its nearest neighbours, and with more of them each time that this does not help.
 */
export class Jams {
  private readonly movement: Movement;
  private readonly roster: Roster;
  private readonly pibt: Pibt;
  private readonly random: Random;
  private readonly meter: Meter = new Meter();
  private readonly tables: Tables;
  private readonly all: Set<Jam> = new Set();
  private readonly jamOf: Map<Unit, Jam> = new Map();

  constructor(movement: Movement, roster: Roster, pibt: Pibt, random: Random) {
    this.movement = movement;
    this.roster = roster;
    this.pibt = pibt;
    this.random = random;
    this.tables = new Tables(movement, this.meter);
  }

  has(unit: Unit): boolean {
    return this.jamOf.has(unit);
  }

  /** The node that a unit's jam sends it to in this tick, or ANYWHERE. */
  nextOf(unit: Unit): number {
    const jam = this.jamOf.get(unit);
    if (!jam) return ANYWHERE;
    const path = jam.paths[jam.units.indexOf(unit)];
    return jam.search || jam.tick + 1 >= path.length ? unit.node : path[jam.tick + 1];
  }

  /** Ends the jam of a unit, if it is in one. */
  dissolve(member: Unit): void {
    const jam = this.jamOf.get(member);
    if (!jam) return;
    this.all.delete(jam);
    for (const unit of jam.units) {
      this.jamOf.delete(unit);
      unit.stalled = 0;
    }
  }

  /** Before a tick: makes a jam round the first stuck unit, and goes on with the searches. */
  prepare(units: readonly Unit[], claim: (unit: Unit) => void): void {
    const stuck = units.find((unit) => this.isStuck(unit));
    if (stuck) this.form(stuck, claim);
    let left = TICK_WORK;
    for (const jam of this.all) {
      while (jam.search && left > 0 && jam.work > 0) {
        const slice = jam.search.next();
        if (!slice.done) {
          left -= slice.value;
          jam.work -= slice.value;
        } else if (typeof slice.value === 'string') jam.work = 0;
        else {
          jam.paths = slice.value;
          jam.search = null;
        }
      }
      if (jam.search && jam.work <= 0) this.dissolve(jam.units[0]);
    }
  }

  /** After a tick. */
  advance(): void {
    for (const jam of this.all) {
      if (jam.search) continue;
      jam.tick++;
      if (jam.paths.every((path) => jam.tick + 1 >= path.length)) this.dissolve(jam.units[0]);
    }
  }

  private isStuck(unit: Unit): boolean {
    // It is asked only now and then, since the answer takes a look round.
    if (unit.stalled === 0 || unit.stalled % PATIENCE !== 0 || !unit.travelling || this.has(unit)) return false;
    if (unit.stalled < PATIENCE * (unit.jams - MAX_DOUBLINGS)) return false;
    if (unit.stalled >= PATIENCE * BUSY_PATIENCE) return true;
    return this.nearest(unit, 4 * FIRST_SIZE, 4).every((other) => !other.travelling || other.stalled > 2);
  }

  /** A unit and those nearest to it that are in no jam. */
  private nearest(unit: Unit, count: number, cellsPerUnit: number): Unit[] {
    const found: Unit[] = [];
    let cells = count * cellsPerUnit;
    for (const node of nodesAround(this.movement, [unit.node])) {
      const other = this.roster.at(node);
      if (other && !this.has(other)) found.push(other);
      if (found.length === count || --cells === 0) break;
    }
    return found;
  }

  private form(stuck: Unit, claim: (unit: Unit) => void): void {
    const doublings = Math.min(stuck.jams, MAX_DOUBLINGS);
    const units = this.nearest(stuck, FIRST_SIZE << doublings, CELLS_PER_UNIT);
    const routed = units.filter((unit) => unit.route);
    for (const unit of routed) if (unit.place === ANYWHERE) claim(unit);
    const work = FIRST_WORK * 2 ** doublings + units.length * this.movement.openCount;
    const jam: Jam = { units, search: this.search(units, work), work, paths: [], tick: 0 };
    const jams = stuck.jams + 1;
    this.all.add(jam);
    for (const unit of units) {
      this.jamOf.set(unit, jam);
      unit.jams = Math.max(unit.jams, jams);
    }
  }

  /** Units with no place of their own may end anywhere, or in a retraction, near where they stand. */
  private *search(units: readonly Unit[], patience: number): Task<Outcome> {
    const { movement, pibt, tables } = this;
    const starts = Int32Array.from(units, (unit) => unit.node);
    const places = units.map((unit) => unit.place);
    const guides: Guide[] = [];
    for (const [unit, place] of places.entries()) guides.push(yield* this.guideTo(starts[unit], place));
    const order = shuffle(Int32Array.from(units.keys()), this.random);
    const lacam = new Lacam(movement, pibt, this.meter, guides, starts);
    const outcome = yield* lacam.search(order, FIRST_PATIENCE);
    if (outcome !== 'stalled') return outcome;

    const pinned = [...guides];
    const taken = new Set(places);
    for (const [unit, start] of starts.entries()) {
      for (const node of pinned[unit] === NO_GOAL ? nodesAround(movement, [start]) : []) {
        if (taken.has(node)) continue;
        taken.add(node);
        pinned[unit] = yield* this.guideTo(start, node);
        break;
      }
    }
    const paths = pinned.includes(NO_GOAL)
      ? null
      : yield* searchRetracted(tables, pibt, { starts, guides: pinned }, order, FIRST_PATIENCE);
    return paths ?? (yield* lacam.search(order, patience));
  }

  private *guideTo(start: number, place: number): Task<Guide> {
    const table = place === ANYWHERE ? null : this.tables.make(start, place);
    return table && (yield* table.measure()) < Infinity ? table : NO_GOAL;
  }
}
