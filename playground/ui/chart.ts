// A tour's best cost falling and its proved bound rising, against time.
import type { Sample } from '../solve/messages.js';
import { el, svg } from './dom.js';
import { formatNumber, formatTime } from './summaries.js';

const WIDTH = 280;
const HEIGHT = 64;
const INSET = 4;

/** The lines run on this far past the end, so that where they ended can be seen. */
const TAIL = 36;

export function chartOf(samples: readonly Sample[], ms: number): HTMLElement | undefined {
  const points = samples.filter(({ cost }) => Number.isFinite(cost));
  const last = points.at(-1);
  if (last?.cost === undefined) return undefined;
  const top = Math.max(...points.map(({ cost = 0 }) => cost));
  // An early bound can be far below, and would flatten all that follows it.
  const floor = (last.bound || last.cost) - (top - (last.bound || last.cost)) * 0.6;
  const bottom = Math.max(floor, Math.min(last.cost, ...points.map(({ bound }) => bound || Infinity)));
  const end = Math.max(ms, last.ms);
  // Most of the gain comes early, so time runs on a square-root scale.
  const xOf = (at: number): number =>
    INSET + (WIDTH - INSET - TAIL) * Math.sqrt((at - points[0].ms) / (end - points[0].ms || 1));
  const yOf = (value: number): number =>
    INSET + (HEIGHT - 2 * INSET) * (top > bottom ? Math.min(1, (top - value) / (top - bottom)) : 0.5);
  const line = (series: 'cost' | 'bound'): SVGElement => {
    const steps = points.map(
      (point, i) => `${i === 0 ? `M${INSET} ` : `H${xOf(point.ms)}V`}${yOf(point[series] ?? 0)}`,
    );
    return svg('path', { class: series, d: `${steps.join('')}H${WIDTH - INSET}` });
  };
  const label = `The cost fell from ${formatNumber(top)} to ${formatNumber(last.cost)} in ${formatTime(end)}`;
  return el(
    'figure',
    { className: 'chart' },
    svg('svg', { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: 'img', 'aria-label': label }, line('cost'), line('bound')),
    el(
      'figcaption',
      {},
      el('span', { className: 'key cost' }, `Best ${formatNumber(last.cost)}`),
      el('span', { className: 'key bound' }, `Lower bound ${formatNumber(last.bound ?? 0)}`),
    ),
  );
}
