/** Rows as CSV with a line for each, so that a reader of text counts lines as the sheet counts rows. */
export function asCsv(rows: readonly (readonly string[])[]): string {
  const field = (text: string): string => text && `"${text.replaceAll('"', '""').replace(/[\r\n]+/g, ' ')}"`;
  return rows.map((row) => row.map(field).join(',')).join('\n');
}
