import type { Task } from '../../core/job.js';
import type { Movement } from '../../movement/movement.js';
import { Moves } from '../../movement/moves.js';
import { ConfigurationSet } from '../configuration-set.js';
import { MAX_SEARCH_BYTES } from '../limits.js';
import type { Meter } from '../meter.js';
import { type Path, pathsOf } from '../problem.js';
import { type Guide, isHome } from '../tick/guide.js';
import { NOBODY } from '../tick/occupancy.js';
import type { Pibt } from '../tick/pibt.js';

/** A configuration that the search has come to. */
interface Visit {
  /** Each unit's node. */
  readonly nodes: Int32Array;
  /** The units by priority: the longer one has been away from its goal, the earlier. */
  readonly order: Int32Array;
  readonly parent: Visit | null;
  /** The sum of the units' distances to their goals, less that sum at the start. */
  readonly left: number;
  /** The next successor fixes the moves of the first `fixed` units, to the combination with this number. */
  fixed: number;
  combination: number;
}

/** What a visit takes besides its two arrays. */
const VISIT_BYTES = 450;

/** 'exhausted' proves that there is no plan. 'stalled' proves nothing. */
export type Outcome = Path[] | 'exhausted' | 'stalled';

/**
 * A complete search for a plan: Okumura, "LaCAM: Search-Based Algorithm for Quick Multi-Agent Pathfinding" (AAAI 2023).
 * It is a depth-first search over configurations, in which PIBT makes one successor at a time. Each time it comes back
 * to a configuration it fixes the moves of more units, so in the end it makes every successor.
 */
export class Lacam {
  /** Each unit's node in the configuration that came nearest to the goals. */
  nearest: Int32Array;
  private readonly movement: Movement;
  private readonly pibt: Pibt;
  private readonly meter: Meter;
  private readonly guides: readonly Guide[];
  private readonly starts: Int32Array;
  private readonly moves: Moves = new Moves();

  constructor(movement: Movement, pibt: Pibt, meter: Meter, guides: readonly Guide[], starts: Int32Array) {
    this.movement = movement;
    this.pibt = pibt;
    this.meter = meter;
    this.guides = guides;
    this.starts = this.nearest = starts;
  }

  /** Searches from the start, with the units first in `order`. It stalls after `patience` tries that come no nearer. */
  *search(order: Int32Array, patience: number): Task<Outcome> {
    const { guides, meter } = this;
    const root: Visit = { nodes: this.starts, order, parent: null, left: 0, fixed: 0, combination: 0 };
    const seen = new ConfigurationSet<Visit>(guides.length);
    seen.find(root.nodes);
    seen.add(root);
    const stack = [root];
    const next = new Int32Array(guides.length);
    let least = 0;
    for (let tries = 0; stack.length > 0; tries++) {
      const visit = stack[stack.length - 1];
      if (visit.fixed === 0 && guides.every((guide, unit) => isHome(guide, visit.nodes[unit]))) return this.plan(visit);
      if (visit.fixed > guides.length) {
        stack.pop();
        continue;
      }
      const bytes = seen.size * (8 * guides.length + VISIT_BYTES) + 8 * stack.length;
      if (tries > patience || bytes > MAX_SEARCH_BYTES) return 'stalled';
      if (meter.due) yield meter.take();
      if (!this.makeSuccessor(visit, next)) continue;
      const known = seen.find(next);
      if (known === visit) continue;
      const successor = known ?? this.visitAfter(visit, next.slice(), order);
      if (!known) seen.add(successor);
      stack.push(successor);
      if (successor.left >= least) continue;
      least = successor.left;
      this.nearest = successor.nodes;
      tries = 0;
    }
    return 'exhausted';
  }

  /** Tries a visit's next combination of fixed moves, and returns whether `next` then holds a successor. */
  private makeSuccessor(visit: Visit, next: Int32Array): boolean {
    const { pibt, moves, guides } = this;
    const { nodes, order } = visit;
    pibt.begin(guides, nodes, next);
    let possible = true;
    // The combination's digits, from the lowest, choose a move or the wait for each fixed unit.
    let digits = visit.combination;
    let combinations = 1;
    for (let rank = 0; rank < visit.fixed; rank++) {
      const unit = order[rank];
      const choices = this.movement.expand(nodes[unit], moves) + 1;
      const choice = digits % choices;
      const node = choice < moves.count ? moves.nodes[choice] : nodes[unit];
      digits = (digits - choice) / choices;
      combinations *= choices;
      possible &&= (node === nodes[unit] || guides[unit].rise(nodes[unit], node) < Infinity) && pibt.force(unit, node);
    }
    possible &&= pibt.complete(order) === NOBODY;
    this.meter.work += pibt.end() + visit.fixed;
    if (++visit.combination >= combinations) {
      visit.fixed++;
      visit.combination = 0;
    }
    return possible;
  }

  private visitAfter(parent: Visit, nodes: Int32Array, firstOrder: Int32Array): Visit {
    const { guides } = this;
    const order = new Int32Array(nodes.length);
    let { left } = parent;
    let count = 0;
    for (let rank = 0; rank < nodes.length; rank++) {
      const unit = parent.order[rank];
      if (nodes[unit] !== parent.nodes[unit]) left += guides[unit].rise(parent.nodes[unit], nodes[unit]);
      if (!isHome(guides[unit], nodes[unit])) order[count++] = unit;
    }
    for (let rank = 0; count < nodes.length; rank++) {
      const unit = firstOrder[rank];
      if (isHome(guides[unit], nodes[unit])) order[count++] = unit;
    }
    this.meter.work += 8 + (nodes.length >> 1);
    return { nodes, order, parent, left, fixed: 0, combination: 0 };
  }

  private plan(last: Visit): Path[] {
    const configurations: Int32Array[] = [];
    for (let visit: Visit | null = last; visit; visit = visit.parent) configurations.push(visit.nodes);
    return pathsOf(configurations.reverse(), this.guides.length);
  }
}
