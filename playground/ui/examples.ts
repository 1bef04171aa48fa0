// The menu of examples, and the dialog into which a puzzle's input is pasted.
import { type PuzzleName, puzzleExample, puzzleNames } from 'gridroute/puzzles';
import { type App, showScene } from '../app.js';
import { sentenceOf } from '../errors.js';
import { PRESETS } from '../presets/index.js';
import { PUZZLES, puzzleScene } from '../presets/puzzles.js';
import { byId, el, fill, setText } from './dom.js';
import { menuItem } from './menu.js';
import { dismiss, showNews } from './notices.js';

/** What was last typed for each puzzle. */
const inputs = new Map<PuzzleName, string>();

function askForPuzzle(app: App, name: PuzzleName): void {
  const dialog = byId<HTMLDialogElement>('puzzle');
  const input = byId<HTMLTextAreaElement>('puzzle-input');
  setText(byId('puzzle-title'), PUZZLES[name].title);
  setText(byId('puzzle-about'), PUZZLES[name].about);
  setText(byId('puzzle-error'), '');
  input.value = inputs.get(name) || puzzleExample(name);
  byId('puzzle-solve').onclick = (): void => {
    inputs.set(name, input.value);
    try {
      const { scene, answer } = puzzleScene(name, input.value);
      dialog.close();
      showScene(app, scene);
      showNews(`The puzzle’s answer is ${answer}`);
    } catch (error) {
      setText(byId('puzzle-error'), sentenceOf(error));
    }
  };
  dialog.showModal();
  input.select();
}

export function attachExamples(app: App): void {
  const presets = PRESETS.map(({ title, about, create }) =>
    menuItem(title, about, () => {
      dismiss();
      showScene(app, create());
    }),
  );
  const puzzles = puzzleNames.map((name) =>
    menuItem(PUZZLES[name].title, PUZZLES[name].about, () => askForPuzzle(app, name)),
  );
  fill(byId('examples'), ...presets, el('h2', {}, 'Puzzles: paste any input'), ...puzzles);
}
