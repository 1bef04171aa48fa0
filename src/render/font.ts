import { GLYPHS } from './glyphs.js';
import type { Lines, Point, Text } from './shapes.js';

/** The distance between two dots, as a share of the text's size. */
const PITCH = 0.1;
const LETTER_GAP = 1.8;
const SPACE = 3;

/**
 * Sets a text as strokes that join the neighbouring dots of each glyph, so that it is smooth at any size.
 * Accents are dropped, and a character that the font lacks is a box.
 */
export function letter({ text, at, size, color, centered, bold }: Text): Lines {
  const strokes: Point[][] = [];
  let left = 0;
  for (const character of text
    .normalize('NFD')
    .replace(/[\u0300-\u036f]/g, '')
    .replace(/[‐-―−]/g, '-')) {
    if (character === ' ') {
      left += SPACE;
      continue;
    }
    const rows = (GLYPHS[character] ?? GLYPHS['\ufffd']).split(' ');
    for (const stroke of joinDots(rows)) strokes.push(stroke.map(({ x, y }) => ({ x: left + x, y })));
    left += Math.max(...rows.map((row) => row.length)) - 1 + LETTER_GAP;
  }
  const pitch = size * PITCH;
  const shift = centered ? (LETTER_GAP - left) / 2 : 0.5;
  const place = ({ x, y }: Point): Point => ({ x: at.x + (x + shift) * pitch, y: at.y + (y - 3) * pitch * 1.08 });
  return {
    kind: 'lines',
    lines: strokes.map((stroke) => stroke.map(place)),
    width: pitch * (bold ? 1.2 : 0.85),
    color,
  };
}

/** Joins each dot to those beside and below it, and diagonally where no third dot already links the two. */
function joinDots(rows: readonly string[]): Point[][] {
  const isDot = (x: number, y: number): boolean => rows[y]?.[x] === '#';
  const strokes: Point[][] = [];
  rows.forEach((row, y) => {
    for (let x = row.indexOf('#'); x >= 0; x = row.indexOf('#', x + 1)) {
      for (const [dx, dy] of [
        [0, 0],
        [1, 0],
        [0, 1],
        [1, 1],
        [-1, 1],
      ]) {
        const linked = dx !== 0 && dy !== 0 && (isDot(x + dx, y) || isDot(x, y + 1));
        if (isDot(x + dx, y + dy) && !linked)
          strokes.push([
            { x, y },
            { x: x + dx, y: y + dy },
          ]);
      }
    }
  });
  return strokes;
}
