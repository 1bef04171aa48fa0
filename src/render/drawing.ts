import { checkNumber } from '../core/check.js';
import { type Backdrop, paintBackdrop } from './backdrop.js';
import { drawEdges } from './draw-edges.js';
import { drawPortals } from './draw-links.js';
import { drawPaths } from './draw-paths.js';
import { drawBlocks, drawEnds, drawHotSpots, drawMarks, drawStops } from './draw-places.js';
import { drawCaptions, drawRoutes } from './draw-routes.js';
import { drawUnits } from './draw-units.js';
import { hexGround } from './hex-ground.js';
import { explainShades, layOutLegend } from './legend.js';
import { INK, WALL } from './palette.js';
import type { Scene } from './scene.js';
import { shade } from './shading.js';
import { box, moved, type Point, type Shape, textWidth } from './shapes.js';
import { Sheet } from './sheet.js';
import { shorten } from './text.js';
import { checkScene, type View } from './view.js';

export interface PictureOptions {
  /** The pixels across a cell, from 0.001 to 256. By default at most 32, and the map at most 1200 a side. */
  cellSize?: number;
}

/** A picture, ready to be written as SVG or painted as pixels. */
export interface Drawing {
  width: number;
  height: number;
  title: string;
  /** Where the backdrop goes. */
  map: Point & { width: number; height: number };
  backdrop: Backdrop;
  shapes: Shape[];
}

const MAP_SIDE = 1200;
const MARGIN = 14;
const TITLE_SIZE = 15;
const TITLE_HEIGHT = 28;
/** The width that a legend gets, and that a title may claim, however narrow the map. */
const LEGEND_ROOM = 280;
const TITLE_ROOM = 720;
/** The most pixels along a side of the backdrop. */
const BACKDROP_SIDE = 2048;

export function drawScene(scene: Scene, options: PictureOptions): Drawing {
  const view = checkScene(scene);
  const { grid, plane } = view;
  const fitting = MAP_SIDE / Math.max(plane.width, plane.height);
  const { cellSize = fitting < 1 ? fitting : Math.min(32, Math.floor(fitting)) } = options;
  if (options.cellSize !== undefined) checkNumber(cellSize, 'cellSize', 0.001, 256);
  const pixels = (cells: number): number => Math.max(1, Math.round(cells * cellSize));
  const map = {
    x: MARGIN,
    y: MARGIN + (view.title ? TITLE_HEIGHT : 0),
    width: pixels(plane.width),
    height: pixels(plane.height),
  };
  const titleRoom = Math.min(TITLE_ROOM, Math.ceil(titleWidth(view.title)));
  const room = Math.max(map.width, titleRoom, view.legend ? LEGEND_ROOM : 0);

  const sheet = new Sheet(plane, map, cellSize, grid.rules.unitSize);
  const shading = shade(
    view,
    Math.min(grid.width, map.width, BACKDROP_SIDE),
    Math.min(grid.height, map.height, BACKDROP_SIDE),
  );
  drawLattice(sheet, view, map);
  const frameEntries = sheet.legend.splice(0);
  drawHotSpots(sheet, view, shading);
  // Layers are drawn bottom first, and listed in the legend top first.
  const explained = [
    drawEdges,
    drawMarks,
    drawPortals,
    drawRoutes,
    drawPaths,
    drawBlocks,
    drawCaptions,
    drawEnds,
    drawUnits,
    drawStops,
  ].map((draw) => {
    draw(sheet, view);
    return sheet.legend.splice(0);
  });
  const stopEntries = explained.pop() ?? [];
  explainShades(sheet, shading, view.labels.heat);
  const entries = view.legend ? [...explained.reverse().flat(), ...sheet.legend, ...frameEntries, ...stopEntries] : [];
  const legend = layOutLegend(entries, { x: MARGIN, y: map.y + map.height + 8 }, room);

  const title = shorten(view.title, room, titleWidth);
  if (title)
    sheet.add([
      { kind: 'text', text: title, at: { x: MARGIN, y: MARGIN + 8 }, size: TITLE_SIZE, color: INK, bold: true },
    ]);
  sheet.add(legend.shapes);
  const squares = paintBackdrop(view.movement, shading, sheet.crowds);
  const [backdrop, ground] = plane.topology.hexes
    ? hexGround(sheet, squares, Math.min(map.width, BACKDROP_SIDE), Math.min(map.height, BACKDROP_SIDE))
    : [squares, []];
  return {
    width: room + 2 * MARGIN,
    height: map.y + map.height + legend.height + MARGIN,
    title: view.title,
    map,
    backdrop,
    shapes: [...ground, ...sheet.shapes],
  };
}

function titleWidth(title: string): number {
  return textWidth(title, TITLE_SIZE);
}

/** Frames the map, in dashes along a seam, and rules it into squares where they are large enough to count. */
function drawLattice(sheet: Sheet, { grid, plane }: View, map: Drawing['map']): void {
  const corners = box(
    { x: map.x + map.width / 2, y: map.y + map.height / 2 },
    map.width / 2 + 0.5,
    map.height / 2 + 0.5,
  );
  const { wrapsX, wrapsY, wraps, hexes } = plane.topology;
  const sides = corners.map((corner, i) => [corner, corners[(i + 1) % 4]]);
  const isSeam = (_: Point[], i: number): boolean => (i % 2 === 1 ? wrapsX : wrapsY);
  const seam = (lines: Point[][]): Shape[] => [{ kind: 'lines', lines, width: 1, color: WALL, dash: [3, 4] }];
  const solid = wraps ? sides.filter((side, i) => !isSeam(side, i)) : [[...corners, corners[0]]];
  sheet.add([{ kind: 'lines', lines: solid, width: 1, color: WALL }, ...seam(sides.filter(isSeam))]);
  if (wraps) sheet.explain('wraps round', (center) => seam([[moved(center, -8, 0), moved(center, 9, 0)]]));
  if (sheet.cellSize < 10 || hexes) return;
  const lines: Point[][] = [];
  for (let x = 1; x < grid.width; x++) lines.push([sheet.at(x, 0), sheet.at(x, grid.height)]);
  for (let y = 1; y < grid.height; y++) lines.push([sheet.at(0, y), sheet.at(grid.width, y)]);
  sheet.add([{ kind: 'lines', lines, width: 1, color: WALL, opacity: 0.1 }]);
}
