import { checkChoice } from '../core/check.js';
import { COOKIE_CREW_EXAMPLE, cookieCrew } from './cookie-crew.js';
import { HIDE_N_SEEK_EXAMPLE, hideNSeek } from './hide-n-seek.js';
import type { PuzzleExplanation } from './puzzle.js';
import { ROOK_EXAMPLE, rook } from './rook.js';

export type PuzzleName = 'cookie-crew' | 'hide-n-seek' | 'rook';

interface Puzzle {
  explain(input: string): PuzzleExplanation;
  example: string;
}

const PUZZLES: Record<PuzzleName, Puzzle> = {
  'cookie-crew': { explain: cookieCrew, example: COOKIE_CREW_EXAMPLE },
  'hide-n-seek': { explain: hideNSeek, example: HIDE_N_SEEK_EXAMPLE },
  rook: { explain: rook, example: ROOK_EXAMPLE },
};

export const puzzleNames: readonly PuzzleName[] = /* @__PURE__ */ Object.freeze(['cookie-crew', 'hide-n-seek', 'rook']);

function puzzleNamed(name: string): Puzzle {
  return PUZZLES[checkChoice(name, puzzleNames, "the puzzle's name")];
}

/** The line that the judge expects for one case, without its newline. O(input). */
export function solvePuzzle(name: PuzzleName | (string & {}), input: string): string {
  return explainPuzzle(name, input).answer;
}

/** The answer to one case, with its route and the figures behind it. O(input). */
export function explainPuzzle(name: PuzzleName | (string & {}), input: string): PuzzleExplanation {
  return puzzleNamed(name).explain(input);
}

/** A valid input, to try or to start from. */
export function puzzleExample(name: PuzzleName | (string & {})): string {
  return puzzleNamed(name).example;
}
