import { SLICE, type Task } from '../../core/job.js';
import type { Movement } from '../../movement/movement.js';
import { LegScanner } from './edge-scanner.js';
import { castRays } from './jump-tables.js';
import type { Allowance } from './limits.js';
import type { Network } from './subgoal-graph.js';
import { addPiece, HOP } from './unpack-shortcuts.js';

/** Arcs read for one unit of a job's work. */
const ARCS_PER_UNIT = 16;

/** Joins the subgoals by their legs. Returns false, unfinished, once there are more than is allowed. */
export function* addLegs(
  network: Network,
  movement: Movement,
  nodes: Int32Array,
  idOf: Int32Array,
  halved: boolean,
  allowance: Allowance,
): Task<boolean> {
  const sights = yield* castRays(movement, false, idOf, new Uint8Array(nodes.length).fill(0xff));
  const scanner = new LegScanner(movement, idOf, sights, false, halved);
  let pairs = 0;
  let work = 0;
  for (let id = 0; id < nodes.length; id++) {
    scanner.scan(nodes[id]);
    const { count, ids, costs, corners } = scanner;
    pairs += count * count;
    if (pairs > allowance.pairs || network.pieces.length > 3 * allowance.legs) return false;
    for (let i = 0; i < count; i++) {
      if (network.outgoing.find(id, ids[i]) >= 0) continue;
      network.link(id, ids[i], costs[i], addPiece(network.pieces, nodes[id], nodes[ids[i]], corners[i]));
    }
    work += 1 + scanner.work + count + Math.floor((count * count) / ARCS_PER_UNIT);
    if (work < SLICE) continue;
    yield work;
    work = 0;
  }
  return true;
}

/** Adds an arc for each portal that beats walking. Their ends are in the core, which reads outgoing arcs only. */
export function addHops(network: Network, movement: Movement, idOf: Int32Array): void {
  const { outgoing, pieces } = network;
  for (const { from, to, cost } of movement.map.portals.all()) {
    if (!movement.stand[from] || !movement.stand[to]) continue;
    const walk = outgoing.find(idOf[from], idOf[to]);
    if (walk < 0 || cost < outgoing.costs[walk])
      outgoing.put(idOf[from], idOf[to], cost, addPiece(pieces, from, to, HOP));
  }
}
