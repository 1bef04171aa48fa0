import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';

const GOOD = {
  'src/search/good.ts': "import '../grid/cell.js'; import '../prepared/x.js'; // import '../tour/x.js'",
  'src/index.ts': "export * from './tour/index.js';",
  'src/formats/good.ts': "import 'yaml'; import '../core/check.js';",
  'src/cli/good.ts': "import 'node:fs'; import '../index.js'; import '../node/index.js'; import './flags.js';",
  'bench/good.ts': "import 'gridroute'; import 'gridroute/render';",
};

const BAD = {
  'src/grid/up.ts': "import type { Flood } from '../search/flood.js';",
  'src/search/entry.ts': "import 'gridroute';",
  'src/core/package.ts': "import 'fflate';",
  'src/tour/beside.ts': "export * from '../blockade/index.js';",
  'src/render/node.ts': "await import('node:fs');",
  'src/cli/inside.ts': "import '../tour/index.js';",
  'playground/inside.ts': "import '../src/grid/graph.ts';",
  'src/stray/file.ts': '',
};

test('it names each file whose imports break the layout, and no other', () => {
  const root = mkdtempSync(join(tmpdir(), 'gridroute-imports-'));
  for (const [file, text] of Object.entries({ ...GOOD, ...BAD })) {
    mkdirSync(dirname(join(root, file)), { recursive: true });
    writeFileSync(join(root, file), text);
  }
  const args = ['--import', 'tsx', 'scripts/check-imports.ts', root];
  const { status, stderr } = spawnSync(process.execPath, args, { encoding: 'utf8' });
  rmSync(root, { recursive: true });
  expect(status).toBe(1);
  expect(stderr.match(/^[\w/]+\.ts/gm).sort()).toEqual(Object.keys(BAD).sort());
});
