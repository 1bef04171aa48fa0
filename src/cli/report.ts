// How an answer leaves the program: as text with a picture, as JSON, and as files.
import { extname } from 'node:path';
import { InvalidArgumentError, type Option } from 'commander';
import { checkOutput, writeOutput } from '../node/index.js';
import { escapeTerminal, renderPng, renderSvg, renderTerminal, type Scene } from '../render/index.js';
import { flag, section } from './flags.js';
import type { Inputs } from './inputs.js';
import { jsonLine, note, screen, writeOut } from './terminal.js';
import type { Units } from './units.js';

export interface OutputFlags {
  json?: boolean;
  out?: string[];
  /** False with --no-picture. */
  picture?: boolean;
}

export interface Report {
  /** What --json prints, in cells. A function, where it is costly to make. */
  answer: unknown;
  /** The answer in words. The last line sums it up. */
  lines: string[];
  scene?: Scene;
  /** Absent where there is nothing to list, as when there is no path. */
  csv?: () => string | Promise<string>;
  html?: () => Promise<string>;
}

type FileKind = 'svg' | 'png' | 'csv' | 'html';

/** A picture keeps at least this many lines, even if the text above it then scrolls away. */
const LEAST_PICTURE_ROWS = 12;

function kindOf(file: string): FileKind {
  return extname(file).slice(1).toLowerCase() as FileKind;
}

export function outputFlags(kinds: readonly FileKind[] = ['svg', 'png', 'csv']): Option[] {
  const endings = kinds.map((kind) => `.${kind}`).join(', ');
  const addFile = (file: string, files: string[] = []): string[] => {
    if (!kinds.includes(kindOf(file))) throw new InvalidArgumentError(`Its name must end in ${endings}.`);
    return [...files, file];
  };
  return section('Output', [
    flag('--json', "print the library's answer as JSON"),
    flag('--out <file>', `also write a file: ${endings}; may be repeated`).argParser(addFile),
    ...(kinds.includes('svg') ? [flag('--no-picture', 'print the text alone')] : []),
  ]);
}

function contentOf(
  file: string,
  { scene, csv, html, lines }: Report,
): Promise<string | Uint8Array> | string | undefined {
  if (kindOf(file) === 'csv') return csv?.();
  if (kindOf(file) === 'html') return html?.();
  const titled = scene && { title: lines.at(-1), ...scene };
  return titled && (kindOf(file) === 'svg' ? renderSvg(titled) : renderPng(titled));
}

/** Refuses a file that could not be written, before long work and not after it. */
export async function checkFiles(flags: OutputFlags, { inputs }: { inputs: Inputs }): Promise<void> {
  for (const file of flags.out ?? []) await checkOutput(file, { inputs: inputs.all });
}

/** Writes the files first, since a closed pipe ends the command. */
export async function present(
  given: Report,
  flags: OutputFlags,
  { inputs, units }: { inputs: Inputs; units?: Units },
): Promise<void> {
  const report = units?.metres && given.scene ? { ...given, scene: inMetres(given.scene, units) } : given;
  await checkFiles(flags, { inputs });
  for (const file of flags.out ?? []) {
    const content = await contentOf(file, report);
    if (content !== undefined) await writeOutput(file, content, { inputs: inputs.all });
    note(content === undefined ? `note: there is nothing to write to ${file}` : `Wrote ${file}`);
  }
  if (flags.json) {
    const answer = typeof report.answer === 'function' ? report.answer() : report.answer;
    writeOut(jsonLine(withNotes(units ? units.fromAnswer(answer) : answer, inputs)));
    return;
  }
  const lines = report.lines.map(escapeTerminal);
  if (report.scene && flags.picture !== false) lines.push(picture(report.scene, lines));
  writeOut(`${lines.join('\n')}\n`);
}

function inMetres(scene: Scene, units: Units): Scene {
  return {
    ...scene,
    labels: { ...scene.labels, clearance: `clearance ${units.showLength(scene.grid.rules.clearance)}` },
  };
}

/** An answer that is an object gains the notes, if there are any and it does not list them itself. */
function withNotes(answer: unknown, { notes }: Inputs): unknown {
  const isObject = typeof answer === 'object' && answer !== null && !Array.isArray(answer);
  return isObject && notes.length > 0 && !('notes' in answer) ? { ...answer, notes } : answer;
}

/** The picture, sized to fit under the text with a line to spare for the prompt. */
function picture(scene: Scene, above: readonly string[]): string {
  const { columns, rows, color } = screen();
  const height = (line: string): number => Math.ceil(line.length / columns) || 1;
  const left = rows - 1 - above.reduce((sum, line) => sum + height(line), 0);
  const most = rows - 1 - height(above.at(-1) ?? '');
  return renderTerminal(
    { ...scene, title: undefined },
    { columns, rows: Math.max(1, left >= LEAST_PICTURE_ROWS ? left : most), color },
  );
}
