// Every orientation against a naive picture of the map: each tile's outline, as Tiled draws its grid.
import { findPath } from 'gridroute';
import { cellToPixel, gridFromTiled, pixelToCell } from 'gridroute/formats';
import { describe, expect, it } from 'vitest';
import { forSeeds } from '../support/random.js';

const range = (count) => Array.from({ length: count }, (_, i) => i);
const pairs = (list) => list.map(([x, y]) => ({ x, y }));

function outlineOf(map, x, y) {
  const { tilewidth: w, tileheight: h, orientation, skewx = 0, skewy = 0, hexsidelength: side = 0 } = map;
  const square = pairs([
    [x, y],
    [x + 1, y],
    [x + 1, y + 1],
    [x, y + 1],
  ]);
  if (orientation === 'isometric')
    return square.map((p) => ({ x: ((p.x - p.y + map.height) * w) / 2, y: ((p.x + p.y) * h) / 2 }));
  if (!map.staggeraxis) {
    const [left, top] = map.infinite ? [0, 0] : [Math.min(0, skewx * map.height), Math.min(0, skewy * map.width)];
    return square.map((p) => ({ x: p.x * w + p.y * skewx - left, y: p.y * h + p.x * skewy - top }));
  }
  if (map.staggeraxis === 'x') {
    return outlineOf({ ...map, staggeraxis: 'y', tilewidth: h, tileheight: w }, y, x).map((p) => ({ x: p.y, y: p.x }));
  }
  const tip = (h - side) / 2;
  const left = x * w + ((Math.abs(y) % 2 === 1) === (map.staggerindex === 'odd') ? w / 2 : 0);
  const corners = [
    [w / 2, 0],
    [w, tip],
    [w, tip + side],
    [w / 2, h],
    [0, tip + side],
    [0, tip],
  ];
  return pairs(corners.map(([right, down]) => [left + right, y * (tip + side) + down]));
}

function holds(outline, { x, y }) {
  const crossed = outline.filter((a, i) => {
    const b = outline.at(i - 1);
    return a.y > y !== b.y > y && x < a.x + ((y - a.y) / (b.y - a.y)) * (b.x - a.x);
  });
  return crossed.length % 2 === 1;
}

const middleOf = (points) => ({
  x: points.reduce((sum, { x }) => sum + x, 0) / points.length,
  y: points.reduce((sum, { y }) => sum + y, 0) / points.length,
});

/** A map in which each tile has an id of its own, and that id as its cost. */
function randomMap(dice, orientation) {
  const [width, height, infinite] = [dice.between(1, 6), dice.between(1, 6), dice.chance(0.5)];
  const [left, top] = infinite ? [dice.between(-5, 5), dice.between(-5, 5)] : [0, 0];
  const data = range(width * height).map((i) => i + 1);
  const layer = {
    type: 'tilelayer',
    name: 'Ground',
    ...(infinite ? { chunks: [{ x: left, y: top, width, height, data }] } : { data }),
  };
  const map = {
    orientation,
    infinite,
    width,
    height,
    layers: [layer],
    tilewidth: 2 * dice.between(8, 30),
    tileheight: 2 * dice.between(8, 30),
  };
  if (orientation === 'oblique') Object.assign(map, { skewx: dice.between(-9, 9), skewy: dice.between(-9, 9) });
  if (orientation === 'hexagonal') map.hexsidelength = 2 * dice.between(1, 7);
  if (orientation === 'hexagonal' || orientation === 'staggered') {
    Object.assign(map, { staggeraxis: dice.pick(['x', 'y']), staggerindex: dice.pick(['odd', 'even']) });
  }
  const tiles = data.map((id, i) => {
    const outline = outlineOf(map, left + (i % width), top + Math.floor(i / width));
    return { id, outline, centre: middleOf(outline) };
  });
  const pointNear = (spread) => {
    const { x, y } = dice.pick(tiles).centre;
    return { x: x + (dice.fraction() - 0.5) * spread, y: y + (dice.fraction() - 0.5) * spread };
  };
  return { map, tiles, pointNear, costs: Object.fromEntries(data.map((id) => [id, id])) };
}

/** A point of the picture in the coordinates of objects. */
function asObject(map, point) {
  if (map.staggeraxis) return point;
  const [o, right, , down] = outlineOf(map, 0, 0);
  const [a, b, p] = [right, down, point].map(({ x, y }) => ({ x: x - o.x, y: y - o.y }));
  const area = a.x * b.y - a.y * b.x;
  const unit = map.orientation === 'isometric' ? map.tileheight : map.tilewidth;
  return { x: ((p.x * b.y - p.y * b.x) / area) * unit, y: ((p.y * a.x - p.x * a.y) / area) * map.tileheight };
}

const costAt = ({ grid }, { x, y }) =>
  x >= 0 && y >= 0 && x < grid.width && y < grid.height ? grid.costAt({ x, y }) : Infinity;

const shareSide = (a, b) => {
  const corners = (tile) => new Set(tile.outline.map(({ x, y }) => `${x},${y}`));
  return a !== b && [...corners(a)].filter((corner) => corners(b).has(corner)).length >= 2;
};

describe.each(['orthogonal', 'isometric', 'oblique', 'staggered', 'hexagonal'])('on %s maps', (orientation) => {
  it('cells, pixels and markers lie where the tiles are drawn', () =>
    forSeeds(60, (dice) => {
      const { map, tiles, pointNear, costs } = randomMap(dice, orientation);
      const points = range(30).map(() => pointNear(80));
      map.layers.push({
        type: 'objectgroup',
        objects: points.map((point, i) => ({ name: `p${i}`, ...asObject(map, point) })),
      });
      const loaded = gridFromTiled(map, { costs });
      for (const { id, centre } of tiles) {
        const cell = pixelToCell(loaded, centre);
        expect([costAt(loaded, cell), cellToPixel(loaded, cell)]).toEqual([id, centre]);
      }
      for (const [i, point] of points.entries()) {
        const [tile, cell] = [tiles.find(({ outline }) => holds(outline, point)), pixelToCell(loaded, point)];
        expect(costAt(loaded, cell)).toBe(tile?.id ?? Infinity);
        if (tile) expect(loaded.grid.markers(`p${i}`)).toEqual([cell]);
      }
    }));

  it('one step leads to the tiles that share a side, and to no others', () =>
    forSeeds(40, (dice) => {
      const { map, tiles } = randomMap(dice, orientation);
      const [loaded, start] = [gridFromTiled(map, { walls: '' }), dice.pick(tiles)];
      const from = pixelToCell(loaded, start.centre);
      const isNext = ({ centre }) => findPath(loaded.grid, { from, to: pixelToCell(loaded, centre) }).cost === 1;
      expect(tiles.filter(isNext)).toEqual(tiles.filter((tile) => shareSide(start, tile)));
    }));

  it('the tiles of an offset layer count where their centres are drawn', () =>
    forSeeds(60, (dice) => {
      const { map, tiles, costs } = randomMap(dice, orientation);
      const [offsetx, offsety] = [dice.fraction() * 120 - 60, dice.fraction() * 120 - 60];
      const one = dice.pick(tiles);
      const alone = ({ data }) => ({ data: data?.map((id) => (id === one.id ? 99 : 0)) });
      const [ground] = map.layers;
      map.layers.push({
        type: 'tilelayer',
        offsetx,
        offsety,
        ...alone(ground),
        chunks: ground.chunks?.map((chunk) => ({ ...chunk, ...alone(chunk) })),
      });
      const loaded = gridFromTiled(map, { costs, walls: [99] });
      const drawn = { x: one.centre.x + offsetx, y: one.centre.y + offsety };
      const expected = tiles.map(({ id, outline }) => (holds(outline, drawn) ? Infinity : id));
      expect(tiles.map(({ centre }) => costAt(loaded, pixelToCell(loaded, centre)))).toEqual(expected);
    }));

  it('a shape covers the centres in it, and no step crosses it', () => {
    let [covered, thin] = [0, 0];
    forSeeds(120, (dice) => {
      const { map, tiles, pointNear } = randomMap(dice, orientation);
      const corners = range(dice.between(3, 5)).map(() => pointNear(70));
      const polygon = corners.map((point) => asObject(map, point));
      map.layers.push({ type: 'objectgroup', name: 'Solid', objects: [{ x: 0, y: 0, polygon }] });
      const loaded = gridFromTiled(map, { layer: 'Solid' });
      const isWall = ({ centre }) => costAt(loaded, pixelToCell(loaded, centre)) === Infinity;
      const between = (a, b, share) => ({ x: a.x + (b.x - a.x) * share, y: a.y + (b.y - a.y) * share });
      const side = (a, b, p) => Math.sign((b.x - a.x) * (p.y - a.y) - (b.y - a.y) * (p.x - a.x));
      const meets = (a, b) =>
        corners.some(
          (c, i) =>
            side(a, b, c) !== side(a, b, corners.at(i - 1)) &&
            side(c, corners.at(i - 1), a) !== side(c, corners.at(i - 1), b),
        );
      for (const tile of tiles) {
        const { centre, outline } = tile;
        if (holds(corners, centre)) {
          covered++;
          expect(isWall(tile)).toBe(true);
        } else if (isWall(tile)) {
          thin++;
          // The shape reaches into the cell.
          const reaches = outline.some((p, i) => meets(centre, between(p, outline.at(i - 1), 0.5)));
          expect(reaches || holds(outline, middleOf(corners))).toBe(true);
        } else {
          const open = tiles.filter((other) => !isWall(other) && shareSide(tile, other));
          expect(open.filter((other) => meets(centre, other.centre))).toEqual([]);
        }
      }
    });
    expect(Math.min(covered, thin)).toBeGreaterThan(30);
  });
});

describe('a hexagonal map', () => {
  const map = {
    orientation: 'hexagonal',
    width: 2,
    height: 2,
    tilewidth: 14,
    tileheight: 12,
    hexsidelength: 6,
    layers: [],
  };

  it.each([
    ['y', 'odd', 'odd-r'],
    ['y', 'even', 'even-r'],
    ['x', 'odd', 'odd-q'],
    ['x', 'even', 'even-q'],
  ])('staggered along %s on %s lines is %s', (staggeraxis, staggerindex, hex) => {
    expect(gridFromTiled({ ...map, staggeraxis, staggerindex }, { hex, wrap: undefined }).grid.rules.hex).toBe(hex);
  });

  it('refuses rules that contradict it', () => {
    expect(() => gridFromTiled(map, { moves: 8 })).toThrow('the map is hexagonal: moves is a rule for square cells');
    expect(() => gridFromTiled(map, { hex: 'even-q' })).toThrow('"odd-r"');
    expect(() => gridFromTiled({ ...map, orientation: 'staggered' }, { wrap: 'x' })).toThrow('staggered');
  });
});

it('pixels need a map that has them, and numbers', () => {
  const map = gridFromTiled({ width: 1, height: 1, tilewidth: 8, tileheight: 8, layers: [] });
  expect(pixelToCell(JSON.parse(JSON.stringify({ pixels: map.pixels })), { x: -0.5, y: 8 })).toEqual({ x: -1, y: 1 });
  expect(() => cellToPixel(map.grid, { x: 0, y: 0 })).toThrow('no `pixels`');
  expect(() => cellToPixel(map, { x: 0.5, y: 0 })).toThrow('whole numbers');
  expect(() => pixelToCell(map, { x: 1 })).toThrow('y undefined');
});
