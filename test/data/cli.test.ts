import { describe, expect, test } from 'vitest';
import { workspace } from '../cli/run.ts';
import { hasShared, sharedPath } from '../support/shared.ts';

const { run } = workspace();

describe.skipIf(!hasShared('movingai'))('gridroute batch on Moving AI scenarios', () => {
  test.each([
    ['arena', '--workers 1'],
    ['den520d', '--workers 2'],
    ['AR0011SR', '--workers 2 --prepare'],
  ])('matches every length of %s with %s', (name, flags) => {
    const map = sharedPath(`movingai/${name}.map`);
    const { stderr, status } = run(`batch '${map}' '${map}.scen' ${flags}`);
    expect(stderr).toMatch(/^(\d+) queries: \1 found\.\n\1 of \1 lengths match\.\n$/);
    expect(status).toBe(0);
  });
});
