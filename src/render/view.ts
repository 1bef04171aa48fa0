import { badArgument, checkFlag, checkKeys } from '../core/check.js';
import { type Cell, type Cells, nodeOf, nodesOfList } from '../grid/cell.js';
import type { Graph } from '../grid/graph.js';
import { type Edge, type Grid, graphOf } from '../grid/grid.js';
import type { Scene, SceneHeat, SceneLabels, SceneMark, SceneStop } from './scene.js';
import { escapeTerminal } from './text.js';

/** A route cut at its portal hops. Each walk holds its ends and turning points. */
export interface Route {
  walks: Cell[][];
  hops: Edge[];
}

/** A checked scene: defaults are filled in, and all text is free of control characters. */
export interface View {
  grid: Grid;
  graph: Graph;
  title: string;
  starts: readonly Cell[];
  goals: readonly Cell[];
  path: Route;
  before: Route;
  smoothed: Route;
  stops: Required<SceneStop>[];
  blocks: readonly Cell[];
  marks: SceneMark[];
  heat: SceneHeat | undefined;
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
  blocks: 'block',
  heat: 'cost',
};

const SCENE_KEYS: readonly string[] = ['grid', 'title', ...Object.keys(LABELS), 'stops', 'marks', 'labels', 'legend'];

export function checkScene(scene: Scene): View {
  checkKeys(scene, SCENE_KEYS, 'the scene');
  const { grid, from = [], to = [], stops = [], blocks = [], marks = [], heat, labels = {}, legend = true } = scene;
  const graph = graphOf(grid);
  const cells = <T extends Cell>(list: readonly T[], name: string): readonly T[] => {
    nodesOfList(graph, list, name);
    return list;
  };
  const oneOrMore = (given: Cells, name: string): readonly Cell[] => {
    if (Array.isArray(given)) return cells(given, name);
    nodeOf(graph, given as Cell, name);
    return [given as Cell];
  };
  const portals = grid.portals();
  const links = new Set(portals.map(({ from, to }) => linkKey(from, to)));
  const route = (name: 'path' | 'before' | 'smoothed'): Route => splitRoute(cells(scene[name] ?? [], name), links);
  if (!Array.isArray(marks)) throw badArgument('marks', 'a list', marks);
  const checkedMarks = Array.from(marks, (mark: SceneMark, i): SceneMark => {
    checkKeys(mark, ['label', 'cells'], `marks[${i}]`);
    return { label: checkText(mark.label, `marks[${i}].label`), cells: cells(mark.cells, `marks[${i}].cells`) };
  });
  return {
    grid,
    graph,
    title: checkText(scene.title ?? '', 'title'),
    starts: oneOrMore(from, 'from'),
    goals: oneOrMore(to, 'to'),
    path: route('path'),
    before: route('before'),
    smoothed: route('smoothed'),
    stops: cells(stops, 'stops').map(({ x, y, name = '' }, i) => ({ x, y, name: checkText(name, `stops[${i}].name`) })),
    blocks: cells(blocks, 'blocks'),
    marks: [...checkedMarks, { label: 'no way', cells: checkHeat(graph, heat) }],
    heat,
    portals,
    labels: checkLabels(labels),
    legend: checkFlag(legend, 'legend'),
  };
}

function checkText(text: unknown, name: string): string {
  if (typeof text !== 'string') throw badArgument(name, 'a string', text);
  return escapeTerminal(text);
}

function checkLabels(labels: SceneLabels): Required<SceneLabels> {
  const keys = Object.keys(LABELS) as (keyof SceneLabels)[];
  checkKeys(labels, keys, 'labels');
  const checked = { ...LABELS };
  for (const key of keys) checked[key] = checkText(labels[key] ?? LABELS[key], `labels.${key}`);
  return checked;
}

/** Returns the cells that are listed as having no way. */
function checkHeat(graph: Graph, heat: SceneHeat | undefined): Cell[] {
  if (heat === undefined || typeof (heat as { costAt?: unknown })?.costAt === 'function') return [];
  if (!Array.isArray(heat)) throw badArgument('heat', 'a field or a list of { cell, cost }', heat);
  const shut: Cell[] = [];
  for (let i = 0; i < heat.length; i++) {
    nodeOf(graph, heat[i]?.cell, 'the cell of heat', i);
    const { cell, cost } = heat[i];
    if (cost === null || cost === Infinity) shut.push(cell);
    else if (!Number.isFinite(cost)) throw badArgument(`the cost of heat[${i}]`, 'a number or null', cost);
  }
  return shut;
}

function linkKey(from: Cell, to: Cell): string {
  return `${from.x},${from.y},${to.x},${to.y}`;
}

function splitRoute(path: readonly Cell[], links: ReadonlySet<string>): Route {
  const route: Route = { walks: [], hops: [] };
  let walk: Cell[] = [];
  for (const cell of path) {
    const last = walk[walk.length - 1];
    if (last && last.x === cell.x && last.y === cell.y) continue;
    const far = last && Math.max(Math.abs(cell.x - last.x), Math.abs(cell.y - last.y)) > 1;
    const hop = far && links.has(linkKey(last, cell));
    if (hop) route.hops.push({ from: last, to: cell });
    if (hop || !last) {
      walk = [];
      route.walks.push(walk);
    }
    if (walk.length > 1 && goesStraight(walk[walk.length - 2], last, cell)) walk.pop();
    walk.push(cell);
  }
  return route;
}

function goesStraight(a: Cell, b: Cell, c: Cell): boolean {
  const parallel = (b.x - a.x) * (c.y - b.y) === (b.y - a.y) * (c.x - b.x);
  return parallel && (b.x - a.x) * (c.x - b.x) + (b.y - a.y) * (c.y - b.y) > 0;
}
