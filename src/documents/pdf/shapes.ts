import type { Box, Glyph } from './geometry.ts';

const MAX_LABEL_GAP_EM = 2.5;
/** A page with more squares or dots is a chart. */
const MAX_SHAPE_COUNT = 300;

/** Returns a glyph for each of `squares` that has a label beside it. It is ticked if one of `marks` is in it. */
export function readDrawnTickBoxes(squares: Box[], marks: Box[], glyphs: Glyph[]): Glyph[] {
  if (squares.length > MAX_SHAPE_COUNT) return [];
  return squares.flatMap(({ left, right, top, bottom }) => {
    const neighbors = glyphs.filter(
      ({ text, baseline, size }) => text !== ' ' && Math.abs(baseline - bottom) < size / 2,
    );
    const label = neighbors.find(
      (glyph) => Math.max(glyph.left - right, left - glyph.right) < MAX_LABEL_GAP_EM * glyph.size,
    );
    const contains = (x: number, y: number) => left < x && x < right && top < y && y < bottom;
    // A character in the square, such as an X or a digit, is read as text.
    if (!label || neighbors.some((glyph) => contains((glyph.left + glyph.right) / 2, (top + bottom) / 2)))
      return [];
    const isTicked = marks.some((mark) =>
      contains((mark.left + mark.right) / 2, (mark.top + mark.bottom) / 2),
    );
    return { ...label, text: isTicked ? '☒' : '☐', left, right, styles: [], isLocked: true };
  });
}

/** Returns a bullet for each of `marks` that is a dot at the start of a line. Browsers draw bullets as shapes. */
export function readDrawnBullets(marks: Box[], glyphs: Glyph[]): Glyph[] {
  const dots = marks.filter(({ left, right, top, bottom }) => Math.abs(right - left - (bottom - top)) < 0.5);
  if (dots.length > MAX_SHAPE_COUNT) return [];
  return dots.flatMap(({ left, right, top, bottom }) => {
    const [neighbor] = glyphs
      .filter(
        ({ text, baseline, size, ...glyph }) =>
          text !== ' ' &&
          bottom < baseline &&
          top > baseline - size * 0.7 &&
          glyph.right > left - size &&
          glyph.left < right + 2 * size,
      )
      .sort((a, b) => a.left - b.left);
    return neighbor?.left > right && right - left < neighbor.size / 2
      ? { ...neighbor, text: '•', left, right, styles: [] }
      : [];
  });
}
