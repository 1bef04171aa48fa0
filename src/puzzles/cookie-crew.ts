import { drain } from '../core/job.js';
import { gridFromRows } from '../grid/create.js';
import { chooseGroupWith } from '../tour/choose-group.js';
import { SMALL_SOLVER } from '../tour/small-solver.js';
import type { GroupFound } from '../tour/types.js';
import type { PuzzleExplanation } from './puzzle.js';
import { Reader } from './reader.js';

export const COOKIE_CREW_EXAMPLE = `8
XJXXXXCX
XXXBXXXX
HXXXXWXX
XXCXXXXJ
XBXXWXXX
XXXXXXBX
WXXCXXXX
XXJXXXX#
`;

/** In the order that breaks a tie. */
const LETTERS: readonly string[] = ['J', 'C', 'B', 'W'];
const NAMES: readonly string[] = ['Assassin', 'Healer', 'Mage', 'Tanker'];

/** Baekjoon 22939: which letter's three cells make the shortest path from H to #? There are no walls. */
export function cookieCrew(input: string): PuzzleExplanation {
  const reader = new Reader(input);
  const size = reader.number('the size N', 4, 100);
  const board = reader.board(size, size, 'XH#JCBW', 'the header says');
  reader.end(`the header's ${size} rows`);
  const [start] = board.find('H', 1, 'the start');
  const [end] = board.find('#', 1, 'the goal');
  const groups = LETTERS.map((letter, group) => board.find(letter, 3, NAMES[group]));

  const grid = gridFromRows<string>(board.rows, { cost: () => 1 });
  const best = drain(chooseGroupWith(SMALL_SOLVER, grid, { start, groups, end })) as GroupFound;

  const label = (group: number): string => `${NAMES[group]} (${LETTERS[group]})`;
  const stops = best.order.map((stop) => groups[best.group][stop]);
  const marks = groups
    .map((cells, group) => ({ label: label(group), cells }))
    .filter((_, group) => group !== best.group);
  return {
    answer: NAMES[best.group],
    scene: { grid, from: start, to: end, path: best.path, stops, marks, labels: { path: label(best.group) } },
    figures: best.ranking.map(({ group, cost }) => ({ label: `moves for ${label(group)}`, value: cost as number })),
  };
}
