import { readFileSync } from 'node:fs';
import { readText } from '../../formats/index.js';
import { GridrouteError } from '../../index.js';
import { readInput } from '../../node/index.js';
import { explainPuzzle, type PuzzleName, puzzleExample, puzzleNames, solvePuzzle } from '../../puzzles/index.js';
import { ANSWERED, type CommandSpec } from '../command.js';
import { flag } from '../flags.js';
import { Inputs } from '../inputs.js';
import { builtPath } from '../package-files.js';
import { quoted } from '../places.js';
import { type OutputFlags, outputFlags, present, type Report } from '../report.js';
import { writeOut } from '../terminal.js';

interface Flags extends OutputFlags {
  explain?: boolean;
  example?: boolean;
  submission?: boolean;
}

export const puzzle: CommandSpec<Flags> = {
  name: 'puzzle',
  summary: `solve a contest puzzle: ${puzzleNames.join(', ')}`,
  description: 'Solves one case of a contest puzzle, and prints the line that its judge expects.',
  operands: { '<name>': puzzleNames.join(', '), '[file]': 'the case (default: standard input)' },
  flags: () => [
    flag('--explain', 'draw the route, and give the figures behind it'),
    flag('--example', "solve the puzzle's own example"),
    flag('--submission', 'print one file to paste into the judge').conflicts(['explain', 'example', 'json', 'out']),
    ...outputFlags(['svg', 'png']),
  ],
  examples: ['hide-n-seek --example --explain', 'rook case.txt', 'cookie-crew --submission > main.js'],
  async run([given, file], flags): Promise<number> {
    const name = puzzleNames.find((known) => known === given);
    if (!name) {
      throw new GridrouteError(
        'BAD_ARGUMENT',
        `no puzzle is called ${quoted(given)}; there are ${puzzleNames.join(', ')}`,
      );
    }
    if (file !== undefined && (flags.submission || flags.example)) {
      throw new GridrouteError('CONFLICTING_OPTIONS', `--${flags.example ? 'example' : 'submission'} takes no file`);
    }
    if (flags.submission) {
      writeOut(readFileSync(builtPath(`submissions/${name}.js`), 'utf8'));
      return ANSWERED;
    }
    const inputs = new Inputs();
    if (!flags.example) inputs.add(file ?? '-');
    const input = flags.example ? puzzleExample(name) : readText(await readInput(file ?? '-'));
    await present(
      solve(name, input, flags),
      { ...flags, picture: flags.picture && flags.explain === true },
      { inputs },
    );
    return ANSWERED;
  },
};

function solve(name: PuzzleName, input: string, { explain, out }: Flags): Report {
  if (!explain && !out) {
    const answer = solvePuzzle(name, input);
    return { answer, lines: [answer.trimEnd()] };
  }
  const { answer, figures, scene } = explainPuzzle(name, input);
  if (!explain) return { answer, lines: [answer.trimEnd()], scene };
  const lines = [...figures.map(({ label, value }) => `${label}: ${value}`), `Answer: ${answer.trimEnd()}`];
  return { answer: { answer, figures }, lines, scene };
}
