import { existsSync, statSync } from 'node:fs';
import { type BadQuery, type Query, readQueries } from '../../formats/index.js';
import { GridrouteError, prepareJob } from '../../index.js';
import { findPaths, streamInput } from '../../node/index.js';
import { type BatchQuery, BatchReport } from '../batch-report.js';
import type { CommandSpec } from '../command.js';
import { flag, numberFlag } from '../flags.js';
import { MAP_OPERAND, type MapFlags, mapFlags } from '../map-flags.js';
import { type OpenMap, openMap } from '../open-map.js';
import { type PathFlags, pathFlags, pathOptionsOf } from '../path-flags.js';
import { ProgressLine, runJob } from '../progress.js';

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

/** The queries of a file, with markers resolved. */
class QuerySource {
  readonly name: string;
  private readonly size: number;
  private bytesRead = 0;
  private queriesRead = 0;

  constructor(
    private readonly file: string,
    private readonly map: OpenMap,
  ) {
    this.name = map.inputs.add(file);
    this.size = file !== '-' && existsSync(file) ? statSync(file).size : 0;
  }

  /** About how much of the file is done after so many answers, if its size is known. */
  share(answered: number): number | undefined {
    return this.size > 0 ? (answered / this.queriesRead) * (this.bytesRead / this.size) : undefined;
  }

  async *queries(): AsyncGenerator<BatchQuery> {
    for await (const records of readQueries(this.chunks(), { name: this.name, metres: this.map.units.metres })) {
      this.queriesRead += records.length;
      for (const record of records) yield this.resolve(record);
    }
  }

  private async *chunks(): AsyncGenerator<Uint8Array> {
    for await (const chunk of streamInput(this.file)) {
      this.bytesRead += chunk.length;
      yield chunk;
    }
  }

  /** An invalid line becomes a query without a goal, so its error comes back at the right place in the output. */
  private resolve(record: Query | BadQuery): BatchQuery {
    const { line, id } = record as Query;
    try {
      if ('error' in record) throw record.error;
      const { places, grid } = this.map;
      const { from, to, length, mapSize = grid } = record;
      if (mapSize.width !== grid.width || mapSize.height !== grid.height) {
        const sizes = `a ${mapSize.width}×${mapSize.height} map, but this one is ${grid.width}×${grid.height}`;
        throw new GridrouteError('BAD_FORMAT', `the scenario is for ${sizes}`);
      }
      return {
        line,
        id,
        length,
        from: typeof from === 'string' ? places.one(from, 'from') : from,
        to: typeof to === 'string' ? places.cellsOf(to, 'to') : to,
      };
    } catch (fault) {
      if (!(fault instanceof GridrouteError)) throw fault;
      return { line, id, fault, from: { x: 0, y: 0 }, to: [] };
    }
  }
}
