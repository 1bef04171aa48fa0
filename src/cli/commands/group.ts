import { chooseGroupJob } from '../../index.js';
import { ANSWERED, type CommandSpec, NO_PATH } from '../command.js';
import { flag, required } from '../flags.js';
import { withListSheet } from '../list-flags.js';
import { MAP_OPERAND } from '../map-flags.js';
import { type OpenMap, openMap } from '../open-map.js';
import { effortOf, runJob } from '../progress.js';
import { checkFiles, present } from '../report.js';
import { aligned } from '../tables.js';
import { type ListedStop, stopsOf, type TourFlags, tourFlags, walkQueryOf } from '../tour-flags.js';
import { failureReport, tourReport } from '../tour-reports.js';

interface Flags extends TourFlags {
  groups: string[];
}

interface Group {
  name: string;
  stops: ListedStop[];
}

export const group: CommandSpec<Flags> = {
  name: 'group',
  summary: 'which group of stops is the cheapest to tour',
  description: 'Ranks groups of stops by the cost of touring each, and shows the tour of the cheapest.',
  operands: MAP_OPERAND,
  flags: () => tourFlags([required(flag('--groups <places...>', "each a marker, 'X,Y X,Y', or a CSV file"))]),
  examples: [
    "cookies.txt --walls '' --start H --groups J C B W --end '#'",
    "level.txt --start 0,0 --groups '4,2 9,5' '1,7 3,3 8,0'",
    'warehouse.txt --start D --groups orders.csv --adjacent --end start',
  ],
  async run([file], given): Promise<number> {
    const flags = withListSheet(given, file, given.groups, 'stopsSheet');
    const map = await openMap(file, flags);
    const common = await walkQueryOf(flags, map);
    const groups = await groupsOf(flags, map);
    const query = { ...common, groups: groups.map(({ stops }) => stops.map(({ cells }) => cells)) };
    const { showCost } = map.units;
    await checkFiles(flags, map);
    const result = await runJob(chooseGroupJob(map.grid, query, effortOf(flags)), showCost);
    const found = result.status === 'found';
    const { name, stops } = groups[found ? result.group : 0];
    const report = found
      ? tourReport(map, common, stops, result, { smooth: flags.smooth, subject: `Group ${name} wins: ` })
      : failureReport(map, common, stops, result);
    const ranking = result.ranking.map(({ group: index, cost, optimal }, rank) => [
      ...[rank + 1, groups[index].stops.length],
      ...(cost === null ? ['no tour', ''] : [showCost(cost), optimal ? 'yes' : 'no']),
      groups[index].name,
    ]);
    const lines = [...aligned('rrrll', ['rank', 'stops', 'cost', 'proved', 'group'], ranking), '', ...report.lines];
    await present({ ...report, lines }, flags, map);
    return found ? ANSWERED : NO_PATH;
  },
};

/** One group for each item of the flag. A file with a group column holds several, in the order they first occur. */
async function groupsOf(flags: Flags, map: OpenMap): Promise<Group[]> {
  const groups: Group[] = [];
  for (const text of flags.groups) {
    const byName = new Map<string, Group>();
    for (const stop of await stopsOf(text, '--groups', map, flags)) {
      const name = stop.group ?? text.trim();
      if (!byName.has(name)) byName.set(name, { name, stops: [] });
      byName.get(name)?.stops.push(stop);
    }
    if (byName.size === 0) groups.push({ name: text, stops: [] });
    for (const found of byName.values()) groups.push(found);
  }
  return groups;
}
