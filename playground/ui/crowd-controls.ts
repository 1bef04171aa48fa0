// The controls of crowd mode.
import type { App } from '../app.js';
import { MAX_TICK_RATE } from '../scene/scene.js';
import { segments, setting, slider } from './controls.js';
import { button, el, setText } from './dom.js';

export function crowdSettings({ store, paused }: App): HTMLElement[] {
  const pause = button('', () => paused.set(!paused.value));
  paused.watch(() => setText(pause, paused.value ? 'Play' : 'Pause'));
  return [
    el('div', { className: 'row' }, pause),
    slider(store, setting('crowd', 'count', 'Units'), { min: 10, max: 1000, step: 10 }),
    slider(store, setting('crowd', 'rate', 'Ticks/s'), { min: 1, max: MAX_TICK_RATE, step: 1 }),
    segments(store, setting('crowd', 'to', 'Walk to'), [
      ['random', 'Random cells'],
      ['goal', 'The goal'],
    ]),
  ];
}
