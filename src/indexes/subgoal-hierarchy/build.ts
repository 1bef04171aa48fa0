import { type Progress, SLICE, type Task } from '../../core/job.js';
import type { Movement } from '../../movement/movement.js';
import { Moves } from '../../movement/moves.js';
import { isReversible } from '../../movement/symmetry.js';
import { addHops, addSegments } from './connect.js';
import { contract } from './contract.js';
import { solveCore } from './core.js';
import { findLabels } from './hub-labels.js';
import { buildJumpTables } from './jump-tables.js';
import type { HierarchyLimits } from './limits.js';
import { packArcs, SubgoalGraph } from './subgoal-graph.js';
import { coordinatesOf, SubgoalHeuristic } from './subgoal-heuristic.js';
import { findSubgoals, type Subgoals } from './subgoals.js';
import type { HierarchyTables } from './tables.js';

/*
 * A contraction hierarchy over the subgoal graph (Uras and Koenig, "Understanding Subgoal Graphs by Augmenting
 * Contraction Hierarchies", 2018). Its top, the core, is not contracted but solved for all pairs. The ends of links
 * stay in the core, so that every arc below it consists of steps. A small hierarchy has hub labels instead of a core.
 *
 * This is a kernel: it reads `exits` and prices steps itself, as their length times the cost of the cell entered.
 * That holds on flat square cells without edge costs, so `buildHierarchy` refuses every other movement.
 */

/** Past this ratio of costs the cheap steps vanish from sums, and a path with a loop would tie with one without. */
const MAX_COST_RATIO = 1e9;

/** Halving subtracts costs, which is safe only while none dwarfs another. */
const MAX_HALVED_RATIO = 1e4;

/** A contracted graph, before it is laid out for queries. */
interface Ranking {
  subgoals: Subgoals;
  idOf: Int32Array;
  graph: SubgoalGraph;
  order: Int32Array;
  coreSize: number;
  /** See the tables. */
  halved: boolean;
}

/** The tables of a hierarchy, or null if the movement does not suit one or a limit is passed. */
export function* buildHierarchy(
  movement: Movement,
  limits: HierarchyLimits,
  progress: Progress,
): Task<HierarchyTables | null> {
  const { minCost, maxCost, uniform, hasLinks } = movement;
  const reversible = isReversible(movement);
  if (!movement.topology.flat || movement.edgeCosts || maxCost > minCost * MAX_COST_RATIO) return null;
  const halved =
    reversible && !uniform && !hasLinks && movement.rules.moves === 4 && maxCost <= minCost * MAX_HALVED_RATIO;
  const symmetric = halved || (reversible && uniform);

  progress.phase = 'subgoals';
  const subgoals = yield* findSubgoals(movement, limits.subgoals);
  if (!subgoals) return null;
  const { nodes } = subgoals;
  const linkEnds = hasLinks ? Array.from(nodes.filter((node) => movement.isLinked(node))) : [];
  if (linkEnds.length > limits.linkEnds) return null;
  const maxMoveCost = Math.max(maxCost, maxLinkCost(movement, linkEnds));
  if (maxMoveCost > minCost * MAX_COST_RATIO) return null;
  const idOf = yield* numberNodes(movement, nodes);
  const graph = new SubgoalGraph(nodes.length, symmetric);
  if (!(yield* addSegments(graph, movement, nodes, idOf, halved, limits))) return null;

  progress.phase = 'shortcuts';
  const pinned = new Set(linkEnds.map((node) => idOf[node]));
  const labelled = symmetric && !hasLinks && nodes.length <= limits.labelled;
  const coreSize = labelled ? 0 : Math.min(nodes.length, limits.coreSize(nodes.length, pinned.size));
  const heuristic = new SubgoalHeuristic(movement, yield* coordinatesOf(movement, nodes), minCost);
  const order = yield* contract(graph, heuristic, { coreSize, pinned, budget: limits.work }, progress);
  if (!order) return null;
  addHops(graph, movement, linkEnds, idOf);

  progress.phase = 'tables';
  progress.fraction = undefined;
  const tables = yield* layOut(movement, { subgoals, idOf, graph, order, coreSize, halved }, maxMoveCost);
  if (labelled) tables.labels = yield* findLabels(tables.outgoing, limits.labelEntries);
  return tables;
}

function maxLinkCost(movement: Movement, linkEnds: number[]): number {
  const moves = new Moves();
  let max = 0;
  for (const node of linkEnds) for (let i = movement.links(node, moves); i-- > 0; ) max = Math.max(max, moves.costs[i]);
  return max;
}

function* layOut(movement: Movement, ranking: Ranking, maxMoveCost: number): Task<HierarchyTables> {
  const { subgoals, idOf, graph, order, coreSize, halved } = ranking;
  const { symmetric } = graph;
  const { ranked, forwardStops, backwardStops } = yield* renumber(subgoals, order, idOf);
  const rankOf = (id: number): number => idOf[subgoals.nodes[id]];
  const outgoing = yield* packArcs(graph.outgoing, order, rankOf);
  return {
    kind: 'subgoal-hierarchy',
    idOf,
    coordinates: yield* coordinatesOf(movement, ranked),
    records: graph.records.items.slice(0, graph.records.length),
    forward: yield* buildJumpTables(movement, false, idOf, forwardStops),
    backward: yield* buildJumpTables(movement, true, idOf, backwardStops),
    outgoing,
    incoming: symmetric ? null : yield* packArcs(graph.incoming, order, rankOf),
    core: yield* solveCore(outgoing, coreSize, symmetric),
    labels: null,
    halved,
    minStepCost: movement.hasLinks ? 0 : movement.minCost,
    maxRoundingError: 1e-11 * movement.size * maxMoveCost,
  };
}

function* numberNodes(movement: Movement, nodes: Int32Array): Task<Int32Array> {
  const idOf = new Int32Array(movement.size);
  for (let from = 0, id = 0; from < movement.size; from += 16 * SLICE) {
    const to = from + 16 * SLICE;
    idOf.fill(-1, from, to);
    for (; id < nodes.length && nodes[id] < to; id++) idOf[nodes[id]] = id;
    yield SLICE / 4;
  }
  return idOf;
}

/** Numbers the subgoals anew, by their place in `order`, and returns their nodes and stops in that order. */
function* renumber(
  { nodes, stops }: Subgoals,
  order: Int32Array,
  idOf: Int32Array,
): Task<{ ranked: Int32Array; forwardStops: Uint8Array; backwardStops: Uint8Array }> {
  const ranked = new Int32Array(order.length);
  const forwardStops = new Uint8Array(order.length);
  const backwardStops = new Uint8Array(order.length);
  for (let rank = 0; rank < order.length; rank++) {
    ranked[rank] = nodes[order[rank]];
    forwardStops[rank] = stops[order[rank]] & 0xff;
    backwardStops[rank] = stops[order[rank]] >> 8;
    idOf[ranked[rank]] = rank;
    if (rank % SLICE === 0) yield SLICE / 4;
  }
  return { ranked, forwardStops, backwardStops };
}
