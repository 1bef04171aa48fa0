import { Heap } from '../../core/heap.js';
import { type Progress, SLICE, type Task } from '../../core/job.js';
import type { ArcLists, SubgoalGraph } from './subgoal-graph.js';
import type { SubgoalHeuristic } from './subgoal-heuristic.js';
import { joinRecords } from './unpack-shortcuts.js';
import { WitnessSearch } from './witness-search.js';

/*
 * Contraction (Geisberger, Sanders, Schultes and Delling, "Contraction Hierarchies", 2008): take out the least
 * important subgoal, add shortcuts that keep the costs between the others, and repeat. A subgoal's lists stay as they
 * were when it was taken out, so they hold its arcs to more important ones.
 *
 * Importance is the count of arcs plus the height of the hierarchy below. That orders subgoal graphs nearly as well as
 * counting shortcuts by trial does, in a third of the time.
 */

export interface Contraction {
  /** The number of subgoals that are not contracted. */
  coreSize: number;
  /** Subgoals that must be among those. */
  pinned: Set<number>;
  /** The most arcs to read. */
  budget: number;
}

/** Arcs read for one unit of a job's work. */
const ARCS_PER_UNIT = 4;

/** Returns every subgoal from the most important down, so the core first; or null, unfinished, past the budget. */
export function* contract(
  graph: SubgoalGraph,
  heuristic: SubgoalHeuristic,
  { coreSize, pinned, budget }: Contraction,
  progress: Progress,
): Task<Int32Array | null> {
  const { size, incoming, outgoing } = graph;
  const witnesses = new WitnessSearch(graph, heuristic);
  const heights = new Int32Array(size);
  const importanceOf = (id: number): number => (outgoing.counts[id] + incoming.counts[id]) / 2 + heights[id];
  const order = new Int32Array(size);
  const queue = new Heap();
  for (let id = 0; id < size; id++) {
    queue.push(pinned.has(id) ? Infinity : importanceOf(id), id);
    if (id % SLICE === 0) yield SLICE;
  }
  let spent = 0;
  let work = 0;
  while (queue.size > coreSize) {
    const queuedAt = queue.leastKey;
    const id = queue.pop();
    if (importanceOf(id) > queuedAt) {
      queue.push(importanceOf(id), id);
      work += ARCS_PER_UNIT;
      continue;
    }
    // The loop runs once even without arcs, so that the job also pauses on a map of isolated subgoals.
    for (let i = 0; i <= incoming.counts[id]; i++) {
      work += i < incoming.counts[id] ? witnesses.check(id, incoming.starts[id] + i) : ARCS_PER_UNIT;
      if (work < ARCS_PER_UNIT * SLICE) continue;
      spent += work;
      if (spent > budget) return null;
      progress.fraction = (size - queue.size) / (size - coreSize);
      yield Math.ceil(work / ARCS_PER_UNIT);
      work = 0;
    }
    order[queue.size] = id;
    addShortcuts(graph, heuristic.stride, witnesses);
    detach(outgoing, incoming, id, heights);
    if (!graph.symmetric) detach(incoming, outgoing, id, heights);
  }
  while (queue.size > 0) order[queue.size - 1] = queue.pop();
  return order;
}

function addShortcuts(graph: SubgoalGraph, stride: number, { needed }: WitnessSearch): void {
  const { incoming, outgoing } = graph;
  for (let i = 0; i < needed.length; i += 2) {
    const arrival = needed.items[i];
    const departure = needed.items[i + 1];
    const record = joinRecords(graph.records, stride, incoming.records[arrival] ^ 1, outgoing.records[departure]);
    const cost = incoming.costs[arrival] + outgoing.costs[departure];
    graph.addArc(incoming.ends[arrival], outgoing.ends[departure], cost, record);
  }
  needed.length = 0;
}

/** Removes the arcs that lead back to a contracted subgoal from its neighbours, and raises them above it. */
function detach(own: ArcLists, opposite: ArcLists, id: number, heights: Int32Array): void {
  for (let arc = own.starts[id], stop = arc + own.counts[id]; arc < stop; arc++) {
    const neighbour = own.ends[arc];
    opposite.remove(neighbour, id);
    heights[neighbour] = Math.max(heights[neighbour], heights[id] + 1);
  }
}
