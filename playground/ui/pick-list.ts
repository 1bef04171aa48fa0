// A fleet's plan in the panel: a row for each picker, and the picks of the one that is chosen.
import { type Schedule, type ScheduledTrip, writeClock } from 'gridroute/formats';
import type { App } from '../app.js';
import { watchAll } from '../signal.js';
import { badgeOf } from './details.js';
import { el, fill, setText } from './dom.js';
import { counted, formatNumber } from './summaries.js';

/** The exported lists have every pick. */
const MAX_LISTED_PICKS = 500;

/** On weighted ground, a trip's cost is not its distance. */
type Trip = ScheduledTrip & { cost: number };

const lengthOf = (distance: number, cost: number, { unit }: Schedule): string =>
  unit === 'm' ? `${formatNumber(distance)} m` : `cost ${formatNumber(cost)}`;

function totalsOf(trips: readonly Trip[], schedule: Schedule): string {
  const sum = (of: (trip: Trip) => number): number => trips.reduce((total, trip) => total + of(trip), 0);
  const end = trips.at(-1)?.end;
  return [
    counted(
      sum(({ picks }) => picks.length),
      'pick',
    ),
    lengthOf(
      Math.round(sum(({ distance }) => distance)),
      sum(({ cost }) => cost),
      schedule,
    ),
    end !== undefined && `back ${writeClock(end)}`,
  ]
    .filter(Boolean)
    .join(' · ');
}

/** The picks are numbered through all of the picker's trips, as on the map. */
function pickRows(trips: readonly Trip[], schedule: Schedule): HTMLElement[] {
  let number = 0;
  const rows = trips.flatMap(({ trip, load, distance, cost, picks }) => {
    const about = `Trip ${trip} · load ${formatNumber(load)} · ${lengthOf(distance, cost, schedule)}`;
    const listed = picks.slice(0, Math.max(0, MAX_LISTED_PICKS - number)).map(({ place, order, time }, i) => {
      const cells = [`${number + i + 1}`, place, order, time === undefined ? '' : writeClock(time)];
      return el('tr', {}, ...cells.map((text) => el('td', {}, text)));
    });
    number += picks.length;
    return listed.length > 0 ? [el('tr', {}, el('th', { colSpan: 4 }, about)), ...listed] : [];
  });
  const more = `${number - MAX_LISTED_PICKS} more are in the exported lists`;
  return number > MAX_LISTED_PICKS ? [...rows, el('tr', {}, el('th', { colSpan: 4 }, more))] : rows;
}

/** The buttons outlast each better plan, so that they can be pressed, and keep the focus, while the search runs. */
export function pickLists({ store, solver, picker }: App): HTMLElement {
  const buttons: HTMLButtonElement[] = [];
  const pickers = el('div', { className: 'pickers', role: 'group', ariaLabel: 'Pickers’ lists' });
  const table = el('table');
  const picks = el('div', { className: 'picks', tabIndex: 0, role: 'region', ariaLabel: 'Pick list' }, table);
  const section = el('div', { className: 'stack' }, pickers, picks);
  const addButton = (number: number): void => {
    const onclick = (): void => picker.set(picker.value === number ? undefined : number);
    const face = [badgeOf(`${number}`, number - 1), el('b', {}, `Picker ${number}`), el('span')];
    buttons.push(pickers.appendChild(el('button', { type: 'button', className: 'quiet', onclick }, ...face)));
  };
  watchAll([store, solver.outcome, picker], () => {
    const answer = solver.answerFor(store.scene);
    section.hidden = answer?.mode !== 'fleet' || answer.schedule.trips.length === 0;
    if (answer?.mode !== 'fleet') return;
    const { schedule, result } = answer;
    const tripsOf = (number: number | undefined): Trip[] =>
      schedule.trips.flatMap((trip, i) => (trip.picker === number ? { ...trip, cost: result.trips[i].cost } : []));
    while (buttons.length < (schedule.trips.at(-1)?.picker ?? 0)) addButton(buttons.length + 1);
    for (const [index, button] of buttons.entries()) {
      const trips = tripsOf(index + 1);
      button.hidden = trips.length === 0;
      button.ariaPressed = String(picker.value === index + 1);
      setText(button.children[2], totalsOf(trips, schedule));
    }
    fill(table, ...pickRows(tripsOf(picker.value), schedule));
    picks.hidden = !table.hasChildNodes();
  });
  return section;
}
