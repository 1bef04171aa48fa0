// The export menu: a picture, the scene, or the TypeScript that repeats the query.
import type { Schedule } from 'gridroute/formats';
import type { App } from '../app.js';
import type { Scene } from '../scene/scene.js';
import type { Answer } from '../solve/answer.js';
import { runInWorker } from '../workers.js';
import { copy } from './clipboard.js';
import { byId, el, fill, setText } from './dom.js';
import { menuItem } from './menu.js';
import { attempt } from './notices.js';

const EXPORTING = { doing: 'Exporting', failure: 'The export failed' };

/** Longer code is slow to lay out, so it is saved without being shown. */
const MAX_SHOWN_CODE = 400_000;

function save({ title }: Scene, extension: string, content: string | Uint8Array): void {
  const stem = title.replace(/\.\w+$/, '').replace(/[^\p{L}\p{N}_]+/gu, '-');
  const href = URL.createObjectURL(new Blob([content as BlobPart]));
  el('a', { href, download: `${stem.toLowerCase() || 'scene'}.${extension}` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

function showCode(scene: Scene, code: string): void {
  const text = byId<HTMLTextAreaElement>('code-text');
  text.value = code;
  setText(byId('code-copy'), 'Copy');
  byId('code-copy').onclick = async (): Promise<void> => {
    if (await copy(code)) setText(byId('code-copy'), 'Copied');
    else text.select();
  };
  byId('code-save').onclick = (): void => save(scene, 'ts', code);
  byId<HTMLDialogElement>('code').showModal();
  // Scroll to the library call, which comes after the map.
  text.scrollTop = text.scrollHeight;
}

export function attachExports({ store, solver }: App): void {
  const answerTo = (scene: Scene): Answer | undefined =>
    solver.outcome.value?.scene === scene ? solver.outcome.value.answer : undefined;
  const item = (
    title: string,
    about: string,
    work: (signal: AbortSignal, scene: Scene) => Promise<void>,
  ): HTMLElement => menuItem(title, about, () => attempt(EXPORTING, (signal) => work(signal, store.scene)));
  const firstAnswer = async (signal: AbortSignal, scene: Scene): Promise<Answer | undefined> => {
    while (solver.busy.value && !answerTo(scene) && !signal.aborted) await new Promise(requestAnimationFrame);
    return answerTo(scene);
  };
  const scheduleOf = async (signal: AbortSignal, scene: Scene): Promise<Schedule> => {
    const answer = await firstAnswer(signal, scene);
    if (answer?.mode !== 'fleet') throw new Error('there is no plan yet');
    return answer.schedule;
  };
  const lists = [
    item('Pick lists', 'A page to print for each trip, with its route', async (signal, scene) =>
      save(scene, 'html', await runInWorker(signal, 'pickLists', scene, await scheduleOf(signal, scene))),
    ),
    item('Picks as CSV', 'A row for each pick, for a spreadsheet', async (signal, scene) =>
      save(scene, 'csv', await runInWorker(signal, 'writePickCsv', await scheduleOf(signal, scene))),
    ),
  ];
  store.watch(() => {
    for (const list of lists) list.hidden = store.scene.mode !== 'fleet';
  });
  const picture = (format: 'png' | 'svg', about: string): HTMLElement =>
    item(`${format.toUpperCase()} picture`, about, async (signal, scene) => {
      save(scene, format, await runInWorker(signal, format, scene, await firstAnswer(signal, scene)));
    });
  fill(
    byId('exports'),
    ...lists,
    item('TypeScript', 'Code that repeats this query', async (signal, scene) => {
      const code = await runInWorker(signal, 'codeOf', scene);
      if (code.length > MAX_SHOWN_CODE) save(scene, 'ts', code);
      else showCode(scene, code);
    }),
    picture('png', 'The map and the answer, with a legend'),
    picture('svg', 'The same, at any size'),
    item('Scene', 'All of it, to open again; the library and the command read its map', async (signal, scene) =>
      save(scene, 'json', await runInWorker(signal, 'writeSceneFile', scene)),
    ),
  );
}
