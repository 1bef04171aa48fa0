// Times of day, as people type them and as spreadsheets and warehouse systems export them.
import { GridrouteError, show } from '../../core/errors.js';
import { looseNumber } from '../common/numbers.js';

export const DAY = 86400;

/** A time, with its date as it was written, if it has one. */
export interface Moment {
  /** After midnight. */
  seconds: number;
  date?: string;
}

const CLOCK = /^(\d{1,2})(?:[:.h](\d\d)(?::(\d\d)(?:[.,]\d+)?)?)?\s*(?:([ap])\.?m\.?|h|uhr)?$/i;

const DATE =
  /^(\d{4}[-/.]\d\d?[-/.]\d\d?|\d\d?[-/.]\d\d?[-/.](?:\d{4}|\d\d)|\d\d?[- ]\p{L}{3,9}\.?[- ]\d{2,4}|\p{L}{3,9}\.? \d\d?,? \d{4})(?:(?:T|,? +)(.+))?$/u;

/** A spreadsheet counts days from here. Numbers from 20,000 on, the year 1954, are taken for such dates. */
const DAY_ZERO = Date.UTC(1899, 11, 30);

/** The seconds after midnight of a time such as 9:00, 9.30, 0930, 14:05:30 or 2 pm, or undefined. Hours run to 47. */
export function readClock(text: string): number | undefined {
  const parts = CLOCK.exec(
    String(text)
      .normalize('NFKC')
      .trim()
      .replace(/^(\d\d?)(\d\d)$/, '$1:$2'),
  );
  if (!parts) return undefined;
  const [hours, minutes, seconds] = parts.slice(1, 4).map((part) => Number(part ?? 0));
  const half = parts[4]?.toLowerCase();
  if (minutes > 59 || seconds > 59 || hours > (half ? 12 : 47)) return undefined;
  return (half ? (hours % 12) + (half === 'p' ? 12 : 0) : hours) * 3600 + minutes * 60 + seconds;
}

/** A time in a table. A date alone means the end of that day. A time zone is dropped: the clock is read as written. */
export function readMoment(text: string): Moment {
  const [, date, time] = (text.length < 100 && DATE.exec(text)) || [];
  if (date && !time) return { seconds: DAY, date };
  const days = date ? Number.NaN : looseNumber(text);
  if (days > 0 && days < 1) return { seconds: Math.round(days * DAY) };
  if (days >= 20000 && days < 80000) {
    const day = new Date(DAY_ZERO + Math.floor(days) * DAY * 1000).toISOString().slice(0, 10);
    return { seconds: Math.round((days % 1) * DAY) || DAY, date: day };
  }
  const seconds = readClock(date ? time.replace(/\s*(Z|UTC|[+-]\d\d:?\d\d)$/, '') : text);
  if (seconds === undefined) throw new GridrouteError('BAD_FORMAT', `${show(text)} is not a time such as 9:30`);
  return { seconds, date };
}

type DateOrder = 'day-first' | 'month-first';

/** Which of day and month comes first in a file, if dates such as 12/25/2026 show it and agree. */
export function dateOrderOf(dates: readonly string[]): DateOrder | undefined {
  const pairs = dates.flatMap((date) => (/^\d\d?[-/]\d\d?[-/]/.test(date) ? [date.split(/[-/]/).map(Number)] : []));
  const [dayFirst, monthFirst] = [0, 1].map((at) => pairs.some((pair) => pair[at] > 12));
  return dayFirst === monthFirst ? undefined : dayFirst ? 'day-first' : 'month-first';
}

/** Whether the dates are surely all one day, however each is written. */
export function areOneDay(dates: readonly string[]): boolean {
  try {
    return dates.length < 2 || new Set(dates.map((date) => dayOf(date))).size === 1;
  } catch {
    return false;
  }
}

/** The days from 1970 to a date. With dots, the day comes first; 01/02/2026 may be either, so it needs `order`. */
export function dayOf(date: string, order?: DateOrder): number {
  const [a, b, c] = date.split(/[-/.]/).map(Number);
  let time = Date.parse(`${date} UTC`);
  if (/^[\d./-]+$/.test(date)) {
    const isYearFirst = a > 31;
    const isEither = !isYearFirst && !date.includes('.') && a <= 12 && b <= 12 && a !== b;
    if (isEither && !order) {
      throw new GridrouteError(
        'AMBIGUOUS',
        `${show(date)} may have its day or its month first; write it as YYYY-MM-DD`,
      );
    }
    const [year, month, day] = isYearFirst
      ? [a, b, c]
      : b > 12 || (isEither && order === 'month-first')
        ? [c, a, b]
        : [c, b, a];
    time = Date.UTC(year < 100 ? 2000 + year : year, month - 1, day);
    if (new Date(time).getUTCMonth() !== month - 1) time = Number.NaN;
  }
  if (Number.isNaN(time)) throw new GridrouteError('BAD_FORMAT', `${show(date)} is not a date such as 2026-12-25`);
  return time / 1000 / DAY;
}

/** Seconds after midnight as 9:05, or as 9:05:30 with `showSeconds`. Times on later days say so, as in 1:30 +1d. */
export function writeClock(seconds: number, showSeconds = false): string {
  const whole = showSeconds ? Math.round(seconds) : Math.round(seconds / 60) * 60;
  const days = Math.floor(whole / DAY);
  const clock = new Date((whole - days * DAY) * 1000).toISOString().slice(11, showSeconds ? 19 : 16);
  return `${clock.replace(/^0/, '')}${days === 0 ? '' : ` ${days > 0 ? '+' : ''}${days}d`}`;
}
