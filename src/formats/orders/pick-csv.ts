// A picking schedule as CSV: one row for each pick.
import { badArgument } from '../../core/check.js';
import { writeTable } from '../lists/route-csv.js';
import type { Schedule } from './schedule.js';
import { writeClock } from './times.js';

/**
 * The columns are picker, trip and stop; then the user's own; then x and y of the cell to stand on, the distance so far
 * in the trip, the time if there is one, and the line in the order file. The lines of orders that are left out come
 * last, with the reason in a further column. O(picks).
 */
export async function writePickCsv(schedule: Schedule): Promise<string> {
  if (!Array.isArray(schedule?.trips)) throw badArgument('schedule', 'what scheduleOf returns', schedule);
  const { trips, unserved, headings, unit, hasClock } = schedule;
  const isTimed = trips[0]?.end !== undefined;
  // Our headings give way to the user's.
  const taken = new Set(headings.map((heading) => heading.toLowerCase()));
  const ours = (...names: string[]): string[] => names.map((name) => (taken.has(name) ? `planned_${name}` : name));
  const figures = ours('x', 'y', `distance_${unit}`, ...(isTimed ? [hasClock ? 'time' : 'minutes'] : []));
  const header = [...ours('picker', 'trip', 'stop'), ...headings, ...figures, ...ours('file_line')];
  const rows = trips.flatMap(({ picker, trip, picks }) =>
    picks.map(({ stop, values, cell, distance, time, line }) => {
      const when = time === undefined ? [] : [hasClock ? writeClock(time, true) : Number((time / 60).toFixed(2))];
      return [picker, trip, stop, ...values, cell.x, cell.y, Number(distance.toFixed(2)), ...when, line];
    }),
  );
  if (unserved.length === 0) return forSpreadsheets([header, ...rows]);
  const missed = unserved.flatMap(({ lines, reason }) =>
    lines.map(({ line, values }) => ['', '', '', ...values, ...figures.map(() => ''), line, reason]),
  );
  return forSpreadsheets([[...header, ...ours('left_out')], ...rows.map((row) => [...row, '']), ...missed]);
}

/** A line break in a cell becomes a space. Without a byte order mark, Excel would garble all but ASCII. */
async function forSpreadsheets(rows: (string | number)[][]): Promise<string> {
  const csv = await writeTable(
    rows.map((row) => row.map((value) => (typeof value === 'string' ? value.replace(/[\r\n\t]+/g, ' ') : value))),
  );
  return /\P{ASCII}/u.test(csv) ? `\ufeff${csv}` : csv;
}
