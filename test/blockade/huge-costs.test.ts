// An unavoidable cell of 1e13 must not hide the detours among costs of 1 to 3.
import { detours, gridFromRows, worstBlocks } from 'gridroute';
import { describe, expect, test } from 'vitest';
import { dice } from '../support/random.ts';

const [WIDTH, HEIGHT] = [700, 7];
const ends = { from: { x: 0, y: 3 }, to: { x: WIDTH - 1, y: 3 } };

/** A long strip with a fence across it, whose one gate costs `toll`. Only a straight step can enter the gate. */
function tollRoad(toll, fence, moves) {
  const roll = dice(fence);
  const costAt = (x, y) => (x !== fence ? roll.between(1, 3) : y === 3 ? toll : Infinity);
  const rows = Array.from({ length: HEIGHT }, (_, y) => Array.from({ length: WIDTH }, (_, x) => costAt(x, y)));
  return gridFromRows(rows, { cost: (cost) => cost, moves });
}

describe.each([4, 8].flatMap((moves) => [1, 350, WIDTH - 2].map((fence) => ({ moves, fence }))))(
  '$moves moves and a gate in column $fence',
  ({ moves, fence }) => {
    const [cheap, huge] = [1, 1e13].map((toll) => tollRoad(toll, fence, moves));
    // Doubles near 1e13 are 0.002 apart, and only whole costs add up exactly.
    const error = moves === 4 ? 0 : 0.02;

    test('each detour adds what it adds with a cheap gate', () => {
      const [wanted, actual] = [cheap, huge].map((grid) => detours(grid, ends));
      expect(actual.cells.map(({ cell }) => cell)).toEqual(wanted.cells.map(({ cell }) => cell));
      const added = ({ cells, baseCost }, i) => (cells[i].cost === null ? -1 : cells[i].cost - baseCost);
      const errors = wanted.cells.map((_, i) => Math.abs(added(actual, i) - added(wanted, i)));
      expect(Math.max(...errors)).toBeLessThanOrEqual(error);
    });

    test.each([1, 2])('%i walls add what they add with a cheap gate', (count) => {
      const small = ({ cost }, { baseCost }) => cost !== null && cost - baseCost < 1.5;
      const all = detours(cheap, ends);
      const candidates = all.cells.filter((detour) => small(detour, all)).map(({ cell }) => cell);
      const query = { ...ends, count, candidates: candidates.slice(0, 8) };
      const [wanted, actual] = [cheap, huge].map((grid) => worstBlocks(grid, query));
      expect(actual.optimal).toBe(true);
      expect(actual.blocks).toHaveLength(wanted.blocks.length);
      expect(actual.cost).toBeGreaterThan(actual.baseCost);
      expect(Math.abs(actual.cost - actual.baseCost - (wanted.cost - wanted.baseCost))).toBeLessThanOrEqual(error);
    });
  },
);
