// The colours of cells, as RRGGBB, and the ways in which a user may name them.
import type { CellStyle } from 'hucre';
import { badArgument } from '../../core/check.js';

type Fill = NonNullable<CellStyle['fill']>;
type Colour = NonNullable<Extract<Fill, { type: 'pattern' }>['fgColor']>;

const [BLACK, WHITE] = ['000000', 'FFFFFF'];

/** The indexed colours 8 to 65 of ECMA-376, part 1, 18.8.27. Those from 0 to 7 repeat the first eight. */
const INDEXED = `000000 FFFFFF FF0000 00FF00 0000FF FFFF00 FF00FF 00FFFF 800000 008000 000080 808000 800080 008080 C0C0C0
808080 9999FF 993366 FFFFCC CCFFFF 660066 FF8080 0066CC CCCCFF 000080 FF00FF FFFF00 00FFFF 800080 800000 008080 0000FF
00CCFF CCFFFF CCFFCC FFFF99 99CCFF FF99CC CC99FF FFCC99 3366FF 33CCCC 99CC00 FFCC00 FF9900 FF6600 666699 969696 003366
339966 003300 333300 993300 993366 333399 333333 000000 FFFFFF`;

/** Each name of a hue, and the angle in degrees at which it ends. */
const HUES: readonly (readonly [string, number])[] = [
  ['red', 15],
  ['orange', 42],
  ['yellow', 70],
  ['green', 170],
  ['blue', 255],
  ['purple', 335],
  ['red', 360],
];

const NAMES: readonly string[] = [
  'any',
  'black',
  'grey',
  'white',
  'red',
  'orange',
  'yellow',
  'green',
  'blue',
  'purple',
];

function channelsOf(colour: string): number[] {
  return [0, 2, 4].map((at) => Number.parseInt(colour.slice(at, at + 2), 16));
}

/** A tint moves the lightness towards white or black, and keeps the hue and the saturation. */
function tinted(colour: string, tint: number): string {
  const channels = channelsOf(colour).map((channel) => channel / 255);
  const from = (Math.max(...channels) + Math.min(...channels)) / 2;
  const to = tint < 0 ? from * (1 + tint) : from + (1 - from) * tint;
  const scale = (1 - Math.abs(2 * to - 1)) / (1 - Math.abs(2 * from - 1) || 1);
  const bytes = channels.map((channel) => Math.round(255 * (to + (channel - from) * scale)));
  return bytes.map((byte) => byte.toString(16).padStart(2, '0')).join('');
}

function resolve({ rgb, theme, indexed, tint }: Colour, themeColours: readonly string[]): string {
  // A theme lists dark before light, but cells count light before dark.
  const slot = theme !== undefined && theme < 4 ? theme ^ 1 : theme;
  const fromTheme = slot === undefined ? undefined : (themeColours[slot] ?? (slot === 1 ? WHITE : undefined));
  const fromIndex = indexed === undefined ? undefined : INDEXED.split(/\s/)[indexed < 8 ? indexed : indexed - 8];
  const colour = [rgb, fromTheme, fromIndex].find((found) => /^[\da-f]{6}$/i.test(found ?? '')) ?? BLACK;
  return (tint && Math.abs(tint) <= 1 ? tinted(colour, tint) : colour).toUpperCase();
}

/** The colour of a fill, if it shows any. A hatch has the colour of its lines, and a gradient its first but white. */
export function colourOf(fill: Fill, themeColours: readonly string[] = []): string | undefined {
  if (fill.type === 'pattern') return fill.pattern === 'none' ? undefined : resolve(fill.fgColor ?? {}, themeColours);
  return fill.stops.map(({ color }) => resolve(color, themeColours)).find((colour) => colour !== WHITE) ?? WHITE;
}

/** The everyday name of a colour, however light or dark it is. */
export function colourName(colour: string): string {
  const [r, g, b] = channelsOf(colour);
  const most = Math.max(r, g, b);
  const chroma = most - Math.min(r, g, b);
  if (chroma < 12) return most < 48 ? 'black' : Math.min(r, g, b) > 250 ? 'white' : 'grey';
  const sector = most === r ? (g - b) / chroma + 6 : most === g ? (b - r) / chroma + 2 : (r - g) / chroma + 4;
  return (HUES.find(([, end]) => (sector * 60) % 360 < end) ?? HUES[0])[0];
}

/** A test for the colours that `wanted` means: any but white, those of a name, or one RRGGBB. */
export function colourTest(wanted: string): (colour: string) => boolean {
  const name = wanted.trim().toLowerCase().replace('gray', 'grey');
  if (name === 'any') return (colour) => colourName(colour) !== 'white';
  if (NAMES.includes(name)) return (colour) => colourName(colour) === name;
  const digits = /^#?(?:(?:ff|00)?([\da-f]{6})|([\da-f]{3}))$/.exec(name);
  if (!digits) throw badArgument('wallFill', `a colour such as FFCC99, or one of ${NAMES.join(', ')}`, wanted);
  const channels = channelsOf(digits[1] ?? digits[2].replace(/./g, '$&$&'));
  // Spreadsheet programs round a tint differently.
  return (colour) => channelsOf(colour).every((channel, i) => Math.abs(channel - channels[i]) <= 2);
}
