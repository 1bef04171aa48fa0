import { existsSync, statSync } from 'node:fs';
import { type BadQuery, type Query, readQueries } from '../formats/index.js';
import { GridrouteError } from '../index.js';
import { streamInput } from '../node/index.js';
import type { BatchQuery } from './batch-report.js';
import type { OpenMap } from './open-map.js';

/** The queries of a file, with markers resolved. */
export class QuerySource {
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
      const { places, grid, inputs, footing } = this.map;
      if (record.notes) inputs.note(record.notes, this.name);
      const { from, to, length, mapSize = grid } = record;
      if (mapSize.width !== grid.width || mapSize.height !== grid.height) {
        const sizes = `a ${mapSize.width}×${mapSize.height} map, but this one is ${grid.width}×${grid.height}`;
        throw new GridrouteError('BAD_FORMAT', `the scenario is for ${sizes}`);
      }
      return {
        line,
        id,
        length,
        from: footing.one(typeof from === 'string' ? places.one(from, 'from') : from, 'from'),
        to: typeof to === 'string' ? footing.any(places.cellsOf(to, 'to'), 'to') : footing.one(to, 'to'),
      };
    } catch (fault) {
      if (!(fault instanceof GridrouteError)) throw fault;
      return { line, id, fault, from: { x: 0, y: 0 }, to: [] };
    }
  }
}
