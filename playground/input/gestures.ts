// What a press, a drag and a release do to a scene, whether they come from a pointer or from keys.
import type { Cell, Edge } from 'gridroute';
import { foldCell, joinsNeighbours, lineOf } from '../scene/geometry.js';
import { addStops, hiddenPieces, movePiece, type Piece, piecesOf, removePiece } from '../scene/pieces.js';
import { type Edit, type Scene, sameCell, withMap } from '../scene/scene.js';
import { contains, costAt, MAX_SIDE, paint, WALL } from '../scene/terrain.js';

export const BRUSH_COSTS = { wall: WALL, woods: 3, water: 8, erase: 1 } as const;

export type Tool = keyof typeof BRUSH_COSTS | 'stop' | 'portal' | 'one-way' | 'pan';

const PORTAL_COST = 1;

export interface Gesture {
  /** Whether the gesture needs a drag. The keyboard then keeps it going until a second press. */
  readonly held: boolean;
  press: Edit;
  /** `from` and `to` may lie outside the map, where a drag has crossed a seam. */
  move(scene: Scene, from: Cell, to: Cell): Scene;
  /** Applied when the gesture ends without a drag. */
  tap?: Edit;
}

interface Press {
  cell: Cell;
  /** The piece that was hit, which may lie on a cell nearby. */
  piece: Piece | undefined;
  tool: Tool;
  group: number;
  /** The brush covers this many cells on each side of its centre. */
  radius: number;
}

const unchanged: Edit = (scene) => scene;

/** The cells of the map that a drag passes. Its ends may lie beyond a seam. */
function cellsAlong({ map }: Scene, from: Cell, to: Cell): Cell[] {
  return lineOf(from, to, map.rules.hex).map((cell) => foldCell(map, cell));
}

function widen(cells: readonly Cell[], radius: number): Cell[] {
  const offsets = Array.from({ length: 2 * radius + 1 }, (_, i) => i - radius);
  return cells.flatMap(({ x, y }) => offsets.flatMap((dy) => offsets.map((dx) => ({ x: x + dx, y: y + dy }))));
}

function setOf(cells: readonly Cell[]): (cell: Cell) => boolean {
  // The stride leaves room for a brush that hangs over the edge of the map.
  const keyOf = ({ x, y }: Cell): number => y * 2 * MAX_SIDE + x;
  const keys = new Set(cells.map(keyOf));
  return (cell) => keys.has(keyOf(cell));
}

/** Paints cells. Walls go round the pieces of every mode, and woods and water go round walls. */
function paintCells(scene: Scene, cells: readonly Cell[], cost: number): Scene {
  const holdsPiece = setOf(cost === WALL ? [...piecesOf(scene), ...hiddenPieces(scene)].map(({ cell }) => cell) : []);
  const isWall = (cell: Cell): boolean => contains(scene.map.terrain, cell) && costAt(scene.map.terrain, cell) === WALL;
  const free = cells.filter((cell) =>
    cost === WALL ? !holdsPiece(cell) : cost === BRUSH_COSTS.erase || !isWall(cell),
  );
  const terrain = paint(scene.map.terrain, free, cost);
  return terrain === scene.map.terrain ? scene : withMap(scene, { terrain });
}

/** Clears cells of terrain, stops, portals, one-way steps and edge costs. */
export function eraseCells(scene: Scene, cells: readonly Cell[]): Scene {
  const erased = setOf(cells);
  const stays = ({ from, to }: Edge): boolean => !erased(from) && !erased(to);
  const { portals, blockedEdges, edgeCosts = [] } = scene.map;
  let next = paintCells(scene, cells, 1);
  if (!portals.every(stays)) next = withMap(next, { portals: portals.filter(stays) });
  if (!blockedEdges.every(stays)) next = withMap(next, { blockedEdges: blockedEdges.filter(stays) });
  if (!edgeCosts.every(stays)) next = withMap(next, { edgeCosts: edgeCosts.filter(stays) });
  return piecesOf(next)
    .filter(({ cell }) => erased(cell))
    .reduceRight(removePiece, next);
}

function brush(apply: (scene: Scene, cells: Cell[]) => Scene, { cell, radius }: Press): Gesture {
  const move = (scene: Scene, from: Cell, to: Cell): Scene => apply(scene, widen(cellsAlong(scene, from, to), radius));
  return { held: false, press: (scene) => move(scene, cell, cell), move };
}

function drag(piece: Piece, tool: Tool): Gesture {
  return {
    held: true,
    press: unchanged,
    move: (scene, _, to) => movePiece(scene, piece, foldCell(scene.map, to)),
    tap: tool === 'stop' ? (scene) => removePiece(scene, piece) : undefined,
  };
}

/** A portal from the pressed cell to wherever the drag is now. */
function portal({ map: { portals } }: Scene, from: Cell): Gesture {
  const move = (scene: Scene, _: Cell, end: Cell): Scene => {
    const to = foldCell(scene.map, end);
    if (sameCell(from, to)) return withMap(scene, { portals });
    const others = portals.filter((old) => !sameCell(old.from, from) || !sameCell(old.to, to));
    return withMap(scene, { portals: [...others, { from, to, cost: PORTAL_COST }] });
  };
  return { held: true, press: unchanged, move };
}

/** Forbids each step of the drag in the opposite direction, and allows it in this one. */
function oneWay(scene: Scene, from: Cell, to: Cell): Scene {
  const line = cellsAlong(scene, from, to);
  const steps = line.slice(1).map((cell, i) => ({ from: cell, to: line[i] }));
  const added = steps.filter((step) => joinsNeighbours(scene.map, step));
  if (added.length === 0) return scene;
  const onLine = setOf(line);
  const kept = scene.map.blockedEdges.filter((edge) => !onLine(edge.from) || !onLine(edge.to));
  return withMap(scene, { blockedEdges: [...kept, ...added] });
}

/** The gesture that a press begins, or none if it should pan the view. */
export function gestureFor(scene: Scene, press: Press): Gesture | undefined {
  const { cell, piece, tool, group } = press;
  if (tool === 'pan') return undefined;
  if (piece && !(tool === 'erase' && 'index' in piece)) {
    // A press that is only near a piece picks it up if a drag follows. A tap there is meant for the cell.
    const beside = !sameCell(piece.cell, cell) && !('index' in piece) && contains(scene.map.terrain, cell);
    const meant = beside ? gestureFor(scene, { ...press, piece: undefined }) : undefined;
    return meant
      ? { ...drag(piece, tool), tap: (now) => (meant.tap ?? unchanged)(meant.press(now)) }
      : drag(piece, tool);
  }
  switch (tool) {
    case 'stop':
      return { held: false, press: (now) => addStops(now, [cell], group), move: unchanged };
    case 'portal':
      return portal(scene, cell);
    case 'one-way':
      return { held: true, press: unchanged, move: oneWay };
    case 'erase':
      return brush(eraseCells, { ...press, cell: piece?.cell ?? cell });
    default: {
      const painting = brush((now, cells) => paintCells(now, cells, BRUSH_COSTS[tool]), press);
      if (costAt(scene.map.terrain, cell) !== BRUSH_COSTS[tool]) return painting;
      // On the tool's own kind of cell, a drag paints, as when it closes a gap, and a tap clears.
      return { ...painting, press: unchanged, tap: (now) => paintCells(now, [cell], BRUSH_COSTS.erase) };
    }
  }
}
