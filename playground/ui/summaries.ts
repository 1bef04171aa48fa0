// Answers and numbers in words.
import type { Cell, UnservedReason } from 'gridroute';
import { type Schedule, writeClock } from 'gridroute/formats';
import { hiddenPieces, pieceAt } from '../scene/pieces.js';
import { type Scene, sameCell } from '../scene/scene.js';
import { costAt, WALL } from '../scene/terrain.js';
import type { Answer, BlockAnswer, FleetAnswer, GroupAnswer, PathAnswer, TourAnswer } from '../solve/answer.js';
import type { CrowdAnswer } from '../solve/crowd.js';

export interface Summary {
  /** The large figure or word. */
  value: string;
  caption: string;
  /** How sure the answer is. */
  verdict?: { text: string; proved: boolean };
}

const REASONS: Record<string, string> = {
  'start-blocked': 'The unit cannot stand on the start.',
  'goal-blocked': 'The unit cannot stand where it has to go.',
  'no-way': 'The start is cut off from where it has to go.',
  'no-order': 'No order serves every stop.',
  'none-found': 'No order that serves every stop was found.',
};

const LEFT_OUT: Record<UnservedReason, string> = {
  'too-heavy': 'Too heavy for one trip',
  'no-way': 'Out of reach',
  'no-time': 'No time in the shift, or before the due time',
  'no-room': 'No room',
};

/** The most stops that a caption names. */
const MOST_NAMED = 4;

const DECIMALS = new Intl.NumberFormat('en-GB', { maximumFractionDigits: 2 });
const FIGURES = new Intl.NumberFormat('en-GB', { maximumSignificantDigits: 2 });

export function formatNumber(value: number): string {
  return value >= 1e12 || (value > 0 && value < 0.01) ? value.toPrecision(3) : DECIMALS.format(value);
}

export function formatTime(ms: number): string {
  if (ms < 0.995) return `${FIGURES.format(ms * 1000)} µs`;
  return ms < 995 ? `${FIGURES.format(ms)} ms` : `${FIGURES.format(ms / 1000)} s`;
}

export function counted(count: number, noun: string, plural = `${noun}s`): string {
  return `${formatNumber(count)} ${count === 1 ? noun : plural}`;
}

/** A sentence to append to the notice about new walls, or nothing. */
export function movedAside(count: number): string {
  return count === 0 ? '' : ` ${counted(count, 'piece')} of other modes moved out of the way.`;
}

function noPath(reason: string): Summary {
  return { value: 'No path', caption: REASONS[reason] ?? '' };
}

function verdictOf(tour: { optimal: boolean; cost: number; lowerBound: number }): Summary['verdict'] {
  if (tour.optimal) return { text: 'Proved optimal', proved: true };
  if (tour.lowerBound <= 0) return { text: 'Best found', proved: false };
  const gap = Math.max(0.1, Math.ceil((tour.cost / tour.lowerBound - 1) * 1000) / 10);
  return { text: `At most ${formatNumber(gap)}% above optimal`, proved: false };
}

function pathSummary({ result, smoothedLength }: PathAnswer): Summary {
  if (!('path' in result)) return noPath(result.reason);
  const found = result.status === 'found';
  if (smoothedLength !== undefined) {
    return {
      value: formatNumber(smoothedLength),
      caption: `length when smoothed; cell by cell it costs ${formatNumber(result.cost)}`,
      verdict: { text: found ? 'Smoothed' : 'As close as it gets', proved: false },
    };
  }
  return {
    value: formatNumber(result.cost),
    caption: `cost of ${counted(result.path.length - 1, 'step')}`,
    verdict: { text: found ? 'Cheapest path' : 'As close as it gets', proved: found },
  };
}

function firstFew(names: readonly string[], separator: string): string {
  const more = names.length > MOST_NAMED ? ` and ${names.length - MOST_NAMED} more` : '';
  return names.slice(0, MOST_NAMED).join(separator) + more;
}

function stopsAt(cells: readonly Cell[]): string {
  const places = cells.map(({ x, y }) => `${x}, ${y}`);
  return `the ${cells.length === 1 ? 'stop' : 'stops'} at ${firstFew(places, '; ')}`;
}

function tourSummary({ stops }: Scene, { result }: TourAnswer): Summary {
  if (result.status !== 'found') return noPath(result.reason);
  if (stops.length === 0 && result.cost === 0) return { value: 'No stops', caption: 'Place some with the Stop tool.' };
  if (result.order.length === 0 && result.skipped.length > 0) {
    return { value: 'No path', caption: 'The start is cut off from every stop.' };
  }
  const skipped =
    result.skipped.length > 0 ? `. Out of reach: ${stopsAt(result.skipped.map((stop) => stops[stop]))}` : '';
  const caption = `cost of visiting ${counted(result.order.length, 'stop')}${skipped}`;
  return { value: formatNumber(result.cost), caption, verdict: verdictOf(result) };
}

function groupSummary({ groups }: Scene, { result, rivals }: GroupAnswer): Summary {
  if (!result) return { value: 'No groups', caption: 'Place some stops with the Stop tool.' };
  if (result.status !== 'found') return noPath(result.reason);
  const tied = result.ranking.filter(({ cost }) => cost !== null && cost - result.cost <= 1e-9 * result.cost);
  if (tied.length > 1) {
    const names = new Intl.ListFormat('en-GB').format(tied.map(({ group }) => groups[rivals[group]].name));
    const caption = `${names} ${tied.length === 2 ? 'both' : 'all'} cost ${formatNumber(result.cost)}`;
    return { value: 'A tie', caption, verdict: verdictOf(result) };
  }
  const caption = `wins at a cost of ${formatNumber(result.cost)}`;
  return { value: groups[rivals[result.group]].name, caption, verdict: verdictOf(result) };
}

function blockSummary({ before, result }: BlockAnswer): Summary {
  if (!('path' in before)) return noPath(before.reason);
  if (result?.status !== 'found')
    return { value: formatNumber(before.cost), caption: 'cost before any wall is placed' };
  const { blocks, cost, baseCost, optimal } = result;
  const walls = `cost with ${counted(blocks.length, 'more wall')}, up from ${formatNumber(baseCost)}`;
  return {
    value: formatNumber(cost),
    caption: blocks.length > 0 ? walls : 'cost with no more walls',
    verdict: { text: optimal ? 'Proved the worst' : 'Worst found', proved: optimal },
  };
}

function crowdSummary({ crowd }: Scene, { units, arrivals }: CrowdAnswer): Summary {
  const value = counted(units.length, 'unit');
  if (units.length === 0) return { value, caption: 'There is no room for a crowd.' };
  const gathering = arrivals === units.length ? 'have gathered at the goal' : 'are walking to the goal';
  const isCutOff = crowd.to === 'goal' && units.every(({ stuck }) => stuck);
  const doing =
    crowd.to === 'random' ? 'are walking to random cells' : isCutOff ? 'have no path to the goal' : gathering;
  const fewer = units.length < crowd.count ? `. There is no room for ${formatNumber(crowd.count)}` : '';
  return { value, caption: doing + fewer };
}

/** A sentence for each reason why orders are left out, which names them. */
function leftOut({ fleet }: Scene, { unserved }: Schedule): string[] {
  return Object.entries(LEFT_OUT).flatMap(([reason, words]) => {
    const missed = unserved.filter((order) => order.reason === reason);
    if (missed.length === 0) return [];
    const [ids, cells] = [missed.map(({ order }) => order), missed.map(({ lines }) => lines[0].cells[0])];
    return `${words}: ${fleet.list ? firstFew(ids, ', ') : stopsAt(cells)}`;
  });
}

function fleetSummary(scene: Scene, { result, schedule }: FleetAnswer): Summary {
  const { trips, unit, distance } = schedule;
  const missed = leftOut(scene, schedule);
  if (trips.length === 0) {
    return missed.length > 0
      ? { value: 'No trips', caption: missed.join('. ') }
      : { value: 'No orders', caption: 'Open an order list, or place some stops with the Stop tool.' };
  }
  const served = trips.reduce((sum, { orders }) => sum + orders.length, 0);
  const work = `${counted(served, 'order')} in ${counted(trips.length, 'trip')}`;
  const end = trips.reduce((latest, { end = 0 }) => Math.max(latest, end), 0);
  const verdict = { text: result.optimal ? 'Proved optimal' : 'Best found', proved: result.optimal };
  const length = formatNumber(unit === 'm' ? Math.round(distance * 10) / 10 : result.cost);
  const finish = formatNumber(result.finish);
  // The headline is the figure that the plan was chosen by.
  const [value, caption] = {
    finish:
      unit === 'm'
        ? [writeClock(end), `is when the last picker is back; ${work}, ${length}\u00a0m in all`]
        : [finish, `cost for the busiest picker; ${work}, ${length} in all`],
    cost:
      unit === 'm'
        ? [`${length} m`, `for ${work}; the last picker is back at ${writeClock(end)}`]
        : [length, `cost of ${work}; ${finish} for the busiest picker`],
  }[scene.fleet.objective];
  return { value, caption: [caption, ...missed].join('. '), verdict };
}

export function summaryOf(scene: Scene, answer: Answer): Summary {
  if (answer.mode === 'path') return pathSummary(answer);
  if (answer.mode === 'tour') return tourSummary(scene, answer);
  if (answer.mode === 'crowd') return crowdSummary(scene, answer);
  if (answer.mode === 'fleet') return fleetSummary(scene, answer);
  return answer.mode === 'group' ? groupSummary(scene, answer) : blockSummary(answer);
}

function buildingAdvice({ before, sealing, detours }: BlockAnswer, cell: Cell): string | undefined {
  if (!('path' in before)) return undefined;
  if (sealing.some((other) => sameCell(other, cell))) return 'may not build: it would leave no path';
  const detour = detours.find((other) => sameCell(other.cell, cell));
  return `may build: it adds ${detour ? formatNumber(detour.extra) : 'nothing'}`;
}

/** What is on a cell, for the line under the map. */
export function describeCell(scene: Scene, answer: Answer | undefined, cell: Cell): string {
  const cost = costAt(scene.map.terrain, cell);
  const piece = pieceAt(scene, cell);
  const marker = scene.map.markers.find(({ cells }) => cells.some((other) => sameCell(other, cell)));
  const extras = scene.map.edgeCosts?.filter(({ to, cost }) => sameCell(to, cell) && cost < Infinity) ?? [];
  const hidden = piece || cost === WALL ? undefined : hiddenPieces(scene).find((other) => sameCell(other.cell, cell));
  return [
    `${cell.x}, ${cell.y}`,
    cost === WALL ? 'wall' : `cost ${formatNumber(cost)}`,
    extras.length > 0 && `a step into it adds up to ${formatNumber(Math.max(...extras.map(({ cost }) => cost)))}`,
    hidden && `kept open for a ${hidden.kind === 'member' ? 'stop' : hidden.kind} of another mode`,
    piece?.kind === 'member' ? scene.groups[piece.group].name : piece?.kind,
    marker && `marker “${marker.name}”`,
    answer?.mode === 'block' && !piece && cost !== WALL && buildingAdvice(answer, cell),
  ]
    .filter(Boolean)
    .join(' · ');
}
