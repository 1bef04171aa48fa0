import { IntList } from '../../core/arrays.js';
import { SLICE, type Task } from '../../core/job.js';
import type { Movement } from '../../movement/movement.js';
import { DX, DY, directionOf } from '../../topology/directions.js';

/*
 * Subgoals (Uras, Koenig and Hernández, "Subgoal Graphs for Optimal Pathfinding in Eight-Neighbor Grids", 2013),
 * found from the steps that the movement allows, so that one definition serves every rule on square cells.
 *
 * A *segment* is a canonical path: all its leading steps come first, then straight ones. With 8 moves the diagonals
 * lead, with 4 moves east and west. Any other pair of steps is a bend, which can mostly be swapped or cut short:
 *
 *     · · w        · a w             # # w
 *     u v ·   →    u · ·     but     u v ·      makes v a subgoal
 *
 * A subgoal is a position where some bend cannot, where a link ends, or where costs change. Between any two
 * positions some cheapest path then consists of segments that meet at subgoals. All the cells inside one segment
 * cost the same.
 */

export interface Subgoals {
  nodes: Int32Array;
  /**
   * By subgoal: the directions in which a scan stops there; byte 0 for scans from a start, byte 1 for scans from a
   * goal. So a query passes over the corners that it cannot bend at, as jump point search does (Harabor, Uras,
   * Stuckey and Koenig, "Regarding Jump Point Search and Subgoal Graphs", 2019).
   */
  stops: Int32Array;
}

const ALWAYS = 0xffff;

/** A pair of steps that is no part of a segment, and its replacement: `first`, then `second` unless that is -1. */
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

/** For each bend at `node` whose replacement is blocked: bit `arrive`, and bit 8 plus the opposite of `leave`. */
function forcedBends({ offsets, exits, entries }: Movement, bends: Bend[], node: number): number {
  let forced = 0;
  for (const { arrive, leave, first, second } of bends) {
    if (!((entries[node] >> (arrive ^ 2)) & (exits[node] >> leave) & 1)) continue;
    const before = node - offsets[arrive];
    const avoidable = exits[before] & (1 << first) && (second < 0 || exits[before + offsets[first]] & (1 << second));
    if (!avoidable) forced |= (1 << arrive) | (0x100 << (leave ^ 2));
  }
  return forced;
}

/** With 4 moves a path hugs the cheap side of a change in cost. With 8 it matters which step crosses, so both count. */
function bordersCost({ stand, offsets, rules }: Movement, cost: Float64Array, node: number): boolean {
  for (let d = 0; d < 8; d++) {
    const next = node + offsets[d];
    if (stand[next] && (rules.moves === 4 ? cost[next] > cost[node] : cost[next] !== cost[node])) return true;
  }
  return false;
}

/** Returns a function that gives a node's stops, the backward ones in the second byte: 0 unless it is a subgoal. */
function stopFinder(movement: Movement): (node: number) => number {
  const { exits, stride, hasLinks } = movement;
  const bends = bendsOf(movement.rules.moves);
  const everyStep = (1 << movement.rules.moves) - 1;
  const cost = movement.uniform ? null : movement.cost;
  const noBlockedEdges = movement.map.blockedEdgeCount === 0;
  return (node) => {
    if (cost && bordersCost(movement, cost, node)) return ALWAYS;
    if (hasLinks && movement.isLinked(node)) return ALWAYS;
    if (noBlockedEdges && (exits[node - stride] & exits[node] & exits[node + stride]) === everyStep) return 0;
    return forcedBends(movement, bends, node);
  };
}

/** The subgoals in reading order, or null if there are more than `most`. O(cells). */
export function* findSubgoals(movement: Movement, most: number): Task<Subgoals | null> {
  const stopsAt = stopFinder(movement);
  const nodes = new IntList();
  const stops = new IntList();
  const sweep = (from: number, to: number): void => {
    for (let node = from; node < to; node++) {
      const bits = movement.stand[node] && stopsAt(node);
      if (bits === 0) continue;
      nodes.push(node);
      stops.push(bits);
    }
  };
  for (let from = 0; from < movement.size; from += SLICE) {
    sweep(from, Math.min(movement.size, from + SLICE));
    if (nodes.length > most) return null;
    yield SLICE;
  }
  return { nodes: nodes.items.subarray(0, nodes.length), stops: stops.items.subarray(0, stops.length) };
}
