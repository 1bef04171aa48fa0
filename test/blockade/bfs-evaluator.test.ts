import { expect, test } from 'vitest';
import { finish } from '../../src/blockade/cheapest-path.ts';
import { readProblem } from '../../src/blockade/problem.ts';
import { StepPricer } from '../../src/blockade/walls/bfs-evaluator.ts';
import { GeneralPricer } from '../../src/blockade/walls/evaluator.ts';
import { snapshot } from '../../src/grid/copy.ts';
import { movementOf } from '../../src/grid/grid.ts';
import { forSeeds } from '../support/random.ts';
import { expectCost } from '../support/validate.ts';
import { gridOf, randomOpenCell } from '../support/world.ts';
import { randomCase } from './oracle.ts';

const suspectsOf = ({ suspects }) => [...suspects.items.subarray(0, suspects.length)];

test('the pricer for plain maps agrees with the general one as walls come and go', () => {
  forSeeds(120, (roll) => {
    const { world, ends } = randomCase(roll, { maxSide: 14, plain: true, weighted: false, rules: { moves: 4 } });
    const movement = movementOf(gridOf(world));
    const via = Array.from({ length: roll.below(3) }, () => randomOpenCell(roll, world));
    const problem = readProblem(movement, { ...ends, via }, 'the test', ['via']);
    const pricers = [new StepPricer(snapshot(movement), problem), new GeneralPricer(snapshot(movement), problem)];
    for (let round = 0; round < 12; round++) {
      for (const pricer of pricers) finish(pricer.price());
      const [fast, general] = pricers;
      expectCost(fast.cost, general.cost);
      const cells = fast.cost < Infinity ? pricers.flatMap(suspectsOf) : [];
      const added = (pricer, cell) => (suspectsOf(pricer).includes(cell) ? pricer.added[cell] : 0);
      for (const cell of cells) expectCost(added(fast, cell), added(general, cell));
      const [cell, index] = [roll.pick(cells), roll.below(fast.walls.length)];
      const builds = cell !== undefined && roll.chance(0.8);
      for (const pricer of pricers) {
        if (builds) pricer.build(cell);
        else if (pricer.walls.length > 0) pricer.raze(index);
      }
      expect(fast.walls).toEqual(general.walls);
    }
  });
});
