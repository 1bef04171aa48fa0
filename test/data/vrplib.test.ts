import { readdirSync, readFileSync } from 'node:fs';
import { orderFleet } from 'gridroute';
import { readVrp } from 'gridroute/formats';
import { describe, expect, test } from 'vitest';
import { validateOnMatrix } from '../fleet/validator.ts';
import { hasShared, sharedPath } from '../support/shared.ts';

const isThere = hasShared('vrplib');
const names = isThere ? readdirSync(sharedPath('vrplib')).filter((file) => file.endsWith('.vrp')) : [];

describe.skipIf(!isThere)('CVRPLIB', () => {
  test.each(names)('%s: the best known routes cost what is published, and a short search comes close', async (file) => {
    const { costs, query } = await readVrp(readFileSync(sharedPath(`vrplib/${file}`)));
    const solution = readFileSync(sharedPath(`vrplib/${file.replace('.vrp', '.sol')}`), 'utf8');
    const best = Number(/Cost\D*([\d.]+)/.exec(solution)[1]);
    const rows = [...solution.matchAll(/Route.*:(.*)/g)].flatMap(([, route]) => [...route.trim().split(/\s+/), 0]);
    expect(rows.reduce((sum, row, i) => sum + costs[rows[i - 1] ?? 0][row], 0)).toBeCloseTo(best, 6);
    const plan = orderFleet(costs, query, { maxWork: 1e8 });
    validateOnMatrix(costs, query, plan);
    expect(plan.unserved).toEqual([]);
    expect(plan.cost).toBeLessThan(best * (query.shift ? 1.15 : 1.06));
  });
});
