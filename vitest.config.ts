import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

const source = fileURLToPath(new URL('src', import.meta.url));

/** Suites that need more than a clone and npm: public data, a browser, old runtimes or a fresh install. */
const EXTRA = ['data', 'browser', 'judges', 'package'];

const alias = [
  { find: /^gridroute$/, replacement: `${source}/index.ts` },
  { find: /^gridroute\/(\w+)$/, replacement: `${source}/$1/index.ts` },
];

const project = (name, test) => ({ extends: true, resolve: { alias }, test: { name, ...test } });

export default defineConfig({
  test: {
    testTimeout: 120_000,
    hookTimeout: 600_000,
    projects: [
      project('unit', { include: ['test/**/*.test.ts'], exclude: EXTRA.map((name) => `test/${name}/**`) }),
      ...EXTRA.map((name) => project(name, { include: [`test/${name}/**/*.test.ts`] })),
    ],
  },
});
