import { expect, test } from 'vitest';
import { readProblem } from '../../src/blockade/problem.ts';
import { BfsEvaluator } from '../../src/blockade/walls/bfs-evaluator.ts';
import { GeneralEvaluator } from '../../src/blockade/walls/evaluator.ts';
import { finish } from '../../src/core/job.ts';
import { movementOf } from '../../src/grid/grid.ts';
import { fork } from '../../src/movement/movement.ts';
import { forSeeds } from '../support/random.ts';
import { expectCost } from '../support/validate.ts';
import { gridOf, randomOpenCell } from '../support/world.ts';
import { randomCase } from './oracle.ts';

const candidatesOf = ({ candidates }) => [...candidates.items.subarray(0, candidates.length)];

test('the evaluator for plain maps agrees with the general one as walls come and go', () => {
  forSeeds(120, (roll) => {
    const { world, ends } = randomCase(roll, { maxSide: 14, plain: true, weighted: false, rules: { moves: 4 } });
    const movement = movementOf(gridOf(world));
    const via = Array.from({ length: roll.below(3) }, () => randomOpenCell(roll, world));
    const problem = readProblem(movement, { ...ends, via }, 'the test', ['via']);
    const evaluators = [new BfsEvaluator(fork(movement), problem), new GeneralEvaluator(fork(movement), problem)];
    for (let round = 0; round < 12; round++) {
      for (const evaluator of evaluators) finish(evaluator.evaluate());
      const [fast, general] = evaluators;
      expectCost(fast.cost, general.cost);
      const cells = fast.cost < Infinity ? evaluators.flatMap(candidatesOf) : [];
      const added = (evaluator, cell) => (candidatesOf(evaluator).includes(cell) ? evaluator.added[cell] : 0);
      for (const cell of cells) expectCost(added(fast, cell), added(general, cell));
      const [cell, index] = [roll.pick(cells), roll.below(fast.walls.length)];
      const builds = cell !== undefined && roll.chance(0.8);
      for (const evaluator of evaluators) {
        if (builds) evaluator.addWall(cell);
        else if (evaluator.walls.length > 0) evaluator.removeWall(index);
      }
      expect(fast.walls).toEqual(general.walls);
    }
  });
});
