// The keys that work anywhere on the page but in a dialog or a text field.
import type { App } from '../app.js';
import { MODES } from '../scene/scene.js';
import { byId } from './dom.js';
import { dismiss } from './notices.js';
import { TOOLS, ZOOM_STEP } from './toolbar.js';

function actionsOf({ store, camera, solver, tool }: App): Map<string, () => void> {
  const showHelp = (): void => byId<HTMLDialogElement>('help').showModal();
  byId('show-help').onclick = showHelp;
  const actions = new Map<string, () => void>([
    ['ctrl z', () => store.undo()],
    ['ctrl shift z', () => store.redo()],
    ['ctrl y', () => store.redo()],
    ['+', () => camera.zoom(ZOOM_STEP)],
    ['=', () => camera.zoom(ZOOM_STEP)],
    ['-', () => camera.zoom(1 / ZOOM_STEP)],
    ['0', () => camera.fit()],
    ['?', showHelp],
    ['escape', () => (solver.busy.value ? solver.cancel() : dismiss())],
  ]);
  for (const [index, mode] of MODES.entries()) {
    actions.set(`${index + 1}`, () => store.setMode(mode));
  }
  for (const entry of TOOLS) actions.set(entry.key, () => tool.set(entry.tool));
  return actions;
}

export function attachShortcuts(app: App): void {
  const actions = actionsOf(app);
  document.addEventListener('keydown', (event) => {
    if (event.target instanceof HTMLInputElement && event.target.type === 'text') return;
    if (event.defaultPrevented || event.altKey || document.querySelector('dialog[open], :popover-open')) return;
    const prefix = event.ctrlKey || event.metaKey ? `ctrl ${event.shiftKey ? 'shift ' : ''}` : '';
    const action = actions.get(prefix + event.key.toLowerCase());
    if (!action) return;
    event.preventDefault();
    action();
  });
}
