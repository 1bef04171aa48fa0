// The rows at the foot of the panel that keep the options of an opened file within reach after its notice has gone.
import type { Store } from '../scene/store.js';
import { byId, setText } from './dom.js';

const ROWS = ['source', 'order-source'] as const;

/** Offers a file's options for as long as a scene with this `title` is shown. */
export function offerSource(row: (typeof ROWS)[number], name: string, title: string, ask: () => void): void {
  byId(row).hidden = false;
  byId(row).dataset.scene = title;
  setText(byId(`${row}-name`), name);
  byId(`${row}-options`).onclick = ask;
}

export function attachSourceRows(store: Store): void {
  store.watch(() => {
    for (const row of ROWS) byId(row).hidden = byId(row).dataset.scene !== store.scene.title;
  });
}
