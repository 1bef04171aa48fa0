export { explainPuzzle, type PuzzleName, puzzleExample, puzzleNames, solvePuzzle } from './catalog.js';
export type { PuzzleExplanation, PuzzleFigure } from './puzzle.js';
