import { cpus } from 'node:os';

export function machine(): string {
  return `${cpus()[0].model.trim()}, ${cpus().length} cores, Node ${process.versions.node}`;
}

/** A number to three significant digits. */
export function figure(value: number): string {
  return Number(value.toPrecision(3)).toLocaleString('en', { maximumFractionDigits: 6 });
}

/** Prints a Markdown table under a heading. */
export function printTable(title: string, header: readonly string[], rows: readonly (string | number)[][]): void {
  const lines = [header, ...rows].map((row) => row.map((cell) => (typeof cell === 'number' ? figure(cell) : cell)));
  const widths = header.map((_, column) => Math.max(3, ...lines.map((line) => (line[column] ?? '').length)));
  const format = (line: readonly string[]): string =>
    `| ${widths.map((width, i) => (i === 0 ? line[i].padEnd(width) : (line[i] ?? '').padStart(width))).join(' | ')} |`;
  const rule = widths.map((width, i) => (i === 0 ? '-'.repeat(width) : `${'-'.repeat(width - 1)}:`));
  console.log(`\n### ${title}\n\n${[lines[0], rule, ...lines.slice(1)].map(format).join('\n')}\n`);
}

/** Prints a measured figure beside its target. */
export function printTarget(what: string, value: number, side: 'at least' | 'at most', target: number): void {
  const met = side === 'at least' ? value >= target : value <= target;
  console.log(`- ${what}: ${figure(value)} (target ${side} ${target}: ${met ? 'met' : 'MISSED'})`);
}

export function geometricMean(values: readonly number[]): number {
  return Math.exp(values.reduce((sum, value) => sum + Math.log(value), 0) / values.length);
}
