import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { afterAll, expect } from 'vitest';

export const BIN = fileURLToPath(new URL('../../dist/bin/gridroute.cjs', import.meta.url));

export const LEVEL = ['S...#....H', '.##.#.##..', '.#H...#...', '.#.####.#.', '...~~..H#F'].join('\n');

/** A 6×4 map of half-metre cells, from (-2, -1) to (1, 1), with a wall in the middle of column 3. */
export const ROS_FILES = {
  'room.yaml':
    'image: room.pgm\nresolution: 0.5\norigin: [-2, -1, 0]\nnegate: 0\noccupied_thresh: 0.65\nfree_thresh: 0.196\n',
  'room.pgm': `P2\n6 4\n255\n${[254, 0, 0, 254].map((grey) => `254 254 254 ${grey} 254 254\n`).join('')}`,
};

/** Splits as a shell would, with single quotes. */
const words = (line) => (line.match(/'[^']*'|\S+/g) ?? []).map((word) => word.replace(/^'(.*)'$/s, '$1'));

/** A folder with some files, level.txt among them, in which the built command runs as it does for a user. */
export function workspace(files = {}) {
  const cwd = mkdtempSync(join(tmpdir(), 'gridroute-cli-'));
  afterAll(() => rmSync(cwd, { recursive: true, force: true }));
  for (const [name, data] of Object.entries({ 'level.txt': LEVEL, ...files })) writeFileSync(join(cwd, name), data);

  function run(line, { input = '', env = {} } = {}) {
    const options = { cwd, input, env, encoding: 'utf8', timeout: 60_000, maxBuffer: 2 ** 28 };
    return spawnSync(process.execPath, [BIN, ...words(line)], options);
  }

  /** The parsed answer of a command that must end with `status`. */
  function json(line, status = 0) {
    const result = run(`${line} --json`);
    expect(result.status, result.stderr).toBe(status);
    return JSON.parse(result.stdout);
  }

  /** Bad input: exit 2, no answer, and a message without a stack trace. */
  function expectRefusal(line, message, options = {}) {
    const { status, stdout, stderr } = run(line, options);
    expect(stderr).toMatch(message);
    expect(stderr).not.toMatch(/^\s+at /m);
    expect([status, stdout]).toEqual([2, '']);
  }

  /** Starts a command that keeps running. `ended` resolves with what it printed. */
  function start(line, nodeFlags = []) {
    const child = spawn(process.execPath, [...nodeFlags, BIN, ...words(line)], { cwd, env: {} });
    const printed = { stdout: '', stderr: '' };
    for (const name of ['stdout', 'stderr']) {
      child[name].setEncoding('utf8').on('data', (text) => {
        printed[name] += text;
      });
    }
    return { child, ended: once(child, 'close').then(([status]) => ({ status, ...printed })) };
  }

  const read = (name, encoding = 'utf8') => readFileSync(join(cwd, name), encoding);
  return { cwd, run, json, expectRefusal, start, read };
}
