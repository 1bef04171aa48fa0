import type { Movement } from '../../movement/movement.js';
import { directionOf } from '../../topology/directions.js';

/** The six neighbours in plane coordinates. The dot product of two such vectors is (u·u' + 3·v·v') / 4. */
const SIDES: readonly (readonly [u: number, v: number])[] = [
  [2, 0],
  [1, 1],
  [-1, 1],
  [-2, 0],
  [-1, -1],
  [1, -1],
];

/**
 * The price of the straight line between the centres of two hexes, as in line.ts. A line that runs along a border or
 * through a corner is tried just to its left and just to its right: it must pass both, and pays the higher price.
 */
export function hexLinePrice(movement: Movement, from: number, to: number): number {
  return Math.max(nudgedPrice(movement, from, to, 1), nudgedPrice(movement, from, to, -1));
}

/** The line leaves each hex by the side that it meets first. Times are fractions of whole numbers, so ties are exact. */
function nudgedPrice(movement: Movement, from: number, to: number, nudge: number): number {
  const { topology } = movement;
  const [du, dv] = topology.displacement(from, to);
  const length = Math.sqrt(topology.squaredLength(du, dv));
  // The sides that the line heads for, those on the nudged side first, so that they win a tie.
  const ahead = SIDES.map(([u, v]) => ({ u, v, speed: du * u + 3 * dv * v, lean: nudge * (du * v - dv * u) }))
    .filter(({ speed }) => speed > 0)
    .sort((a, b) => b.lean / b.speed - a.lean / a.speed);
  let price = 0;
  let time = 0;
  for (let node = from, atU = 0, atV = 0; node !== to; ) {
    const gap = ({ u, v }: { u: number; v: number }): number => 2 + atU * u + 3 * atV * v;
    const exit = ahead.reduce((first, side) => (gap(side) * first.speed < gap(first) * side.speed ? side : first));
    const facing = topology.hexes?.inRows ? directionOf(exit.u, exit.v) : directionOf(exit.v, exit.u);
    const d = topology.directionFacing(node, facing);
    const next = movement.step(node, d);
    if (next < 0) return Infinity;
    const leaving = gap(exit) / exit.speed;
    price += (leaving - time) * length * movement.enterCost(node) + movement.edgeCost(node, d);
    time = leaving;
    atU += exit.u;
    atV += exit.v;
    node = next;
  }
  return price + (1 - time) * length * movement.enterCost(to);
}
