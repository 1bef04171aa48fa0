import type { Cell } from 'gridroute';

export interface Query {
  from: Cell;
  to: Cell;
}

export interface BenchMap {
  name: string;
  /** 0 is open and 1 a wall. */
  rows: number[][];
  /** Each has a path, with 4 moves and with 8. They are ordered from short to long. */
  queries: Query[];
}

/** Draws a whole number below its argument. */
export type Draw = (limit: number) => number;

export function seeded(seed: number): Draw {
  let state = seed * 7919 + 1;
  return (limit) => {
    state = (state * 48271) % 2147483647;
    return Math.floor((state / 2147483647) * limit);
  };
}

function fill(side: number, isWall: (x: number, y: number) => boolean): number[][] {
  return Array.from({ length: side }, (_, y) => Array.from({ length: side }, (_, x) => +isWall(x, y)));
}

/** Like a game level: smooth noise of two scales, of which the part above `level` is rock. */
export function caves(side: number, scale: number, level: number, random: Draw): number[][] {
  const layer = (step: number): ((x: number, y: number) => number) => {
    const count = Math.ceil(side / step) + 1;
    const knots = Array.from({ length: count * count }, () => random(1000) / 1000);
    return (x, y) => {
      const knot = Math.floor(y / step) * count + Math.floor(x / step);
      const along = (at: number): number => knots[at] + ((knots[at + 1] - knots[at]) * (x % step)) / step;
      return along(knot) + ((along(knot + count) - along(knot)) * (y % step)) / step;
    };
  };
  const [coarse, fine] = [layer(scale), layer(scale / 4)];
  return fill(side, (x, y) => 0.85 * coarse(x, y) + 0.15 * fine(x, y) > level);
}

/** A perfect maze whose corridors are `corridor` cells wide. */
export function maze(side: number, corridor: number, random: Draw): number[][] {
  const pitch = corridor + 1;
  const count = Math.floor(side / pitch);
  const rows = fill(side, (x, y) => x % pitch === 0 || y % pitch === 0 || Math.max(x, y) > count * pitch);
  const seen = new Set([0]);
  for (const trail = [0]; trail.length > 0; ) {
    const room = trail[trail.length - 1];
    const beside = [
      room % count > 0 ? room - 1 : -1,
      (room + 1) % count > 0 ? room + 1 : -1,
      room - count,
      room + count,
    ];
    const fresh = beside.filter((next) => next >= 0 && next < count * count && !seen.has(next));
    if (fresh.length === 0) {
      trail.pop();
      continue;
    }
    const next = fresh[random(fresh.length)];
    const later = Math.max(room, next);
    const [x, y] = [(later % count) * pitch, Math.floor(later / count) * pitch];
    for (let i = 1; i <= corridor; i++) {
      if (Math.abs(next - room) === 1) rows[y + i][x] = 0;
      else rows[y][x + i] = 0;
    }
    seen.add(next);
    trail.push(next);
  }
  return rows;
}

export function noise(side: number, percent: number, random: Draw): number[][] {
  return fill(side, () => random(100) < percent);
}

/** Square rooms, with a door in four walls of five. */
export function rooms(side: number, pitch: number, random: Draw): number[][] {
  const rows = fill(side, (x, y) => x % pitch === 0 || y % pitch === 0);
  for (let y = 0; y + pitch <= side; y += pitch) {
    for (let x = 0; x + pitch <= side; x += pitch) {
      if (x > 0 && random(5) > 0) rows[y + 1 + random(pitch - 1)][x] = 0;
      if (y > 0 && random(5) > 0) rows[y][x + 1 + random(pitch - 1)] = 0;
    }
  }
  return rows;
}

/** Gives rows a name and `count` random queries within their largest region. */
export function withQueries(name: string, rows: number[][], count: number, random: Draw): BenchMap {
  const width = rows[0].length;
  const seen = Uint8Array.from(rows.flat());
  let largest: number[] = [];
  for (let first = seen.indexOf(0); first >= 0; first = seen.indexOf(0, first)) {
    const region = [first];
    seen[first] = 1;
    for (const at of region) {
      for (const next of [at % width > 0 ? at - 1 : -1, (at + 1) % width > 0 ? at + 1 : -1, at - width, at + width]) {
        if (seen[next] !== 0) continue;
        seen[next] = 1;
        region.push(next);
      }
    }
    if (region.length > largest.length) largest = region;
  }
  const cell = (): Query['from'] => {
    const at = largest[random(largest.length)];
    return { x: at % width, y: Math.floor(at / width) };
  };
  const span = ({ from, to }: Query): number => Math.hypot(from.x - to.x, from.y - to.y);
  const queries = Array.from({ length: count }, () => ({ from: cell(), to: cell() }));
  return { name, rows, queries: queries.sort((a, b) => span(a) - span(b)) };
}

/** Stand-ins for the speed set: three game levels, a maze, noise and rooms, each 512². */
export function generateMaps(): BenchMap[] {
  const random = seeded(1);
  const maps: Record<string, number[][]> = {
    dungeon: caves(512, 24, 0.52, random),
    caverns: caves(512, 64, 0.58, random),
    islands: caves(512, 32, 0.64, random),
    maze: maze(512, 8, random),
    noise: noise(512, 20, random),
    rooms: rooms(512, 16, random),
  };
  return Object.entries(maps).map(([name, rows]) => withQueries(name, rows, 1000, random));
}
