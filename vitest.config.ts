import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

/** Suites that need more than a clone and npm: public data, a browser, old runtimes or a fresh install. */
const EXTRA = ['data', 'browser', 'judges', 'package'];

/** Resolves the package's entries to the files of one folder. */
function entriesIn(name, extension) {
  const folder = fileURLToPath(new URL(name, import.meta.url));
  const alias = [
    { find: /^gridroute$/, replacement: `${folder}/index.${extension}` },
    { find: /^gridroute\/(\w+)$/, replacement: `${folder}/$1/index.${extension}` },
  ];
  return { alias };
}

/** Its files share their modules, which halves the time: the engine is loaded and compiled once for each worker. */
const unit = {
  extends: true,
  resolve: entriesIn('src', 'ts'),
  test: {
    name: 'unit',
    isolate: false,
    restoreMocks: true,
    include: ['test/**/*.test.ts'],
    exclude: EXTRA.map((name) => `test/${name}/**`),
  },
};

/** These suites test the build. Node loads it directly, which runs long searches faster than Vitest's modules do. */
const extra = (name) => ({
  extends: true,
  resolve: entriesIn('dist', 'js'),
  test: {
    name,
    include: [`test/${name}/**/*.test.ts`],
    globalSetup: 'test/support/build.ts',
    server: { deps: { external: [/\/dist\//] } },
  },
});

export default defineConfig({
  test: { testTimeout: 120_000, hookTimeout: 600_000, projects: [unit, ...EXTRA.map(extra)] },
});
