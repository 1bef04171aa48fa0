import { readdirSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

const source = fileURLToPath(new URL('src', import.meta.url));
const built = fileURLToPath(new URL('dist', import.meta.url));

/** Suites that need more than a clone and npm: public data, a browser, old runtimes or a fresh install. */
const EXTRA = ['data', 'browser', 'judges', 'package'];

/** The build shortens internal names, so the tests that need only public ones run against it as well. */
const publicTests = readdirSync('test', { recursive: true })
  .map((file) => `test/${file}`.replaceAll('\\', '/'))
  .filter((file) => /^test\/(core|grid|search|indexes|tour|blockade|formats|render|puzzles)\/.*\.test\.ts$/.test(file))
  .filter((file) => !readFileSync(file, 'utf8').includes('/src/'));

const entries = (folder, extension) => [
  { find: /^gridroute$/, replacement: `${folder}/index.${extension}` },
  { find: /^gridroute\/(\w+)$/, replacement: `${folder}/$1/index.${extension}` },
];

const project = (name, test, alias = entries(source, 'ts')) => ({
  extends: true,
  resolve: { alias },
  test: { name, ...test },
});

export default defineConfig({
  test: {
    testTimeout: 120_000,
    hookTimeout: 600_000,
    projects: [
      project('unit', { include: ['test/**/*.test.ts'], exclude: EXTRA.map((name) => `test/${name}/**`) }),
      project('built', { include: publicTests, server: { deps: { external: [/\/dist\//] } } }, entries(built, 'js')),
      ...EXTRA.map((name) => project(name, { include: [`test/${name}/**/*.test.ts`] })),
    ],
  },
});
