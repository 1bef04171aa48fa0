import type { Cell, Edge, FullRules } from 'gridroute';
import type { Frame, OrderList } from 'gridroute/formats';
import type { Terrain } from './terrain.js';

export const MODES = ['path', 'tour', 'group', 'block', 'crowd', 'fleet'] as const;
export const ENDS = ['goal', 'start', 'anywhere'] as const;
export const PREFERENCES = ['any', 'fewest-turns', 'straight-line'] as const;
export const DESTINATIONS = ['random', 'goal'] as const;
export const OBJECTIVES = ['finish', 'cost'] as const;

export type Mode = (typeof MODES)[number];
export type End = (typeof ENDS)[number];
type Preference = (typeof PREFERENCES)[number];

export const MAX_STOPS = 5000;
export const MAX_GROUPS = 8;
export const MAX_WALLS = 100;
export const MAX_TURN_COST = 1000;
export const MAX_NAME = 200;
export const MAX_SIGHT = 100;
export const MAX_UNITS = 2000;
export const MAX_TICK_RATE = 30;
export const MAX_PICKERS = 100;

/** The least and the most of the fleet's figures. A capacity of 0 means no limit. */
export const FLEET_RANGES = {
  capacity: [0, 1e12],
  cellSize: [0.001, 1000],
  speed: [0.001, 1000],
  stopSeconds: [0, 86_400],
  shiftStart: [0, 86_399],
  shiftEnd: [0, 86_399],
} as const;

/** A portal, or a step with an extra cost. */
export interface PricedEdge extends Edge {
  cost: number;
}

interface NamedCells {
  readonly name: string;
  readonly cells: readonly Cell[];
}

/** All that a grid holds, as plain data. */
export interface SceneMap {
  readonly terrain: Terrain;
  readonly rules: FullRules;
  readonly portals: readonly PricedEdge[];
  readonly blockedEdges: readonly Edge[];
  /** Absent unless a step has an extra cost. Infinity forbids the step. */
  readonly edgeCosts?: readonly PricedEdge[];
  readonly markers: readonly NamedCells[];
  /** Where the map lies in the world, if its file said so. */
  readonly frame?: Frame;
}

/** An order list, and the name of its file. */
export interface Orders extends Omit<OrderList, 'notes'> {
  name: string;
}

export interface Fleet extends Record<keyof typeof FLEET_RANGES, number> {
  /** With null, each stop of the tour is an order of load 1. */
  list: Orders | null;
  pickers: number;
  objective: (typeof OBJECTIVES)[number];
  /** Whether a bin is picked only from the long sides of its rack. */
  faces: boolean;
  /** Whether the cell size, the speed, the time of a pick and the shift are used. */
  timed: boolean;
  /** Whether a timed plan keeps the due times of the orders. */
  dues: boolean;
}

/** A map and the questions about it. A scene never changes: an edit makes a new one that shares the rest. */
export interface Scene {
  readonly title: string;
  readonly mode: Mode;
  readonly map: SceneMap;
  readonly start: Cell;
  readonly goal: Cell;
  /** The stops of the tour. */
  readonly stops: readonly Cell[];
  readonly groups: readonly NamedCells[];
  readonly path: Readonly<{ closest: boolean; smooth: boolean; turnCost: number; prefer: Preference }>;
  readonly tour: Readonly<{ end: End; adjacent: boolean }>;
  readonly group: Readonly<{ end: End }>;
  /** Walls may go on `candidates` alone, or with null on any cell. */
  readonly block: Readonly<{ count: number; candidates: readonly Cell[] | null }>;
  /** How far the start sees in path mode, or 0 to show no field of view. */
  readonly sight: Readonly<{ radius: number }>;
  /** Whether path mode keeps an index that outlives edits. It counts only where `canPrepare` holds. */
  readonly index: Readonly<{ prepared: boolean }>;
  /** `rate` is in ticks a second. */
  readonly crowd: Readonly<{ count: number; to: (typeof DESTINATIONS)[number]; rate: number }>;
  readonly fleet: Readonly<Fleet>;
}

/** The settings that version 1 of the stored scene lacks. A scene of that version opens with these, so they never change. */
export const VERSION_2_DEFAULTS: Pick<Scene, 'sight' | 'index' | 'crowd' | 'fleet'> = {
  sight: { radius: 0 },
  index: { prepared: false },
  crowd: { count: 200, to: 'random', rate: 6 },
  fleet: {
    list: null,
    pickers: 3,
    capacity: 0,
    objective: 'finish',
    faces: false,
    timed: false,
    cellSize: 1,
    speed: 1.2,
    stopSeconds: 15,
    shiftStart: 8 * 3600,
    shiftEnd: 16 * 3600,
    dues: true,
  },
};

export type Edit = (scene: Scene) => Scene;

/** A scene with default settings for whatever `parts` omits. */
export function createScene(parts: Pick<Scene, 'title' | 'map' | 'start' | 'goal'> & Partial<Scene>): Scene {
  return {
    mode: 'path',
    stops: [],
    groups: [],
    path: { closest: false, smooth: false, turnCost: 0, prefer: 'any' },
    tour: { end: 'start', adjacent: false },
    group: { end: 'goal' },
    block: { count: 1, candidates: null },
    ...VERSION_2_DEFAULTS,
    ...parts,
    title: parts.title.slice(0, MAX_NAME),
  };
}

export function withMap(scene: Scene, changes: Partial<SceneMap>): Scene {
  return { ...scene, map: { ...scene.map, ...changes } };
}

export function withFleet(scene: Scene, changes: Partial<Fleet>): Scene {
  return { ...scene, fleet: { ...scene.fleet, ...changes } };
}

/** An index gains nothing on a small map, and takes too long to build on a vast one. */
export function canPrepare({ width, height }: { width: number; height: number }): boolean {
  return width * height >= 128 * 128 && width * height <= 1024 * 1024;
}

export function sameCell(a: Cell, b: Cell): boolean {
  return a.x === b.x && a.y === b.y;
}

/** What stands for a group on the map: the digit that its name ends with, or else its initial. */
export function groupSymbol(name: string): string {
  return (/\d$/.exec(name) ?? [...name])[0] ?? '';
}
