// The size of a workbook, checked before its reader allocates anything.
import { Unzip, UnzipInflate, unzipSync } from 'fflate';
import { GridrouteError } from '../../core/errors.js';
import { asCharacters } from '../common/decode.js';
import { badFormat, pastLimit, wrongSize } from '../common/faults.js';
import { checkUnpackedSize } from '../common/unpack.js';
import { MAX_WORKBOOK_CELLS } from '../limits.js';

/** Deflate expands at most about a thousandfold, so a piece this long unpacks to at most 16 MB. */
const PIECE = 16384;

/** The start of a row, or a cell with its column, which a writer may leave out. */
const ROW_OR_CELL = /<(?:\w+:)?(?:(row)|c)(?=[\s>/])(?:[^<>]{0,200}?\sr\s*=\s*["']([a-z]+))?/gi;

/** The column that letters such as AB name, from 0. */
export function columnOf(letters: string): number {
  return [...letters.toUpperCase()].reduce((column, letter) => column * 26 + letter.charCodeAt(0) - 64, 0) - 1;
}

/** Refuses an archive that is no workbook, unpacks to too much, or holds too many cells. O(unpacked size). */
export function checkWorkbookSize(bytes: Uint8Array): void {
  const sizes = statedSizes(bytes);
  if (!sizes.has('[Content_Types].xml') || ![...sizes.keys()].some((name) => /workbook\d*\.xml$/.test(name))) {
    const advice = 'unpack it, or save the sheet as .xlsx or CSV';
    throw new GridrouteError('UNSUPPORTED', `this is a ZIP archive but not an .xlsx workbook; ${advice}`);
  }
  const count = cellCounter();
  const archive = new Unzip((part) => {
    if (!part.name.endsWith('.xml')) return;
    const stated = sizes.get(part.name) ?? 0;
    let [size, rest] = [0, ''];
    part.ondata = (error, piece, isLast): void => {
      if (error) throw error;
      size += piece.length;
      if (size > stated) throw wrongSize(size, stated);
      // A tag may be split between two pieces, so the last one waits for the next piece.
      const text = rest + asCharacters(piece, 0, piece.length);
      const end = isLast ? text.length : Math.max(text.lastIndexOf('<'), text.length - 300, 0);
      count(text.slice(0, end));
      rest = text.slice(end);
    };
    part.start();
  });
  archive.register(UnzipInflate);
  for (let at = 0; at < bytes.length; at += PIECE)
    archive.push(bytes.subarray(at, at + PIECE), at + PIECE >= bytes.length);
}

/** The unpacked size of each part, as the archive states it. The reader stops a part that outgrows its size. */
function statedSizes(bytes: Uint8Array): Map<string, number> {
  const sizes = new Map<string, number>();
  let total = 0;
  unzipSync(bytes, {
    filter: ({ name, size, originalSize, compression }) => {
      // The reader takes a size of 0 for no limit. Empty data deflates to a few bytes.
      if (originalSize === 0 && compression !== 0 && (size === 0 || size > 16)) {
        throw badFormat('the workbook is damaged: a part does not state its size');
      }
      total += originalSize;
      checkUnpackedSize(total);
      sizes.set(name, originalSize);
      return false;
    },
  });
  return sizes;
}

/** Counts each row from column A to its last cell, as the reader stores it. */
function cellCounter(): (xml: string) => void {
  let [cells, width] = [0, 0];
  return (xml) => {
    for (const [, row, letters] of xml.matchAll(ROW_OR_CELL)) {
      const added = row ? 0 : Math.max(1, letters ? columnOf(letters) + 1 - width : 1);
      width = row ? 0 : width + added;
      cells += added;
      if (cells > MAX_WORKBOOK_CELLS) throw pastLimit('the workbook', MAX_WORKBOOK_CELLS, 'cells');
    }
  };
}
