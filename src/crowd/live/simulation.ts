import { Random } from '../../core/random.js';
import type { Movement } from '../../movement/movement.js';
import { moveCost } from '../../movement/movement.js';
import { ANYWHERE, type Guide, NO_GOAL, noGoalYet } from '../tick/guide.js';
import { NOBODY } from '../tick/occupancy.js';
import { Pibt } from '../tick/pibt.js';
import { Gatherings } from './gatherings.js';
import { Jams } from './jams.js';
import { Router } from './router.js';
import { Roster, type Unit } from './unit.js';

/** A route that has gained this many cells by pushes is searched for again. */
const MAX_DETOURS = 8;

/** After this many ticks on its place, a unit's earlier troubles no longer count. */
const LONG_REST = 200;

/** The ticks of a live crowd: each unit follows its own route, and PIBT settles who goes first. */
export class Simulation {
  readonly roster: Roster;
  private readonly movement: Movement;
  private readonly pibt: Pibt;
  private readonly router: Router;
  private readonly gatherings: Gatherings;
  private readonly jams: Jams;
  private readonly awaitingRoute: Guide;
  /** By priority: the longer a unit has been travelling, the earlier. It may hold removed units until the next tick. */
  private units: Unit[] = [];
  private version: number;
  private from: Int32Array = new Int32Array(0);
  private to: Int32Array = new Int32Array(0);

  constructor(movement: Movement, seed: number) {
    const random = new Random(seed);
    this.movement = movement;
    this.version = movement.version;
    this.roster = new Roster(movement.size);
    this.pibt = new Pibt(movement, random);
    this.router = new Router(movement);
    this.gatherings = new Gatherings(movement, this.roster, this.router);
    this.jams = new Jams(movement, this.roster, this.pibt, random);
    this.awaitingRoute = noGoalYet(movement);
  }

  add(unit: Unit): void {
    this.roster.add(unit);
    this.units.push(unit);
    this.gatherings.enter(unit);
    this.router.reroute(unit);
  }

  setGoal(unit: Unit, goal: number): void {
    if (goal === unit.goal) return;
    this.jams.dissolve(unit);
    this.gatherings.leave(unit);
    unit.goal = goal;
    unit.stalled = unit.jams = 0;
    this.gatherings.enter(unit);
    this.router.reroute(unit);
  }

  remove(unit: Unit): void {
    this.jams.dissolve(unit);
    this.gatherings.leave(unit);
    this.router.forget(unit);
    this.roster.remove(unit);
  }

  step(): number {
    const { movement, router, gatherings, jams, roster } = this;
    if (this.units.length > roster.byId.size) this.units = this.units.filter((unit) => roster.byId.has(unit.id));
    if (movement.follow().version !== this.version) this.followEdits();
    gatherings.assign(this.units);
    jams.prepare(this.units, (unit) => gatherings.claim(unit));
    router.work((unit) => gatherings.evict(unit));
    for (const unit of this.units) if (unit.place !== ANYWHERE && !jams.has(unit)) gatherings.trade(unit);

    this.putTravellersFirst();
    this.decide();
    const { units } = this;
    let moved = 0;
    for (let i = 0; i < units.length; i++) {
      if (this.to[i] !== units[i].node) moved++;
      this.advance(units[i], this.to[i]);
    }
    jams.advance();
    return moved;
  }

  private followEdits(): void {
    const { movement } = this;
    const { log } = movement.map;
    const edits = log.since(this.version);
    const nodes = new Set<number>();
    for (const edit of edits ?? []) movement.forEachAffected(edit, (node) => nodes.add(node));
    const affected = edits && [...nodes];
    this.router.follow(affected, log.openedAt > this.version, this.units);
    this.gatherings.follow(affected);
    this.version = movement.version;
  }

  private putTravellersFirst(): void {
    const { units } = this;
    const resting: Unit[] = [];
    let count = 0;
    for (const unit of units) {
      if (unit.travelling) units[count++] = unit;
      else resting.push(unit);
    }
    for (const unit of resting) units[count++] = unit;
  }

  /** Writes each unit's next node to `to`. A jam whose plan no longer fits is dissolved. */
  private decide(): void {
    const { units, pibt, jams } = this;
    if (this.from.length < units.length) {
      this.from = new Int32Array(2 * units.length);
      this.to = new Int32Array(2 * units.length);
    }
    for (let i = 0; i < units.length; i++) this.from[i] = units[i].node;
    const guides = units.map((unit) => unit.route ?? (unit.cutOff ? NO_GOAL : this.awaitingRoute));
    for (;;) {
      pibt.begin(guides, this.from, this.to);
      let failed = units.findIndex((unit, i) => !this.followJam(unit, i));
      if (failed === NOBODY) failed = pibt.complete();
      pibt.end();
      if (failed === NOBODY) return;
      jams.dissolve(units[failed]);
    }
  }

  private followJam(unit: Unit, index: number): boolean {
    const next = this.jams.nextOf(unit);
    if (next === ANYWHERE) return true;
    return (next === unit.node || moveCost(this.movement, unit.node, next) < Infinity) && this.pibt.force(index, next);
  }

  /** Moves a unit, and keeps its route and its record of progress up to date. */
  private advance(unit: Unit, node: number): void {
    const { route, node: before } = unit;
    if (node !== before) this.roster.move(unit, node);
    if (!route) return;
    if (node !== before && route.ahead(before) !== node) {
      if (!route.join(node)) {
        const { nearest } = unit;
        this.router.reroute(unit);
        unit.nearest = nearest;
      } else if (route.detours > MAX_DETOURS) this.router.reconsider(unit);
    }
    const distance = route.distanceAt(node);
    if (distance < unit.nearest - 1e-6 * this.movement.minCost) {
      unit.nearest = distance;
      unit.stalled = 0;
    } else if (node !== route.goal) unit.stalled++;
    unit.rested = node === route.goal ? unit.rested + 1 : 0;
    if (unit.rested === LONG_REST) unit.stalled = unit.jams = 0;
  }
}
