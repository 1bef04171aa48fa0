import { groundColor, heatColor } from './backdrop.js';
import { isForbidden, markedEdges } from './edges.js';
import { EDGE_COST, INK, mix, WALL } from './palette.js';
import type { Screen, Span } from './screen.js';
import { heatShare, type Shading, shade } from './shading.js';
import { formatNumber, formatRange } from './text.js';
import type { View } from './view.js';

/** The commonest ground is drawn lightly, so that a path stands out. Others take a character by their cost. */
const PLAIN = '·';
const CHEAPER = '"^\'`°';
const COSTLIER = ' ,:;~≈';
const HEAT = '.-=*%&@';
const WALL_SHADES = ' ░▒▓█';

/** Shades are rounded to this many steps, which keeps those of up to six listed costs exact. */
const STEPS = 60;

/** A sample, and the words that explain it. */
export type Key = [sample: Span[], label: string];

function stepOf(ramp: string, position: number): number {
  return Math.round(position * (ramp.length - 1));
}

function heatSpan(heat: number): Span {
  return { text: HEAT[stepOf(HEAT, heat)], color: INK, background: heatColor(heat) };
}

/** The walls, costs and heat of a map, as a screen shows them. */
export class Ground {
  private readonly screen: Screen;
  private readonly view: View;
  private readonly shading: Shading;
  /** The step of the commonest cost along COSTLIER. */
  private readonly commonest: number;

  constructor(screen: Screen, view: View) {
    const [columns, rows] = screen.hexes
      ? [view.grid.width, view.grid.height]
      : [screen.columns / screen.across, screen.rows];
    this.screen = screen;
    this.view = view;
    // When reduced, a character shows an upper and a lower patch.
    this.shading = shade(view, columns, screen.reduced ? Math.min(view.grid.height, rows * 2) : rows);
    const { ground, wall, costs } = this.shading;
    const areas = new Float64Array(COSTLIER.length);
    for (let patch = 0; costs.length > 1 && patch < ground.length; patch++) {
      areas[stepOf(COSTLIER, ground[patch])] += 1 - wall[patch];
    }
    this.commonest = areas.indexOf(Math.max(...areas));
  }

  /** Fills the screen. The few looks that a map has are each worked out once. */
  write(): void {
    const { screen } = this;
    const { across, spans, hexes } = screen;
    const { columns } = this.shading;
    const rows = hexes ? this.shading.rows : screen.rows;
    const { wall, ground, heat, costs } = this.shading;
    const looks = new Map<number, [Span, Span]>();
    for (let y = 0; y < rows; y++) {
      let upper = Math.floor((y * this.shading.rows) / rows) * columns;
      let lower = (Math.ceil(((y + 1) * this.shading.rows) / rows) - 1) * columns;
      for (let x = 0; x < columns; x++, upper++, lower++) {
        const place = hexes && screen.placeOf({ x, y });
        const at = place ? place.y * screen.columns + place.x : (y * columns + x) * across;
        const warmth = heat ? Math.max(heat[upper], heat[lower]) : -1;
        const tone = Math.round(STEPS * (warmth < 0 ? (ground[upper] + ground[lower]) / 2 : 2 + warmth));
        const block = blockOf(wall[upper], wall[lower], costs.length <= 1);
        const key = tone * 0x10000 + block.charCodeAt(0);
        const look = looks.get(key) ?? this.lookOf(tone / STEPS, block);
        looks.set(key, look);
        spans[at] = look[0];
        if (across > 1) spans[at + 1] = look[1];
      }
    }
  }

  /** Writes a thin heat map again, over the path that would hide it. */
  writeHotSpots(): void {
    const { screen, view, shading } = this;
    for (const { cell, cost } of view.hotSpots)
      screen.write(screen.placeOf(cell), heatSpan(heatShare(cost, shading.heatRange)));
  }

  keys(): Key[] {
    const { wall, costs, manyCosts, heat, heatRange } = this.shading;
    const ramp = (steps: number, spanOf: (position: number) => Span): Span[] =>
      Array.from({ length: steps }, (_, i) => spanOf(i / (steps - 1)));
    const grounds = (steps: number): Span[] => ramp(steps, (relativeCost) => this.groundSpan(relativeCost));
    const keys: Key[] = [];
    if (wall.some((share) => share > 0)) keys.push([[{ text: '█', color: WALL, background: groundColor(0) }], 'wall']);
    if (manyCosts || (this.screen.reduced && costs.length > 1)) {
      keys.push([grounds(COSTLIER.length), `cost ${formatRange(costs[0], costs[costs.length - 1])}`]);
    } else if (costs.length > 1) {
      keys.push(...grounds(costs.length).map((span, i): Key => [[span], `cost ${formatNumber(costs[i])}`]));
    }
    if (heat) {
      const sample =
        heatRange[0] < heatRange[1] ? ramp(HEAT.length, heatSpan) : [heatSpan(heatShare(heatRange[0], heatRange))];
      keys.push([sample, `${this.view.labels.heat}: ${formatRange(...heatRange)}`]);
    }
    return keys;
  }

  private groundSpan(relativeCost: number): Span {
    const step = stepOf(COSTLIER, relativeCost);
    const text = step === this.commonest ? PLAIN : (step < this.commonest ? CHEAPER : COSTLIER)[step];
    const background = groundColor(relativeCost);
    return { text, color: mix(background, INK, 0.4), background };
  }

  /** A patch's first character, and its second. `tone` is its relative cost, or 2 more than its heat. */
  private lookOf(tone: number, block: string): [Span, Span] {
    const open = tone < 2 ? this.groundSpan(tone) : heatSpan(tone - 2);
    const solid = { text: block, color: WALL, background: open.background };
    if (block !== ' ' && (block !== '░' || tone < 2)) return [solid, solid];
    if (open.text !== PLAIN) return [open, open];
    const blank = { ...open, text: ' ' };
    return [this.screen.reduced ? blank : open, blank];
  }
}

/**
 * The character for two patches, one above the other, by their shares of wall. On plain ground, where there is
 * nothing else to show, even the thinnest wall leaves a trace.
 */
function blockOf(upper: number, lower: number, isPlain: boolean): string {
  if (Math.abs(upper - lower) > 0.55) return upper > lower ? '▀' : '▄';
  return WALL_SHADES[stepOf(WALL_SHADES, (upper + lower) / 2) || Number(isPlain && upper + lower > 0)];
}

/**
 * Shows a marked edge in the spare column of the cell to its left or above it. Between hexes there is no room for more
 * than one sign for all of a cell's edges.
 */
export function writeEdges(screen: Screen, { movement, plane }: View): Key[] {
  const edges = (screen.across < 2 ? null : markedEdges(movement, 8 * movement.size)) ?? [];
  const costly = { text: '¦', color: EDGE_COST };
  const written = new Set<string>();
  // What is written last stays: upright walls, then level ones, then costs.
  const signs = edges.flatMap((edge) => {
    const { from, to } = edge;
    const [first] = [from, to].filter((cell) => plane.contains(cell)).sort((a, b) => a.y - b.y || a.x - b.x);
    if (!screen.hexes && from.x !== to.x && from.y !== to.y) return [];
    if (to.x < 0 || to.y < 0) return [];
    return [{ place: screen.placeOf(first), text: !isForbidden(edge) ? costly.text : from.y === to.y ? '|' : '_' }];
  });
  // On a heightmap nearly every edge has a cost, and the signs would only bury the path.
  const crowded = signs.filter(({ text }) => text === costly.text).length > Math.max(8, movement.openCount / 3);
  for (const sign of crowded ? ['_', '|'] : [costly.text, '_', '|']) {
    for (const { place, text } of signs) {
      if (text !== sign) continue;
      if (text === '_' && screen.spanAt(place).text === PLAIN) screen.write(place, { text });
      screen.write({ x: place.x + 1, y: place.y }, text === costly.text ? costly : { text });
      written.add(text);
    }
  }
  const keys: Key[] = written.has('_') || written.has('|') ? [[[{ text: '_|' }], 'thin wall']] : [];
  return written.has(costly.text) ? [...keys, [[costly], 'edge cost']] : keys;
}
