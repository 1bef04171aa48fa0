// The five questions of `block`, each with its report.
import {
  type Cell,
  detours,
  type Effort,
  findPath,
  minimumCut,
  type PathResult,
  sealingCells,
  type UnreachableReason,
  type WorstBlocksQuery,
  worstBlocksJob,
  wouldSeal,
} from '../index.js';
import type { Scene } from '../render/index.js';
import { cellsCsv, heatOf, pricedCsv } from './cell-lists.js';
import type { OpenMap } from './open-map.js';
import { runJob } from './progress.js';
import type { Report } from './report.js';
import { aligned } from './tables.js';
import { counted } from './units.js';
import { noPath, some } from './wording.js';

export interface BlockCase {
  map: OpenMap;
  ends: { from: Cell[]; to: Cell[] };
}

export interface Verdict {
  report: Report;
  /** Whether there was a path to begin with. */
  hasPath: boolean;
}

const MOST_DETOURS_LISTED = 5;

/** The cheapest path from any start, as the map stands. */
function wayBefore({ map, ends }: BlockCase, via: readonly Cell[] = []): Cell[] | UnreachableReason {
  const costOf = (result: PathResult): number => ('cost' in result ? result.cost : Infinity);
  let starts = ends.from;
  let path: Cell[] = [];
  for (const to of [...via, ends.to]) {
    const legs = starts.map((from) => findPath(map.grid, { from, to }));
    const open = legs.filter((leg) => !('reason' in leg && leg.reason === 'start-blocked'));
    const leg = open.reduce((best, next) => (costOf(next) < costOf(best) ? next : best), open[0] ?? legs[0]);
    if (!('path' in leg)) return leg.status === 'unreachable' ? leg.reason : 'no-way';
    path = path.slice(0, -1).concat(leg.path);
    starts = path.slice(-1);
  }
  return path;
}

function unreachable({ map, ends }: BlockCase, answer: unknown, reason: UnreachableReason): Verdict {
  return { report: { answer, lines: [noPath(reason)], scene: { grid: map.grid, ...ends } }, hasPath: false };
}

/** A report whose picture shows the path on the unchanged map. */
function overCurrentPath(problem: BlockCase, report: Omit<Report, 'scene'>, layers: Partial<Scene>): Verdict {
  const path = wayBefore(problem);
  if (typeof path === 'string') return unreachable(problem, report.answer, path);
  return { report: { ...report, scene: { grid: problem.map.grid, ...problem.ends, path, ...layers } }, hasPath: true };
}

function listed(heading: string, cells: readonly Cell[], { units }: OpenMap): string[] {
  return cells.length > 0 ? [`${heading}: ${some(cells.map(units.showCell), ' ', 200)}`] : [];
}

export async function worst(
  problem: BlockCase,
  query: Omit<WorstBlocksQuery, 'from' | 'to'>,
  effort: Effort,
): Promise<Verdict> {
  const { map, ends } = problem;
  const { grid, units } = map;
  const result = await runJob(worstBlocksJob(grid, { ...ends, ...query }, effort), units.showCost);
  if (result.status === 'unreachable') return unreachable(problem, result, result.reason);
  const { blocks, path, optimal } = result;
  const [cost, baseCost] = [result.cost, result.baseCost].map(units.showCost);
  const walls = counted(blocks.length, 'wall raises', 'walls raise');
  const summary =
    blocks.length === 0
      ? `No wall ${optimal ? 'raises' : 'was found that raises'} the cost of ${baseCost} and leaves a way.`
      : `${walls} the cost from ${baseCost} to ${cost}, ${optimal ? 'optimal' : 'the best found but not proved'}.`;
  const before = blocks.length > 0 ? (wayBefore(problem, query.via) as Cell[]) : undefined;
  const labels = before && { path: 'way after', before: 'way before' };
  const report = {
    answer: result,
    lines: [...listed('Walls', blocks, map), summary],
    scene: { grid, ...ends, path, before, blocks, stops: query.via, labels },
    csv: () => cellsCsv(blocks, units),
  };
  return { report, hasPath: true };
}

export function showDetours(problem: BlockCase): Verdict {
  const { grid, units } = problem.map;
  const result = detours(grid, problem.ends);
  if (result.status === 'unreachable') return unreachable(problem, result, result.reason);
  const { cells, baseCost } = result;
  const longer = cells.flatMap(({ cell, cost }) => (cost === null ? [] : [{ cell, cost }]));
  const rows = longer
    .sort((a, b) => b.cost - a.cost)
    .slice(0, MOST_DETOURS_LISTED)
    .map(({ cell, cost }) => [units.showCell(cell), units.showCost(cost), `+${units.showCost(cost - baseCost)}`]);
  const lines = [
    ...aligned('lrr', ['worst wall', 'cost', 'detour'], rows),
    `Cost ${units.showCost(baseCost)}: a wall on any of ${counted(longer.length, 'cell')} raises it, ` +
      `and on any of ${cells.length - longer.length} shuts the way.`,
  ];
  const layers = { heat: heatOf(cells, units), labels: { heat: 'cost with a wall here' } };
  return overCurrentPath(problem, { answer: result, lines, csv: () => pricedCsv(cells, units) }, layers);
}

export function showSealing(problem: BlockCase): Verdict {
  const { map, ends } = problem;
  const cells = sealingCells(map.grid, ends);
  const summary =
    cells.length === 0
      ? 'No single wall would cut off a start: one may build anywhere.'
      : `A wall would cut off a start on ${counted(cells.length, 'cell')}.`;
  const lines = [...listed('Sealing', cells, map), summary];
  const layers = { marks: [{ label: 'may not build', cells }] };
  return overCurrentPath(problem, { answer: cells, lines, csv: () => cellsCsv(cells, map.units) }, layers);
}

export function seals(problem: BlockCase, cells: Cell[]): Verdict {
  const answer = wouldSeal(problem.map.grid, { ...problem.ends, cells });
  const lines = [answer ? 'Yes: building there would cut off a start.' : 'No: building there would cut off no start.'];
  return overCurrentPath(
    problem,
    { answer, lines },
    { blocks: cells, labels: { blocks: 'building', path: 'way now' } },
  );
}

export function cut(problem: BlockCase, candidates: Cell[] | undefined): Verdict {
  const { map, ends } = problem;
  const result = minimumCut(map.grid, { ...ends, candidates });
  if (result.status === 'unreachable') return unreachable(problem, result, result.reason);
  if (result.status === 'uncuttable') {
    const lines = ['Uncuttable: a way stays open even with a wall on every candidate.'];
    return overCurrentPath(problem, { answer: result, lines }, {});
  }
  const { cells } = result;
  const summary = `${counted(cells.length, 'wall shuts', 'walls shut')} the way, and no fewer do.`;
  const report = {
    answer: result,
    lines: [...listed('Cut', cells, map), summary],
    csv: () => cellsCsv(cells, map.units),
  };
  return overCurrentPath(problem, report, { blocks: cells, labels: { blocks: 'cut', path: 'way now' } });
}
