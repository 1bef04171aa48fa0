import type { Effort } from '../../index.js';
import { type BlockCase, cut, seals, showDetours, showSealing, type Verdict, worst } from '../block-reports.js';
import { ANSWERED, type CommandSpec, NO_PATH } from '../command.js';
import { flag, numberFlag, required, section } from '../flags.js';
import { MAP_OPERAND, type MapFlags, mapFlags } from '../map-flags.js';
import { openMap } from '../open-map.js';
import { effortFlags, effortOf } from '../progress.js';
import { checkFiles, type OutputFlags, outputFlags, present } from '../report.js';

interface Flags extends MapFlags, OutputFlags, Effort {
  from: string[];
  to: string[];
  count?: number;
  via?: string[];
  candidates?: string[];
  keepAllStarts?: boolean;
  detours?: boolean;
  sealing?: boolean;
  wouldSeal?: string[];
  cut?: boolean;
}

/** The flags that only the search for the worst walls takes. */
const WORST_ONLY: readonly string[] = ['count', 'via', 'keepAllStarts', 'timeLimitMs', 'maxWork', 'seed'];

export const block: CommandSpec<Flags> = {
  name: 'block',
  summary: 'which walls hurt most, and where one may build',
  description:
    'Finds the walls that make the path most expensive without sealing it, and draws the path before and after.',
  operands: MAP_OPERAND,
  flags: () => [
    required(flag('--from <places...>', 'the start, or several')),
    required(flag('--to <places...>', 'the goal, or several')),
    numberFlag('--count <k>', 'the most walls to place (default 1)'),
    flag('--via <places...>', 'cells that the path visits in order'),
    flag('--candidates <places...>', 'where a wall may go (default: anywhere)'),
    flag('--keep-all-starts', 'every start must keep a path, not just one'),
    ...section('Other questions, one at a time', [
      flag('--detours', 'the cost of the path with each cell blocked').conflicts([...WORST_ONLY, 'candidates']),
      flag('--sealing', 'the cells where one may not build').conflicts([...WORST_ONLY, 'candidates', 'detours']),
      flag('--cut', 'the fewest walls that leave no path').conflicts([...WORST_ONLY, 'detours', 'sealing']),
      flag('--would-seal <places...>', 'whether a building here would leave no path').conflicts([
        ...WORST_ONLY,
        ...['candidates', 'detours', 'sealing', 'cut'],
      ]),
    ]),
    ...effortFlags(),
    ...outputFlags(),
    ...mapFlags(),
  ],
  examples: [
    'level.txt --from S --to F --count 2',
    'level.txt --from S --to F --sealing',
    'level.txt --from S --to F --detours --out detours.png',
  ],
  async run([file], flags): Promise<number> {
    const map = await openMap(file, flags);
    const ends = { from: await map.places.stands(flags.from, '--from'), to: await map.places.stands(flags.to, '--to') };
    const { report, hasPath } = await ask({ map, ends }, flags);
    await present(report, flags, map);
    return hasPath ? ANSWERED : NO_PATH;
  },
};

async function ask(problem: BlockCase, flags: Flags): Promise<Verdict> {
  const { places } = problem.map;
  if (flags.detours) return showDetours(problem);
  if (flags.sealing) return showSealing(problem);
  if (flags.wouldSeal) return seals(problem, await places.list(flags.wouldSeal, '--would-seal'));
  const candidates = await places.optional(flags.candidates, '--candidates');
  if (flags.cut) return cut(problem, candidates);
  const { count, keepAllStarts } = flags;
  const via = flags.via && (await places.stands(flags.via, '--via'));
  await checkFiles(flags, problem.map);
  return worst(problem, { count, keepAllStarts, candidates, via }, effortOf(flags));
}
