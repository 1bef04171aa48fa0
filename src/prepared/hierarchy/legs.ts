import { doubled } from '../../core/arrays.js';
import { directionOf } from '../../grid/directions.js';
import type { Graph } from '../../grid/graph.js';
import { rayShift, readRay } from './rays.js';

/** What a scan reads, for one direction of travel. */
export interface Ground {
  /** The graph's exits, or its entries to scan against the direction of travel. */
  steps: Uint8Array;
  rays: Uint16Array;
  /** By node: the number of its subgoal, or -1. */
  idOf: Int32Array;
  /** Of a leg's two end cells, the share that the origin's cost has in its price: 0 going out, 1 coming in. */
  originShare: number;
}

/** No ray is this long. */
const UNCOVERED = 0x3fffffff;

/**
 * Finds the legs from a node to the subgoals in its sight, in O(leading steps).
 *
 *     · · · · S · · ·      A leg to T costs what a way through S does, so it is left out: on each ray,
 *     · · · · · ⟍ · T      all from the cell that leading steps reach from S is *covered*.
 */
export class LegScanner {
  count = 0;
  /** For each leg found: its subgoal, the node where it turns straight, and its cost. */
  ids: Int32Array = new Int32Array(64);
  corners: Int32Array = new Int32Array(64);
  costs: Float64Array = new Float64Array(64);
  /** The leading steps that all scans have taken. */
  work = 0;
  private readonly graph: Graph;
  private readonly ground: Ground;
  private readonly shift: number;
  private readonly cost: Float64Array | null;
  /** By straight direction: where the ray from the origin met a subgoal. */
  private readonly firstCovered: Int32Array = new Int32Array(4);
  private origin = 0;

  constructor(graph: Graph, ground: Ground) {
    this.graph = graph;
    this.ground = ground;
    this.shift = rayShift(graph);
    this.cost = graph.even ? null : graph.cost;
  }

  scan(origin: number): void {
    const { shift } = this;
    this.count = 0;
    this.origin = origin;
    for (let d = shift; d < 4; d += 1 + shift) this.firstCovered[d] = this.shoot(origin, d, 0, d, UNCOVERED);
    if (shift === 0) for (let k = 0; k < 4; k++) this.sweep(4 + k, k, (k + 1) & 3);
    else for (let lead = 0; lead < 4; lead += 2) this.sweep(lead, 1, 3);
  }

  /** The corner of the leg between two nodes that are no subgoals, or -1 if something is in its way. */
  cornerBetween(from: number, dx: number, dy: number): number {
    const { steps, rays, idOf } = this.ground;
    const { offsets } = this.graph;
    const across = Math.abs(dx);
    const down = Math.abs(dy);
    const fourMoves = this.shift === 1;
    const leading = fourMoves ? across : Math.min(across, down);
    const straight = fourMoves ? down : Math.abs(across - down);
    const lead = directionOf(dx, fourMoves ? 0 : dy);
    let corner = from;
    for (let left = leading; left > 0; left--) {
      if (!(steps[corner] & (1 << lead))) return -1;
      corner += offsets[lead];
      if (idOf[corner] >= 0) return -1;
    }
    if (straight === 0) return corner;
    const d = fourMoves || down > across ? directionOf(0, dy) : directionOf(dx, 0);
    return readRay(rays, this.shift, corner, d, offsets[d]) >> 1 >= straight ? corner : -1;
  }

  /** Takes leading steps, and after each looks along the two straight directions that may follow. */
  private sweep(lead: number, one: number, other: number): void {
    const { steps, idOf } = this.ground;
    const { offsets } = this.graph;
    const bit = 1 << lead;
    let coveredOne = this.firstCovered[one];
    let coveredOther = this.firstCovered[other];
    let taken = 0;
    for (let node = this.origin; steps[node] & bit; ) {
      if (coveredOne < UNCOVERED && !(steps[node + coveredOne * offsets[one]] & bit)) coveredOne = UNCOVERED;
      if (coveredOther < UNCOVERED && !(steps[node + coveredOther * offsets[other]] & bit)) coveredOther = UNCOVERED;
      node += offsets[lead];
      taken++;
      if (idOf[node] >= 0) {
        this.add(node, node, lead, taken, 0);
        break;
      }
      coveredOne = this.shoot(node, lead, taken, one, coveredOne);
      coveredOther = this.shoot(node, lead, taken, other, coveredOther);
    }
    this.work += taken;
  }

  /** Looks along one ray, and returns the step from which it is covered. */
  private shoot(corner: number, lead: number, taken: number, d: number, covered: number): number {
    const offset = this.graph.offsets[d];
    const ray = readRay(this.ground.rays, this.shift, corner, d, offset);
    const length = ray >> 1;
    if (length >= covered) return covered;
    if (!(ray & 1)) return UNCOVERED;
    this.add(corner + length * offset, corner, lead, taken, length);
    return length;
  }

  private add(end: number, corner: number, lead: number, taken: number, straight: number): void {
    if (this.count === this.ids.length) {
      this.ids = doubled(this.ids);
      this.corners = doubled(this.corners);
      this.costs = doubled(this.costs);
    }
    const { graph, cost, origin } = this;
    const { idOf, originShare } = this.ground;
    const length = taken * graph.lengths[lead] + straight;
    this.ids[this.count] = idOf[end];
    this.corners[this.count] = corner;
    this.costs[this.count++] = cost
      ? (length - 1) * cost[origin + graph.offsets[lead]] + originShare * cost[origin] + (1 - originShare) * cost[end]
      : length * graph.terrain.baseCost;
  }
}
