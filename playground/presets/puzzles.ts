// A puzzle's input as a scene that asks the puzzle's question, and can then be edited like any other.
import type { Cell, Grid } from 'gridroute';
import { explainPuzzle, type PuzzleExplanation, type PuzzleName } from 'gridroute/puzzles';
import { mapOf } from '../scene/grid.js';
import { placeDefaults } from '../scene/place-defaults.js';
import type { Scene } from '../scene/scene.js';

interface PuzzlePreset {
  title: string;
  about: string;
  pose(grid: Grid, picture: PuzzleExplanation['scene']): Partial<Scene>;
}

const CREWS = { J: 'Assassin', C: 'Healer', B: 'Mage', W: 'Tanker' };

export const PUZZLES: Record<PuzzleName, PuzzlePreset> = {
  'cookie-crew': {
    title: 'Cookie crew',
    about: 'Which letter’s three cells make the shortest walk from H to #?',
    pose: (grid) => ({
      mode: 'group',
      start: grid.markers('H')[0],
      goal: grid.markers('#')[0],
      groups: Object.entries(CREWS).map(([letter, name]) => ({ name, cells: grid.markers(letter) })),
    }),
  },
  'hide-n-seek': {
    title: 'Hide and seek',
    about: 'How few moves from G find every hider H?',
    pose: (grid) => ({
      mode: 'tour',
      start: grid.markers('G')[0],
      stops: grid.markers('H'),
      tour: { end: 'anywhere', adjacent: false },
    }),
  },
  rook: {
    title: 'The rook',
    about: 'How long is the path from $ to ? when a king blocks the worst listed square?',
    pose: (grid, { blocks = [], marks = [] }) => {
      const candidates: Cell[] = [...blocks, ...marks.flatMap(({ cells }) => cells)];
      return {
        mode: 'block',
        start: grid.markers('$')[0],
        goal: grid.markers('?')[0],
        block: { count: 1, candidates },
      };
    },
  },
};

/** The scene of one case, and the line that the judge expects for it. */
export function puzzleScene(name: PuzzleName, input: string): { scene: Scene; answer: string } {
  const { answer, scene: picture } = explainPuzzle(name, input);
  const { title, pose } = PUZZLES[name];
  return { scene: { ...placeDefaults(title, mapOf(picture.grid)), ...pose(picture.grid, picture) }, answer };
}
