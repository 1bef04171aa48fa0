// Where an object is drawn: the point that its marker takes, and the outline of the ground that it covers.
import { asFields, asList, asNumber, asText, type Fields } from '../../common/json.js';
import type { Point } from '../../frame.js';
import { moved } from '../../pixels.js';
import { ALMOST } from '../offsets.js';
import { type Projection, xy } from './geometry.js';
import type { MapObject } from './objects.js';

/** In the pixels of the picture. */
export interface Figure {
  /** The centre, or the first point of a polygon or a polyline. */
  mark: Point;
  outline(): Point[];
}

/** The number of straight pieces that stand for a quarter of an ellipse. */
const ARC_STEPS = 16;

const numberIn = (fields: Fields | undefined, key: string): number =>
  asNumber(fields?.[key] ?? 0, `"${key}" of an object`);

const pointOf = (fields: Fields): Point => xy(numberIn(fields, 'x'), numberIn(fields, 'y'));

/** Points, texts and rectangles without a size only mark a place. */
export function coversGround({ shape, tile, fields }: MapObject): boolean {
  if (shape === 'point' || shape === 'text') return false;
  return Boolean(
    tile || shape === 'polygon' || shape === 'polyline' || numberIn(fields, 'width') || numberIn(fields, 'height'),
  );
}

export function figureOf(object: MapObject, layerOffset: Point, projection: Projection): Figure {
  const { fields, shape } = object;
  const { origin, x: right, y: down } = projection.objects;
  const flat = ({ x, y }: Point): Point => moved(moved(xy(0, 0), right, x), down, y);
  const position = moved(moved(origin, layerOffset), flat(pointOf(fields)));
  // Tiled turns an object in the picture, clockwise about its position.
  const angle = (numberIn(fields, 'rotation') * Math.PI) / 180;
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  const turned = ({ x, y }: Point): Point => moved(position, xy(x * cos - y * sin, x * sin + y * cos));
  if (object.tile) {
    const { mark, corners } = tileFigure(object, projection);
    return { mark: turned(mark), outline: () => corners.map(turned) };
  }
  const drawn = (point: Point): Point => turned(flat(point));
  if (shape === 'polygon' || shape === 'polyline') {
    const points = asList(fields[shape], `"${shape}"`);
    const vertex = (point: unknown): Point => drawn(pointOf(asFields(point, `each point of a ${shape}`)));
    return { mark: vertex(points[0] ?? {}), outline: () => points.map(vertex) };
  }
  const size = xy(numberIn(fields, 'width'), numberIn(fields, 'height'));
  const radius = Math.min(size.x, size.y) / 2;
  const radii = shape === 'ellipse' ? xy(size.x / 2, size.y / 2) : shape === 'capsule' ? xy(radius, radius) : undefined;
  return { mark: drawn(xy(size.x / 2, size.y / 2)), outline: () => boxOutline(size, radii).map(drawn) };
}

/** A tile object stands upright in the picture. The points are measured from its position. */
function tileFigure({ fields, tile }: MapObject, projection: Projection): { mark: Point; corners: Point[] } {
  const { orientation, tileWidth, tileHeight } = projection;
  const [tileset, own] = [tile?.tileset?.fields, tile?.described?.fields];
  const onDiamond = orientation === 'isometric' || orientation === 'staggered';
  const natural = (key: string, otherwise: number): number =>
    numberIn(own, key) || numberIn(own, `image${key}`) || numberIn(tileset, `tile${key}`) || otherwise;
  const image = xy(natural('width', tileWidth), natural('height', tileHeight));
  const size = xy(numberIn(fields, 'width') || image.x, numberIn(fields, 'height') || image.y);
  const stated = asText(tileset?.objectalignment, '"objectalignment"').replace('unspecified', '');
  const alignment = stated || (orientation === 'isometric' ? 'bottom' : 'bottomleft');
  const share = (start: string, end: string): number =>
    alignment.includes(start) ? 0 : alignment.includes(end) ? 1 : 0.5;
  // The tileset's offset is stretched with the tile.
  const offset = pointOf(asFields(tileset?.tileoffset ?? {}, '"tileoffset"'));
  const topLeft = xy(
    size.x * ((ALMOST * offset.x) / image.x - share('left', 'right')),
    size.y * ((ALMOST * offset.y) / image.y - share('top', 'bottom')),
  );
  const mark = moved(topLeft, xy(size.x / 2, onDiamond ? size.y - tileHeight / 2 : size.y / 2));
  // Among diamonds, most of the image is height, and the ground that it takes is the diamond at its foot.
  return { mark, corners: onDiamond ? [mark] : boxOutline(size).map((corner) => moved(topLeft, corner)) };
}

/** A rectangle from (0, 0), with its corners rounded if there are `radii`. */
function boxOutline(size: Point, radii?: Point): Point[] {
  const corners = [xy(1, 1), xy(0, 1), xy(0, 0), xy(1, 0)];
  return corners.flatMap(({ x, y }, quarter) => {
    if (!radii) return xy(x * size.x, y * size.y);
    const centre = xy(x ? size.x - radii.x : radii.x, y ? size.y - radii.y : radii.y);
    return Array.from({ length: ARC_STEPS + 1 }, (_, step) => {
      const angle = ((quarter + step / ARC_STEPS) * Math.PI) / 2;
      return moved(centre, xy(radii.x * Math.cos(angle), radii.y * Math.sin(angle)));
    });
  });
}
