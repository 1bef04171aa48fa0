// Opening maps: by the button, by dropping files, and from `gridroute playground MAP`.

import type { MapOptions } from 'gridroute/formats';
import { type App, showScene } from '../app.js';
import type { Choice, Opened } from '../files/open.js';
import { keepUsersWork } from '../files/reread.js';
import type { Scene } from '../scene/scene.js';
import { runInWorker } from '../workers.js';
import { button, byId, el, fill, setText } from './dom.js';
import { attempt, showNews } from './notices.js';
import { askForOptions } from './read-options.js';

const READING = { doing: 'Reading the map', failure: 'The map could not be opened' };

/** Files that the user gave, and how they were last read. */
interface Source {
  files: readonly File[];
  options: MapOptions;
  /** Whether `options.layer` was picked at the prompt. */
  prompted?: boolean;
  /** The scene that they gave, if they were opened. */
  opened?: Scene;
}

function present(app: App, { scene, notes }: Opened): void {
  showScene(app, scene);
  showNews(`Opened ${scene.title}`, notes.join(' '), notes.length > 0 || undefined);
}

function askForChoice({ option, choices }: Choice, choose: (options: MapOptions) => void): void {
  const dialog = byId<HTMLDialogElement>('choice');
  const isLayer = option === 'layer';
  const inputs = choices.map((value) => el('input', { type: isLayer ? 'checkbox' : 'radio', name: 'choice', value }));
  const property = byId<HTMLInputElement>('choice-property');
  const apply = byId<HTMLButtonElement>('choice-apply');
  const picked = (): string[] => inputs.filter(({ checked }) => checked).map(({ value }) => value);
  setText(byId('choice-title'), isLayer ? 'Which layers hold the walls?' : `Which ${option}?`);
  fill(byId('choices'), ...inputs.map((input) => el('label', { className: 'field' }, input, input.value)));
  property.value = '';
  byId('choice-other').hidden = !isLayer;
  apply.disabled = true;
  dialog.oninput = (): void => {
    apply.disabled = picked().length === 0 && property.value.trim() === '';
  };
  apply.onclick = (): void => {
    dialog.close();
    const [layer, wallProperty] = [picked(), property.value.trim()];
    choose(
      isLayer ? { ...(layer.length > 0 && { layer }), ...(wallProperty && { wallProperty }) } : { [option]: layer[0] },
    );
  };
  dialog.showModal();
}

/** Offers the options of the files in the panel, where they stay within reach after the notice has gone. */
function offerOptions(app: App, source: Source): () => void {
  const ask = (): void =>
    askForOptions(source.options, source.prompted === true, (options) =>
      open(app, { ...source, options, prompted: false }),
    );
  byId('source').hidden = false;
  setText(byId('source-name'), source.opened?.title ?? source.files[0].name);
  byId('source-options').onclick = ask;
  return ask;
}

function open(app: App, source: Source): void {
  const { files, options, opened } = source;
  if (files.length === 0) return;
  const remedy = button('Options', offerOptions(app, source));
  attempt({ ...READING, remedy }, async (signal) => {
    const result = await runInWorker(signal, 'openFiles', files, options);
    if (!('scene' in result)) {
      askForChoice(result, (picked) => open(app, { ...source, options: { ...options, ...picked }, prompted: true }));
      return;
    }
    const current = app.store.scene;
    const kept = opened?.title === current.title ? keepUsersWork(opened, current, result.scene) : undefined;
    const accept = (): void => {
      offerOptions(app, { ...source, opened: result.scene });
      // On a second reading the note on made-up pieces is no news.
      const notes = result.notes.filter((note) => !kept || !note.startsWith('The file names no'));
      present(app, { scene: kept?.scene ?? result.scene, notes: [...notes, ...(kept?.notes ?? [])] });
    };
    if (!result.doubtful) accept();
    else
      showNews(
        `${result.scene.title} looks like a note, not a map`,
        'The scene is unchanged.',
        button('Open it anyway', accept),
      );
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
    open(app, { files: [...(picker.files ?? [])], options: {} });
    picker.value = '';
  };
  for (const type of ['dragover', 'dragleave', 'drop'] as const) {
    document.addEventListener(type, (event) => {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      byId('drop').hidden = type !== 'dragover';
      if (type === 'drop') open(app, { files: [...event.dataTransfer.files], options: {} });
    });
  }
}
