// Opening an order list, whose bins are looked up on the map that is shown.
import type { ReadOrdersOptions } from 'gridroute/formats';
import type { App } from '../app.js';
import { withFleet } from '../scene/scene.js';
import { runInWorker } from '../workers.js';
import { askForChoice } from './choice.js';
import { button, byId, setText } from './dom.js';
import { attempt, showNews } from './notices.js';
import { askForOrderOptions } from './read-options.js';
import { counted } from './summaries.js';

/** `mapNotes` are those on a floor plan that was opened together with the orders. */
export function openOrders(app: App, file: File, options: ReadOrdersOptions = {}, mapNotes: string[] = []): void {
  const ask = (): void => askForOrderOptions(options, (changed) => openOrders(app, file, changed));
  byId('order-source').hidden = false;
  setText(byId('order-source-name'), file.name);
  byId('order-source-options').onclick = ask;
  const task = {
    doing: 'Reading the orders',
    failure: 'The orders could not be opened',
    remedy: button('Options', ask),
  };
  attempt(task, async (signal) => {
    const result = await runInWorker(signal, 'readOrderList', app.store.scene, file, options);
    if (!('list' in result)) {
      askForChoice(result, 'orders', ({ sheet }) => openOrders(app, file, { ...options, sheet }, mapNotes));
      return;
    }
    const { list, start } = result;
    const notes = [...mapNotes, ...result.notes];
    app.picker.set(undefined);
    app.store.commit(withFleet({ ...app.store.scene, mode: 'fleet', ...(start && { start }) }, { list }));
    showNews(`Opened ${counted(list.orders.length, 'order')}`, notes.join(' '), notes.length > 0 || undefined);
  });
}
