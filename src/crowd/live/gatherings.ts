import type { Movement } from '../../movement/movement.js';
import { costBetween } from '../../search/path-between.js';
import { lowerBound } from '../../topology/metric.js';
import { ANYWHERE } from '../tick/guide.js';
import { Route } from './route.js';
import type { Router } from './router.js';
import { Surroundings } from './surroundings.js';
import type { Roster, Unit } from './unit.js';

/**
 * Gives each unit a place of its own. The first to come to a goal takes that cell, and each later one the free cell
 * nearest to it. Units with one goal trade places instead of passing each other, as in Okumura and Défago, "Solving
 * Simultaneous Target Assignment and Path Planning Efficiently with Time-Independent Execution" (ICAPS 2022).
 */
export class Gatherings {
  private readonly movement: Movement;
  private readonly roster: Roster;
  private readonly router: Router;
  /** By goal: the units that were sent there. */
  private readonly members: Map<number, Set<Unit>> = new Map();
  /** By place: the unit that it belongs to. */
  private readonly owners: Map<number, Unit> = new Map();
  /** The goals round which the places may no longer be the nearest. */
  private readonly loose: Set<number> = new Set();
  /** By goal, once a unit has needed a place beside it. */
  private readonly surroundings: Map<number, Surroundings> = new Map();

  constructor(movement: Movement, roster: Roster, router: Router) {
    this.movement = movement;
    this.roster = roster;
    this.router = router;
  }

  enter(unit: Unit): void {
    const { goal } = unit;
    this.members.set(goal, (this.members.get(goal) ?? new Set<Unit>()).add(unit));
    const owner = this.owners.get(goal);
    if (owner && owner.goal !== goal) this.evict(owner);
  }

  leave(unit: Unit): void {
    const members = this.members.get(unit.goal) as Set<Unit>;
    members.delete(unit);
    this.release(unit);
    if (members.size > 0) return;
    this.members.delete(unit.goal);
    this.surroundings.delete(unit.goal);
  }

  /** Takes away a unit's place, if it has one, and sends it to its goal again. */
  evict(unit: Unit): void {
    if (unit.place === ANYWHERE) return;
    this.release(unit);
    this.router.reroute(unit);
  }

  /** Takes in edits of the map that affect these nodes, or any if there is no list. */
  follow(affected: readonly number[] | null): void {
    for (const [goal, surroundings] of this.surroundings) {
      if (surroundings.survives(affected)) continue;
      this.surroundings.delete(goal);
      this.loose.add(goal);
    }
  }

  /** Closes the gaps in the gatherings, and gives a place to each unit that has come up to its own. */
  assign(units: readonly Unit[]): void {
    for (const goal of [...this.loose]) {
      this.tighten(goal);
      this.loose.delete(goal);
    }
    for (const unit of units) {
      if (unit.place !== ANYWHERE || !unit.route) continue;
      const ahead = unit.route.ahead(unit.node);
      if (ahead === ANYWHERE || ahead === unit.goal || this.owners.get(ahead)?.goal === unit.goal) this.claim(unit);
    }
  }

  /** Gives a unit the free cell nearest to its goal, and of equals the one nearest to itself. */
  claim(unit: Unit): void {
    let best = this.owners.has(unit.goal) ? this.freePlace(unit) : unit.goal;
    // One-way steps can lead more units to a goal than there are cells round it.
    if (best === ANYWHERE && !this.owners.has(unit.node) && !this.members.has(unit.node)) best = unit.node;
    if (best === ANYWHERE) return;
    unit.place = best;
    this.owners.set(best, unit);
    if (best !== unit.goal) this.router.reroute(unit);
  }

  /** Lets a unit trade places with one of its gathering that it would have to pass, and that one with the next. */
  trade(first: Unit): void {
    let unit = first;
    for (let left = this.roster.byId.size; left > 0 && unit.route && unit.place !== ANYWHERE; left--) {
      const { route, place } = unit;
      const mate = unit.travelling ? this.roster.at(route.ahead(unit.node)) : undefined;
      if (!mate?.route || mate.goal !== unit.goal || mate.place === ANYWHERE) return;
      const headOn = mate.route.ahead(mate.node) === unit.node;
      if (!headOn && !route.leadsThrough(mate.node, mate.place)) return;
      const taken = mate.travelling ? mate.route : new Route(this.movement, [mate.node]);
      if (!taken.join(unit.node)) return;
      this.give(unit, mate.place, taken);
      this.give(mate, place, route);
      unit = mate;
    }
  }

  private give(unit: Unit, place: number, route: Route): void {
    unit.place = place;
    unit.route = route;
    unit.nearest = route.distanceAt(unit.node);
    this.owners.set(place, unit);
  }

  private release(unit: Unit): void {
    if (unit.place === ANYWHERE) return;
    this.owners.delete(unit.place);
    unit.place = ANYWHERE;
    this.loose.add(unit.goal);
  }

  /** Evicts the units whose places lie farther from a goal than a free cell does. */
  private tighten(goal: number): void {
    const { movement } = this;
    const members = [...(this.members.get(goal) ?? [])];
    // A unit that is built over cannot move up to a gap.
    for (const unit of members) if (!movement.stand[unit.node]) this.evict(unit);
    const placed = members.filter((unit) => unit.place !== ANYWHERE);
    if (placed.length === 0) return;
    const near: [node: number, distance: number][] = [];
    const round = this.surroundingsOf(goal);
    for (let i = 0; round.reaches(i); i++) {
      const node = round.nodes[i];
      if (near.length >= placed.length && round.distances[i] > near[near.length - 1][1]) break;
      const owner = this.owners.get(node);
      if (node === goal || (owner ? owner.goal === goal : !this.members.has(node)))
        near.push([node, round.distances[i]]);
    }
    // With too few cells round an open goal, some units have had to stop short of it, or have been walled off.
    if (near.length < placed.length && movement.stand[goal]) {
      const cutOff = placed.filter(({ place }) => !round.has(place) && costBetween(movement, place, goal) === Infinity);
      for (const unit of cutOff) this.evict(unit);
      if (cutOff.length > 0) this.tighten(goal);
      return;
    }
    // Of the cells that are equally far, those that are taken come first.
    near.sort(([a, toA], [b, toB]) => toA - toB || +this.owners.has(b) - +this.owners.has(a));
    const kept = new Set(near.slice(0, placed.length).map(([node]) => node));
    for (const unit of placed) if (!kept.has(unit.place)) this.evict(unit);
  }

  /** The nearest cell to a unit's goal that is no one's place or goal, or ANYWHERE. */
  private freePlace({ node: from, goal }: Unit): number {
    const { topology } = this.movement;
    const round = this.surroundingsOf(goal);
    let best = ANYWHERE;
    for (let i = 0, least = Infinity; round.reaches(i) && round.distances[i] <= least; i++) {
      const node = round.nodes[i];
      if (this.owners.has(node) || this.members.has(node)) continue;
      least = round.distances[i];
      if (best === ANYWHERE || lowerBound(topology, from, node) < lowerBound(topology, from, best)) best = node;
    }
    return best;
  }

  private surroundingsOf(goal: number): Surroundings {
    const surroundings = this.surroundings.get(goal) ?? new Surroundings(this.movement, goal);
    this.surroundings.set(goal, surroundings);
    return surroundings;
  }
}
