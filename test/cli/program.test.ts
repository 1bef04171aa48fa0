import { readFileSync, statSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { BIN, ROS_FILES, workspace } from './run.ts';

const HIDERS = '3 5 2\n..H..\n..X.H\nG...X\n';
const { run, json, expectRefusal, start } = workspace({
  ...ROS_FILES,
  'ragged.txt': '...\n..\n',
  'hiders.txt': Buffer.from(`\ufeff${HIDERS.replaceAll('\n', '\r\n')}`, 'utf16le'),
  'loaded.cjs': `process.on('exit', () => {
    console.error(JSON.stringify(Object.keys(require.cache)));
  });`,
});
const fromRoot = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), 'utf8');

describe('the program', () => {
  test('is executable, and knows its version', () => {
    expect(readFileSync(BIN, 'utf8')).toMatch(/^#!\/usr\/bin\/env node\n/);
    if (process.platform !== 'win32') expect(statSync(BIN).mode & 0o111).toBe(0o111);
    expect(run('--version').stdout).toBe(`${JSON.parse(fromRoot('package.json')).version}\n`);
  });

  test.each('path tour group order fleet block field batch info puzzle playground'.split(' '))(
    '%s --help has an example, and the manual has each of its flags',
    (name) => {
      const { stdout, status } = run(`${name} --help`);
      expect(stdout).toContain(`Examples:\n  gridroute ${name} `);
      expect(status).toBe(0);
      const documented = new Set(fromRoot('docs/cli.md').match(/--[a-z-]+/g));
      expect(stdout.match(/--[a-z-]+/g).filter((flag) => !documented.has(flag))).toEqual([]);
    },
  );

  test.each([
    ['', /Usage: gridroute/],
    ['pth', /unknown command 'pth'.*Did you mean path/s],
    ['info', /missing required argument 'map'/],
    ['info level.txt more.txt', /too many arguments/],
    ['info level.txt --moves 6', /must be one of 4, 8/],
    ['info ragged.txt', /ragged.txt.*line 2, column 3/],
    ['info -', /EMPTY_MAP/],
  ])("'%s' is refused", (line, message) => expectRefusal(line, message));

  test("loads a format's library only for a file of that format", async () => {
    async function librariesOf(line) {
      const { stderr, status } = await start(line, ['--require', './loaded.cjs']).ended;
      expect(status).toBe(0);
      const names = stderr.match(/(?<=node_modules\W+)(@[\w-]+|[\w-]+)/g);
      return [...new Set(names)].filter((name) => !['commander', '@exodus'].includes(name));
    }
    expect(await librariesOf('path level.txt --from S --to F')).toEqual([]);
    expect(await librariesOf('info room.yaml')).toEqual(['yaml']);
  });
});

describe('info', () => {
  test('counts the cells', () => {
    expect(json("info level.txt --costs '~=3'")).toMatchObject({
      ...{ width: 10, height: 5, blocked: 15, open: 35, format: 'text', costs: { min: 1, max: 3 } },
      markers: expect.arrayContaining(['S', 'H']),
    });
  });

  test('tells the frame of a ROS map', () => {
    expect(run('info room.yaml').stdout).toMatch(/0.5 m a cell, origin -2,-1.*6×4 cells: 22 open, 2 blocked/s);
  });
});

describe('puzzle', () => {
  test('prints the one line that a judge expects', () => {
    expect(run('puzzle cookie-crew', { input: '4\nHJJJ\nCCCX\nBBBX\nWWW#\n' })).toMatchObject({
      stdout: 'Assassin\n',
      stderr: '',
    });
    expect(run('puzzle hide-n-seek hiders.txt').stdout).toBe('7\n');
  });

  test('--explain adds figures and a picture', () => {
    expect(run('puzzle hide-n-seek --explain', { input: HIDERS }).stdout).toMatch(/.+: .+\nAnswer: 7\n.*██/s);
  });

  test('--submission prints the bundled file', () => {
    expect(run('puzzle rook --submission').stdout).toBe(fromRoot('dist/submissions/rook.js'));
  });

  test('bad input is refused', () => {
    expectRefusal('puzzle chess --submission', /no puzzle is called "chess"/);
    expectRefusal('puzzle hide-n-seek', /BAD_PUZZLE/, { input: HIDERS.replace('3 5 2', '3 5 4') });
  });
});
