/*
 * Symbols take their hues from the Okabe–Ito and Paul Tol sets for colour-blind readers, and also differ in shape.
 * Both ramps darken steadily, so they read in grey as well.
 */

/** A colour as 0xRRGGBB. */
export type Color = number;

export const PAPER: Color = 0xffffff;
export const INK: Color = 0x22272e;
export const WALL: Color = 0x39424e;
export const PATH: Color = 0x0072b2;
export const BEFORE: Color = 0x6b7280;
export const SMOOTHED: Color = 0xd55e00;
export const START: Color = 0x009e73;
export const GOAL: Color = 0xd55e00;
export const BLOCK: Color = 0x882255;
export const PORTAL: Color = 0xaa4499;
export const EDGE_COST: Color = 0x56b4e9;

/** The colour of each set of marks in turn. */
export const MARKS: readonly Color[] = [0xe69f00, 0x56b4e9, 0xcc79a7, 0x332288, 0x999933];

/** The colour of each route in turn. */
export const ROUTES: readonly Color[] = [
  0x0072b2, 0xd55e00, 0x009e73, 0xcc79a7, 0xe69f00, 0x332288, 0x56b4e9, 0x882255, 0x999933, 0x44aa99,
];

export const GROUND_RAMP: readonly Color[] = [0xf7f5ef, 0xe3d3a8, 0xa98f62];
export const HEAT_RAMP: readonly Color[] = [0xfdf0a8, 0xfcc96f, 0xf4976c, 0xd66b8d, 0x9553ab];

export function channels(color: Color): [number, number, number] {
  return [color >> 16, (color >> 8) & 255, color & 255];
}

export function isDark(color: Color): boolean {
  return channels(color)[1] < 0x80;
}

/** The colour that lies `share` of the way from one to another. */
export function mix(from: Color, to: Color, share: number): Color {
  const target = channels(to);
  return channels(from).reduce((sum, value, i) => sum * 256 + Math.round(value + (target[i] - value) * share), 0);
}

/** The colour at a position from 0 to 1 along a ramp. */
export function along(ramp: readonly Color[], position: number): Color {
  const scaled = position * (ramp.length - 1);
  const index = Math.min(Math.floor(scaled), ramp.length - 2);
  return mix(ramp[index], ramp[index + 1], scaled - index);
}
