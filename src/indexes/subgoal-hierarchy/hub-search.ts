import { HubCosts } from './hub-labels.js';
import type { Labels } from './tables.js';
import type { UpwardSearch } from './upward-search.js';

/** Finds from hub labels where the two upward searches would meet. O(segments × label). */
export class HubSearch {
  /** The cost to beat; after `meet`, the lowest. It starts at 0.5 to keep V8's double representation (see OpenList). */
  best = 0.5;
  private readonly labels: Labels;
  private readonly forward: UpwardSearch;
  private readonly backward: UpwardSearch;
  private readonly fromStart: HubCosts;
  private hub = -1;
  private lastSegment = -1;

  constructor(labels: Labels, forward: UpwardSearch, backward: UpwardSearch) {
    this.labels = labels;
    this.forward = forward;
    this.backward = backward;
    this.fromStart = new HubCosts(labels);
  }

  /** Returns the hub of the cheapest path, and leaves each half in its search; or -1 if no path beats `best`. */
  meet(): number {
    const { forward, backward, fromStart } = this;
    const { count, ids, costs } = forward.scanner;
    if (count === 0 || backward.scanner.count === 0) return -1;
    this.hub = -1;
    fromStart.clear();
    // Trying the two segments with the lowest bounds first prunes many of the others.
    const lowest = forward.bestSegment();
    fromStart.add(ids, costs, lowest);
    this.tryLastSegment(backward.bestSegment());
    for (let segment = 0; segment < count; segment++) {
      if (forward.bounds[segment] < this.best && costs[segment] < fromStart.dist[ids[segment]])
        fromStart.add(ids, costs, segment);
    }
    for (let segment = 0; segment < backward.scanner.count; segment++)
      if (backward.bounds[segment] < this.best) this.tryLastSegment(segment);
    if (this.hub < 0) return -1;
    forward.follow(this.labels, fromStart.sources[this.hub], this.hub);
    backward.follow(this.labels, this.lastSegment, this.hub);
    return this.hub;
  }

  private tryLastSegment(segment: number): void {
    const { starts, hubs, costs } = this.labels;
    const { dist } = this.fromStart;
    const id = this.backward.scanner.ids[segment];
    const base = this.backward.scanner.costs[segment];
    let { best } = this;
    for (let entry = starts[id], stop = starts[id + 1]; entry < stop; entry++) {
      const cost = dist[hubs[entry]] + costs[entry] + base;
      if (cost >= best) continue;
      best = cost;
      this.hub = hubs[entry];
      this.lastSegment = segment;
    }
    this.best = best;
  }
}
