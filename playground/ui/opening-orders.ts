// Opening an order list, whose bins are looked up on the map that is shown.
import type { ReadOrdersOptions } from 'gridroute/formats';
import type { App } from '../app.js';
import { withFleet } from '../scene/scene.js';
import { runInWorker } from '../workers.js';
import { askForChoice } from './choice.js';
import { button, el } from './dom.js';
import { attempt, showNews } from './notices.js';
import { askForOrderOptions } from './read-options.js';
import { offerSource } from './source-row.js';
import { counted } from './summaries.js';

/** How the file came to be opened. */
interface Origin {
  /** The notes and the button of the notice on a floor plan that came with it, which the orders' notice replaces. */
  notes?: string[];
  action?: HTMLElement;
  /** Where it only looked like an order list, this opens it as a map. */
  openAsMap?(): void;
}

export function openOrders(app: App, file: File, options: ReadOrdersOptions = {}, origin: Origin = {}): void {
  const ask = (): void => askForOrderOptions(options, (changed) => openOrders(app, file, changed));
  offerSource('order-source', file.name, app.store.scene.title, ask);
  const task = {
    doing: 'Reading the orders',
    failure: 'The orders could not be opened',
    remedy: el(
      'span',
      { className: 'row' },
      button('Options', ask),
      origin.openAsMap && button('Open as a map', origin.openAsMap),
    ),
  };
  attempt(task, async (signal) => {
    const result = await runInWorker(signal, 'readOrderList', app.store.scene, file, options);
    if (!('list' in result)) {
      askForChoice(result, 'orders', ({ sheet }) => openOrders(app, file, { ...options, sheet }, origin));
      return;
    }
    const { list, start } = result;
    const notes = [...(origin.notes ?? []), ...result.notes];
    app.picker.set(undefined);
    app.store.commit(withFleet({ ...app.store.scene, mode: 'fleet', ...(start && { start }) }, { list }));
    showNews(
      `Opened ${counted(list.orders.length, 'order')}`,
      notes.join(' '),
      origin.action ?? (notes.length > 0 || undefined),
    );
  });
}
