import { escapeTerminal } from '../render/index.js';

export type Row = readonly (string | number | null | undefined)[];

/**
 * Lines of aligned columns. `sides` has an l or an r for each; a column with nothing under its heading is left out.
 * Users' names belong in the last column, where the width of their characters does not matter.
 */
export function aligned(sides: string, header: Row, body: readonly Row[]): string[] {
  const rows = [header, ...body].map((row) => Array.from(sides, (_, i) => escapeTerminal(String(row[i] ?? ''))));
  const columns = Array.from(sides, (side, i) => ({
    i,
    side,
    width: rows.reduce((widest, row) => Math.max(widest, row[i].length), 0),
  })).filter(({ i }) => rows.some((row, y) => y > 0 && row[i] !== ''));
  const format = (row: string[]): string =>
    columns.map(({ i, side, width }) => (side === 'l' ? row[i].padEnd(width) : row[i].padStart(width))).join('  ');
  return body.length === 0 ? [] : rows.map((row) => format(row).trimEnd());
}

/** Returns a function that writes a line of CSV in which text stays text, in a spreadsheet and on a terminal. */
export async function csvWriter(): Promise<(row: Row) => string> {
  const { unparse } = (await import('papaparse')).default;
  const field = (value: Row[number]): string => {
    if (typeof value !== 'string') return String(value ?? '');
    return /^(\w[\w.-]*)?$/.test(value) ? value : unparse([[escapeTerminal(value)]], { escapeFormulae: true });
  };
  return (row) => `${row.map(field).join(',')}\n`;
}

export async function csvOf(header: Row, body: Iterable<Row>): Promise<string> {
  const line = await csvWriter();
  let text = line(header);
  for (const row of body) text += line(row);
  return text;
}
