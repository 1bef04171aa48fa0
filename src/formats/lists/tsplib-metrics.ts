// The distance functions of TSPLIB 95, section 2. Published optima depend on each rounding, and on the short π.

type Coordinates = readonly number[];
type Metric = (a: Coordinates, b: Coordinates) => number;

// biome-ignore lint/suspicious/noApproximativeNumericConstant: the format defines it so
const PI = 3.141592;
const EARTH_RADIUS = 6378.388;

const nearest = (value: number): number => Math.floor(value + 0.5);

const gap = (a: Coordinates, b: Coordinates, axis: number): number =>
  axis < a.length ? Math.abs(a[axis] - b[axis]) : 0;

const squared: Metric = (a, b) => gap(a, b, 0) ** 2 + gap(a, b, 1) ** 2 + gap(a, b, 2) ** 2;
const euclidean: Metric = (a, b) => nearest(Math.sqrt(squared(a, b)));
const manhattan: Metric = (a, b) => nearest(gap(a, b, 0) + gap(a, b, 1) + gap(a, b, 2));
const maximum: Metric = (a, b) => nearest(Math.max(gap(a, b, 0), gap(a, b, 1), gap(a, b, 2)));

/** From degrees and minutes, written DDD.MM. */
function radians(value: number): number {
  const degrees = Math.trunc(value);
  return (PI * (degrees + (5 * (value - degrees)) / 3)) / 180;
}

function geographical(a: Coordinates, b: Coordinates): number {
  const across = Math.cos(radians(a[1]) - radians(b[1]));
  const apart = Math.cos(radians(a[0]) - radians(b[0]));
  const summed = Math.cos(radians(a[0]) + radians(b[0]));
  const cosine = 0.5 * ((1 + across) * apart - (1 - across) * summed);
  return Math.floor(EARTH_RADIUS * Math.acos(Math.max(-1, Math.min(1, cosine))) + 1);
}

export const METRICS: ReadonlyMap<string, Metric> = new Map<string, Metric>([
  ['EUC_2D', euclidean],
  ['EUC_3D', euclidean],
  ['MAN_2D', manhattan],
  ['MAN_3D', manhattan],
  ['MAX_2D', maximum],
  ['MAX_3D', maximum],
  ['CEIL_2D', (a, b) => Math.ceil(Math.sqrt(squared(a, b)))],
  ['ATT', (a, b) => Math.ceil(Math.sqrt(squared(a, b) / 10))],
  ['GEO', geographical],
]);

/** Instances with time windows are published with Euclidean distances that are cut to one decimal. */
export const WINDOW_METRICS: ReadonlyMap<string, Metric> = new Map<string, Metric>([
  ...METRICS,
  ['EUC_2D', (a, b) => Math.floor(Math.sqrt(100 * squared(a, b))) / 10],
]);
