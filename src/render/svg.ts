import { checkKeys } from '../core/check.js';
import type { Backdrop } from './backdrop.js';
import { type Drawing, drawScene, type PictureOptions } from './drawing.js';
import { type Color, channels, PAPER } from './palette.js';
import type { Scene } from './scene.js';
import type { Motion, Point, Shape } from './shapes.js';
import { escapeXml } from './text.js';

/** The most runs of equal cells that are written as outlines. A busier map is embedded as a PNG. */
const MOST_RUNS = 4000;

/** Draws a scene as a self-contained SVG document. O(cells + what is drawn on them). */
export async function renderSvg(scene: Scene, options: PictureOptions = {}): Promise<string> {
  checkKeys(options, ['cellSize'], 'the options of renderSvg');
  const drawing = drawScene(scene, options);
  const { width, height, title } = drawing;
  const lines = [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" role="img" font-family="Helvetica,Arial,sans-serif" stroke="none" stroke-linecap="round" stroke-linejoin="round">`,
    `<title>${escapeXml(title || 'Grid map')}</title>`,
    `<rect width="${width}" height="${height}" rx="6" fill="${hex(PAPER)}"/>`,
    outlinedBackdrop(drawing) ?? (await embeddedBackdrop(drawing)),
    ...drawing.shapes.map(movingElement).filter(Boolean),
    '</svg>\n',
  ];
  return lines.join('\n');
}

function hex(color: Color): string {
  return `#${color.toString(16).padStart(6, '0')}`;
}

function rounded(length: number): number {
  return Math.round(length * 10) / 10;
}

/** Path data in relative steps, which are short. They are counted in whole tenths, so that no error builds up. */
function pathData(lines: readonly Point[][], ending: string): string {
  const parts: string[] = [];
  for (const line of lines) {
    let x = 0;
    let y = 0;
    line.forEach((point, i) => {
      const dx = Math.round(point.x * 10) - x;
      const dy = Math.round(point.y * 10) - y;
      if (i > 0 && dy === 0) parts.push(`h${dx / 10}`);
      else if (i > 0 && dx === 0) parts.push(`v${dy / 10}`);
      else parts.push(`${i > 0 ? 'l' : 'M'}${dx / 10} ${dy / 10}`);
      x += dx;
      y += dy;
    });
    parts.push(ending);
  }
  return parts.join('');
}

/** A shape's markup, with the start or the end of a group if it moves. */
function movingElement(shape: Shape, index: number, shapes: readonly Shape[]): string {
  const { motion } = shape;
  if (!motion) return element(shape);
  const opening = shapes[index - 1]?.motion === motion ? '' : `<g>${animation(motion)}`;
  return `${opening}${element(shape)}${shapes[index + 1]?.motion === motion ? '' : '</g>'}`;
}

/** SMIL, which browsers also play in an <img>. */
function animation({ seconds, keyframes }: Motion): string {
  const frames = [{ ...keyframes[0], time: 0 }, ...keyframes, { ...keyframes[keyframes.length - 1], time: seconds }];
  const values = frames.map(({ point }) => `${rounded(point.x)} ${rounded(point.y)}`).join(';');
  const times = frames.map(({ time }) => Number((time / seconds).toFixed(5))).join(';');
  const timing = `dur="${Number(seconds.toFixed(3))}s" repeatCount="indefinite"`;
  return `<animateTransform attributeName="transform" type="translate" ${timing} keyTimes="${times}" values="${values}"/>`;
}

/** A shape's markup, or '' if it has no parts. */
function element(shape: Shape): string {
  // Under a plain `opacity`, ImageMagick fills a line's inside with black.
  const part = shape.kind === 'lines' ? 'stroke' : 'fill';
  const paint = `"${hex(shape.color)}"${shape.opacity ? ` ${part}-opacity="${shape.opacity}"` : ''}`;
  switch (shape.kind) {
    case 'lines': {
      const dash = shape.dash ? ` stroke-dasharray="${shape.dash.map(rounded).join(' ')}"` : '';
      const data = pathData(shape.lines, '');
      return data && `<path fill="none" stroke=${paint} stroke-width="${rounded(shape.width)}"${dash} d="${data}"/>`;
    }
    case 'polygons': {
      const data = pathData(shape.polygons, 'z');
      return data && `<path fill=${paint} d="${data}"/>`;
    }
    case 'discs': {
      const radius = rounded(shape.radius);
      const circles = shape.centers.map(({ x, y }) => `<circle cx="${rounded(x)}" cy="${rounded(y)}" r="${radius}"/>`);
      return circles.length > 0 ? `<g fill=${paint}>${circles.join('')}</g>` : '';
    }
    case 'text': {
      const { at, size, text } = shape;
      const style = `${shape.centered ? ' text-anchor="middle"' : ''}${shape.bold ? ' font-weight="bold"' : ''}`;
      const place = `x="${rounded(at.x)}" y="${rounded(at.y + size * 0.35)}"`;
      return `<text ${place} font-size="${rounded(size)}" fill=${paint}${style}>${escapeXml(text)}</text>`;
    }
  }
}

/** The backdrop as one path for each colour, over a rectangle of the first; null if that would be long. */
function outlinedBackdrop({ backdrop, map }: Drawing): string | null {
  const { columns, rows, pixels, colors } = backdrop;
  const paths = colors.map((_, index) => (index === 0 ? `M0 0h${columns}v${rows}H0z` : ''));
  for (let y = 0, runs = 0; y < rows; y++) {
    for (let x = 0, end = 0; x < columns; x = end) {
      const index = pixels[y * columns + x];
      while (end < columns && pixels[y * columns + end] === index) end++;
      if (index === 0) continue;
      if (++runs > MOST_RUNS) return null;
      paths[index] += `M${x} ${y}h${end - x}v1H${x}z`;
    }
  }
  const transform = `translate(${map.x} ${map.y}) scale(${map.width / columns} ${map.height / rows})`;
  const elements = paths.map((data, index) => data && `<path fill="${hex(colors[index])}" d="${data}"/>`);
  return `<g transform="${transform}" shape-rendering="crispEdges">${elements.join('')}</g>`;
}

async function embeddedBackdrop({ backdrop, map }: Drawing): Promise<string> {
  const { encode } = await import('fast-png');
  const depth = ([1, 2, 4] as const).find((bits) => backdrop.colors.length <= 1 << bits) ?? 8;
  const png = encode({
    width: backdrop.columns,
    height: backdrop.rows,
    data: packed(backdrop, depth),
    depth,
    channels: 1,
    palette: backdrop.colors.map(channels),
  });
  let binary = '';
  for (let at = 0; at < png.length; at += 8192) binary += String.fromCharCode(...png.subarray(at, at + 8192));
  const place = `x="${map.x}" y="${map.y}" width="${map.width}" height="${map.height}" preserveAspectRatio="none"`;
  const sharp = 'image-rendering="optimizeSpeed" style="image-rendering:pixelated"';
  return `<image ${place} ${sharp} href="data:image/png;base64,${btoa(binary)}"/>`;
}

/** The pixels at `depth` bits each, highest bits first, with every row starting on a new byte. */
function packed({ columns, rows, pixels }: Backdrop, depth: number): Uint8Array {
  const rowBytes = Math.ceil((columns * depth) / 8);
  const bytes = new Uint8Array(rowBytes * rows);
  for (let y = 0; y < rows; y++) {
    for (let x = 0, bit = 0; x < columns; x++, bit += depth) {
      bytes[y * rowBytes + (bit >> 3)] |= pixels[y * columns + x] << (8 - depth - (bit & 7));
    }
  }
  return bytes;
}
