import { HubCosts } from './hub-labels.js';
import type { Labels } from './tables.js';
import type { Climb } from './upward-search.js';

/** Finds where two climbs would meet, from the labels of the subgoals that they start at. O(legs × label). */
export class HubSearch {
  /** The cost to beat; after `meet`, the cheapest. */
  best = 0.5;
  private readonly labels: Labels;
  private readonly forward: Climb;
  private readonly backward: Climb;
  private readonly fromStart: HubCosts;
  private hub = -1;
  private lastLeg = -1;

  constructor(labels: Labels, forward: Climb, backward: Climb) {
    this.labels = labels;
    this.forward = forward;
    this.backward = backward;
    this.fromStart = new HubCosts(labels);
  }

  /** Returns the top of the cheapest way, for both climbs to retrace; or -1 if none beats `best`. */
  meet(): number {
    const { forward, backward, fromStart } = this;
    const { count, ids, costs } = forward.scanner;
    if (count === 0 || backward.scanner.count === 0) return -1;
    this.hub = -1;
    fromStart.clear();
    // The way by the likeliest two legs rules out many of the others.
    const likeliest = forward.likeliestLeg();
    fromStart.add(ids, costs, likeliest);
    this.tryLastLeg(backward.likeliestLeg());
    for (let leg = 0; leg < count; leg++) {
      if (forward.promises[leg] < this.best && costs[leg] < fromStart.dist[ids[leg]]) fromStart.add(ids, costs, leg);
    }
    for (let leg = 0; leg < backward.scanner.count; leg++) if (backward.promises[leg] < this.best) this.tryLastLeg(leg);
    if (this.hub < 0) return -1;
    forward.follow(this.labels, fromStart.sources[this.hub], this.hub);
    backward.follow(this.labels, this.lastLeg, this.hub);
    return this.hub;
  }

  private tryLastLeg(leg: number): void {
    const { starts, hubs, costs } = this.labels;
    const { dist } = this.fromStart;
    const id = this.backward.scanner.ids[leg];
    const base = this.backward.scanner.costs[leg];
    let { best } = this;
    for (let entry = starts[id], stop = starts[id + 1]; entry < stop; entry++) {
      const cost = dist[hubs[entry]] + costs[entry] + base;
      if (cost >= best) continue;
      best = cost;
      this.hub = hubs[entry];
      this.lastLeg = leg;
    }
    this.best = best;
  }
}
