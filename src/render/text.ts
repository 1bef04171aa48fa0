import { badArgument } from '../core/check.js';

/** Control characters, line breaks, overrides of the writing direction, and what XML cannot hold. */
const UNSAFE = /[\p{Cc}\p{Cs}\u2028-\u202e\u2066-\u2069\ufffe\uffff]/gu;
const NO_WIDTH = /[\p{Mn}\p{Me}\u200b-\u200f]/u;
const DOUBLE_WIDTH =
  /[\u1100-\u115f\u2e80-\ua4cf\uac00-\ud7a3\uf900-\ufaff\ufe30-\ufe6f\uff00-\uff60\uffe0-\uffe6\u{20000}-\u{3fffd}\p{Emoji_Presentation}]/u;

/**
 * Text that is safe to print on one line: each character that could move the cursor, start an escape sequence or
 * reorder the line is spelled out, as `\x1b` or `\u202e`. O(length).
 */
export function escapeTerminal(text: string): string {
  if (typeof text !== 'string') throw badArgument('text', 'a string', text);
  return text.replace(UNSAFE, (character) => {
    const hex = character.charCodeAt(0).toString(16);
    return hex.length <= 2 ? `\\x${hex.padStart(2, '0')}` : `\\u${hex}`;
  });
}

/** Escapes the markup characters of text that has been through `escapeTerminal`. */
export function escapeXml(text: string): string {
  return text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** The terminal columns that a text takes. */
export function columnsOf(text: string): number {
  let columns = 0;
  for (const character of text) {
    // These always take one column: Latin letters, punctuation, arrows, box lines, blocks and shapes.
    if (character < '\u0300' || /[•-…←-⋿─-◯]/.test(character)) columns++;
    else if (!NO_WIDTH.test(character)) columns += DOUBLE_WIDTH.test(character) ? 2 : 1;
  }
  return columns;
}

/** Cuts a text down to fit some room, ending it with an ellipsis if anything is lost. */
export function shorten(text: string, room: number, widthOf: (text: string) => number = columnsOf): string {
  if (widthOf(text) <= room) return text;
  let kept = '';
  let used = widthOf('…');
  for (const character of text) {
    used += widthOf(character);
    if (used > room) break;
    kept += character;
  }
  return `${kept}…`;
}

/** A number for a legend: whole numbers in full, others to four digits. */
export function formatNumber(value: number): string {
  const size = Math.abs(value);
  return String(size >= 1000 && size < 1e9 ? Math.round(value) : Number(value.toPrecision(4)));
}

export function formatRange(least: number, most: number): string {
  if (least === most) return formatNumber(least);
  const ends = [least, most].map(formatNumber);
  return (ends[0] === ends[1] ? [least, most].map((end) => Number(end.toPrecision(12))) : ends).join(' to ');
}

/** Breaks a list into lines no wider than `room`, with `gap` between items. An item too wide gets its own line. */
export function flow<T>(items: readonly T[], widthOf: (item: T) => number, room: number, gap: number): T[][] {
  const lines: T[][] = [];
  let used = Infinity;
  for (const item of items) {
    const width = widthOf(item);
    used += gap + width;
    if (used > room) {
      lines.push([]);
      used = width;
    }
    lines[lines.length - 1].push(item);
  }
  return lines;
}
