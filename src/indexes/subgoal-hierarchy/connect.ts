import { SLICE, type Task } from '../../core/job.js';
import type { Movement } from '../../movement/movement.js';
import { Moves } from '../../movement/moves.js';
import { buildJumpTables } from './jump-tables.js';
import type { HierarchyLimits } from './limits.js';
import { SegmentScanner } from './segment-scanner.js';
import type { SubgoalGraph } from './subgoal-graph.js';
import { addRecord, HOP } from './unpack-shortcuts.js';

/** Arcs read for one unit of a job's work. */
const ARCS_PER_UNIT = 16;

/** Joins the subgoals by their segments. Returns false, unfinished, once a limit is passed. */
export function* addSegments(
  graph: SubgoalGraph,
  movement: Movement,
  nodes: Int32Array,
  idOf: Int32Array,
  halved: boolean,
  limits: HierarchyLimits,
): Task<boolean> {
  const jumps = yield* buildJumpTables(movement, false, idOf, new Uint8Array(nodes.length).fill(0xff));
  const scanner = new SegmentScanner(movement, idOf, jumps, false, halved);
  let pairs = 0;
  let work = 0;
  for (let id = 0; id < nodes.length; id++) {
    scanner.scan(nodes[id]);
    const { count, ids, costs, corners } = scanner;
    pairs += count * count;
    if (pairs > limits.pairs || graph.records.length > 3 * limits.segments) return false;
    for (let i = 0; i < count; i++) {
      if (graph.outgoing.find(id, ids[i]) >= 0) continue;
      graph.addArc(id, ids[i], costs[i], addRecord(graph.records, nodes[id], nodes[ids[i]], corners[i]));
    }
    work += 1 + scanner.work + count + Math.floor((count * count) / ARCS_PER_UNIT);
    if (work < SLICE) continue;
    yield work;
    work = 0;
  }
  return true;
}

/** Adds an arc for each link that beats walking. The ends of links are in the core, which reads outgoing arcs only. */
export function addHops(graph: SubgoalGraph, movement: Movement, linkEnds: number[], idOf: Int32Array): void {
  const { outgoing, records } = graph;
  const moves = new Moves();
  for (const from of linkEnds) {
    for (let i = 0, count = movement.links(from, moves); i < count; i++) {
      const to = moves.nodes[i];
      const arc = outgoing.find(idOf[from], idOf[to]);
      if (arc >= 0 && outgoing.costs[arc] <= moves.costs[i]) continue;
      outgoing.put(idOf[from], idOf[to], moves.costs[i], addRecord(records, from, to, HOP));
    }
  }
}
