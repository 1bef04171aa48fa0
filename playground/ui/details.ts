// What the panel shows of an answer beneath its headline.
import { groupSymbol, MAX_GROUPS, type Scene } from '../scene/scene.js';
import type { BlockAnswer, GroupAnswer, PathAnswer, TourAnswer } from '../solve/answer.js';
import type { CrowdAnswer } from '../solve/crowd.js';
import type { IndexState } from '../solve/indexed-copy.js';
import type { Outcome } from '../solve/solver.js';
import { chartOf } from './chart.js';
import { type Child, el } from './dom.js';
import { counted, formatNumber } from './summaries.js';

const MAX_LISTED_STOPS = 40;

const INDEX_NOTES: Record<IndexState, string> = {
  building: 'Found by search, while the index is built.',
  repairing: 'Found by search, while the index catches up.',
  ready: 'Found with the index.',
};

/** A disc in the colour of a group or a picker. */
export function badgeOf(symbol: string, index: number): HTMLElement {
  const badge = el('span', { className: 'badge', ariaHidden: 'true' }, symbol);
  badge.style.background = `var(--group-${index % MAX_GROUPS})`;
  return badge;
}

function visitingOrder({ stops }: Scene, { result }: TourAnswer): Child {
  if (result.status !== 'found' || result.order.length === 0) return undefined;
  const items = result.order
    .slice(0, MAX_LISTED_STOPS)
    .map((stop, place) => el('li', {}, el('b', {}, `${place + 1}`), ` ${stops[stop].x}, ${stops[stop].y}`));
  const more = result.order.length - items.length;
  const properties = { className: 'order', ariaLabel: 'Visiting order', tabIndex: 0 };
  return el('ol', properties, ...items, more > 0 && el('li', {}, `${more} more`));
}

function ranking({ groups }: Scene, { result, rivals }: GroupAnswer): Child {
  if (!result) return undefined;
  const highestCost = Math.max(...result.ranking.map(({ cost }) => cost ?? 0));
  const rows = result.ranking.map(({ group, cost, optimal }) => {
    const index = rivals[group];
    const bar = el('span', { className: 'bar' });
    bar.style.width = `${(100 * (cost ?? 0)) / (highestCost || 1)}%`;
    bar.style.background = `var(--group-${index})`;
    const figure = cost === null ? 'no path' : `${optimal ? '' : '≤ '}${formatNumber(cost)}`;
    return el(
      'li',
      {},
      badgeOf(groupSymbol(groups[index].name), index),
      el('span', {}, groups[index].name),
      el('b', {}, figure),
      bar,
    );
  });
  return el('ol', { className: 'ranking', ariaLabel: 'Ranking' }, ...rows);
}

const fact = (kind: string, text: string): HTMLElement => el('li', { className: `key ${kind}` }, text);

function blockFacts({ block }: Scene, { before, detours, sealing }: BlockAnswer): Child {
  if (!('path' in before)) return undefined;
  const most = detours.reduce((largest, { extra }) => Math.max(largest, extra), 0);
  return el(
    'ul',
    { className: 'facts' },
    fact(
      'sealing',
      sealing.length > 0 ? `May not build on ${counted(sealing.length, 'cell')}` : 'Any single wall leaves a path',
    ),
    fact(
      'heat',
      most > 0
        ? `A wall on one of ${counted(detours.length, 'cell')} adds up to ${formatNumber(most)}`
        : 'No single wall makes a detour',
    ),
    block.candidates !== null && fact('candidate', 'Walls may be placed only here'),
    fact('placed', 'The walls that hurt most'),
    fact('before', 'The path without them'),
  );
}

function pathFacts({ map }: Scene, { seen }: PathAnswer, index: IndexState | undefined): Child {
  const facts = [
    index && el('li', { className: 'note', id: 'index' }, INDEX_NOTES[index]),
    seen && fact('seen', `${counted(seen.length, 'cell')} in sight of the start`),
    map.edgeCosts?.some(({ cost }) => cost < Infinity) && fact('edge', 'A step across this line may cost extra'),
    map.rules.wrap && fact('seam', 'The dashed sides are joined'),
  ].filter((item) => item instanceof Node);
  return facts.length > 0 && el('ul', { className: 'facts' }, ...facts);
}

function crowdFacts({ crowd }: Scene, { ticks, arrivals, units }: CrowdAnswer): Child {
  const stuck = units.filter((unit) => unit.stuck).length;
  const progress = crowd.to === 'goal' ? `${formatNumber(arrivals)} arrived` : `${counted(arrivals, 'goal')} reached`;
  const text = `Tick ${formatNumber(ticks)} · ${progress}${stuck > 0 ? ` · ${formatNumber(stuck)} without a path` : ''}`;
  return el('p', { className: 'note', id: 'ticks' }, text);
}

export function detailsOf({ scene, answer, samples, ms, index }: Outcome): Child[] {
  if (answer?.mode === 'path') return [pathFacts(scene, answer, index)];
  if (answer?.mode === 'crowd') return [crowdFacts(scene, answer)];
  if (answer?.mode === 'tour') return [chartOf(samples, ms), visitingOrder(scene, answer)];
  if (answer?.mode === 'group') return [ranking(scene, answer)];
  return answer?.mode === 'block' ? [blockFacts(scene, answer)] : [];
}
