// Opening maps: by the button, by dropping files, and from `gridroute playground MAP`.
import type { MapOptions } from 'gridroute/formats';
import { type App, showScene } from '../app.js';
import type { Choice, Opened } from '../files/open.js';
import type { Scene } from '../scene/scene.js';
import { runInWorker } from '../workers.js';
import { button, byId, fill, setText } from './dom.js';
import { attempt, showNews } from './notices.js';
import { askForOptions } from './read-options.js';

const READING = { doing: 'Reading the map', failure: 'The map could not be opened' };

function present(app: App, { scene, notes }: Opened, action?: HTMLElement): void {
  showScene(app, scene);
  showNews(`Opened ${scene.title}`, notes.join(' '), action);
}

function askForChoice({ option, choices }: Choice, choose: (choice: string) => void): void {
  const dialog = byId<HTMLDialogElement>('choice');
  setText(byId('choice-title'), option === 'layer' ? 'Which layer holds the walls?' : 'Which level?');
  const entryOf = (choice: string): HTMLElement =>
    button(choice, () => {
      dialog.close();
      choose(choice);
    });
  fill(byId('choices'), ...choices.map(entryOf));
  dialog.showModal();
}

function open(app: App, files: readonly File[], options: MapOptions): void {
  if (files.length === 0) return;
  const remedy = button('Options', () => askForOptions(options, (others) => open(app, files, others)));
  attempt({ ...READING, remedy }, async (signal) => {
    const result = await runInWorker(signal, 'openFiles', files, options);
    if ('scene' in result) present(app, result, remedy);
    else askForChoice(result, (choice) => open(app, files, { ...options, [result.option]: choice }));
  });
}

/** Opens map.json, telling `arrived` of its scene just before that is shown. */
export function openServedMap(app: App, arrived: (scene: Scene) => void): void {
  attempt(READING, async (signal) => {
    const response = await fetch('map.json', { signal });
    if (!response.ok) throw new Error(`the server answered ${response.status} for map.json`);
    const opened = await runInWorker(signal, 'openServed', await response.text());
    arrived(opened.scene);
    present(app, opened);
  });
}

export function attachOpening(app: App): void {
  const picker = byId<HTMLInputElement>('files');
  byId('open').onclick = (): void => picker.click();
  picker.onchange = (): void => {
    open(app, [...(picker.files ?? [])], {});
    picker.value = '';
  };
  for (const type of ['dragover', 'dragleave', 'drop'] as const) {
    document.addEventListener(type, (event) => {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      byId('drop').hidden = type !== 'dragover';
      if (type === 'drop') open(app, [...event.dataTransfer.files], {});
    });
  }
}
