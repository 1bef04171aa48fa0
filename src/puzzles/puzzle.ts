import type { Scene } from '../render/scene.js';

export interface PuzzleFigure {
  label: string;
  value: number | string;
}

/** An answer and what lies behind it. */
export interface PuzzleExplanation {
  /** The line that the judge expects, without its newline. */
  answer: string;
  /** The grid and the route, for any function of 'gridroute/render'. */
  scene: Scene;
  figures: PuzzleFigure[];
}
