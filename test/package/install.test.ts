// Installs the package as users do, into an empty folder, and uses every part of it there.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { runInNewContext } from 'node:vm';
import { build } from 'esbuild';
import { puzzleExample } from 'gridroute/puzzles';
import { beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { emptyFolder, env, INSTALL, root, run, tool, writeFiles } from './support.ts';

const packed = emptyFolder();
const tarball = () => join(packed, readdirSync(packed)[0]);

// Packing finds dist/ up to date, so it does not build again.
beforeAll(() => run(root, ['npm', 'pack', '--pack-destination', packed]));

const USE = `
  const { grid } = await formats.readMap('S#F\\n...');
  const found = engine.findPath(grid, { from: grid.markers('S')[0], to: grid.markers('F') });
  const picture = await render.renderSvg({ grid, path: found.status === 'found' ? found.path : [] });
  const answer = puzzles.solvePuzzle('rook', puzzles.puzzleExample('rook'));
  console.log(found.status === 'found' && found.cost, picture.includes('<svg'), /^\\d+$/.test(answer));`;
const USED = '4 true true\n';
const BROWSER_ENTRIES = { engine: '', formats: '/formats', render: '/render', puzzles: '/puzzles' };
const ENTRIES = { ...BROWSER_ENTRIES, node: '/node' };
const imports = (entries) =>
  Object.entries(entries)
    .map(([name, path]) => `import * as ${name} from 'gridroute${path}';`)
    .join('\n');
const requires = Object.entries(ENTRIES)
  .map(([name, path]) => `const ${name} = require('gridroute${path}');`)
  .join('\n');

test('the tarball holds the built package and nothing else', () => {
  const files = run(packed, ['tar', '-tzf', tarball()]).trim().split('\n');
  expect(files.filter((file) => !/^package\/(dist\/\w.*|package\.json|README\.md|LICENSE)$/.test(file))).toEqual([]);
});

test('publint finds no fault', () => {
  expect(run(root, [tool('publint'), 'run', tarball(), '--strict'])).toContain('All good');
});

test('arethetypeswrong finds no fault', () => {
  expect(run(root, [tool('attw'), tarball(), '--no-definitely-typed'])).toContain('No problems found');
});

describe('installed from the tarball', () => {
  const app = emptyFolder();
  const command = join(app, 'node_modules/.bin/gridroute');

  beforeAll(() => {
    writeFiles(app, { 'package.json': '{ "private": true }', 'map.txt': 'S#F\n...\n' });
    run(app, ['npm', 'install', tarball(), ...INSTALL]);
  });

  test('every entry imports as an ES module', () => {
    const load = "console.log((await node.loadMap('map.txt')).grid.width);";
    writeFiles(app, { 'main.mjs': `${imports(ENTRIES)}${USE}${load}` });
    expect(run(app, [process.execPath, 'main.mjs'])).toBe(`${USED}3\n`);
  });

  test('every entry loads by require, as the same copy that import gets', () => {
    const same = "console.log((await import('gridroute/node')).loadMap === node.loadMap);";
    writeFiles(app, { 'main.cjs': `${requires}(async () => { ${USE}${same} })();` });
    expect(run(app, [process.execPath, 'main.cjs'])).toBe(`${USED}true\n`);
  });

  test.each([
    ['nodenext', 'typed.mts'],
    ['nodenext', 'typed.cts'],
    ['node16', 'typed.cts'],
    ['preserve', 'typed.ts'],
  ])('its types check strictly with module %s, in %s, with no other types installed', (module, file) => {
    const wrong = '\n// @ts-expect-error\nengine.createGrid(2, 2, { moves: 6 });';
    writeFiles(app, { [file]: `${imports(ENTRIES)}export async function use() { ${USE} }${wrong}` });
    const flags = ['--noEmit', '--strict', '--skipDefaultLibCheck', '--target', 'es2022', '--module', module];
    expect(run(app, [tool('tsc'), ...flags, file])).toBe('');
  });

  test('Vite builds a page from it that runs without Node', async () => {
    const page = '<!doctype html><script type="module" src="page.js"></script>';
    writeFiles(app, { 'index.html': page, 'page.js': `${imports(BROWSER_ENTRIES)}${USE}` });
    run(app, [tool('vite'), 'build']);
    const built = /src="\/([^"]+)"/.exec(readFileSync(join(app, 'dist/index.html'), 'utf8'))[1];
    expect(await runPage(join(app, 'dist'), built)).toBe(USED);
  });

  test('the command answers, alone and over worker threads', () => {
    expect(JSON.parse(run(app, [command, 'path', 'map.txt', '--from', 'S', '--to', 'F', '--json'])).cost).toBe(4);
    writeFiles(app, { 'queries.jsonl': '{"from":{"x":0,"y":0},"to":{"x":2,"y":0}}\n'.repeat(5000) });
    const answers = run(app, [command, 'batch', 'map.txt', 'queries.jsonl', '--workers', '2', '--json']);
    expect(answers.match(/"cost":4\b/g)).toHaveLength(5000);
  });

  test.each(['cookie-crew', 'hide-n-seek', 'rook'])('the submission for %s solves its example', (name) => {
    const judge = join(app, 'judge');
    const example = puzzleExample(name);
    writeFiles(judge, { 'main.js': run(app, [command, 'puzzle', name, '--submission']) });
    expect(run(judge, [process.execPath, 'main.js'], example)).toBe(run(app, [command, 'puzzle', name], example));
  });

  test('the playground serves its page, all that the page asks for, and the map', async () => {
    const server = spawn(command, ['playground', 'map.txt', '--json'], {
      cwd: app,
      env,
      stdio: ['ignore', 'pipe', 'ignore'],
    });
    onTestFinished(() => server.kill());
    const [line] = await Promise.race([once(server.stdout, 'data'), once(server, 'exit')]);
    const { url } = JSON.parse(line);
    expect(new URL(url).hostname).toBe('127.0.0.1');
    const page = await (await fetch(url)).text();
    const files = [...page.matchAll(/(?:src|href)="([\w.-]+\.(?:js|css|svg))"/g)].map((match) => match[1]);
    expect(files).toContain('app.js');
    for (const file of files) expect((await fetch(new URL(file, url))).status, file).toBe(200);
    expect(await (await fetch(new URL('map.json', url))).json()).toMatchObject({ width: 3, height: 2 });
  });
});

/** Runs a built page's script with a browser's globals only, and returns what it logged. */
async function runPage(folder, script) {
  const { outputFiles } = await build({
    entryPoints: [join(folder, script)],
    bundle: true,
    format: 'esm',
    write: false,
    define: { 'import.meta': '{}' },
  });
  let logged = '';
  const console = {
    log: (...values) => {
      logged += `${values.join(' ')}\n`;
    },
  };
  const document = { createElement: () => ({ relList: { supports: () => true } }) };
  const body = outputFiles[0].text.replace(/^export \{[^}]*\};/m, '');
  await runInNewContext(`(async () => { ${body} })()`, { console, document, TextDecoder, TextEncoder });
  return logged;
}
