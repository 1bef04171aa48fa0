// A smoke test of the one install that builds on the user's machine. install.test.ts tries every part of the package.
import { cpSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { emptyFolder, INSTALL, root, run, writeFiles } from './support.ts';

const repository = emptyFolder();
const app = emptyFolder();

/** Commits the working tree to a fresh repository, so that uncommitted changes are tried too. */
function commitWorkingTree() {
  const files = run(root, ['git', 'ls-files', '-z', '--cached', '--others', '--exclude-standard']).split('\0');
  for (const file of files) if (file && existsSync(join(root, file))) cpSync(join(root, file), join(repository, file));
  const git = ['git', '-c', 'user.name=test', '-c', 'user.email=test@example.invalid', '-c', 'commit.gpgsign=false'];
  for (const command of [['init'], ['add', '.'], ['commit', '-m', 'Copy']]) run(repository, [...git, ...command]);
}

test('installed from a git URL, the library imports and the command answers', { timeout: 600_000 }, () => {
  commitWorkingTree();
  writeFiles(app, {
    'package.json': '{ "private": true }',
    'map.txt': 'S#F\n...\n',
    'main.mjs': "import { createGrid } from 'gridroute'; console.log(createGrid(3, 2).width);",
  });
  run(app, ['npm', 'install', `git+${pathToFileURL(repository)}`, ...INSTALL]);
  expect(run(app, [process.execPath, 'main.mjs'])).toBe('3\n');
  const command = join(app, 'node_modules/.bin/gridroute');
  expect(JSON.parse(run(app, [command, 'path', 'map.txt', '--from', 'S', '--to', 'F', '--json'])).cost).toBe(4);
});
