import { GridrouteError, planTourJob } from '../../index.js';
import { ANSWERED, type CommandSpec, NO_PATH } from '../command.js';
import { flag, required } from '../flags.js';
import { withListSheet } from '../list-flags.js';
import { MAP_OPERAND } from '../map-flags.js';
import { openMap } from '../open-map.js';
import { quoted } from '../places.js';
import { effortOf, runJob } from '../progress.js';
import { checkFiles, present } from '../report.js';
import { type ListedStop, stopsOf, type TourFlags, tourFlags, walkQueryOf } from '../tour-flags.js';
import { failureReport, tourReport } from '../tour-reports.js';

interface Flags extends TourFlags {
  stops: string[];
  before?: string[];
  skipUnreachable?: boolean;
}

export const tour: CommandSpec<Flags> = {
  name: 'tour',
  summary: 'the cheapest path through a list of stops',
  description: 'Finds the cheapest path from a start through every stop, and says how far from optimal it can be.',
  operands: MAP_OPERAND,
  flags: () =>
    tourFlags([
      required(flag('--stops <places...>', 'the stops; any:PLACES is one that any serves')),
      flag('--before <a,b...>', 'stop a comes before stop b: names, or from 0'),
      flag('--skip-unreachable', 'tour the stops that can be reached'),
    ]),
  examples: [
    'level.txt --start G --stops H',
    'level.txt --start 0,0 --stops 4,2 9,5 any:D --before 1,0 --end start',
    'warehouse.txt --start D --stops picks.csv --adjacent --out picks.svg',
  ],
  async run([file], given): Promise<number> {
    const flags = withListSheet(given, file, given.stops, 'stopsSheet');
    const map = await openMap(file, flags);
    const common = await walkQueryOf(flags, map);
    const lists: ListedStop[][] = [];
    for (const text of flags.stops) lists.push(await stopsOf(text, '--stops', map, flags));
    const stops = lists.flat();
    const query = {
      ...common,
      stops: stops.map(({ cells }) => cells),
      before: flags.before?.flatMap((text) => precedences(text, stops)),
      skipUnreachable: flags.skipUnreachable,
    };
    await checkFiles(flags, map);
    const result = await runJob(planTourJob(map.grid, query, effortOf(flags)), map.units.showCost);
    const found = result.status === 'found';
    await present(
      found ? tourReport(map, common, stops, result, flags) : failureReport(map, common, stops, result),
      flags,
      map,
    );
    return found ? ANSWERED : NO_PATH;
  },
};

/** The pairs of indexes that `A,B` means. A name stands for every stop that has it, and may hold commas itself. */
function precedences(text: string, stops: readonly ListedStop[]): number[][] {
  const indexesOf = (label: string): number[] => {
    const named = stops.flatMap(({ name }, index) => (name === label.trim() ? [index] : []));
    return named.length === 0 && /^\s*\d+\s*$/.test(label) && Number(label) < stops.length ? [Number(label)] : named;
  };
  for (const { index } of text.matchAll(/,/g)) {
    const [first, second] = [indexesOf(text.slice(0, index)), indexesOf(text.slice(index + 1))];
    if (first.length > 0 && second.length > 0) return first.flatMap((i) => second.map((j) => [i, j]));
  }
  const wanted = `two stops as A,B, each a name or a number from 0 to ${stops.length - 1}`;
  throw new GridrouteError('BAD_ARGUMENT', `--before takes ${wanted}, not ${quoted(text)}`);
}
