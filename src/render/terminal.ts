import { checkFlag, checkKeys, checkWhole } from '../core/check.js';
import type { Cell } from '../topology/cell.js';
import {
  BEFORE,
  BLOCK,
  type Color,
  GOAL,
  INK,
  isDark,
  MARKS,
  PAPER,
  PATH,
  PORTAL,
  ROUTES,
  SMOOTHED,
  START,
} from './palette.js';
import type { Scene } from './scene.js';
import { printLines, Screen, type Span } from './screen.js';
import { Ground, type Key, writeEdges } from './terminal-ground.js';
import { writePath, writeTrail } from './terminal-paths.js';
import { columnsOf, flow, formatNumber, shorten } from './text.js';
import { checkScene, type View } from './view.js';

export interface TerminalOptions {
  /** The most columns. Default 80. */
  columns?: number;
  /** The most lines, title and legend included. By default there is no limit. */
  rows?: number;
  /** Add ANSI colours. Default false; the characters are the same either way. */
  color?: boolean;
}

const MARK_SYMBOLS = '◆●▲■◇';
const KEY_GAP = '   ';

/** The most characters in a picture, whatever the window. */
const MOST_COLUMNS = 1024;
const MOST_ROWS = 1024;

/** Draws a scene as lines of text, with no newline after the last. A large map is scaled down to fit. O(cells). */
export function renderTerminal(scene: Scene, options: TerminalOptions = {}): string {
  checkKeys(options, ['columns', 'rows', 'color'], 'the options of renderTerminal');
  const { columns: givenColumns = 80, rows = Infinity } = options;
  const columns = Math.min(MOST_COLUMNS, givenColumns === Infinity ? Infinity : checkWhole(givenColumns, 'columns', 1));
  if (rows !== Infinity) checkWhole(rows, 'rows', 1);
  const colored = checkFlag(options.color, 'color');
  const view = checkScene(scene);
  const title: Span[][] = view.title && rows > 3 ? [[{ text: shorten(view.title, columns) }]] : [];
  const mostLegendRows = view.legend ? Math.floor(rows / 3) : 0;
  // The legend depends on the scale and the scale on the legend's length, so give it room until it has enough.
  for (let legendRows = Math.min(1, mostLegendRows); ; ) {
    const screen = new Screen(view.plane.topology, columns, Math.min(MOST_ROWS, rows - title.length - legendRows));
    const legend = layOutKeys(writeLayers(screen, view), columns, mostLegendRows);
    const lines = [...title, ...screen.lines(), ...legend];
    if (lines.length <= rows) return printLines(lines, colored);
    legendRows = legend.length;
  }
}

/** Writes the layers bottom first, and returns the legend's keys. */
function writeLayers(screen: Screen, view: View): Key[] {
  const { labels } = view;
  const ground = new Ground(screen, view);
  ground.write();
  const groundKeys = [...ground.keys(), ...writeEdges(screen, view)];
  const keys: Key[] = [];
  const writeCells = (cells: readonly Cell[], label: string, text: string, background: Color, color = PAPER): void => {
    for (const cell of cells) screen.write(screen.placeOf(cell), { text, color, background });
    if (cells.length > 0) keys.unshift([[{ text, color, background }], label]);
  };
  const explainPath = (name: 'path' | 'before' | 'smoothed', text: string, color: Color): void => {
    if (view[name].sections.length > 0) keys.unshift([[{ text, color, background: PAPER }], labels[name]]);
  };
  writeTrail(screen, view.plane, view.before, 'o', BEFORE);
  explainPath('before', 'o', BEFORE);
  for (const [i, { label, paths }] of [...view.routes.entries()].reverse()) {
    const color = ROUTES[i % ROUTES.length];
    writePath(screen, view.plane, { sections: paths.flatMap(({ sections }) => sections), hops: [] }, { color });
    keys.unshift([[{ text: '─→', color, background: PAPER }], label]);
  }
  // A thin line is lost on a heat map's colours.
  writePath(screen, view.plane, view.path, { color: PATH, background: view.heat ? PAPER : undefined });
  explainPath('path', '─→', PATH);
  writeTrail(screen, view.plane, view.smoothed, '•', SMOOTHED);
  explainPath('smoothed', '•', SMOOTHED);
  ground.writeHotSpots();
  for (const [i, { cells, label }] of [...view.marks.entries()].reverse()) {
    const color = MARKS[i % MARKS.length];
    writeCells(cells, label, MARK_SYMBOLS[i % MARK_SYMBOLS.length], color, isDark(color) ? PAPER : INK);
  }
  writeCells(
    view.portals.flatMap(({ from, to }) => [from, to]),
    'portal',
    'O',
    PORTAL,
  );
  writeCells(view.blocks, labels.blocks, 'X', BLOCK);
  const stopKeys = writeStops(screen, view);
  writeCells([...view.goals, ...view.units.map(({ path }) => path[path.length - 1])], labels.to, 'G', GOAL);
  writeCells([...view.starts, ...view.units.map(({ path }) => path[0])], labels.from, 'S', START);
  return [...keys, ...groundKeys, ...sizeNotes(screen, view).map((note): Key => [[], note]), ...stopKeys];
}

/** What the characters cannot show: the size of the unit, the map's shape, and their own size. */
function sizeNotes({ reduced, columns, rows, hexes }: Screen, { grid, labels }: View): string[] {
  const { unitSize, clearance, hex, wrap } = grid.rules;
  const [across, down] = [grid.width / columns, grid.height / rows].map((cells) => Math.round(cells * 10) / 10);
  return [
    unitSize > 1 ? `${unitSize}×${unitSize} unit, shown by its top-left cell` : '',
    clearance > 0 ? labels.clearance || `clearance ${formatNumber(clearance)}` : '',
    hex && !hexes ? `${hex} hexes, with no room for their shift` : '',
    wrap ? `wraps ${{ x: 'left to right', y: 'top to bottom', both: 'on all sides' }[wrap]}` : '',
    reduced ? `a character is ${across}×${down} cells` : '',
  ].filter(Boolean);
}

/** Numbers the stops. One whose number would touch another number, a start or a goal is a plus sign. */
function writeStops(screen: Screen, { stops, starts, goals }: View): Key[] {
  const paint = { color: PAPER, background: PATH };
  const indexOf = ({ x, y }: Cell): number => y * (screen.columns + 2) + x;
  const ends = new Set([...starts, ...goals].map((cell) => indexOf(screen.placeOf(cell))));
  const digits = new Set<number>();
  const places = stops.map((stop) => screen.placeOf(stop));
  for (const place of places) screen.write(place, { text: '+', ...paint });
  let unnumbered = false;
  places.forEach(({ x, y }, index) => {
    const text = String(index + 1);
    const left = Math.min(x, screen.columns - text.length);
    const covered = Array.from(text, (_, i) => indexOf({ x: left + i, y }));
    if (left < 0 || covered.some((at) => ends.has(at) || digits.has(at - 1) || digits.has(at) || digits.has(at + 1))) {
      unnumbered = true;
      return;
    }
    for (const at of covered) digits.add(at);
    screen.write({ x, y }, { text, ...paint });
  });
  const keys: Key[] = unnumbered ? [[[{ text: '+', ...paint }], 'stop with no room for its number']] : [];
  const named = stops.flatMap(({ name }, i): Key[] => (name ? [[[{ text: String(i + 1), ...paint }], name]] : []));
  // Without a badge around it, a number in this key would read as a count.
  if (named.length < stops.length) keys.unshift([[{ text: 'n', ...paint }], 'nth stop visited']);
  return [...keys, ...named];
}

/** Sets the keys in lines. If they need too many, the last one says how many are left out. */
function layOutKeys(keys: readonly Key[], columns: number, mostRows: number): Span[][] {
  const widthOf = (spans: readonly Span[]): number => spans.reduce((sum, { text }) => sum + columnsOf(text), 0);
  const entries = keys
    .filter(([sample]) => widthOf(sample) + 1 < columns)
    .map(([sample, label]) => [
      ...sample,
      { text: shorten(`${sample.length > 0 ? ' ' : ''}${label}`, columns - widthOf(sample)) },
    ]);
  const lines = flow(entries, widthOf, columns, KEY_GAP.length);
  if (lines.length > mostRows) {
    const dropped = lines.splice(mostRows > 1 ? mostRows - 1 : mostRows).flat().length;
    if (mostRows > 1) lines.push([[{ text: shorten(`and ${dropped} more`, columns) }]]);
  }
  return lines.map((line) => line.flatMap((entry, i) => (i > 0 ? [{ text: KEY_GAP }, ...entry] : entry)));
}
