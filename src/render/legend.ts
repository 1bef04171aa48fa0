import { groundColor, heatColor } from './backdrop.js';
import { type Color, INK } from './palette.js';
import { heatShare, type Shading } from './shading.js';
import { box, moved, type Point, type Shape, textWidth } from './shapes.js';
import type { LegendEntry, Sheet } from './sheet.js';
import { flow, formatNumber, formatRange, shorten } from './text.js';

const TEXT_SIZE = 13;
const LINE_HEIGHT = 24;
const SAMPLE_GAP = 6;
const ENTRY_GAP = 16;
const RAMP_STEPS = 16;
const RAMP_STEP_WIDTH = 5;

/** Adds the shades of the ground and of the heat map to the legend. */
export function explainShades(sheet: Sheet, shading: Shading, heatLabel: string): void {
  const { costs, manyCosts, heat, heatRange } = shading;
  const groundShows = !heat || heat.some((value, patch) => value < 0 && shading.ground[patch] > 0);
  if (groundShows && manyCosts) explainRamp(sheet, `cost ${formatRange(costs[0], costs[1])}`, groundColor);
  else if (groundShows && costs.length > 1) {
    costs.forEach((cost, i) => {
      sheet.explainColor(`cost ${formatNumber(cost)}`, groundColor(i / (costs.length - 1)));
    });
  }
  if (!heat) return;
  const label = `${heatLabel}: ${formatRange(...heatRange)}`;
  if (heatRange[0] < heatRange[1]) explainRamp(sheet, label, heatColor);
  else sheet.explainColor(label, heatColor(heatShare(heatRange[0], heatRange)));
}

function explainRamp(sheet: Sheet, label: string, colorAt: (position: number) => Color): void {
  const sample = (center: Point): Shape[] =>
    Array.from({ length: RAMP_STEPS }, (_, i) => {
      const step = box(moved(center, (i + 0.5 - RAMP_STEPS / 2) * RAMP_STEP_WIDTH, 0), RAMP_STEP_WIDTH / 2 + 0.5, 6);
      return { kind: 'polygons', polygons: [step], color: colorAt(i / (RAMP_STEPS - 1)) };
    });
  sheet.explain(label, sample, RAMP_STEPS * RAMP_STEP_WIDTH);
}

/** Sets the entries in lines, below and to the right of `corner`. */
export function layOutLegend(
  entries: readonly LegendEntry[],
  corner: Point,
  room: number,
): { shapes: Shape[]; height: number } {
  const measure = (text: string): number => textWidth(text, TEXT_SIZE);
  const fitted = entries.map((entry) => ({
    ...entry,
    label: shorten(entry.label, room - entry.sampleWidth - SAMPLE_GAP, measure),
  }));
  const widthOf = (entry: LegendEntry): number => entry.sampleWidth + SAMPLE_GAP + Math.ceil(measure(entry.label));
  const lines = flow(fitted, widthOf, room, ENTRY_GAP);
  const shapes: Shape[] = [];
  lines.forEach((line, row) => {
    let left = moved(corner, 0, (row + 0.5) * LINE_HEIGHT);
    for (const entry of line) {
      const at = moved(left, entry.sampleWidth + SAMPLE_GAP, 0);
      shapes.push(...entry.sample(moved(left, entry.sampleWidth / 2, 0)));
      shapes.push({ kind: 'text', text: entry.label, at, size: TEXT_SIZE, color: INK });
      left = moved(left, widthOf(entry) + ENTRY_GAP, 0);
    }
  });
  return { shapes, height: lines.length * LINE_HEIGHT };
}
