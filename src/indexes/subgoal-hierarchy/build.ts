import { type Progress, SLICE, type Task } from '../../core/job.js';
import type { Movement } from '../../movement/movement.js';
import { addHops, addLegs } from './connect.js';
import { contract } from './contract.js';
import { solveCore } from './core.js';
import { findLabels } from './hub-labels.js';
import { castRays } from './jump-tables.js';
import type { Allowance } from './limits.js';
import { Network, packArcs } from './subgoal-graph.js';
import { Atlas, placesOf } from './subgoal-heuristic.js';
import { findSubgoals, type Subgoals } from './subgoals.js';
import type { HierarchyTables } from './tables.js';

/*
 * A contraction hierarchy over the subgoal graph (Uras and Koenig, "Understanding Subgoal Graphs by Augmenting
 * Contraction Hierarchies", 2018). Its top, the core, is not contracted but solved for all pairs. The ends of portals
 * stay in the core, so that all below it is plain walking. A small hierarchy has hub labels instead of a core.
 */

/** Past this ratio of costs the cheap steps vanish from sums, and a way with a loop would tie with one without. */
const MOST_RATIO = 1e9;

/** Halving subtracts costs, which is safe only while none dwarfs another. */
const MOST_HALVED_RATIO = 1e4;

/** What the costs and links of a graph let a hierarchy assume. */
interface Traits {
  portalEnds: number[];
  /** The highest cost of a cell or a portal. */
  dearest: number;
  /** See the tables. */
  halved: boolean;
  /** Whether every leg has an equal one back. */
  twoWay: boolean;
}

/** A contracted network, before it is laid out for queries. */
interface Ranking {
  subgoals: Subgoals;
  idOf: Int32Array;
  network: Network;
  order: Int32Array;
  coreSize: number;
}

/** The tables of a hierarchy, or null if it would take more than is allowed. */
export function* buildHierarchy(
  movement: Movement,
  allowance: Allowance,
  progress: Progress,
): Task<HierarchyTables | null> {
  const traits = traitsOf(movement);
  const { portalEnds, dearest, halved, twoWay } = traits;
  if (portalEnds.length > allowance.portalEnds || dearest > movement.terrain.minCost * MOST_RATIO) return null;

  progress.phase = 'subgoals';
  const subgoals = yield* findSubgoals(movement, allowance.subgoals);
  if (!subgoals) return null;
  const { nodes } = subgoals;
  const idOf = yield* numberNodes(movement, nodes);
  const network = new Network(nodes.length, twoWay);
  if (!(yield* addLegs(network, movement, nodes, idOf, halved, allowance))) return null;

  progress.phase = 'shortcuts';
  const pinned = new Set(portalEnds.map((node) => idOf[node]).filter((id) => id >= 0));
  const labelled = twoWay && portalEnds.length === 0 && nodes.length <= allowance.labelled;
  const coreSize = labelled ? 0 : Math.min(nodes.length, allowance.coreSize(nodes.length, pinned.size));
  const atlas = new Atlas(movement, yield* placesOf(movement, nodes), movement.terrain.minCost);
  const order = yield* contract(network, atlas, { coreSize, pinned, budget: allowance.work }, progress);
  if (!order) return null;
  addHops(network, movement, idOf);

  progress.phase = 'tables';
  progress.fraction = undefined;
  const tables = yield* layOut(movement, traits, { subgoals, idOf, network, order, coreSize });
  if (labelled) tables.labels = yield* findLabels(tables.outgoing, allowance.labelEntries);
  return tables;
}

function traitsOf(movement: Movement): Traits {
  const { minCost, maxCost } = movement.terrain;
  const portalEnds = [...new Set([...movement.map.portals.from.keys(), ...movement.map.portals.to.keys()])];
  const dearest = movement.map.portals.all().reduce((most, { cost }) => Math.max(most, cost), maxCost);
  const reversible = stepsAreReversible(movement);
  const mayHalve = movement.rules.moves === 4 && portalEnds.length === 0 && maxCost <= minCost * MOST_HALVED_RATIO;
  const halved = reversible && !movement.uniform && mayHalve;
  return { portalEnds, dearest, halved, twoWay: halved || (reversible && movement.uniform) };
}

function* layOut(
  movement: Movement,
  { portalEnds, dearest, halved, twoWay }: Traits,
  ranking: Ranking,
): Task<HierarchyTables> {
  const { subgoals, idOf, network, order, coreSize } = ranking;
  const onFoot = portalEnds.length === 0;
  const { ranked, forwardStops, backwardStops } = yield* renumber(subgoals, order, idOf);
  const rankOf = (id: number): number => idOf[subgoals.nodes[id]];
  const outgoing = yield* packArcs(network.outgoing, order, rankOf);
  return {
    kind: 'hierarchy',
    idOf,
    places: yield* placesOf(movement, ranked),
    pieces: network.pieces.items.slice(0, network.pieces.length),
    forward: yield* castRays(movement, false, idOf, forwardStops),
    backward: yield* castRays(movement, true, idOf, backwardStops),
    outgoing,
    incoming: twoWay ? null : yield* packArcs(network.incoming, order, rankOf),
    core: yield* solveCore(outgoing, coreSize, twoWay && onFoot),
    labels: null,
    halved,
    leastRate: onFoot ? movement.terrain.minCost : 0,
    noise: 1e-11 * movement.size * dearest,
  };
}

function stepsAreReversible({ map: { blockedEdgeCount }, exits, entries }: Movement): boolean {
  if (blockedEdgeCount === 0) return true;
  for (let node = 0; node < exits.length; node++) if (exits[node] !== entries[node]) return false;
  return true;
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
