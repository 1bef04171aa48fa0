import { planCrowd } from 'gridroute';
import { expect, test } from 'vitest';
import { naiveCost } from '../support/naive.ts';
import { forSeeds } from '../support/random.ts';
import { gridOf, randomWorld } from '../support/world.ts';
import { checkPlan, optimalCost, randomUnits } from './oracle.ts';
import { someRegion } from './worlds.ts';

const KINDS = {
  '4 moves': { plain: true, weighted: false, rules: { moves: 4 } },
  '8 moves': { plain: true, rules: { moves: 8 } },
  hexes: { hex: true },
  wrapping: { wrap: true, width: 3, height: 3 },
  'one-way edges': { edges: true, edgeCosts: true },
  portals: { portals: true },
  profiles: { profiled: true, weighted: true },
};

test.each(Object.keys(KINDS))('plans on tiny maps match a search of the joint states: %s', (kind) => {
  const seen = { delayed: 0, 'no-plan': 0 };
  forSeeds(70, (roll, seed) => {
    const size = { width: roll.between(2, 4), height: roll.between(1, 3), density: roll.pick([0.1, 0.3]) };
    const world = randomWorld(roll, { ...size, bigUnit: false, ...KINDS[kind] });
    const region = someRegion(roll, world);
    const units = randomUnits(roll, world, region.length > 6 ? 2 : roll.between(2, 4), region);
    const plan = planCrowd(gridOf(world), { units }, { seed });
    expect(JSON.parse(JSON.stringify(plan))).toEqual(plan);
    const alone = units.map(({ from, to }) => naiveCost(world, from, to));
    const cutOff = [...units.keys()].filter((unit) => alone[unit] === Infinity);
    if (cutOff.length > 0) return expect(plan).toEqual({ status: 'unreachable', reason: 'no-way', units: cutOff });
    const least = optimalCost(world, units);
    if (least === Infinity) {
      seen['no-plan']++;
      expect(plan.reason).toBe('no-plan');
      const culprits = plan.units.map((unit) => units[unit]);
      return expect(optimalCost(world, culprits)).toBe(Infinity);
    }
    checkPlan(world, units, plan);
    expect(plan.optimal).toBe(true);
    expect(plan.cost).toBeCloseTo(least, 7);
    expect(plan.lowerBound).toBeCloseTo(
      alone.reduce((sum, cost) => sum + cost, 0),
      7,
    );
    if (plan.cost > plan.lowerBound) seen.delayed++;
  });
  expect(seen.delayed).toBeGreaterThan(3);
  expect(seen['no-plan']).toBeGreaterThan(0);
});
