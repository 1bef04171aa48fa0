import type { Color } from './palette.js';
import { columnsOf } from './text.js';

/* What the SVG writer and the PNG painter both understand. All lengths are in pixels. */

export interface Point {
  x: number;
  y: number;
}

/** How far a shape has moved from its place at a time. */
export interface Keyframe {
  time: number;
  point: Point;
}

/** An animation that repeats. Between keyframes the shape moves in a straight line. */
export interface Motion {
  seconds: number;
  keyframes: Keyframe[];
}

interface Paint {
  color: Color;
  /** Default 1. Parts of one shape that overlap do not darken each other. */
  opacity?: number;
  /** Only an SVG shows it. Shapes in a row with the same one move together. */
  motion?: Motion;
}

/** Open lines with round ends and joins. */
export interface Lines extends Paint {
  kind: 'lines';
  lines: Point[][];
  width: number;
  /** The length of a dash, and of the gap after it. */
  dash?: [number, number];
}

/** Convex polygons, each with its corners clockwise. */
interface Polygons extends Paint {
  kind: 'polygons';
  polygons: Point[][];
}

interface Discs extends Paint {
  kind: 'discs';
  centers: Point[];
  radius: number;
}

/** One line of text, whose capitals are centred on `at.y`. */
export interface Text extends Paint {
  kind: 'text';
  text: string;
  at: Point;
  size: number;
  centered?: boolean;
  bold?: boolean;
}

export type Shape = Lines | Polygons | Discs | Text;

/** The room to leave for a text: enough for a common sans-serif face, and for the PNG font. */
export function textWidth(text: string, size: number): number {
  let width = 0;
  for (const character of text) {
    if (" !'(),.:;fijlrt".includes(character)) width += 0.36;
    else if ('%@MWm…→'.includes(character)) width += 0.95;
    else width += /[A-Zw]/.test(character) ? 0.72 : 0.57 * columnsOf(character);
  }
  return width * size;
}

export function moved(point: Point, dx: number, dy: number): Point {
  return { x: point.x + dx, y: point.y + dy };
}

export function distance(from: Point, to: Point): number {
  return Math.sqrt((to.x - from.x) ** 2 + (to.y - from.y) ** 2);
}

/** The point that lies `share` of the way from one to another. */
export function between(from: Point, to: Point, share: number): Point {
  return moved(from, (to.x - from.x) * share, (to.y - from.y) * share);
}

/** The direction from one point to another, of length 1. */
export function heading(from: Point, to: Point): Point {
  const length = distance(from, to) || 1;
  return { x: (to.x - from.x) / length, y: (to.y - from.y) / length };
}

export function box(center: Point, halfWidth: number, halfHeight: number = halfWidth): Point[] {
  return [
    moved(center, -halfWidth, -halfHeight),
    moved(center, halfWidth, -halfHeight),
    moved(center, halfWidth, halfHeight),
    moved(center, -halfWidth, halfHeight),
  ];
}

/** A regular polygon with a corner at the top. */
export function regular(center: Point, radius: number, corners: number): Point[] {
  return Array.from({ length: corners }, (_, i) => {
    const angle = (2 * Math.PI * i) / corners;
    return moved(center, radius * Math.sin(angle), -radius * Math.cos(angle));
  });
}

/** A triangle around `center` that points along `direction`, and reaches `size` ahead. */
export function arrowhead(center: Point, direction: Point, size: number): Point[] {
  const corner = (ahead: number, right: number): Point =>
    moved(
      center,
      size * (ahead * direction.x - right * direction.y),
      size * (ahead * direction.y + right * direction.x),
    );
  return [corner(1, 0), corner(-0.7, 0.85), corner(-0.7, -0.85)];
}
