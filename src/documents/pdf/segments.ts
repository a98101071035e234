import { median, pairs, quantile } from 'd3-array';
import type { Box, Glyph, Segment } from './geometry.ts';

const MIN_SPACE_EM = 0.13;
/** A wider gap may be a gutter between columns, so it ends a segment. */
export const MIN_GUTTER_EM = 0.8;
/** The least gap between the cells of a table without rules. */
export const MIN_CELL_GAP_EM = 0.22;
const MIN_NUMBER_GUTTER_EM = 0.45;
const MAX_BASELINE_OFFSET_EM = 0.55;
const KERNING_TOLERANCE_EM = 0.09;
const MAX_MARKER_GAP_EM = 4;
const LETTER = /^\p{L}/u;
export const BULLET = /^[•●○◦▪■□◆◇♦❖▶►▸➢➤→‣⁃·∙*o–—−\-\ufffd⬧⮚⯀☐☑☒✓✔✗✘]$/u;
/** What the bullets of common picture fonts map to if the font's name is not known. */
const MISMAPPED_BULLET = /^[!"¨Øü]$/;
export const LIST_NUMBER =
  /^(?:\(?(?:\d{1,3}|[a-z]|[ivx]{2,5})\)|(?:\d{1,3}|[a-z]|[ivx]{2,5})\.|\d{1,2}(?:\.\d{1,2})+\.?|\[\d{1,3}\])$/i;

export function createSegment(glyphs: Glyph[], order?: number): Segment {
  // The upper quartile is the size of the main text, even beside raised digits or small capitals.
  const size = quantile(glyphs, glyphs.length < 8 ? 1 : 0.75, (glyph) => glyph.size) ?? 0;
  const baselines = glyphs.filter((glyph) => glyph.size > size * 0.95).map((glyph) => glyph.baseline);
  const baseline = baselines[Math.floor((baselines.length - 1) / 2)];
  const { left } = glyphs[0];
  const { right } = glyphs[glyphs.length - 1];
  const text = glyphs.map((glyph) => glyph.text).join('');
  // The box is about the x-height, so that tightly set lines do not overlap.
  return { glyphs, text, left, right, top: baseline - size * 0.6, bottom: baseline, baseline, size, order };
}

const createSpace = (previous: Glyph, next: Glyph): Glyph => ({
  ...(previous.size > next.size ? previous : next),
  text: ' ',
  left: previous.right,
  right: next.left,
});

/** Joins segments of one line, from left to right. */
export function joinSegments(segments: Segment[]): Segment {
  if (segments.length === 1) return segments[0];
  const glyphs: Glyph[] = [];
  for (const segment of segments) {
    // Some programs draw a raised number last, into a gap that they left for it.
    const tolerance = segment.size / 4;
    const gapIndex = glyphs.findIndex(
      ({ text, left, right }) =>
        text === ' ' && left - tolerance < segment.left && segment.right < right + tolerance,
    );
    if (gapIndex !== -1) {
      const gap = glyphs[gapIndex];
      const getSpace = (width: number) => (width > gap.size * MIN_SPACE_EM ? [gap] : []);
      glyphs.splice(
        gapIndex,
        1,
        ...getSpace(segment.left - gap.left),
        ...segment.glyphs,
        ...getSpace(gap.right - segment.right),
      );
      continue;
    }
    const [previous, next] = [glyphs.at(-1), segment.glyphs[0]];
    const gapEm = previous ? (next.left - previous.right) / Math.max(previous.size, next.size) : 0;
    // Overlapping text, such as a field over its dotted line or a stacked fraction, is also a separate word.
    if (previous && (gapEm > MIN_SPACE_EM || gapEm < -0.3 || previous.isLocked || next.isLocked))
      glyphs.push(createSpace(previous, next));
    for (const glyph of segment.glyphs) glyphs.push(glyph);
  }
  return createSegment(glyphs, segments.find(({ order }) => order !== undefined)?.order);
}

/** Returns the indexes of the gaps that are letter spacing. `gaps[i]` precedes `glyphs[i]`, and is NaN at a space. */
function findLetterSpacing(glyphs: Glyph[], gaps: number[]): Set<number> {
  const isSimilar = (gap: number, other: number) => Math.abs(gap - other) < KERNING_TOLERANCE_EM;
  const spacings = gaps.filter(
    (gap, index) =>
      gap > MIN_SPACE_EM / 2 &&
      isSimilar(gap, gaps[index + 1]) &&
      isSimilar(gap, gaps[index + 2]) &&
      // One-letter words in a row, as in "for a C file", are next to normally set letters.
      ![gaps[index - 1], gaps[index + 3]].some((outer) => outer < gap - KERNING_TOLERANCE_EM) &&
      glyphs.slice(index - 1, index + 3).every(({ text }) => LETTER.test(text)),
  );
  const spacing = median(spacings) ?? NaN;
  // A gap beside a normally set pair of letters is a word space, however wide the letter spacing elsewhere is.
  const isTight = (gap: number) => gap < spacing / 2 && !isSimilar(gap, spacing);
  return new Set(
    [...gaps.keys()].filter(
      (index) =>
        gaps[index] < spacing + KERNING_TOLERANCE_EM &&
        !isTight(gaps[index - 1]) &&
        !isTight(gaps[index + 1]),
    ),
  );
}

/** Splits consecutive glyphs of one line at gutters and vertical rules, and adds the spaces between words. */
function splitLine(line: Glyph[], verticalRules: Box[], hasSpaceGlyphs: boolean): Glyph[][] {
  const glyphs = line.filter(({ text }) => text !== ' ');
  const spaces = new Map(
    line.flatMap((glyph, index) =>
      line[index - 1]?.text === ' ' ? [[glyph, line[index - 1]] as const] : [],
    ),
  );
  const gaps = glyphs.map((glyph, index) =>
    index === 0 ? NaN : (glyph.left - glyphs[index - 1].right) / Math.max(glyph.size, glyphs[index - 1].size),
  );
  const letterSpacing = findLetterSpacing(
    glyphs,
    gaps.map((gap, index) => (spaces.has(glyphs[index]) ? NaN : gap)),
  );
  const rules = verticalRules.filter(
    ({ top, bottom }) => top < line[0].baseline && bottom > line[0].baseline - line[0].size / 2,
  );
  const parts: Glyph[][] = [];
  glyphs.forEach((glyph, index) => {
    const [previous, gap] = [glyphs[index - 1], gaps[index]];
    const isWordGap = !letterSpacing.has(index) && gap > (spaces.has(glyph) ? 0.03 : MIN_SPACE_EM);
    const isRuled =
      isWordGap && rules.some(({ left, right }) => right >= previous.right && left <= glyph.left);
    const spacingEm =
      letterSpacing.has(index - 1) && letterSpacing.has(index + 1) ? 2 * Math.max(gaps[index - 1], 0) : 0;
    let minGutterEm =
      /\d/.test(glyph.text) && /\d/.test(previous?.text) ? MIN_NUMBER_GUTTER_EM : MIN_GUTTER_EM;
    if (hasSpaceGlyphs && !spaces.has(glyph) && glyph.text !== '.') minGutterEm = MIN_CELL_GAP_EM;
    if (index === 0 || isRuled || (isWordGap && gap > minGutterEm + spacingEm)) parts.push([]);
    else if (isWordGap) parts[parts.length - 1].push(createSpace(previous, glyph));
    parts[parts.length - 1].push(glyph);
  });
  return parts;
}

/** Groups `glyphs`, which are in content stream order, into segments. */
export function buildSegments(glyphs: Glyph[], verticalRules: Box[]): Segment[] {
  const lines: Glyph[][] = [];
  glyphs.forEach((glyph, index) => {
    const previous = glyphs[index - 1] as Glyph | undefined;
    const size = Math.max(glyph.size, previous?.size ?? 0);
    const isSameLine =
      previous &&
      Math.abs(glyph.baseline - previous.baseline) < size * MAX_BASELINE_OFFSET_EM &&
      glyph.left > previous.left - size * 0.1;
    if (isSameLine) lines[lines.length - 1].push(glyph);
    else lines.push([glyph]);
  });
  // Where words are separated by space glyphs, even a narrow gap without one is between two cells.
  const gaps = pairs(glyphs, (a, b) => (a.text === ' ' ? 0 : (b.left - a.right) / a.size));
  // A gap that follows another is letter spacing.
  const gapCount = gaps.filter(
    (gap, index) => gap > MIN_CELL_GAP_EM && gap < MIN_GUTTER_EM && gaps[index - 1] < MIN_SPACE_EM,
  ).length;
  const hasSpaceGlyphs = glyphs.filter(({ text }) => text === ' ').length > 2 * gapCount;
  return lines.flatMap((line) => splitLine(line, verticalRules, hasSpaceGlyphs)).map(createSegment);
}

/** Groups `segments` by line, from the top. Each line is sorted from the left. */
export function groupLines(segments: readonly Segment[]): Segment[][] {
  const lines: Segment[][] = [];
  // The longest segment so far gives the line its baseline, since a script or an icon is short.
  let longest: Segment | undefined;
  for (const segment of segments.toSorted((a, b) => a.baseline - b.baseline)) {
    const sizes = [segment.size, longest?.size ?? 0];
    const maxOffset = Math.min(Math.max(...sizes) * MAX_BASELINE_OFFSET_EM, Math.min(...sizes));
    if (!longest || segment.baseline - longest.baseline > maxOffset) {
      lines.push([]);
      longest = segment;
    } else if (segment.glyphs.length > longest.glyphs.length) longest = segment;
    lines[lines.length - 1].push(segment);
  }
  return lines.map((line) => line.sort((a, b) => a.left - b.left));
}

/** Joins each hanging bullet or list number to its text, so that a list is not read as a table. */
export function attachMarkers(segments: Segment[]): Segment[] {
  return groupLines(segments).flatMap((line) => {
    const result: Segment[] = [];
    for (const segment of line) {
      const marker = result.at(-1);
      const isAttached =
        marker &&
        segment.left - marker.right < segment.size * MAX_MARKER_GAP_EM &&
        marker.size < segment.size * 1.5 &&
        /\p{L}/u.test(segment.text) &&
        (BULLET.test(marker.text) || LIST_NUMBER.test(marker.text) || MISMAPPED_BULLET.test(marker.text));
      if (isAttached && MISMAPPED_BULLET.test(marker.text)) marker.glyphs[0].text = '•';
      if (isAttached) result[result.length - 1] = joinSegments([marker, segment]);
      else result.push(segment);
    }
    return result;
  });
}
