// Headings that give the load of one piece, not of the whole line.
import type { Row } from '../common/table.js';

const MEASURE = 'weight|wg?t|gewicht|volume|kg|lbs?';

/** Unit weight (kg), or Weight (each), Weight (kg/unit) and kg per piece. "Weight unit" is the unit of measure. */
const PER_PIECE = new RegExp(
  `^((unit|piece|item|sku|product|stück|einzel) ?(net |gross )?(${MEASURE})` +
    `|(net |gross )?(${MEASURE}).*(each| ea\\b|(/|per) ?(unit|piece|item|pc|st)))`,
  'i',
);

export function isPerPiece(heading: string): boolean {
  return PER_PIECE.test(
    heading
      .slice(0, 100)
      .replace(/[^\p{L}/]+/gu, ' ')
      .trim(),
  );
}

/** A weight comes before a volume, as it does among the loads of whole lines. */
export function perPieceColumn({ cells }: Row): number | undefined {
  const columns = [...cells.slice(0, 1000).keys()].filter((at) => isPerPiece(cells[at]));
  return columns.find((at) => !/volume/i.test(cells[at])) ?? columns[0];
}
