import type { Cell } from 'gridroute';
import { MAX_STOPS, type Scene, sameCell } from './scene.js';
import { costAt, WALL } from './terrain.js';

/** Something on the map that can be dragged. A stop belongs to the tour, a member to one of the groups. */
export type Piece =
  | { kind: 'start' | 'goal'; cell: Cell }
  | { kind: 'stop'; cell: Cell; index: number }
  | { kind: 'member'; cell: Cell; index: number; group: number };

/** Whether the mode asks about the tour's stops. A fleet does until it has an order list. */
function usesTourStops({ mode, fleet }: Scene): boolean {
  return mode === 'tour' || (mode === 'fleet' && fleet.list === null);
}

export function hasStops(scene: Scene): boolean {
  return usesTourStops(scene) || scene.mode === 'group';
}

export function usesStart({ mode }: Scene): boolean {
  return mode !== 'crowd';
}

export function usesGoal(scene: Scene): boolean {
  if (scene.mode === 'tour' || scene.mode === 'group') return scene[scene.mode].end === 'goal';
  return scene.mode === 'crowd' ? scene.crowd.to === 'goal' : scene.mode !== 'fleet';
}

/** The pieces that the scene's mode shows, topmost first. */
export function piecesOf(scene: Scene): Piece[] {
  const ends: Piece[] = usesStart(scene) ? [{ kind: 'start', cell: scene.start }] : [];
  if (usesGoal(scene)) ends.push({ kind: 'goal', cell: scene.goal });
  if (usesTourStops(scene)) return ends.concat(scene.stops.map((cell, index) => ({ kind: 'stop', cell, index })));
  if (scene.mode !== 'group') return ends;
  return ends.concat(
    scene.groups.flatMap(({ cells }, group) => cells.map((cell, index) => ({ kind: 'member', cell, index, group }))),
  );
}

/** The pieces that only other modes show. Walls go round them too. */
export function hiddenPieces(scene: Scene): Piece[] {
  const shown = new Set(piecesOf(scene).map(({ cell }) => cell));
  return (['path', 'tour', 'group'] as const)
    .flatMap((mode) => piecesOf({ ...scene, mode }))
    .filter(({ cell }) => !shown.has(cell));
}

export function pieceAt(scene: Scene, cell: Cell): Piece | undefined {
  return piecesOf(scene).find((piece) => sameCell(piece.cell, cell));
}

/** Whether a piece may be put on a cell: only a stop that is served from beside it may lie in a wall. */
function fits(scene: Scene, kind: Piece['kind'], cell: Cell): boolean {
  return (
    costAt(scene.map.terrain, cell) !== WALL || (kind === 'stop' && (scene.tour.adjacent || scene.mode === 'fleet'))
  );
}

/** Edits the tour's stops, or in group mode those of one group. */
function editStops(scene: Scene, group: number, edit: (cells: readonly Cell[]) => readonly Cell[]): Scene {
  if (scene.mode !== 'group') return { ...scene, stops: edit(scene.stops) };
  const edited = scene.groups[group];
  return { ...scene, groups: scene.groups.with(group, { ...edited, cells: edit(edited.cells) }) };
}

/** Moves a piece, unless it does not fit there. */
export function movePiece(scene: Scene, piece: Piece, cell: Cell): Scene {
  if (!fits(scene, piece.kind, cell)) return scene;
  if (!('index' in piece)) return sameCell(scene[piece.kind], cell) ? scene : { ...scene, [piece.kind]: cell };
  return editStops(scene, 'group' in piece ? piece.group : 0, (cells) => cells.with(piece.index, cell));
}

/** Removes a stop. The start and the goal stay. */
export function removePiece(scene: Scene, piece: Piece): Scene {
  if (!('index' in piece)) return scene;
  return editStops(scene, 'group' in piece ? piece.group : 0, (cells) => cells.toSpliced(piece.index, 1));
}

/** Adds stops to the tour, or in group mode to `group`, where they fit and up to the limit. */
export function addStops(scene: Scene, cells: readonly Cell[], group: number): Scene {
  const inTour = scene.mode !== 'group';
  const fitting = cells.filter((cell) => fits(scene, inTour ? 'stop' : 'member', cell));
  if (fitting.length === 0) return scene;
  const ready = inTour || scene.groups.length > 0 ? scene : addGroup(scene);
  const target = Math.min(group, ready.groups.length - 1);
  return editStops(ready, target, (stops) => [...stops, ...fitting].slice(0, MAX_STOPS));
}

export function addGroup(scene: Scene): Scene {
  let number = 1;
  while (scene.groups.some(({ name }) => name === `Group ${number}`)) number++;
  return { ...scene, groups: [...scene.groups, { name: `Group ${number}`, cells: [] }] };
}
