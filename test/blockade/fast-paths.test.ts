// Each ceiling lies between the work with a fast path and the work without it.
import { createGrid, gridFromRows, worstBlocksJob, wouldSeal } from 'gridroute';
import { expect, test, vi } from 'vitest';
import { findCutCells } from '../../src/blockade/connectivity/cut-cells.ts';
import { MaxFlow } from '../../src/blockade/connectivity/max-flow.ts';
import { readProblem } from '../../src/blockade/problem.ts';
import { ReplacementPaths } from '../../src/blockade/replacement/replacement-paths.ts';
import { movementOf } from '../../src/grid/grid.ts';
import { EssentialMoves } from '../../src/movement/essential-moves.ts';
import { dice } from '../support/random.ts';

const at = (x, y) => ({ x, y });
const workOf = (task) => [...task].reduce((sum, work) => sum + work, 0);

function problemOn(grid, query) {
  const movement = movementOf(grid);
  const { legs, blockable } = readProblem(movement, query, 'the test');
  return { movement, leg: legs[0], blockable };
}

function detoursWork(grid, query) {
  const { movement, leg, blockable } = problemOn(grid, query);
  return workOf(new ReplacementPaths(movement).evaluate(leg, blockable));
}

function randomGrid(side, costs, rules = {}) {
  const roll = dice(5);
  const rows = Array.from({ length: side }, () => Array.from({ length: side }, () => roll.pick(costs)));
  return gridFromRows(rows, { cost: (cost) => cost, ...rules });
}

function proofWork(grid, query) {
  const job = worstBlocksJob(grid, query);
  job.step(Infinity);
  expect(job.result.optimal).toBe(true);
  return job.progress.work;
}

test.each([4, 8])('with %i moves all detours of a long path take a few searches', (moves) => {
  const work = detoursWork(randomGrid(120, [1, 2, 3], { moves }), { from: at(0, 0), to: at(119, 119) });
  expect(work / 120 ** 2).toBeLessThan(4);
});

test('the detours of a short path look only near it', () => {
  expect(detoursWork(createGrid(400, 400), { from: at(200, 200), to: at(210, 200) })).toBeLessThan(30_000);
});

test('where moves are two-way, cut cells take one depth-first search and no dominators', () => {
  const { movement, leg, blockable } = problemOn(createGrid(200, 200), { from: at(0, 0), to: at(199, 199) });
  expect(workOf(findCutCells(movement, leg, blockable)) / 200 ** 2).toBeLessThan(1.1);
});

test('with one-way moves, cut cells take no search for each start', () => {
  const grid = createGrid(200, 200);
  grid.blockEdge(at(5, 5), at(6, 5));
  const { movement, leg, blockable } = problemOn(grid, { from: [at(0, 0), at(0, 199)], to: at(199, 199) });
  expect(workOf(findCutCells(movement, leg, blockable)) / 200 ** 2).toBeLessThan(2.1);
});

test('wouldSeal stops once it has reached every start', () => {
  const list = vi.spyOn(EssentialMoves.prototype, 'list');
  expect(wouldSeal(createGrid(100, 100), { from: at(50, 50), to: at(54, 50), cells: [at(52, 50)] })).toBe(false);
  expect(list.mock.calls.length).toBeGreaterThan(0);
  expect(list.mock.calls.length).toBeLessThan(100);
  list.mockRestore();
});

test('a round of the maximum flow finds many paths', () => {
  const column = (x) => Array.from({ length: 60 }, (_, y) => at(x, y));
  const { movement, leg, blockable } = problemOn(createGrid(60, 60), { from: column(0), to: column(59) });
  const flow = new MaxFlow(movement, leg, blockable);
  expect(flow.cut()).toHaveLength(60);
  expect(flow.rounds).toBeLessThan(4);
});

test('walls on a small map of uniform cost are evaluated by breadth-first search', () => {
  expect(proofWork(createGrid(16, 3), { from: at(0, 1), to: at(15, 1), count: 4 })).toBeLessThan(340_000);
});

test('the proof for several walls prunes', () => {
  expect(proofWork(createGrid(20, 20), { from: at(3, 3), to: at(16, 16), count: 2 })).toBeLessThan(4000);
});
