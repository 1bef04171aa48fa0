import { IntList } from '../../core/arrays.js';
import { SLICE, type Task } from '../../core/job.js';
import { ROUNDING_MARGIN } from './rounding.js';
import type { Arcs, Labels } from './tables.js';

/*
 * Hub labels (Abraham, Delling, Goldberg and Werneck, "Hierarchical Hub Labelings for Shortest Paths", 2012): the
 * stored result of an upward search from each subgoal. Any two labels share a hub on a cheapest path between their
 * subgoals, so a query reads lists instead of searching. Only a small symmetric hierarchy gets them, and has no core.
 */

/** The cheapest costs to the hubs of some labels. */
export class HubCosts {
  /** By hub; Infinity until reached. */
  readonly dist: Float64Array;
  /** By hub: the `source` of the label that reached it. */
  readonly sources: Int32Array;
  readonly reached: IntList = new IntList();
  private readonly labels: Labels;

  constructor(labels: Labels) {
    this.labels = labels;
    this.dist = new Float64Array(labels.starts.length).fill(Infinity);
    this.sources = new Int32Array(labels.starts.length);
  }

  clear(): void {
    const { reached, dist } = this;
    for (let i = 0; i < reached.length; i++) dist[reached.items[i]] = Infinity;
    reached.length = 0;
  }

  /** Adds the label of `ids[source]`, which costs `bases[source]` to reach. */
  add(ids: Int32Array, bases: Float64Array, source: number): void {
    const { dist, sources } = this;
    const { starts, hubs, costs } = this.labels;
    const base = bases[source];
    for (let entry = starts[ids[source]], stop = starts[ids[source] + 1]; entry < stop; entry++) {
      const hub = hubs[entry];
      const cost = base + costs[entry];
      if (cost >= dist[hub]) continue;
      if (dist[hub] === Infinity) this.reached.push(hub);
      dist[hub] = cost;
      sources[hub] = source;
    }
  }
}

/** Makes each label from those of the subgoals above it. Returns null if they take more than `capacity` entries. */
export function* findLabels(arcs: Arcs, capacity: number): Task<Labels | null> {
  const size = arcs.starts.length - 1;
  const most = Math.min(capacity, (size * (size + 1)) / 2);
  const starts = new Int32Array(size + 1);
  const labels = { starts, hubs: new Uint16Array(most), costs: new Float64Array(most), slots: new Uint16Array(most) };
  const above = new HubCosts(labels);
  let work = 0;
  for (let id = 0; id < size; id++) {
    above.clear();
    for (let arc = arcs.starts[id]; arc < arcs.starts[id + 1]; arc++) above.add(arcs.ends, arcs.costs, arc);
    if (starts[id] + above.reached.length >= most) return null;
    writeLabel(labels, id, above, arcs.starts[id]);
    work += 1 + 2 * above.reached.length;
    if (work < SLICE) continue;
    yield work;
    work = 0;
  }
  const count = starts[size];
  const { hubs, costs, slots } = labels;
  return { starts, hubs: hubs.slice(0, count), costs: costs.slice(0, count), slots: slots.slice(0, count) };
}

/** Writes the reached hubs, except those that are as cheap through a more important hub, and last `id` itself. */
function writeLabel(labels: Labels, id: number, { reached, dist, sources }: HubCosts, firstArc: number): void {
  const { starts, hubs, costs, slots } = labels;
  let end = starts[id];
  for (const hub of reached.items.subarray(0, reached.length).sort()) {
    const limit = dist[hub] * (1 + ROUNDING_MARGIN);
    const itself = starts[hub + 1] - 1;
    let entry = starts[hub];
    while (entry < itself && dist[hubs[entry]] + costs[entry] > limit) entry++;
    if (entry < itself) continue;
    hubs[end] = hub;
    costs[end] = dist[hub];
    slots[end++] = sources[hub] - firstArc;
  }
  hubs[end] = id;
  starts[id + 1] = end + 1;
}
