// Opening maps, and order lists with them: by the button, by dropping files, and from `gridroute playground MAP`.

import type { MapOptions } from 'gridroute/formats';
import { type App, showScene } from '../app.js';
import type { Opened } from '../files/open.js';
import { keepUsersWork } from '../files/reread.js';
import type { Scene } from '../scene/scene.js';
import { runInWorker } from '../workers.js';
import { askForChoice } from './choice.js';
import { button, byId } from './dom.js';
import { attempt, showNews } from './notices.js';
import { openOrders } from './opening-orders.js';
import { askForMapOptions } from './read-options.js';
import { attachSourceRows, offerSource } from './source-row.js';

const READING = { doing: 'Reading the map', failure: 'The map could not be opened' };

/** Files that the user gave, and how they were last read. */
interface Source {
  files: readonly File[];
  options: MapOptions;
  /** Whether `options.layer` was picked at the prompt. */
  prompted?: boolean;
  /** The scene that they gave, if they were opened. */
  opened?: Scene;
  /** An order list that came with them, and is read once the map is open. */
  orders?: File;
}

function present(app: App, { scene, notes }: Opened, action?: HTMLElement): void {
  showScene(app, scene);
  showNews(`Opened ${scene.title}`, notes.join(' '), action ?? (notes.length > 0 || undefined));
}

/** Offers the options of the files in the panel, and returns what opens their dialog. */
function offerOptions(app: App, source: Source): () => void {
  const ask = (): void =>
    askForMapOptions(source.options, source.prompted === true, (options) =>
      open(app, { ...source, options, prompted: false }),
    );
  const { opened, files } = source;
  offerSource('source', opened?.title ?? files[0].name, (opened ?? app.store.scene).title, ask);
  return ask;
}

function open(app: App, source: Source): void {
  const { files, options, opened, orders } = source;
  const remedy = button('Options', offerOptions(app, source));
  attempt({ ...READING, remedy }, async (signal) => {
    const result = await runInWorker(signal, 'openFiles', files, options);
    if (!('scene' in result)) {
      askForChoice(result, 'map', (picked) =>
        open(app, { ...source, options: { ...options, ...picked }, prompted: true }),
      );
      return;
    }
    const current = app.store.scene;
    const kept = opened?.title === current.title ? keepUsersWork(opened, current, result.scene) : undefined;
    const accept = (): void => {
      const ask = offerOptions(app, { ...source, opened: result.scene });
      // On a second reading the note on made-up pieces is no news.
      const notes = result.notes.filter((note) => !kept || !note.startsWith('The file names no'));
      // The readers put the name of an option between backticks.
      const action = notes.some((note) => note.includes('`')) ? button('Map options', ask) : undefined;
      present(app, { scene: kept?.scene ?? result.scene, notes: [...notes, ...(kept?.notes ?? [])] }, action);
      if (orders && !kept) openOrders(app, orders, {}, { notes, action });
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

/** Opens a map, an order list, or both. */
function openAny(app: App, files: readonly File[]): void {
  if (files.length === 0) return;
  attempt(READING, async (signal) => {
    const sorted = await runInWorker(signal, 'sortFiles', app.store.scene, files);
    const orders: File | undefined = files[sorted.orders];
    if (sorted.map.length === 0) openOrders(app, orders, {}, { openAsMap: () => open(app, { files, options: {} }) });
    else open(app, { files: sorted.map.map((index) => files[index]), options: {}, orders });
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
  attachSourceRows(app.store);
  const picker = byId<HTMLInputElement>('files');
  byId('open').onclick = (): void => picker.click();
  picker.onchange = (): void => {
    openAny(app, [...(picker.files ?? [])]);
    picker.value = '';
  };
  const orderPicker = byId<HTMLInputElement>('order-file');
  orderPicker.onchange = (): void => {
    for (const file of orderPicker.files ?? []) openOrders(app, file);
    orderPicker.value = '';
  };
  for (const type of ['dragover', 'dragleave', 'drop'] as const) {
    document.addEventListener(type, (event) => {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      byId('drop').hidden = type !== 'dragover';
      if (type === 'drop') openAny(app, [...event.dataTransfer.files]);
    });
  }
}
