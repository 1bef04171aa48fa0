import { type Matrix, readMatrix } from '../../formats/index.js';
import { type Effort, GridrouteError, type OrderFound, type OrderQuery, orderStopsJob } from '../../index.js';
import { readInput } from '../../node/index.js';
import { ANSWERED, type CommandSpec, NO_PATH } from '../command.js';
import { textFlag } from '../flags.js';
import { Inputs } from '../inputs.js';
import { after, nearestOf, quoted } from '../places.js';
import { effortFlags, effortOf, runJob } from '../progress.js';
import { checkFiles, type OutputFlags, outputFlags, present, type Report } from '../report.js';
import { aligned, csvOf } from '../tables.js';
import { noTour } from '../tour-reports.js';
import { counted, figure } from '../units.js';
import { quality, some } from '../wording.js';

interface Flags extends OutputFlags, Effort {
  start?: string;
  end?: string;
}

export const order: CommandSpec<Flags> = {
  name: 'order',
  summary: 'the cheapest order of stops, from a table of costs',
  description:
    'Finds the cheapest order in which to visit every stop of a table of costs. A stop goes by its name, or else ' +
    'by its number: from 1 in a TSPLIB file and from 0 in any other. --json always counts from 0.',
  operands: { '<file>': 'a TSPLIB file, a matrix in CSV or JSON, or - for standard input' },
  flags: () => [
    textFlag('--start <stop>', 'a stop, or anywhere (default: the first stop)'),
    textFlag('--end <stop>', 'a stop, start or anywhere (default: start for TSPLIB, else anywhere)'),
    ...effortFlags(),
    ...outputFlags(['csv']),
  ],
  examples: ['berlin52.tsp', 'distances.csv --start Depot --end start --time-limit-ms 2000'],
  async run([file], flags): Promise<number> {
    const inputs = new Inputs();
    const name = inputs.add(file);
    const matrix = await readMatrix(await readInput(file), { name });
    inputs.note(matrix.notes, name);
    const names = namesOf(matrix);
    const isFree = flags.start === 'anywhere' && !names.includes('anywhere');
    const { start, end = matrix.format === 'tsplib' && !isFree ? 'start' : 'anywhere' } = flags;
    const query: OrderQuery = {
      start: isFree ? 'anywhere' : start === undefined ? 0 : indexOf(start, names, '--start'),
      end: end === 'start' || end === 'anywhere' ? end : indexOf(end, names, '--end'),
    };
    await checkFiles(flags, { inputs });
    const result = await runJob(orderStopsJob(matrix.costs, query, effortOf(flags)), figure);
    if (result.status === 'found') {
      await present(orderReport(matrix, names, query, result), flags, { inputs });
      return ANSWERED;
    }
    const missed = result.stops.map((stop) => names[stop]);
    const lines = [...(missed.length > 0 ? [`Unreachable: ${some(missed, '; ')}`] : []), noTour(result.reason)];
    await present({ answer: result, lines }, flags, { inputs });
    return NO_PATH;
  },
};

function namesOf({ names, costs, format }: Matrix): string[] {
  return names ?? costs.map((_, index) => String(format === 'tsplib' ? index + 1 : index));
}

function indexOf(text: string, names: readonly string[], source: string): number {
  const name = after('name', text) ?? text;
  const index = names.indexOf(name);
  if (index >= 0 && names.lastIndexOf(name) === index) return index;
  if (index >= 0) throw new GridrouteError('AMBIGUOUS', `${source}: several stops are called ${quoted(name)}`);
  const known = some(names.map(quoted), ' ', 10);
  throw new GridrouteError(
    'BAD_ARGUMENT',
    `${source}: no stop is called ${quoted(name)}; the stops are ${known}${nearestOf(name, names)}`,
  );
}

function orderReport({ costs }: Matrix, names: string[], { start, end }: OrderQuery, result: OrderFound): Report {
  const closed = (end === 'start' || (end === start && end !== 'anywhere')) && result.order.length > 1;
  const visits = closed ? [...result.order, result.order[0]] : result.order;
  let total = 0;
  const rows = visits.map((stop, index): [number, string, number, number] => {
    const leg = index === 0 ? 0 : costs[visits[index - 1]][stop];
    total += leg;
    return [index, names[stop], leg, total];
  });
  const shown = rows.map(([index, name, leg, sum]) =>
    index === 0
      ? ['start', '', '', name]
      : [index === result.order.length ? 'end' : index, figure(leg), figure(sum), name],
  );
  const stops = `${counted(result.order.length, 'stop')}${closed ? ' and back' : ''}`;
  return {
    answer: result,
    lines: [
      ...aligned('rrrl', ['', 'leg', 'total', 'stop'], shown),
      `${stops} for a cost of ${figure(result.cost)}, ${quality(result)}.`,
    ],
    csv: () => csvOf(['visit', 'stop', 'leg', 'total'], rows),
  };
}
