import { prepareJob } from '../../index.js';
import { findPaths } from '../../node/index.js';
import { type BatchQuery, BatchReport } from '../batch-report.js';
import type { CommandSpec } from '../command.js';
import { flag, numberFlag } from '../flags.js';
import { MAP_OPERAND, type MapFlags, mapFlags } from '../map-flags.js';
import { openMap } from '../open-map.js';
import { type PathFlags, pathFlags, pathOptionsOf } from '../path-flags.js';
import { ProgressLine, runJob } from '../progress.js';
import { QuerySource } from '../query-source.js';

interface Flags extends MapFlags, PathFlags {
  workers?: number;
  prepare?: boolean;
  json?: boolean;
}

export const batch: CommandSpec<Flags> = {
  name: 'batch',
  summary: 'many paths, from a file of queries',
  description:
    'Answers a stream of path queries on every core, and prints a line of CSV for each, in order. A bad line is ' +
    'reported and the others go on (exit 2). The lengths of Moving AI scenarios are checked (exit 1 if one differs).',
  operands: {
    ...MAP_OPERAND,
    '<queries>': 'CSV with from_x, from_y, to_x and to_y; JSON or JSON Lines; Moving AI scenarios; or -',
  },
  flags: () => [
    numberFlag('--workers <n>', 'threads that search (default: one for each core)'),
    flag('--prepare', 'index the map first: pays off on many queries'),
    flag('--json', "print the library's answers as JSON Lines"),
    ...pathFlags('cost (default), turns or cells'),
    ...mapFlags(),
  ],
  examples: ['arena.map arena.map.scen', 'level.txt queries.csv --prepare --detail turns --json > answers.jsonl'],
  async run([file, queryFile], flags): Promise<number> {
    const map = await openMap(file, flags);
    const options = { ...(await pathOptionsOf(flags, map)), detail: flags.detail ?? 'cost', workers: flags.workers };
    const source = new QuerySource(queryFile, map);
    if (flags.prepare) await runJob(prepareJob(map.grid), map.units.showCost);
    const progress = new ProgressLine();
    const report = await BatchReport.open(map, { ...flags, name: source.name }, progress);
    try {
      for await (const { query, result, error } of findPaths(map.grid, source.queries(), options)) {
        if (result) report.answer(query, result);
        else report.refuse(query as BatchQuery, query?.fault ?? error);
        if (report.count % 16 === 0) progress.update(source.share(report.count), `${report.count} queries`);
      }
    } finally {
      progress.clear();
      report.flush();
    }
    return report.close();
  },
};
