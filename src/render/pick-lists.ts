// Pick lists as one HTML file that needs no other: a printed page for each trip.
import { badArgument, checkKeys } from '../core/check.js';
import type { UnservedReason } from '../fleet/types.js';
import type { Schedule, ScheduledTrip } from '../formats/orders/schedule.js';
import { writeClock } from '../formats/orders/times.js';
import type { Grid } from '../grid/grid.js';
import { landmarksOf, scheduleScene, tripScene } from './schedule-scenes.js';
import { renderSvg } from './svg.js';
import { escapeTerminal, escapeXml } from './text.js';

export interface PickListOptions {
  /** At the top of each page. Default "Pick lists". */
  title?: string;
  /** Sentences for the overview, which shows on screen and is not printed. */
  summary?: readonly string[];
}

const REASONS: Readonly<Record<UnservedReason, string>> = {
  'too-heavy': 'too heavy for one trip',
  'no-way': 'a bin cannot be reached',
  'no-time': 'cannot be picked in time',
  'no-room': 'no picker has room',
};

/** The pixels that a plan may take across and down a page, which is 96 to the inch. */
const [PLAN_WIDTH, PLAN_HEIGHT] = [680, 400];

/** The pixels down a page of A4 or Letter that the plan and the rows of its table share. */
const PAGE_HEIGHT = 760;

/** The pixels that a row takes. A row with a description may wrap onto a second line. */
const ROW_HEIGHT = { roomy: 24, dense: 20, wrapped: 25 };

/** A page holds this many rows under the plan, and about 25 that are set closer. */
const ROOMY_ROWS = 19;

const STYLE = `
@page { margin: 12mm }
body { margin: 0; font: 10.5pt/1.3 Helvetica, Arial, sans-serif; color: #000; background: #fff }
h1, h2 { margin: 0; font-size: 18pt }
p { margin: 1mm 0; overflow-wrap: anywhere }
header { display: flex; justify-content: space-between; align-items: baseline; gap: 6mm; border-bottom: 2px solid }
h2 { flex: none }
header span { overflow-wrap: anywhere; text-align: right }
svg { display: block; max-width: 100%; height: auto; margin: 0 auto }
table { width: 100%; border-collapse: collapse; font-variant-numeric: tabular-nums }
th, td { padding: 0.6mm 1.5mm; border-bottom: 1px solid #999; text-align: left; line-height: 1.15 }
th { border-color: #000; font-size: 9pt }
tr { break-inside: avoid }
.wide td, .wide th { font-size: 8pt; padding-inline: 0.8mm }
.dense td, .wrapped td { padding-block: 0.25mm; font-size: 9.5pt }
table:not(.roomy) :is(.bin, .quantity) { font-size: 10.5pt }
td { white-space: nowrap }
table td.prose { font-size: 8pt; line-height: 1.05 }
.prose, .long, .wide .text { white-space: normal }
.long, .wide .text { overflow-wrap: anywhere }
.caption { border: 0; padding-bottom: 0; font-weight: normal; text-align: right }
.number { text-align: right }
.bin, .quantity { font-size: 12pt; font-weight: bold }
.box::before { content: ""; display: block; width: 3.4mm; height: 3.4mm; border: 1.5px solid }
.trip + .trip { break-before: page }
footer { margin-top: 3mm; break-before: avoid }
@media screen {
  body { background: #ddd }
  section { box-sizing: border-box; max-width: 210mm; margin: 6mm auto; padding: 12mm; background: #fff; overflow-x: auto }
}
@media print { .overview:not(:last-child) { display: none } }`;

/** The user's text, which stays text. */
function text(value: string | number): string {
  return escapeXml(escapeTerminal(String(value).replace(/[\n\t]+/g, ' ')));
}

const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`;

const isProse = (value: string): boolean => value.length > 14 && /\s/.test(value);

function spacingOf({ picks }: ScheduledTrip): keyof typeof ROW_HEIGHT {
  if (picks.some(({ values }) => values.some(isProse))) return 'wrapped';
  return picks.length > ROOMY_ROWS ? 'dense' : 'roomy';
}

/** Writes an overview and a page for each trip. The file has no script and fetches nothing. O(trips × cells). */
export async function renderPickLists(grid: Grid, schedule: Schedule, options: PickListOptions = {}): Promise<string> {
  checkKeys(options, ['title', 'summary'], 'the options of renderPickLists');
  if (!Array.isArray(schedule?.trips)) throw badArgument('schedule', 'what scheduleOf returns', schedule);
  const { title = 'Pick lists', summary = [] } = options;
  if (!Array.isArray(summary)) throw badArgument('summary', 'a list of sentences', summary);
  const sections = [overview(schedule, title, summary, await renderSvg(scheduleScene(grid, schedule)))];
  const captions = landmarksOf(grid);
  for (const [index, trip] of schedule.trips.entries()) {
    // A long list takes room from the plan, down to a size at which the numbers of neighbouring bins still fit.
    const height = Math.max(
      Math.min(PLAN_HEIGHT, PAGE_HEIGHT - ROW_HEIGHT[spacingOf(trip)] * trip.picks.length),
      Math.min(PLAN_HEIGHT, 14 * grid.height),
    );
    const cellSize = Math.min(28, PLAN_WIDTH / grid.width, height / grid.height);
    const plan = await renderSvg(tripScene(grid, trip, captions), { cellSize: Math.max(0.001, cellSize) });
    sections.push(page(schedule, trip, `${title} · list ${index + 1} of ${schedule.trips.length}`, plan));
  }
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; img-src data:">
<title>${text(title)}</title>
<style>${STYLE}
</style>
</head>
<body>
${sections.join('\n')}
</body>
</html>
`;
}

function overview(
  { trips, unit, hasClock, unserved }: Schedule,
  title: string,
  summary: readonly string[],
  picture: string,
): string {
  const pickers = [...new Set(trips.map(({ picker }) => picker))].map((picker) => {
    const own = trips.filter((trip) => trip.picker === picker);
    const distance = Math.round(own.reduce((sum, trip) => sum + trip.distance, 0));
    const back = hasClock ? `, back at ${writeClock(own[own.length - 1].end ?? 0)}` : '';
    const work = `${counted(own.length, 'trip')}, ${counted(own.flatMap(({ picks }) => picks).length, 'pick')}`;
    return `<li>Picker ${picker}: ${work}, ${distance} ${unit}${back}</li>`;
  });
  const missed = unserved.map(({ order, reason }) => `<li>${text(order)}: ${REASONS[reason]}</li>`);
  return [
    `<section class="overview"><header><h1>${text(title)}</h1></header>`,
    ...summary.map((line) => `<p>${text(line)}</p>`),
    ...(missed.length > 0
      ? [`<p><b>${counted(missed.length, 'order')} left out:</b></p><ul>${missed.join('')}</ul>`]
      : []),
    `${picture}<ul>${pickers.join('')}</ul></section>`,
  ].join('\n');
}

function page(schedule: Schedule, trip: ScheduledTrip, title: string, plan: string): string {
  const { unit, hasClock, headings, columns } = schedule;
  const { picker, start = 0, end, due, picks, orders } = trip;
  const name = `Picker ${picker}, trip ${trip.trip} of ${schedule.trips.filter((other) => other.picker === picker).length}`;
  const facts = [
    hasClock && end !== undefined && `<b>Leave ${writeClock(start)}, back ${writeClock(end)}</b>`,
    due !== undefined && `<b>due ${writeClock(due)}</b>`,
    end !== undefined && `${Math.max(1, Math.round((end - start) / 60))} min`,
    `${Math.round(trip.distance)} ${unit}`,
    counted(picks.length, 'pick'),
    trip.load > 0 && columns.load !== undefined && `${text(headings[columns.load])} ${Number(trip.load.toFixed(3))}`,
  ];
  const lines = (order: string): number => picks.filter((pick) => pick.order === order).length;
  const carried = orders.map((order) => `<b>${text(order)}</b> (${counted(lines(order), 'pick')})`);
  return [
    `<section class="trip"><header><h2>${name}</h2><span>${text(title)}</span></header>`,
    `<p>${facts.filter(Boolean).join(' · ')}</p>`,
    plan,
    table(schedule, trip, name),
    `<footer><p>Bring back ${counted(orders.length, 'order')}: ${carried.join(', ')}</p></footer></section>`,
  ].join('\n');
}

/** The bin comes first, and then the user's other columns in their order. */
function table({ headings, columns }: Schedule, trip: ScheduledTrip, name: string): string {
  const { picks } = trip;
  const others = headings.flatMap((heading, at) => {
    if (at === columns.place) return [];
    const hasProse = picks.some(({ values }) => isProse(values[at]));
    const isNumber = picks.every(({ values }) => /^[\d.,:\s]*$/.test(values[at]));
    const kind = `${hasProse ? 'text prose' : isNumber ? 'number' : 'text'}${/^(pick |order )?(qty|quantity|units|pieces|pcs|menge)\b/i.test(heading) ? ' quantity' : ''}`;
    return [{ at, heading, kind }];
  });
  const cell = (value: string, kind: string): string =>
    `<td class="${kind}${/\S{19}/.test(value) ? ' long' : ''}">${text(value)}</td>`;
  const rows = picks.map(({ stop, place, values }) => {
    const own = others.map(({ at, kind }) => cell(values[at], kind)).join('');
    return `<tr><td class="number">${stop}</td>${cell(place, 'bin')}${own}<td class="box"></td></tr>`;
  });
  const header = others.map(({ heading, kind }) => `<th class="${kind.split(' ')[0]}">${text(heading)}</th>`).join('');
  // The head of a table is printed again on each page that it runs onto, so a loose sheet says whose it is.
  return [
    `<table class="${others.length > 7 ? 'wide' : spacingOf(trip)}"><thead>`,
    ...(picks.length > 24 || others.length > 7 || others.some(({ kind }) => kind.includes('prose'))
      ? [`<tr><th class="caption" colspan="${others.length + 3}">${name}</th></tr>`]
      : []),
    `<tr><th class="number">Stop</th><th>${text(headings[columns.place ?? -1] ?? 'Place')}</th>${header}<th>Done</th></tr>`,
    '</thead><tbody>',
    ...rows,
    '</tbody></table>',
  ].join('\n');
}
