import { expect } from 'vitest';
import { expectCost, expectRoute, near } from '../support/validate.ts';
import { sameCell, withWalls } from '../support/world.ts';
import { freeCells, pathCost, score } from './oracle.ts';

/** Throws unless an answer of worstBlocks is allowed, costs what it says and holds no idle wall. */
export function expectBlocks(world, query, answer) {
  const { blocks, cost, path } = answer;
  expect(blocks.length).toBeLessThanOrEqual(query.count ?? 1);
  expect(freeCells(world, query).filter((cell) => blocks.some((block) => sameCell(block, cell)))).toEqual(blocks);
  expectCost(answer.baseCost, pathCost(world, query));
  expectCost(cost, score(world, query, blocks));
  expectRoute(withWalls(world, blocks), path, { ...query, cost });
  let at = 0;
  for (const stop of query.via ?? []) {
    at = path.findIndex((cell, i) => i >= at && sameCell(cell, stop));
    expect(at).toBeGreaterThanOrEqual(0);
  }
  const without = (block) => blocks.filter((other) => other !== block);
  expect(blocks.filter((block) => near(pathCost(withWalls(world, without(block)), query), cost))).toEqual([]);
  expect(JSON.parse(JSON.stringify(answer))).toEqual(answer);
}
