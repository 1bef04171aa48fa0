import { IntList } from '../../core/arrays.js';
import { SLICE, type Task } from '../../core/job.js';
import { DX, DY, directionOf } from '../../grid/directions.js';
import type { Graph } from '../../grid/graph.js';

/*
 * Subgoals (Uras, Koenig and Hernández, "Subgoal Graphs for Optimal Pathfinding in Eight-Neighbor Grids", 2013),
 * found from the steps that the graph allows, so that one definition serves every rule.
 *
 * A *leg* makes all its leading steps first and then goes straight. With 8 moves the diagonals lead, with 4 moves
 * east and west. Any other pair of steps is a bend, and most bends can be swapped or cut short at no cost:
 *
 *     · · w        · a w             # # w
 *     u v ·   →    u · ·     but     u v ·      makes v a subgoal
 *
 * A subgoal is a position where some bend cannot, where a portal ends, or where costs change. Between any two
 * positions there is then a cheapest way made of legs that meet at subgoals, and all the cells inside a leg cost the same.
 */

/** A pair of steps that is no part of a leg, and the way round it: `first`, then `second` unless that is -1. */
interface Bend {
  arrive: number;
  leave: number;
  first: number;
  second: number;
}

function bendsOf(moves: number): Bend[] {
  const bends: Bend[] = [];
  for (let arrive = 0; arrive < moves; arrive++) {
    for (let leave = 0; leave < moves; leave++) {
      if (leave === arrive || leave === (arrive ^ 2)) continue;
      const dx = DX[arrive] + DX[leave];
      const dy = DY[arrive] + DY[leave];
      const first = directionOf(dx, moves === 8 ? dy : 0);
      const second = directionOf(dx - DX[first], dy - DY[first]);
      if (first !== arrive) bends.push({ arrive, leave, first, second });
    }
  }
  return bends;
}

/** Whether some bend at `node` has no way round. `ahead` and `behind` are exits and entries, in either order. */
function forcesBend(bends: Bend[], offsets: Int32Array, ahead: Uint8Array, behind: Uint8Array, node: number): boolean {
  for (const { arrive, leave, first, second } of bends) {
    if (!((behind[node] >> (arrive ^ 2)) & (ahead[node] >> leave) & 1)) continue;
    const before = node - offsets[arrive];
    if (!(ahead[before] & (1 << first))) return true;
    if (second >= 0 && !(ahead[before + offsets[first]] & (1 << second))) return true;
  }
  return false;
}

/** With 4 moves a way hugs the cheap side of a change in cost. With 8 it matters which step crosses, so both count. */
function bordersCost({ stand, offsets, rules }: Graph, cost: Float64Array, node: number): boolean {
  for (let d = 0; d < 8; d++) {
    const next = node + offsets[d];
    if (stand[next] && (rules.moves === 4 ? cost[next] > cost[node] : cost[next] !== cost[node])) return true;
  }
  return false;
}

function subgoalTest(graph: Graph, reversible: boolean): (node: number) => boolean {
  const { exits, entries, offsets, stride, portalsFrom, portalsTo } = graph;
  const bends = bendsOf(graph.rules.moves);
  const everyStep = (1 << graph.rules.moves) - 1;
  const cost = graph.even ? null : graph.cost;
  const noEdges = graph.blockedEdgeCount === 0;
  return (node) => {
    if (cost && bordersCost(graph, cost, node)) return true;
    if (portalsFrom.size > 0 && (portalsFrom.has(node) || portalsTo.has(node))) return true;
    if (noEdges && (exits[node - stride] & exits[node] & exits[node + stride]) === everyStep) return false;
    if (forcesBend(bends, offsets, exits, entries, node)) return true;
    return !reversible && forcesBend(bends, offsets, entries, exits, node);
  };
}

/** The nodes of the subgoals, in order, or null if there are more than `most`. O(cells). */
export function* findSubgoals(graph: Graph, reversible: boolean, most: number): Task<Int32Array | null> {
  const isSubgoal = subgoalTest(graph, reversible);
  const found = new IntList();
  const sweep = (from: number, to: number): void => {
    for (let node = from; node < to; node++) if (graph.stand[node] && isSubgoal(node)) found.push(node);
  };
  for (let from = 0; from < graph.size; from += SLICE) {
    sweep(from, Math.min(graph.size, from + SLICE));
    if (found.length > most) return null;
    yield SLICE / 2;
  }
  return found.items.slice(0, found.length);
}
