import { describe, expect, it } from 'vitest';
import { Budget } from '../../src/core/effort.ts';
import { Random } from '../../src/core/random.ts';
import { BudgetShare } from '../../src/tour/problem/budget-share.ts';
import { nearestSites } from '../../src/tour/problem/candidate-lists.ts';
import { findPrices } from '../../src/tour/problem/prices.ts';
import { charged, runUntil } from '../../src/tour/problem/run.ts';
import { prove } from '../../src/tour/solvers/branch-and-cut/branch-and-cut.ts';
import { LinKernighan } from '../../src/tour/solvers/local-search/lin-kernighan.ts';
import { OrOpt } from '../../src/tour/solvers/local-search/or-opt.ts';
import { Ascent } from '../../src/tour/solvers/lower-bound/ascent.ts';
import { searchTour } from '../../src/tour/solvers/search-tour.ts';
import { forSeeds } from '../support/random.ts';
import { expectCost } from '../support/validate.ts';
import { expectLegal, finish, firstTour, optimumOf, randomProblem } from './problems.ts';

const honest = (best, optimum) => () => {
  if (best.proved) expectCost(best.cost, optimum);
  else if (best.bound > optimum) throw new Error(`the bound ${best.bound} is above the optimum ${optimum}`);
};

function everyStep({ costs, stopOf }) {
  const sites = [...stopOf.keys()];
  return sites
    .flatMap((from) => sites.map((to) => ({ from, to })))
    .filter(
      ({ from, to }) => from < costs.size - 1 && to > 0 && stopOf[from] !== stopOf[to] && to - from < costs.size - 1,
    );
}

describe('the solvers for large problems, on problems small enough to check', () => {
  it('branch and cut gets from a poor tour to a proof, with a true bound all the way', () => {
    let improved = 0;
    forSeeds(250, (roll) => {
      const problem = randomProblem(roll, roll.between(2, 11));
      const best = firstTour(problem);
      const [first, optimum] = [best.cost, optimumOf(problem)];
      if (first === 0) return;
      finish(prove(finish(findPrices(best)), best, everyStep(problem)), honest(best, optimum));
      expect(best.proved).toBe(true);
      expectCost(best.cost, optimum);
      expectLegal(problem, best.tour);
      improved += first > optimum;
    });
    expect(improved).toBeGreaterThan(150);
  });

  it('the ascent gives true bounds, and rules out no step of the best tour', () => {
    let ruledOut = 0;
    forSeeds(150, (roll) => {
      const problem = randomProblem(roll, roll.between(3, 11));
      const best = firstTour(problem);
      const optimum = optimumOf(problem);
      const prices = finish(findPrices(best));
      const ascent = new Ascent(prices, best);
      finish(ascent.begin(finish(nearestSites(prices, 1))));
      finish(
        ascent.round(60, () => false),
        honest(best, optimum),
      );
      if (best.proved) return;
      const steps = finish(ascent.usefulSteps(Infinity));
      ruledOut += everyStep(problem).length / (prices.symmetric ? 2 : 1) > steps.length;
      finish(prove(prices, best, steps));
      expectCost(best.cost, optimum);
    });
    expect(ruledOut).toBeGreaterThan(30);
  });

  it('the whole search proves the optimum', () => {
    forSeeds(80, (roll) => {
      const problem = randomProblem(roll, roll.between(2, 12));
      const best = firstTour(problem);
      const share = new BudgetShare(new Budget({ maxWork: 1e8 }, Infinity));
      const search = charged(searchTour(best, share), share.budget);
      finish(
        runUntil(search, () => best.proved || share.used >= 1),
        honest(best, optimumOf(problem)),
      );
      expect(best.proved).toBe(true);
      expectLegal(problem, best.tour);
    });
  });

  it.each([
    ['Lin–Kernighan', LinKernighan, { pairs: 0 }],
    ['Or-opt', OrOpt, {}],
  ])('each move and kick of %s leaves a legal tour at the cost that it tracks', (_, Search, traits) => {
    forSeeds(40, (roll) => {
      const problem = randomProblem(roll, roll.between(2, 90), traits);
      const best = firstTour(problem);
      const prices = finish(findPrices(best));
      const nearest = finish(nearestSites(prices, 6));
      const search = new Search(
        prices,
        Array.from(problem.stopOf, (_, site) => nearest.of(site)),
        new Random(1),
      );
      const price = (tour) =>
        tour.reduce(
          (sum, site, i) => (i ? sum + prices[search.undirected ? 'link' : 'step'](tour[i - 1], site) : 0),
          0,
        );
      const check = () => {
        expectLegal(problem, search.read());
        expect(Math.abs(search.cost - price(search.read()))).toBeLessThanOrEqual(1e-9 * prices.ceiling);
      };
      search.load(best.tour);
      search.cost = price(best.tour);
      for (let kicks = 0; kicks < 8; kicks++) {
        for (let before = search.cost; search.improve(); before = search.cost) {
          if (search.cost > before) throw new Error('a move made the tour more expensive');
          if (search.cost < before) check();
        }
        search.kick();
        check();
      }
    });
  });
});
