import type { Cell } from '../topology/cell.js';
import { heatColor } from './backdrop.js';
import { BLOCK, type Color, GOAL, INK, MARKS, PAPER, PATH, START } from './palette.js';
import { heatShare, type Shading } from './shading.js';
import { box, distance, type Point, regular, type Shape } from './shapes.js';
import { MOST_SYMBOLS, type Sheet } from './sheet.js';
import type { View } from './view.js';

/** The most stops whose names the legend lists. */
const MOST_NAMES = 60;

/** The most starts, or goals, that carry a letter. */
const MOST_LETTERS = 40;

/** The most stops that carry a number. */
const MOST_NUMBERS = 400;

const HOT_SPOT_RADIUS = 7;

/** Each set of marks has its own outline, by its number of corners; 0 is a disc. */
const MARK_CORNERS: readonly number[] = [4, 0, 3, 6];

/** Widens a thin heat map, which a path would otherwise hide where cells are small. */
export function drawHotSpots(sheet: Sheet, { hotSpots }: View, { heatRange }: Shading): void {
  if (sheet.cellSize >= 2 * HOT_SPOT_RADIUS) return;
  const byColor = new Map<Color, Point[]>();
  for (const { cell, cost } of hotSpots.slice(-MOST_SYMBOLS)) {
    const color = heatColor(heatShare(cost, heatRange));
    if (!byColor.has(color)) byColor.set(color, []);
    byColor.get(color)?.push(sheet.centerOf(cell));
  }
  for (const [color, centers] of byColor) sheet.add([{ kind: 'discs', centers, radius: HOT_SPOT_RADIUS, color }]);
}

export function drawMarks(sheet: Sheet, view: View): void {
  view.marks.forEach(({ label, cells }, index) => {
    const color = MARKS[index % MARKS.length];
    const corners = MARK_CORNERS[index % MARK_CORNERS.length];
    if (cells.length > MOST_SYMBOLS) sheet.addCrowd(label, cells, color);
    if (cells.length > MOST_SYMBOLS || cells.length === 0) return;
    const symbol = (centers: Point[], radius: number, paint: Color): Shape =>
      corners === 0
        ? { kind: 'discs', centers, radius: radius * 0.8, color: paint }
        : { kind: 'polygons', polygons: centers.map((center) => regular(center, radius, corners)), color: paint };
    const centers = cells.map((cell) => sheet.centerOf(cell));
    const radius = sheet.scaled(0.34, cells.length > 100 ? 3 : 5);
    if (radius >= 5) sheet.add([symbol(centers, radius + 1.4, INK)]);
    sheet.add([symbol(centers, radius, color)]);
    sheet.explain(label, (center) => [symbol([center], 7.4, INK), symbol([center], 6, color)]);
  });
}

export function drawBlocks(sheet: Sheet, { blocks, labels }: View): void {
  if (blocks.length > MOST_SYMBOLS) sheet.addCrowd(labels.blocks, blocks, BLOCK);
  if (blocks.length > MOST_SYMBOLS || blocks.length === 0) return;
  const symbol = (centers: Point[], half: number): Shape[] => {
    const crosses = centers
      .map((center) => box(center, half * 0.42))
      .flatMap(([a, b, c, d]) => [
        [a, c],
        [b, d],
      ]);
    return [
      { kind: 'polygons', polygons: centers.map((center) => box(center, half + 1)), color: PAPER },
      { kind: 'polygons', polygons: centers.map((center) => box(center, half)), color: BLOCK },
      { kind: 'lines', lines: crosses, width: half * 0.24, color: PAPER },
    ];
  };
  sheet.add(
    symbol(
      blocks.map((cell) => sheet.centerOf(cell)),
      Math.max(6, sheet.cellSize / 2 - 1),
    ),
  );
  sheet.explain(labels.blocks, (center) => symbol([center], 7));
}

export function drawEnds(sheet: Sheet, { starts, goals, labels }: View): void {
  const draw = (cells: readonly Cell[], label: string, letter: string, color: Color): void => {
    if (cells.length > MOST_SYMBOLS) sheet.addCrowd(label, cells, color);
    if (cells.length > MOST_SYMBOLS || cells.length === 0) return;
    const lettered = cells.length <= MOST_LETTERS;
    const radius = sheet.scaled(0.38, lettered ? 8 : 3, 14);
    sheet.add(
      badges(
        cells.map((cell) => sheet.unitAt(cell)),
        radius,
        PAPER,
        color,
        () => (lettered ? letter : ''),
      ),
    );
    sheet.explain(label, (center) => badges([center], 8, PAPER, color, () => letter));
  };
  draw(goals, labels.to, 'G', GOAL);
  draw(starts, labels.from, 'S', START);
  // The start is drawn over the goal, but comes first in the legend.
  sheet.legend.reverse();
}

/** Numbers the stops. One whose number would cover an earlier number, the start or a goal is drawn as a dot. */
export function drawStops(sheet: Sheet, view: View): void {
  const { stops } = view;
  if (stops.length === 0) return;
  const radius = sheet.scaled(0.38, stops.length > 99 ? 9 : 8, 14);
  const taken = [...view.starts, ...view.goals].slice(0, MOST_LETTERS).map((cell) => sheet.unitAt(cell));
  const every = Math.ceil(stops.length / MOST_NUMBERS);
  const numbered: { center: Point; number: number }[] = [];
  const dots: Point[] = [];
  stops.forEach((stop, index) => {
    const center = sheet.unitAt(stop);
    if ((index + 1) % every === 0 && taken.every((other) => distance(other, center) >= radius * 1.6)) {
      taken.push(center);
      numbered.push({ center, number: index + 1 });
    } else dots.push(center);
  });
  sheet.add(badges(dots, 2.2, PATH, PAPER, () => ''));
  sheet.add(
    badges(
      numbered.map(({ center }) => center),
      radius,
      PATH,
      PAPER,
      (i) => String(numbered[i].number),
    ),
  );
  explainStops(sheet, view);
}

function explainStops(sheet: Sheet, { stops }: View): void {
  const named = stops.flatMap(({ name }, index) => (name ? [{ name, number: index + 1 }] : []));
  const listed = named.slice(0, MOST_NAMES);
  const nameless = stops.findIndex(({ name }) => !name);
  if (nameless >= 0) listed.unshift({ name: 'stop, in visiting order', number: nameless + 1 });
  for (const { name, number } of listed) {
    sheet.explain(name, (center) => badges([center], 8, PATH, PAPER, () => String(number)));
  }
  if (named.length > MOST_NAMES) sheet.explain(`and ${named.length - MOST_NAMES} more`, () => [], 0);
}

/** Discs with a rim, and a few characters on each. */
function badges(centers: Point[], radius: number, rim: Color, face: Color, textOf: (index: number) => string): Shape[] {
  const texts = centers.flatMap((center, index): Shape[] => {
    const text = textOf(index);
    const size = radius * Math.min(1.25, 2.75 / Math.max(1, text.length));
    const color = face === PAPER ? INK : PAPER;
    return text ? [{ kind: 'text', text, at: center, size, color, centered: true, bold: true }] : [];
  });
  return [
    { kind: 'discs', centers, radius: radius + 1.2, color: rim },
    { kind: 'discs', centers, radius: radius - 0.5, color: face },
    ...texts,
  ];
}
