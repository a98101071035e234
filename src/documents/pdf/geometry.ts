import type { RunStyle } from '../model.ts';

/* Lengths are in points, and y grows downwards. Thresholds named `…_EM` are multiples of the font size. */

export type Matrix = number[];
export type Point = [x: number, y: number];

/** A piece of text on one baseline, in the frame in which it is upright. */
export interface Glyph {
  text: string;
  left: number;
  right: number;
  baseline: number;
  size: number;
  styles: RunStyle[];
  /** The direction of the baseline on the page, in degrees. */
  angle: number;
  isLocked?: boolean;
}

export interface Box {
  left: number;
  right: number;
  top: number;
  bottom: number;
}

/** Glyphs on one line with no wide gap between them. It includes the spaces between words. */
export interface Segment extends Box {
  glyphs: Glyph[];
  text: string;
  baseline: number;
  size: number;
  /** The position in the page's content stream. Absent for a form field. */
  order?: number;
}

export interface Rules {
  horizontal: Box[];
  vertical: Box[];
}

/** Returns the matrix that applies `inner`, then `outer`. */
export const multiplyMatrices = (outer: Matrix, inner: Matrix): Matrix => [
  outer[0] * inner[0] + outer[2] * inner[1],
  outer[1] * inner[0] + outer[3] * inner[1],
  outer[0] * inner[2] + outer[2] * inner[3],
  outer[1] * inner[2] + outer[3] * inner[3],
  ...transformPoint(outer, inner[4], inner[5]),
];

export const transformPoint = (matrix: Matrix, x: number, y: number): Point => [
  matrix[0] * x + matrix[2] * y + matrix[4],
  matrix[1] * x + matrix[3] * y + matrix[5],
];

/** Returns `point` in the frame in which text with the direction `angle` is upright. */
export function rotatePoint([x, y]: Point, angle: number): Point {
  const [cosine, sine] = [Math.cos((angle * Math.PI) / 180), Math.sin((angle * Math.PI) / 180)];
  return [x * cosine + y * sine, y * cosine - x * sine];
}

export function computeBounds(boxes: readonly Box[]): Box {
  const bounds = { left: Infinity, right: -Infinity, top: Infinity, bottom: -Infinity };
  for (const { left, right, top, bottom } of boxes) {
    bounds.left = Math.min(bounds.left, left);
    bounds.right = Math.max(bounds.right, right);
    bounds.top = Math.min(bounds.top, top);
    bounds.bottom = Math.max(bounds.bottom, bottom);
  }
  return bounds;
}

export const computePointBounds = (points: Point[]): Box =>
  computeBounds(points.map(([x, y]) => ({ left: x, right: x, top: y, bottom: y })));

/** Sorts `boxes` along an axis, and groups those whose projections on it are less than `minGap` apart. */
export function groupByProjection<T extends Box>(boxes: readonly T[], axis: 'x' | 'y', minGap = 0): T[][] {
  const [start, end] = axis === 'x' ? (['left', 'right'] as const) : (['top', 'bottom'] as const);
  const groups: T[][] = [];
  let groupEnd = -Infinity;
  for (const box of boxes.toSorted((a, b) => a[start] - b[start])) {
    if (box[start] - groupEnd >= minGap) groups.push([]);
    groups[groups.length - 1].push(box);
    groupEnd = Math.max(groupEnd, box[end]);
  }
  return groups;
}
