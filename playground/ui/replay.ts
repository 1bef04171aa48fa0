// Plays back the cells that a path's search visited. While it is on, they follow every edit.
import type { App } from '../app.js';
import { watchAll } from '../signal.js';
import { button, el, setText } from './dom.js';
import { counted } from './summaries.js';

/** A replay shows about this many cells a second, within these bounds on its length. */
const CELLS_PER_SECOND = 150;
const SECONDS = { least: 1.5, most: 4 };

/** `beside` shares the row of the replay's button. */
export function replayControls({ replay, solver, store }: App, beside: HTMLElement): HTMLElement {
  let frame = 0;
  const visited = (): number | undefined => {
    const answer = solver.answerFor(store.scene);
    return answer?.mode === 'path' ? answer.visited?.length : undefined;
  };
  const hold = (share: number | undefined): void => {
    cancelAnimationFrame(frame);
    replay.set(share);
  };
  const advance = (last: number): void => {
    frame = requestAnimationFrame((now) => {
      if (replay.value === undefined || replay.value === 1) return;
      const count = visited();
      const seconds = Math.max(SECONDS.least, Math.min(SECONDS.most, (count ?? 0) / CELLS_PER_SECOND));
      if (count !== undefined) replay.set(Math.min(1, replay.value + Math.max(0, now - last) / 1000 / seconds));
      advance(now);
    });
  };
  const play = (): void => {
    hold(matchMedia('(prefers-reduced-motion: reduce)').matches ? 1 : 0);
    advance(performance.now());
  };

  const position = el('input', {
    type: 'range',
    min: '0',
    max: '1',
    step: '0.002',
    ariaLabel: 'Replay position',
    id: 'position',
  });
  position.oninput = (): void => hold(position.valueAsNumber);
  const note = el('p', { className: 'note', id: 'visited' });
  const hide = button('Hide', () => hold(undefined), 'quiet');
  const scrubber = el('div', { className: 'stack' }, el('div', { className: 'field' }, position, hide), note);
  watchAll([replay, solver.outcome], () => {
    scrubber.hidden = replay.value === undefined;
    position.valueAsNumber = replay.value ?? 0;
    const count = visited() ?? 0;
    const { width, height } = store.scene.map.terrain;
    setText(
      note,
      `${counted(Math.round(count * (replay.value ?? 0)), 'cell')} visited, on a map of ${counted(width * height, 'cell')}`,
    );
  });
  return el(
    'div',
    { className: 'stack' },
    el('div', { className: 'row' }, button('▶\ufe0e Replay the search', play), beside),
    scrubber,
  );
}
