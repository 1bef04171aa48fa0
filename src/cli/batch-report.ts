import { type CostResult, type GridrouteError, type PathQuery, type PathResult, pathLength } from '../index.js';
import { ANSWERED, BAD_INPUT, NO_PATH } from './command.js';
import type { OpenMap } from './open-map.js';
import type { ProgressLine } from './progress.js';
import { csvWriter, type Row } from './tables.js';
import { jsonLine, note, outputIsTerminal, writeOut } from './terminal.js';
import { counted } from './units.js';

export interface BatchQuery extends PathQuery {
  line: number;
  id?: string | number;
  /** The cost that the file expects. */
  length?: number;
  /** Why the line could not be read. */
  fault?: GridrouteError;
}

interface Settings {
  /** The name of the file of queries. */
  name: string;
  json?: boolean;
  detail?: string;
}

/** Moving AI rounds its lengths to two decimals. */
const TOLERANCE = 0.01;
/** Standard error lists at most this many faults. Standard output has them all. */
const MOST_NOTES = 20;

/** Prints the answers of a batch as they come, and counts them. */
export class BatchReport {
  count = 0;
  private readonly tally: Record<string, number> = {};
  private checked = 0;
  private differing = 0;
  private notes = 0;
  private text = '';
  private readonly withPath: boolean;

  static async open(map: OpenMap, settings: Settings, progress: ProgressLine): Promise<BatchReport> {
    return new BatchReport(
      map,
      settings.name,
      settings.json ? undefined : await csvWriter(),
      settings.detail,
      progress,
    );
  }

  private constructor(
    private readonly map: OpenMap,
    private readonly name: string,
    private readonly csvLine: ((row: Row) => string) | undefined,
    detail: string | undefined,
    private readonly progress: ProgressLine,
  ) {
    this.withPath = detail === 'cells' || detail === 'turns';
  }

  answer({ line, id, length }: BatchQuery, result: PathResult | CostResult): void {
    const { grid, units } = this.map;
    const cost = 'cost' in result ? units.fromCells(result.cost) : undefined;
    const matches = length === undefined ? undefined : cost !== undefined && Math.abs(cost - length) <= TOLERANCE;
    if (matches !== undefined) this.checked++;
    if (this.csvLine) {
      const remark = 'reason' in result ? result.reason : matches === false ? 'differs' : '';
      const row = [line, id, result.status, cost, length, remark];
      if (this.withPath) row.push('path' in result ? result.path.map(units.showCell).join(' ') : '');
      this.add(result.status, this.csvLine(row));
    } else {
      const measured =
        units.cellSize && 'path' in result ? { ...result, length: pathLength(grid, result.path) } : result;
      const answer = units.fromAnswer(measured) as object;
      this.add(result.status, jsonLine({ line, id, ...answer, expected: length, matches }));
    }
    if (matches === false) {
      this.differing++;
      this.tell(`${this.name}: line ${line}: expected ${length}, but found ${cost ?? 'no way'}`);
    }
  }

  refuse({ line, id }: BatchQuery, error: GridrouteError): void {
    const { code } = error;
    const place = `${this.name}: line ${line}: `;
    const message = error.message.includes(`line ${line}`) ? error.message : place + error.message;
    const row = [line, id, 'error', '', '', message, ...(this.withPath ? [''] : [])];
    this.add('refused', this.csvLine?.(row) ?? jsonLine({ line, id, status: 'error', code, message }));
    this.tell(`error: ${message} [${code}]`);
  }

  flush(): void {
    if (this.text === '') return;
    if (outputIsTerminal()) this.progress.clear();
    writeOut(this.text);
    this.text = '';
  }

  /** Sums up, and returns the exit code. */
  close(): number {
    if (this.count === 0) writeOut(this.header());
    const parts = Object.entries(this.tally).map(([status, count]) => `${count} ${status}`);
    note(`${counted(this.count, 'query', 'queries')}${parts.length > 0 ? ': ' : ''}${parts.join(', ')}.`);
    if (this.checked > 0) note(`${this.checked - this.differing} of ${this.checked} lengths match.`);
    if (this.differing > 0 && this.map.grid.rules.moves !== 8) note('note: Moving AI lengths are for --moves 8');
    if (this.tally.refused) return BAD_INPUT;
    return this.differing > 0 ? NO_PATH : ANSWERED;
  }

  private header(): string {
    return (
      this.csvLine?.(['line', 'id', 'status', 'cost', 'expected', 'note', ...(this.withPath ? ['path'] : [])]) ?? ''
    );
  }

  /** The answers of one turn of the event loop are written together. */
  private add(status: string, line: string): void {
    if (this.text === '') setImmediate(() => this.flush());
    this.text += this.count === 0 ? this.header() + line : line;
    this.count++;
    this.tally[status] = (this.tally[status] ?? 0) + 1;
  }

  private tell(fault: string): void {
    if (++this.notes > MOST_NOTES + 1) return;
    this.flush();
    this.progress.clear();
    note(this.notes > MOST_NOTES ? 'note: further faults are only in the answers' : fault);
  }
}
