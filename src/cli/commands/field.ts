import {
  type Cell,
  distanceField,
  type Field,
  fleeField,
  GridrouteError,
  type ReachOptions,
  reachable,
} from '../../index.js';
import { heatOf, type PricedCell, pricedCsv } from '../cell-lists.js';
import { ANSWERED, type CommandSpec, NO_PATH } from '../command.js';
import { decimal, flag, numberFlag } from '../flags.js';
import { MAP_OPERAND, type MapFlags, mapFlags } from '../map-flags.js';
import { type OpenMap, openMap } from '../open-map.js';
import { avoidFlag } from '../path-flags.js';
import { type OutputFlags, outputFlags, present, type Report } from '../report.js';
import { counted } from '../units.js';
import { noPath } from '../wording.js';

interface Flags extends MapFlags, OutputFlags {
  to?: string[];
  from?: string[];
  budget?: number;
  avoid?: string[];
  startCosts?: string[];
  passOnly?: string[];
  stopAt?: string[];
  paths?: boolean;
  flee?: boolean;
  factor?: number;
}

/** With more cells than this, the list of costs would be longer than the longest string in Node. */
const MOST_CELLS_LISTED = 2 ** 23;

const REACH_FLAGS = ['budget', 'passOnly', 'stopAt', 'paths'];

export const field: CommandSpec<Flags> = {
  name: 'field',
  summary: 'a heat map of costs, or all within a budget',
  description:
    'With --to, maps the cost from every cell to the nearest goal. With --from, maps the cost of reaching every ' +
    'cell, or those within a budget.',
  operands: MAP_OPERAND,
  flags: () => [
    flag('--to <places...>', 'the goal, or several').conflicts(['from', 'flee', ...REACH_FLAGS]),
    flag('--start-costs <n...>', 'for each place of --to, the cost of ending there').conflicts('from'),
    flag('--from <places...>', 'the start, or several'),
    numberFlag('--budget <n>', 'with --from, the most that a path may cost'),
    flag('--pass-only <places...>', 'with --from, cells to cross but not list'),
    flag('--stop-at <places...>', 'with --from, cells to enter but not leave'),
    flag('--paths', "with --from, add each cell's path to the JSON"),
    flag('--flee', 'map safety from pursuers at --from').conflicts(REACH_FLAGS),
    numberFlag('--factor <n>', 'with --flee, the worth of distance (default 1.2)'),
    avoidFlag(),
    ...outputFlags(),
    ...mapFlags(),
  ],
  examples: ['level.txt --to F --out heat.png', 'level.txt --from S --budget 6'],
  async run([file], flags): Promise<number> {
    const { from, to } = flags;
    if (flags.factor !== undefined && !flags.flee)
      throw new GridrouteError('CONFLICTING_OPTIONS', '--factor needs --flee');
    if (!from && !to) throw new GridrouteError('BAD_ARGUMENT', 'give --to for a field, or --from for what is in reach');
    const map = await openMap(file, flags);
    const { report, count } = await mapCosts(map, flags);
    await present(report, flags, map);
    return count > 0 ? ANSWERED : NO_PATH;
  },
};

async function mapCosts(map: OpenMap, flags: Flags): Promise<{ report: Report; count: number }> {
  const { grid, places, units } = map;
  const avoid = await places.avoided(flags.avoid);
  const from = flags.from && (await places.stands(flags.from, '--from'));
  if (!from) {
    const goals = await goalsOf(map, flags);
    return heatMap(map, distanceField(grid, goals, { avoid }), { to: goals.to });
  }
  if (flags.flee) return heatMap(map, fleeField(grid, { from, factor: flags.factor }, { avoid }), { from });
  const passOnly = await places.optional(flags.passOnly, '--pass-only');
  const stopAt = await places.optional(flags.stopAt, '--stop-at');
  return reach(map, from, { avoid, passOnly, stopAt, paths: flags.paths }, units.toCells(flags.budget));
}

/** A place may stand for many cells, and each gets the place's start cost. */
async function goalsOf({ places, units }: OpenMap, flags: Flags): Promise<{ to: Cell[]; startCosts: number[] }> {
  const { to = [], startCosts = to.map(() => '0') } = flags;
  const costs = startCosts.flatMap((text) => text.split(',')).map(decimal);
  if (costs.length !== to.length || costs.includes(undefined)) {
    throw new GridrouteError(
      'BAD_ARGUMENT',
      `--start-costs takes ${counted(to.length, 'number', 'numbers')}, one for each place of --to`,
    );
  }
  const groups: Cell[][] = [];
  for (const text of to) groups.push(await places.stands([text], '--to'));
  return { to: groups.flat(), startCosts: groups.flatMap((cells, i) => cells.map(() => units.toCells(costs[i]) ?? 0)) };
}

function checkListable(count: number): void {
  if (count <= MOST_CELLS_LISTED) return;
  throw new GridrouteError('LIMIT_EXCEEDED', `JSON and CSV hold at most ${MOST_CELLS_LISTED} cells, not ${count}`);
}

function reach(
  { grid, units }: OpenMap,
  from: Cell[],
  options: ReachOptions,
  budget = Infinity,
): { report: Report; count: number } {
  if (budget === Infinity && grid.width * grid.height > MOST_CELLS_LISTED) {
    throw new GridrouteError('LIMIT_EXCEEDED', `on a map of over ${MOST_CELLS_LISTED} cells, --from needs a --budget`);
  }
  const cells = reachable(grid, { from, budget }, options);
  const within = units.showCost(budget < Infinity ? budget : (cells.at(-1)?.cost ?? 0));
  const line = `${counted(cells.length, 'cell is', 'cells are')} reachable for a cost of ${within} or less.`;
  const listable = (): PricedCell[] => {
    checkListable(cells.length);
    return cells;
  };
  const report = {
    answer: listable,
    lines: [cells.length > 0 || options.passOnly ? line : noPath('start-blocked')],
    scene: { grid, from, heat: heatOf(cells, units), labels: { heat: 'cost to reach' } },
    csv: () => pricedCsv(listable(), units),
  };
  return { report, count: cells.length };
}

/** The report on a field that leads to goals, or away from pursuers. */
function heatMap(
  { grid, units }: OpenMap,
  field: Field,
  ends: { to?: Cell[]; from?: Cell[] },
): { report: Report; count: number } {
  const { width, height } = grid;
  const costs = field.costs();
  let count = 0;
  let farthest = -Infinity;
  for (const cost of costs) {
    if (cost === Infinity) continue;
    count++;
    farthest = Math.max(farthest, cost);
  }
  function* reachedCells(): Generator<PricedCell> {
    checkListable(count);
    for (const [at, cost] of costs.entries()) {
      if (cost < Infinity) yield { cell: { x: at % width, y: Math.floor(at / width) }, cost };
    }
  }
  const costAt = ({ x, y }: Cell): number => units.fromCells(costs[y * width + x]);
  const answer = (): unknown => {
    checkListable(costs.length);
    const rowAt = (y: number): number[] => Array.from({ length: width }, (_, x) => costAt({ x, y }));
    return { width, height, costs: Array.from({ length: height }, (_, y) => rowAt(y)) };
  };
  const line = ends.from
    ? `${counted(count, 'cell is', 'cells are')} within the pursuers' reach; a lower cost is safer.`
    : `${counted(count, 'cell has', 'cells have')} a way to a goal; the farthest costs ${units.showCost(farthest)}.`;
  const report = {
    answer,
    lines: [count > 0 ? line : noPath(ends.from ? 'start-blocked' : 'goal-blocked')],
    scene: { grid, ...ends, heat: { costAt }, labels: { heat: ends.from ? 'danger' : 'cost to the goal' } },
    csv: () => pricedCsv(reachedCells(), units),
  };
  return { report, count };
}
