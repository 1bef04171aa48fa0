import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { puzzleExample, puzzleNames, solvePuzzle } from 'gridroute/puzzles';
import { describe, expect, it } from 'vitest';
import { anyCase, largestCase } from '../../bench/puzzles/cases.ts';
import { submissionPath } from '../../bench/puzzles/runtimes.ts';
import { bareShell } from './bare-shell.ts';

describe.each(puzzleNames)('the submission for %s', (name) => {
  const source = readFileSync(submissionPath(name));
  const example = puzzleExample(name);
  const onNode = (input, ...command) => spawnSync(process.execPath, command, { input, encoding: 'utf8' });

  it('is plain ASCII, under 50,000 bytes', () => {
    expect(source.length).toBeLessThan(50000);
    expect(source.every((byte) => byte < 128)).toBe(true);
  });

  it('answers as the library does, with only gets and print', () => {
    const run = bareShell(name);
    const inputs = [`\n\n${example.replaceAll('\n', '\r\n\n')}`, largestCase(name, 1)];
    for (let seed = 1; seed <= 100; seed++) inputs.push(anyCase(name, seed));
    expect(inputs.map(run)).toEqual(inputs.map((input) => solvePuzzle(name, input)));
  });

  it('reads standard input on Node, as a script and as a module', () => {
    const printed = `${solvePuzzle(name, example)}\n`;
    expect(onNode(example, '--input-type=commonjs', '-e', String(source)).stdout).toBe(printed);
    expect(onNode(example, submissionPath(name)).stdout).toBe(printed);
  });

  it('says what is wrong with bad input', () => {
    expect(onNode('', submissionPath(name))).toMatchObject({
      status: 2,
      stdout: '',
      stderr: 'line 1, column 1: the input is empty\n',
    });
  });
});

it('names an unreachable hider in a submission too', () => {
  expect(() => bareShell('hide-n-seek')('1 4 2\nHGXH')).toThrow('line 2, column 4: no way');
});
