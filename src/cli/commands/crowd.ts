import { type Effort, GridrouteError, planCrowdJob } from '../../index.js';
import { ANSWERED, type CommandSpec, NO_PATH } from '../command.js';
import { crowdReport, type ListedUnit } from '../crowd-reports.js';
import { numberFlag } from '../flags.js';
import { MAP_OPERAND, type MapFlags, mapFlags } from '../map-flags.js';
import { type OpenMap, openMap } from '../open-map.js';
import { effortFlags, effortOf, runJob } from '../progress.js';
import { QuerySource } from '../query-source.js';
import { checkFiles, type OutputFlags, outputFlags, present } from '../report.js';
import { note } from '../terminal.js';
import { counted } from '../units.js';

interface Flags extends MapFlags, OutputFlags, Effort {
  count?: number;
}

export const crowd: CommandSpec<Flags> = {
  name: 'crowd',
  summary: 'paths for many units that never collide',
  description:
    'Plans every unit from its start to its goal, a step or a wait each tick, so that no two share a cell, swap places ' +
    'or cross diagonals. A .csv lists unit, tick, x and y, and an .svg is animated.',
  operands: {
    ...MAP_OPERAND,
    '<units>': 'CSV with from_x, from_y, to_x and to_y; JSON or JSON Lines; a Moving AI scenario; or -',
  },
  flags: () => [
    numberFlag('--count <n>', 'take only the first units of the file'),
    ...effortFlags(),
    ...outputFlags(),
    ...mapFlags(),
  ],
  examples: [
    'warehouse.txt robots.csv --out plan.csv --out plan.svg',
    'den520d.map den520d-random-1.scen --moves 4 --count 500 --time-limit-ms 10000',
    'depot.yaml robots.csv --metres --downsample 10',
  ],
  async run([file, unitFile], flags): Promise<number> {
    const { count = Infinity } = flags;
    if (flags.count !== undefined && !(Number.isInteger(count) && count >= 1)) {
      throw new GridrouteError('BAD_ARGUMENT', `--count must be a whole number of 1 or more, not ${count}`);
    }
    const map = await openMap(file, flags);
    const units = await readUnits(unitFile, map, count);
    await checkFiles(flags, map);
    const job = planCrowdJob(map.grid, { units: units.map(({ from, to }) => ({ from, to })) }, effortOf(flags));
    const result = await runJob(job, map.units.showCost);
    await present(crowdReport(map, units, result), flags, map);
    return result.status === 'found' ? ANSWERED : NO_PATH;
  },
};

/** The first `count` units of a query file. A bad line among them is an error, since a plan without it would not hold. */
async function readUnits(file: string, map: OpenMap, count: number): Promise<ListedUnit[]> {
  const source = new QuerySource(file, map);
  const units: ListedUnit[] = [];
  for await (const { line, id, from, to, fault } of source.queries()) {
    try {
      if (fault) throw fault;
      const goals = [to].flat();
      if (goals.length > 1)
        throw new GridrouteError('BAD_MARKER', `a unit has one goal, but this is at ${goals.length} cells`);
      units.push({
        line,
        id,
        from: map.places.checked('from', () => from),
        to: map.places.checked('to', () => goals[0]),
      });
    } catch (error) {
      if (!(error instanceof GridrouteError)) throw error;
      const place = error.line === undefined ? `${source.name}: line ${line}` : source.name;
      throw new GridrouteError(error.code, `${place}: ${error.message}`, { line });
    }
    if (units.length === count) return units;
  }
  if (units.length === 0) throw new GridrouteError('BAD_FORMAT', `${source.name} lists no units`);
  if (count < Infinity)
    note(`note: --count is ${count}, but ${source.name} lists only ${counted(units.length, 'unit')}`);
  return units;
}
