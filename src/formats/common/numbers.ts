// Numbers as people and spreadsheets spell them.
import { GridrouteError, show } from '../../core/errors.js';

const LONGEST_NUMBER = 400;

const DECIMAL = /^[+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?$/i;

/** Whole numbers in groups of three, with a fraction or not: 1 234,5 or 1'234.5 or 1,234.5 or 1.234.567. */
const GROUPED = /^([+-]?[1-9]\d{0,2}([\s'’.,])\d{3}(?:\2\d{3}){0,20})(?:(?!\2)[.,](\d+))?$/;

/** One mark before exactly three digits, which may start a fraction or a group. */
const AMBIGUOUS_NUMBER = /^[+-]?[1-9]\d{0,2}([.,])\d{3}$/;

/** The mark that starts a fraction in a file. */
type DecimalMark = '.' | ',';

/** A number with a decimal point and no grouping, or NaN. Unlike `Number`, it takes neither '' nor '0x10'. */
export function plainNumber(text: string): number {
  return DECIMAL.test(text) ? Number(text) : Number.NaN;
}

/** The number in a cell, or NaN. `mark` matters only for ambiguous numbers such as 1,234 and 1.234. */
export function looseNumber(cell: string, mark: DecimalMark = '.'): number {
  if (cell.length > LONGEST_NUMBER) return Number.NaN;
  const text = cell
    .normalize('NFKC')
    .replace(/^'/, '')
    .replace(/^\u2212/, '-');
  const ambiguous = AMBIGUOUS_NUMBER.exec(text);
  if (ambiguous) return Number(text.replace(ambiguous[1], ambiguous[1] === mark ? '.' : ''));
  const grouped = GROUPED.exec(text);
  if (grouped) return Number(`${grouped[1].split(grouped[2]).join('')}.${grouped[3] ?? 0}`);
  return plainNumber(text.replace(',', '.'));
}

export function isNumeric(cell: string): boolean {
  return !Number.isNaN(looseNumber(cell));
}

/** Reads the numbers of one file. It learns the file's decimal mark from the numbers that are not ambiguous. */
export class NumberReader {
  private mark: DecimalMark | undefined;
  private readonly separator: string;

  constructor(separator: string) {
    this.separator = separator;
  }

  learn(cell: string): void {
    if (this.mark || !/[.,]/.test(cell) || AMBIGUOUS_NUMBER.test(cell) || !isNumeric(cell)) return;
    const last = cell[Math.max(cell.lastIndexOf('.'), cell.lastIndexOf(','))] as DecimalMark;
    const repeated = cell.indexOf(last) < cell.lastIndexOf(last);
    this.mark = repeated === (last === '.') ? ',' : '.';
  }

  /** As `read`, but an ambiguous number is no error. */
  guess(cell: string): number {
    return looseNumber(cell, this.mark ?? (this.separator === ';' ? ',' : '.')) + 0;
  }

  /** The number, or NaN. Files with semicolons mostly come from places where 1.234 is over a thousand. */
  read(cell: string): number {
    if (DECIMAL.test(cell) && !cell.includes('.')) return Number(cell) + 0;
    const ambiguous = this.mark ? undefined : AMBIGUOUS_NUMBER.exec(cell)?.[1];
    if (ambiguous === undefined || (ambiguous === '.' && this.separator !== ';'))
      return looseNumber(cell, this.mark) + 0;
    if (ambiguous === ',' && this.separator === ';') return looseNumber(cell, ',');
    const [whole, fraction] = [cell.replace(ambiguous, ''), cell.replace(ambiguous, '.')];
    throw new GridrouteError(
      'AMBIGUOUS',
      `${show(cell)} may mean ${whole} or ${fraction}, and no other number shows which; write ${whole} or ${cell}0`,
    );
  }
}
