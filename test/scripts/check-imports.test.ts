import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';

const GOOD = {
  'src/search/good.ts': "import '../map/cell.js'; import './other.js'; // import '../tour/x.js'",
  'src/index.ts': "export * from './tour/index.js';",
  'src/fleet/good.ts': "import '../tour/index.js'; import '../indexes/index.js';",
  'src/crowd/good.ts': "import '../search/good.js';",
  'src/formats/good.ts': "import 'yaml'; import '../core/check.js';",
  'src/cli/good.ts': "import 'node:fs'; import '../index.js'; import '../node/index.js'; import './flags.js';",
  'bench/good.ts': "import 'gridroute'; import 'gridroute/render';",
};

const BAD = {
  'src/map/up.ts': "import type { Flood } from '../search/flood.js';",
  'src/search/entry.ts': "import 'gridroute';",
  'src/core/package.ts': "import 'fflate';",
  'src/tour/beside.ts': "export * from '../blockade/index.js';",
  'src/tour/fleet.ts': "import '../fleet/index.js';",
  'src/crowd/tour.ts': "import '../tour/index.js';",
  'src/render/node.ts': "await import('node:fs');",
  'src/cli/inside.ts': "import '../tour/index.js';",
  'playground/inside.ts': "import '../src/map/cell.ts';",
  'src/stray/file.ts': '',
};

/** Runs the check on a project of these files. */
function check(files) {
  const root = mkdtempSync(join(tmpdir(), 'gridroute-imports-'));
  for (const [file, text] of Object.entries(files)) {
    mkdirSync(dirname(join(root, file)), { recursive: true });
    writeFileSync(join(root, file), text);
  }
  const args = ['--import', 'tsx', 'scripts/check-imports.ts', root];
  const result = spawnSync(process.execPath, args, { encoding: 'utf8' });
  rmSync(root, { recursive: true });
  return result;
}

test('it names each file whose imports break the layout, and no other', () => {
  const { status, stderr } = check({ ...GOOD, ...BAD });
  expect(status).toBe(1);
  expect(stderr.match(/^[\w/]+\.ts/gm).sort()).toEqual(Object.keys(BAD).sort());
});

test('it names each circle, whatever kind of import closes it, but not two imports of one file', () => {
  const { status, stderr } = check({
    'src/core/a.ts': "import { b } from './b.js';",
    'src/core/b.ts': "export * from './c.js';",
    'src/core/c.ts': "import type { A } from './a.js';",
    'src/map/left.ts': "import './shared.js'; import './right.js';",
    'src/map/right.ts': "import './shared.js';",
    'src/map/shared.ts': "import '../core/a.js';",
    'bench/a.ts': "await import('./b.ts');",
    'bench/b.ts': "export type { A } from './a.ts';",
  });
  expect(status).toBe(1);
  expect(stderr.trim().split('\n')).toEqual([
    'src/core/a.ts → src/core/b.ts → src/core/c.ts → src/core/a.ts: the imports form a circle',
    'bench/a.ts → bench/b.ts → bench/a.ts: the imports form a circle',
  ]);
});
