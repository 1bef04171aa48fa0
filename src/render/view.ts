import { badArgument, checkFlag, checkKeys } from '../core/check.js';
import { type Edge, portalsOf } from '../grid/contents.js';
import { type Grid, movementOf } from '../grid/grid.js';
import type { Movement } from '../movement/movement.js';
import { type Cell, type Cells, nodeAt, nodeOf, nodesOfList } from '../topology/cell.js';
import { Plane } from './plane.js';
import type {
  Scene,
  SceneCaption,
  SceneHeat,
  SceneLabels,
  SceneMark,
  SceneRoute,
  SceneStop,
  SceneUnit,
} from './scene.js';
import { type SplitPath, splitPath } from './split-path.js';
import { escapeTerminal } from './text.js';

interface HotSpot {
  cell: Cell;
  cost: number;
}

/** A checked scene: defaults are filled in, and all text is free of control characters. */
export interface View {
  grid: Grid;
  movement: Movement;
  plane: Plane;
  title: string;
  starts: readonly Cell[];
  goals: readonly Cell[];
  path: SplitPath;
  before: SplitPath;
  smoothed: SplitPath;
  routes: { label: string; paths: SplitPath[] }[];
  units: Required<SceneUnit>[];
  captions: SceneCaption[];
  stops: (Cell & { name: string })[];
  blocks: readonly Cell[];
  marks: SceneMark[];
  heat: SceneHeat | undefined;
  /** The cells of a listed heat map that is mostly one or two cells thick, as detours are. The hottest come last. */
  hotSpots: HotSpot[];
  portals: Edge[];
  labels: Required<SceneLabels>;
  legend: boolean;
}

const LABELS: Required<SceneLabels> = {
  from: 'start',
  to: 'goal',
  path: 'route',
  before: 'route before',
  smoothed: 'smoothed',
  clearance: '',
  blocks: 'block',
  heat: 'cost',
};

const SCENE_KEYS: readonly string[] = [
  'grid',
  'title',
  ...Object.keys(LABELS),
  'routes',
  'units',
  'captions',
  'stops',
  'marks',
  'labels',
  'legend',
];

export function checkScene(scene: Scene): View {
  checkKeys(scene, SCENE_KEYS, 'the scene');
  const { grid, from = [], to = [], stops = [], blocks = [], marks = [], heat, labels = {}, legend = true } = scene;
  const movement = movementOf(grid);
  const cells = (list: readonly Cell[], name: string): readonly Cell[] => {
    nodesOfList(movement, list, name);
    return list;
  };
  const oneOrMore = (given: Cells, name: string): readonly Cell[] => {
    if (Array.isArray(given)) return cells(given, name);
    nodeOf(movement, given as Cell, name);
    return [given as Cell];
  };
  const portals = portalsOf(grid);
  const plane = new Plane(movement.topology);
  const split = (name: 'path' | 'before' | 'smoothed'): SplitPath =>
    splitPath(plane, cells(scene[name] ?? [], name), portals);
  if (!Array.isArray(marks)) throw badArgument('marks', 'a list', marks);
  const checkedMarks = Array.from(marks, (mark: SceneMark, i): SceneMark => {
    checkKeys(mark, ['label', 'cells'], `marks[${i}]`);
    return { label: checkText(mark.label, `marks[${i}].label`), cells: cells(mark.cells, `marks[${i}].cells`) };
  });
  return {
    grid,
    movement,
    plane,
    title: checkText(scene.title ?? '', 'title'),
    starts: oneOrMore(from, 'from'),
    goals: oneOrMore(to, 'to'),
    path: split('path'),
    before: split('before'),
    smoothed: split('smoothed'),
    routes: checkList(scene.routes, 'routes').map((route: SceneRoute, i) => {
      checkKeys(route, ['label', 'paths'], `routes[${i}]`);
      const name = `routes[${i}].paths`;
      const paths = checkList(route.paths, name).map((path) => splitPath(plane, cells(path, name), portals));
      return { label: checkText(route.label, `routes[${i}].label`), paths };
    }),
    units: checkList(scene.units, 'units').map((unit: SceneUnit, i) => {
      checkKeys(unit, ['path', 'name'], `units[${i}]`);
      const path = cells(unit.path, `units[${i}].path`);
      if (path.length === 0) throw badArgument(`units[${i}].path`, 'a list of at least one cell', path);
      return { path, name: checkText(unit.name ?? '', `units[${i}].name`) };
    }),
    captions: checkList(scene.captions, 'captions').map((caption: SceneCaption, i) => {
      checkKeys(caption, ['text', 'cells'], `captions[${i}]`);
      return {
        text: checkText(caption.text, `captions[${i}].text`),
        cells: cells(caption.cells, `captions[${i}].cells`),
      };
    }),
    stops: checkStops(movement, stops),
    blocks: cells(blocks, 'blocks'),
    marks: [...checkedMarks, { label: 'no way', cells: checkHeat(movement, heat) }],
    heat,
    hotSpots: thinHeat(movement, heat),
    portals,
    labels: checkLabels(labels),
    legend: checkFlag(legend, 'legend'),
  };
}

function checkList<Item>(list: readonly Item[] | undefined, name: string): Item[] {
  if (list !== undefined && !Array.isArray(list)) throw badArgument(name, 'a list', list);
  return Array.from(list ?? []);
}

function checkText(text: unknown, name: string): string {
  if (typeof text !== 'string') throw badArgument(name, 'a string', text);
  return escapeTerminal(text);
}

function checkStops(movement: Movement, stops: readonly SceneStop[]): View['stops'] {
  if (!Array.isArray(stops)) throw badArgument('stops', 'a list', stops);
  return Array.from(stops, (stop, i) => {
    const cell: Cell = stop?.cell ?? stop;
    nodeOf(movement, cell, 'stops', i);
    return { x: cell.x, y: cell.y, name: checkText(stop.name ?? '', `stops[${i}].name`) };
  });
}

function checkLabels(labels: SceneLabels): Required<SceneLabels> {
  const keys = Object.keys(LABELS) as (keyof SceneLabels)[];
  checkKeys(labels, keys, 'labels');
  const checked = { ...LABELS };
  for (const key of keys) checked[key] = checkText(labels[key] ?? LABELS[key], `labels.${key}`);
  return checked;
}

/** Returns the cells that are listed as having no path. */
function checkHeat(movement: Movement, heat: SceneHeat | undefined): Cell[] {
  if (heat === undefined || typeof (heat as { costAt?: unknown })?.costAt === 'function') return [];
  if (!Array.isArray(heat)) throw badArgument('heat', 'a field or a list of { cell, cost }', heat);
  const shut: Cell[] = [];
  for (let i = 0; i < heat.length; i++) {
    nodeOf(movement, heat[i]?.cell, 'the cell of heat', i);
    const { cell, cost } = heat[i];
    if (cost === null || cost === Infinity) shut.push(cell);
    else if (!Number.isFinite(cost)) throw badArgument(`the cost of heat[${i}]`, 'a number or null', cost);
  }
  return shut;
}

function thinHeat(movement: Movement, heat: SceneHeat | undefined): HotSpot[] {
  if (!Array.isArray(heat)) return [];
  const listed = new Uint8Array(movement.size);
  const nodes = heat.map(({ cell }) => nodeAt(movement, cell.x, cell.y));
  for (const node of nodes) listed[node] = 1;
  const { stride } = movement;
  const inner = nodes.filter(
    (node) => listed[node - 1] & listed[node + 1] & listed[node - stride] & listed[node + stride],
  );
  if (inner.length > nodes.length / 10) return [];
  return heat.filter(({ cost }) => Number.isFinite(cost)).sort((a, b) => a.cost - b.cost);
}
