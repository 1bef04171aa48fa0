import type { GridMap } from '../map/grid-map.js';
import { forEachBlocked, forEachExtra } from '../map/grid-map.js';
import type { Topology } from '../topology/topology.js';

/** Whether a map's portals and edges are the same in both directions. It looks again only after one is edited. */
export class Symmetry {
  /** Each portal has one back, and each edge is blocked, or forbidden by its cost, in both directions or in neither. */
  twoWay = true;
  /** That, and both directions cost the same. */
  sameCosts = true;
  private checkedAt = -1;
  private readonly map: GridMap;
  private readonly topology: Topology;

  constructor(map: GridMap, topology: Topology) {
    this.map = map;
    this.topology = topology;
  }

  /** O(portals), plus O(cells) if the map has edges. */
  update(): this {
    const { map, topology } = this;
    if (this.checkedAt === map.log.linkedAt) return this;
    this.checkedAt = map.log.linkedAt;
    this.twoWay = this.sameCosts = true;
    for (const { from, to, cost } of map.portals.all()) this.compare(cost, map.portals.cost(to, from));
    forEachBlocked(map, (node, d) => {
      const other = topology.neighbour(node, d);
      if (other >= 0 && !map.isBlocked(other, d ^ 2)) this.compare(Infinity, 0);
    });
    forEachExtra(map, (node, d, extra) => {
      const other = d < topology.directions ? topology.neighbour(node, d) : -1;
      if (other >= 0) this.compare(extra, map.edgeCosts?.get(other, d ^ 2) ?? 0);
    });
    return this;
  }

  private compare(there: number, back: number): void {
    if (there === back) return;
    this.sameCosts = false;
    if (there === Infinity || back === Infinity) this.twoWay = false;
  }
}

/** The part of a movement that its symmetry depends on, and the place to keep it. */
interface View {
  readonly map: GridMap;
  readonly topology: Topology;
  symmetry: Symmetry | null;
}

function symmetryOf(view: View): Symmetry {
  view.symmetry ??= new Symmetry(view.map, view.topology);
  return view.symmetry.update();
}

/** Whether every move can be made backwards, at whatever cost. It stays so under trial walls. */
export function isTwoWay(view: View): boolean {
  return symmetryOf(view).twoWay;
}

/** Whether cost(b → a) = cost(a → b) + potential(a) - potential(b) for all nodes a and b. */
export function isReversible(view: View): boolean {
  const { map, topology } = view;
  const equalSteps = topology.directions === 4 || topology.lengths[4] === 1;
  return symmetryOf(view).sameCosts && (map.terrain.uniform || (equalSteps && map.portals.from.size === 0));
}
