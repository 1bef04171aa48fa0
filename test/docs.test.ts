// Runs the manual against the built package: each ts block, each gridroute line of an sh block, and each relative link.
import { spawnSync } from 'node:child_process';
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, dirname, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import ts from 'typescript';
import { afterAll, describe, expect, test } from 'vitest';
import { anchorsOf, blocksOf, commandsOf, linksOf, withChecks } from './docs/markdown.ts';

const root = fileURLToPath(new URL('..', import.meta.url));
const scratch = mkdtempSync(join(tmpdir(), 'gridroute-docs-'));
afterAll(() => rmSync(scratch, { recursive: true, force: true }));

mkdirSync(join(scratch, 'node_modules'));
symlinkSync(root, join(scratch, 'node_modules/gridroute'));
writeFileSync(join(scratch, 'package.json'), '{ "type": "module" }');
const launcher = '#!/bin/sh\nexec "$GRIDROUTE_NODE" "$GRIDROUTE_BIN" "$@"\n';
writeFileSync(join(scratch, 'gridroute'), launcher, { mode: 0o755 });
const env = {
  PATH: scratch + delimiter + process.env.PATH,
  GRIDROUTE_NODE: process.execPath,
  GRIDROUTE_BIN: join(root, 'dist/bin/gridroute.cjs'),
};

/** A folder that looks like the repository's root to an example, and that it may write to. */
function sandbox() {
  const folder = mkdtempSync(join(scratch, 'page-'));
  cpSync(join(root, 'examples/data'), join(folder, 'examples/data'), { recursive: true });
  symlinkSync(join(root, 'test'), join(folder, 'test'));
  return folder;
}

const run = (cwd, program, ...args) => spawnSync(program, args, { cwd, env, encoding: 'utf8', timeout: 60_000 });

function runBlock(folder, code) {
  const compilerOptions = { module: ts.ModuleKind.ESNext, target: ts.ScriptTarget.ES2022 };
  writeFileSync(join(folder, 'block.js'), ts.transpileModule(withChecks(code), { compilerOptions }).outputText);
  return run(folder, process.execPath, 'block.js');
}

function brokenLinks(file, text) {
  return linksOf(text).filter((link) => {
    const [path, anchor] = link.split('#');
    const target = path ? resolve(dirname(file), decodeURI(path)) : file;
    if (!existsSync(target)) return true;
    return anchor && target.endsWith('.md') && !anchorsOf(readFileSync(target, 'utf8')).includes(anchor);
  });
}

let program = null;

/** What the strict compiler says about some modules, as `page:line: message`. */
function typeErrors(page, blocks) {
  const folder = mkdtempSync(join(scratch, 'types-'));
  const files = new Map(blocks.map((block) => [join(folder, `${block.line}.ts`), block]));
  for (const [file, { code }] of files) writeFileSync(file, code);
  const options = { strict: true, module: ts.ModuleKind.NodeNext, target: ts.ScriptTarget.ES2022, types: ['node'] };
  options.typeRoots = [join(root, 'node_modules/@types')];
  const host = ts.createCompilerHost(options);
  const parse = host.getSourceFile;
  host.getSourceFile = (file, ...rest) => program?.getSourceFile(file) ?? parse(file, ...rest);
  program = ts.createProgram([...files.keys()], options, host);
  return [...files].flatMap(([file, { line }]) => {
    const source = program.getSourceFile(file);
    return [...program.getSyntacticDiagnostics(source), ...program.getSemanticDiagnostics(source)].map(
      ({ start, messageText }) =>
        `${page}:${line + 1 + source.getLineAndCharacterOfPosition(start).line}: ${ts.flattenDiagnosticMessageText(messageText, ' ')}`,
    );
  });
}

const pages = ['.', 'docs', 'examples'].flatMap((folder) =>
  readdirSync(join(root, folder))
    .filter((name) => name.endsWith('.md'))
    .map((name) => join(folder, name)),
);

for (const page of pages) {
  describe(page, () => {
    const text = readFileSync(join(root, page), 'utf8');
    const folder = sandbox();
    const modules = blocksOf(text).filter(({ language }) => language === 'ts');
    for (const block of blocksOf(text)) {
      if (block.language === 'ts') {
        test(`the example at line ${block.line} runs`, () => {
          const { status, stderr } = runBlock(folder, block.code);
          expect(status, stderr).toBe(0);
        });
      }
      for (const { command, exit } of block.language === 'sh' ? commandsOf(block.code) : []) {
        test.skipIf(command.startsWith('gridroute playground'))(command, () => {
          const { status, stderr } = run(folder, 'sh', '-c', command);
          expect(status, stderr).toBe(exit);
        });
      }
    }
    if (modules.length > 0) test('its examples compile', () => expect(typeErrors(page, modules)).toEqual([]));
    test('its links resolve', () => expect(brokenLinks(join(root, page), text)).toEqual([]));
  });
}

describe('these checks', () => {
  test('notice a wrong output, and one that is never printed', () => {
    const folder = sandbox();
    expect(runBlock(folder, 'console.log({ x: 1 + 1 }); // → { x: 2 }').status).toBe(0);
    expect(runBlock(folder, 'console.log(12); // → 1').stderr).toContain('prints "12", not "1"');
    expect(runBlock(folder, 'if (false) console.log(1); // → 1').stderr).toContain('prints "", not "1"');
  });

  test('notice a type error and a broken link', () => {
    const code = "import { createGrid } from 'gridroute';\ncreateGrid(2, 2, { moves: 6 });";
    expect(typeErrors('page', [{ line: 10, code }])).toEqual([expect.stringContaining('page:12')]);
    const text = '[a](LICENSE) ![b](gone.png) [c](https://example.org) `[d](code)` <img src="lost.svg">';
    expect(brokenLinks(join(root, 'README.md'), text)).toEqual(['gone.png', 'lost.svg']);
  });
});
