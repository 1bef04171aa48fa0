import { GridrouteError, show } from '../core/errors.js';
import { MAX_COST } from '../core/limits.js';
import type { Area } from '../topology/area.js';
import { type Cell, cellOf, nodeAt } from '../topology/cell.js';
import type { Topology } from '../topology/topology.js';
import { recordAll } from './edit-log.js';
import { GridMap } from './grid-map.js';
import { PackedTerrain } from './packed-terrain.js';
import { badCost, isCost, Terrain } from './terrain.js';

/** How one kind of unit sees a map. Each callback is asked ahead of the searches, and its answers are kept. */
export interface ProfileCosts {
  /** The unit's cost for a cell, from the map's. Either may be Infinity, so it can open a wall or make one. */
  cost?: (cost: number, x: number, y: number) => number;
  /** An extra cost for the step between two open neighbours, added to the map's own; Infinity forbids the step. */
  edgeCost?: (from: Cell, to: Cell) => number;
}

const CELL = -1;

/**
 * A map whose costs are worked out from another map's, and follow that one's edits. All that the callbacks leave alone
 * is shared with the source, not copied. If a callback fails, the edits stay pending, and the next use asks again.
 */
export class ProfileMap extends GridMap {
  private readonly source: GridMap;
  private readonly topology: Topology;
  private readonly callbacks: ProfileCosts;
  /** Whether this profile, or one that it is made from, has an `edgeCost`. */
  private readonly asksEdges: boolean;
  /** The version of the source's log that this map has reached. */
  private seen = -Infinity;
  /** True while callbacks run, which may read this very profile. */
  private asking = false;
  /** During a refresh, for each change: the node, the edge's direction or CELL, and the cost before. */
  private undo: number[] | null = null;

  /** `topology` says which steps there are to ask about. `isSquare`: its unit is a square of several cells. */
  constructor(source: GridMap, topology: Topology, callbacks: ProfileCosts, isSquare: boolean) {
    super(terrainFor(source.terrain, callbacks, isSquare), source.markers, source);
    this.source = source;
    this.topology = topology;
    this.callbacks = callbacks;
    this.asksEdges = callbacks.edgeCost !== undefined || (source instanceof ProfileMap && source.asksEdges);
  }

  override follow(): void {
    const { source, seen, log } = this;
    source.follow();
    if (seen === source.log.version || this.asking) return;
    const { version, openedAt, linkedAt } = source.log;
    const edits = source.log.since(seen);
    this.blockedEdges = source.blockedEdges;
    this.blockedEdgeCount = source.blockedEdgeCount;
    if (!this.asksEdges) this.edgeCosts = source.edgeCosts;
    if (edits) {
      this.ask(edits.map((node) => ({ ...cellOf(this.terrain, node), width: 1, height: 1 })));
      for (const node of edits) log.record(node, false);
    } else {
      this.ask([{ x: 0, y: 0, width: this.terrain.width, height: this.terrain.height }]);
      recordAll(log);
    }
    if (openedAt > seen) log.openedAt = log.version;
    if (linkedAt > seen) log.linkedAt = log.version;
    this.seen = version;
  }

  /** Asks the callbacks again about an area. If one fails, every answer stays as it was. */
  refresh(area: Area): void {
    const undo: number[] = [];
    this.undo = undo;
    try {
      this.ask([area]);
    } catch (error) {
      this.undo = null;
      for (let at = undo.length - 3; at >= 0; at -= 3) {
        if (undo[at + 1] === CELL) this.setCost(undo[at], undo[at + 2]);
        else this.setEdgeCost(undo[at], undo[at + 1], undo[at + 2]);
      }
      throw error;
    }
    this.undo = null;
  }

  override setCost(node: number, cost: number): void {
    const before = this.terrain.costAt(node);
    if (before !== cost) this.undo?.push(node, CELL, before);
    super.setCost(node, cost);
  }

  override setEdgeCost(node: number, d: number, extra: number): void {
    const before = this.edgeCosts?.get(node, d) ?? 0;
    if (before !== extra) this.undo?.push(node, d, before);
    super.setEdgeCost(node, d, extra);
  }

  /** Asks the callbacks about the cells of some areas, and about the steps into and out of them. */
  private ask(areas: readonly Area[]): void {
    this.asking = true;
    try {
      const { cost } = this.callbacks;
      if (cost) for (const area of areas) this.askCosts(area, cost);
      if (this.asksEdges) for (const area of areas) this.askEdges(area);
    } finally {
      this.asking = false;
    }
  }

  /** This asks afresh, since a profile of this profile may have steps that this one lacks. */
  override edgeCost(from: number, d: number, to: number): number {
    const { edgeCost } = this.callbacks;
    const inherited = this.source.edgeCost(from, d, to);
    if (!edgeCost) return inherited;
    const place = (): string => `the step from ${this.name(from)} to ${this.name(to)}`;
    let extra: number;
    try {
      extra = edgeCost(cellOf(this.terrain, from), cellOf(this.terrain, to));
    } catch (error) {
      throw callbackFault('edgeCost', place(), error);
    }
    if (extra === 0 || isCost(extra)) return inherited + extra;
    throw new GridrouteError(
      'BAD_COST',
      `the profile's edgeCost for ${place()} must be from 0 to ${MAX_COST}, or Infinity, not ${show(extra)}`,
    );
  }

  private askCosts(area: Area, callback: NonNullable<ProfileCosts['cost']>): void {
    for (let y = area.y; y < area.y + area.height; y++) {
      for (let x = area.x; x < area.x + area.width; x++) {
        const node = nodeAt(this.terrain, x, y);
        let cost: number;
        try {
          cost = callback(this.source.terrain.costAt(node), x, y);
        } catch (error) {
          throw callbackFault('cost', this.name(node), error);
        }
        if (!isCost(cost)) throw badCost(cost, `that the profile gives ${this.name(node)}`);
        this.setCost(node, cost);
      }
    }
  }

  private askEdges({ x: left, y: top, width, height }: Area): void {
    const { topology, terrain } = this;
    for (let y = top; y < top + height; y++) {
      for (let x = left; x < left + width; x++) {
        const node = nodeAt(terrain, x, y);
        const onRim = x === left || y === top || x === left + width - 1 || y === top + height - 1;
        for (let d = 0; d < topology.directions; d++) {
          const next = topology.neighbour(node, d);
          if (next < 0) continue;
          const open = terrain.isOpen(node) && terrain.isOpen(next);
          this.setEdgeCost(node, d, open ? this.edgeCost(node, d, next) : 0);
          if (onRim) this.setEdgeCost(next, d ^ 2, open ? this.edgeCost(next, d ^ 2, node) : 0);
        }
      }
    }
  }

  private name(node: number): string {
    const { x, y } = cellOf(this.terrain, node);
    return `(${x}, ${y})`;
  }
}

/** A terrain of the profile's own, or else the source's. */
function terrainFor(source: Terrain, { cost }: ProfileCosts, isSquare: boolean): Terrain {
  if (cost) return new (isSquare ? PackedTerrain : Terrain)(source.width, source.height);
  if (!isSquare && source instanceof PackedTerrain) source.unpack();
  return source;
}

function callbackFault(callback: string, place: string, cause: unknown): GridrouteError {
  const reason = cause instanceof Error ? cause.message : show(cause);
  const error = new GridrouteError('BAD_COST', `the profile's ${callback} threw for ${place}: ${reason}`);
  return Object.assign(error, { cause });
}
