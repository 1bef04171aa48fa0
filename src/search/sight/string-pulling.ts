import type { Movement } from '../../movement/movement.js';
import { linePrice } from './line.js';

/** Equal prices may differ by this factor, from adding their parts in another order. */
const SAME_PRICE = 1 + 1e-11;

/** Further rounds of sliding gain next to nothing. */
const SLIDES = 3;

/** The price of the line between two nodes of the walk, given by their indexes. */
type Price = (from: number, to: number) => number;

/**
 * String pulling: the waypoints of a walk without hops. A first pass goes as far as it can in each line, which
 * overshoots corners, so the waypoints then slide along the walk while that makes the path cheaper.
 * A step that is no line of sight, as between touching corners or past a locked door, may stay as it is.
 */
export function pullString(movement: Movement, walk: readonly number[]): number[] {
  const price: Price = (from, to) => linePrice(movement, walk[from], walk[to]);
  const stepPrices = walk.map((_, i) => (i === 0 ? 0 : price(i - 1, i)));
  let waypoints = [0];
  for (let at = 0; at < walk.length - 1; waypoints.push(at)) at = farthestShortcut(price, stepPrices, at);
  waypoints = withoutNeedless(price, waypoints);
  for (let round = 0; round < SLIDES && slide(price, waypoints); round++) waypoints = withoutNeedless(price, waypoints);
  waypoints = withoutNeedless(price, straightToEnd(price, waypoints, movement.uniform ? waypoints.length : 1));
  // A walk that comes back to its start may have shrunk to that one node.
  return waypoints.map((at) => walk[at]).filter((node, i, nodes) => node !== nodes[i - 1]);
}

/** An index that a line from `from` reaches at no more than the walk's price, found by doubling and then halving. */
function farthestShortcut(price: Price, stepPrices: readonly number[], from: number): number {
  const end = stepPrices.length;
  let good = from + 1;
  let bad = end;
  while (bad - good > 1) {
    const probe = bad === end ? Math.min(2 * good - from, end - 1) : (good + bad) >> 1;
    let walked = 0;
    for (let i = from + 1; i <= probe; i++) walked += stepPrices[i];
    const direct = price(from, probe);
    if (direct < Infinity && direct <= walked * SAME_PRICE) good = probe;
    else bad = probe;
  }
  return good;
}

/**
 * Goes straight to the end from the first waypoint that can at no more cost, of the first `tries`. The other passes may
 * miss that line, since the end can be in sight when the cells before it are not. On uniform ground a line that is tried
 * either wins or stops at a wall; on other ground each may be priced to its end in vain.
 */
function straightToEnd(price: Price, waypoints: readonly number[], tries: number): readonly number[] {
  const end = waypoints[waypoints.length - 1];
  for (let i = 0; i < tries && i < waypoints.length - 2; i++) {
    const direct = price(waypoints[i], end);
    if (direct === Infinity) continue;
    let walked = 0;
    for (let j = i + 1; j < waypoints.length; j++) walked += price(waypoints[j - 1], waypoints[j]);
    if (direct <= walked * SAME_PRICE) return [...waypoints.slice(0, i + 1), end];
  }
  return waypoints;
}

/** Drops each waypoint whose neighbours are joined by a line that costs no more. */
function withoutNeedless(price: Price, waypoints: readonly number[]): number[] {
  const kept: number[] = [];
  for (const next of waypoints) {
    for (let last = kept.length - 1; last > 0; last--) {
      const direct = price(kept[last - 1], next);
      if (direct === Infinity || direct > (price(kept[last - 1], kept[last]) + price(kept[last], next)) * SAME_PRICE)
        break;
      kept.pop();
    }
    kept.push(next);
  }
  return kept;
}

/** Moves each waypoint between its neighbours, by ever shorter strides, to where it is cheaper. True if any moved. */
function slide(price: Price, waypoints: number[]): boolean {
  let moved = false;
  for (let i = 1; i < waypoints.length - 1; i++) {
    const before = waypoints[i - 1];
    const after = waypoints[i + 1];
    let least = price(before, waypoints[i]) + price(waypoints[i], after);
    for (let stride = 1 << (31 - Math.clz32(after - before)); stride > 0; stride >>= 1) {
      for (const at of [waypoints[i] - stride, waypoints[i] + stride]) {
        const total = at > before && at < after ? price(before, at) + price(at, after) : Infinity;
        if (total * SAME_PRICE >= least) continue;
        least = total;
        waypoints[i] = at;
        moved = true;
      }
    }
  }
  return moved;
}
