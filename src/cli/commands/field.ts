import { type Cell, distanceField, GridrouteError, reachable } from '../../index.js';
import { heatOf, type PricedCell, pricedCsv } from '../cell-lists.js';
import { ANSWERED, type CommandSpec, NO_PATH } from '../command.js';
import { flag, numberFlag } from '../flags.js';
import { MAP_OPERAND, type MapFlags, mapFlags } from '../map-flags.js';
import { type OpenMap, openMap } from '../open-map.js';
import { type OutputFlags, outputFlags, present, type Report } from '../report.js';
import { counted } from '../units.js';
import { noPath } from '../wording.js';

interface Flags extends MapFlags, OutputFlags {
  to?: string[];
  from?: string[];
  budget?: number;
}

/** With more cells than this, the list of costs would be longer than the longest string in Node. */
const MOST_CELLS_LISTED = 2 ** 23;

export const field: CommandSpec<Flags> = {
  name: 'field',
  summary: 'a heat map of costs, or all within a budget',
  description:
    'With --to, maps the cost from every cell to the nearest goal. With --from, maps the cost of reaching every ' +
    'cell, or those within a budget.',
  operands: MAP_OPERAND,
  flags: () => [
    flag('--to <places...>', 'the goal, or several').conflicts(['from', 'budget']),
    flag('--from <places...>', 'the start, or several'),
    numberFlag('--budget <n>', 'with --from, the most that a path may cost'),
    ...outputFlags(),
    ...mapFlags(),
  ],
  examples: ['level.txt --to F --out heat.png', 'level.txt --from S --budget 6'],
  async run([file], flags): Promise<number> {
    const { from, to, budget } = flags;
    if (!from && !to) throw new GridrouteError('BAD_ARGUMENT', 'give --to for a field, or --from for what is in reach');
    const map = await openMap(file, flags);
    const ends = await map.places.list(from ?? to ?? [], from ? '--from' : '--to');
    const { report, count } = from ? reach(map, ends, map.units.toCells(budget)) : towards(map, ends);
    await present(report, flags, map);
    return count > 0 ? ANSWERED : NO_PATH;
  },
};

function checkListable(count: number): void {
  if (count <= MOST_CELLS_LISTED) return;
  throw new GridrouteError('LIMIT_EXCEEDED', `JSON and CSV hold at most ${MOST_CELLS_LISTED} cells, not ${count}`);
}

function reach({ grid, units }: OpenMap, from: Cell[], budget = Infinity): { report: Report; count: number } {
  if (budget === Infinity && grid.width * grid.height > MOST_CELLS_LISTED) {
    throw new GridrouteError('LIMIT_EXCEEDED', `on a map of over ${MOST_CELLS_LISTED} cells, --from needs a --budget`);
  }
  const cells = reachable(grid, { from, budget });
  const within = units.showCost(budget < Infinity ? budget : (cells.at(-1)?.cost ?? 0));
  const line = `${counted(cells.length, 'cell is', 'cells are')} reachable for a cost of ${within} or less.`;
  const listable = (): PricedCell[] => {
    checkListable(cells.length);
    return cells;
  };
  const report = {
    answer: listable,
    lines: [cells.length > 0 ? line : noPath('start-blocked')],
    scene: { grid, from, heat: heatOf(cells, units), labels: { heat: 'cost to reach' } },
    csv: () => pricedCsv(listable(), units),
  };
  return { report, count: cells.length };
}

function towards({ grid, units }: OpenMap, to: Cell[]): { report: Report; count: number } {
  const { width, height } = grid;
  const costs = distanceField(grid, { to }).costs();
  let count = 0;
  let farthest = 0;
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
  const line = `${counted(count, 'cell has', 'cells have')} a way to a goal; the dearest costs ${units.showCost(farthest)}.`;
  const report = {
    answer,
    lines: [count > 0 ? line : noPath('goal-blocked')],
    scene: { grid, to, heat: { costAt }, labels: { heat: 'cost to the goal' } },
    csv: () => pricedCsv(reachedCells(), units),
  };
  return { report, count };
}
