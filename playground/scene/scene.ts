import type { Cell, Edge, FullRules } from 'gridroute';
import type { Frame } from 'gridroute/formats';
import type { Terrain } from './terrain.js';

export const MODES = ['path', 'tour', 'group', 'block'] as const;
export const ENDS = ['goal', 'start', 'anywhere'] as const;
export const PREFERENCES = ['any', 'fewest-turns', 'straight-line'] as const;

export type Mode = (typeof MODES)[number];
export type End = (typeof ENDS)[number];
type Preference = (typeof PREFERENCES)[number];

export const MAX_STOPS = 5000;
export const MAX_GROUPS = 8;
export const MAX_WALLS = 100;
export const MAX_TURN_COST = 1000;
export const MAX_NAME = 200;

export interface Portal extends Edge {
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
  readonly portals: readonly Portal[];
  readonly blockedEdges: readonly Edge[];
  readonly markers: readonly NamedCells[];
  /** Where the map lies in the world, if its file said so. */
  readonly frame?: Frame;
}

/** A map and the four questions about it. A scene never changes: an edit makes a new one that shares the rest. */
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
}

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
    ...parts,
    title: parts.title.slice(0, MAX_NAME),
  };
}

export function withMap(scene: Scene, changes: Partial<SceneMap>): Scene {
  return { ...scene, map: { ...scene.map, ...changes } };
}

export function sameCell(a: Cell, b: Cell): boolean {
  return a.x === b.x && a.y === b.y;
}

/** What stands for a group on the map: the digit that its name ends with, or else its initial. */
export function groupSymbol(name: string): string {
  return (/\d$/.exec(name) ?? [...name])[0] ?? '';
}
