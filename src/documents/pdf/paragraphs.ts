import { max, min, pairs, quantile } from 'd3-array';
import type { Segment } from './geometry.ts';
import { BULLET, LIST_NUMBER } from './segments.ts';

export interface Paragraph {
  lines: Segment[];
  /** The bullet or number that starts the first line. */
  marker?: string;
  /** The distance from the left edge of the column to the first line. */
  indent: number;
}

/** A step this many times the usual one between baselines starts a paragraph. */
const PARAGRAPH_STEP_RATIO = 1.2;
const MAX_LINE_STEP_EM = 2.5;
const MIN_PROSE_WIDTH_EM = 12;

export const endsSentence = (text: string): boolean => /[.!?:]["'”’)]?$/.test(text);
export const startsInLowerCase = (text: string): boolean => /^\p{Ll}/u.test(text);
export const isSameSize = (a: Segment, b: Segment): boolean => Math.abs(a.size - b.size) <= b.size / 15;
export const isBold = ({ glyphs }: Segment): boolean =>
  glyphs.every(({ text, styles }) => styles.includes('bold') || !/\p{L}/u.test(text)) &&
  glyphs.some(({ styles }) => styles.includes('bold'));

/** Returns the usual step between baselines in ems, so that double spacing is not read as paragraph breaks. */
export function computeLineStep(columns: Segment[][]): number {
  const steps = columns.flatMap((lines) =>
    pairs(lines).map(([above, line]) => ({ line, step: (line.baseline - above.baseline) / line.size })),
  );
  const plausible = steps.filter(({ step }) => step > 0.8 && step < MAX_LINE_STEP_EM);
  const wrapped = plausible.filter(({ line }) => startsInLowerCase(line.text));
  return (
    (wrapped.length > 0
      ? quantile(wrapped, 0.5, ({ step }) => step)
      : quantile(plausible, 0.25, ({ step }) => step)) ?? 1.2
  );
}

function parseMarker({ text, glyphs }: Segment): string | undefined {
  const [first, second] = text.split(' ', 2);
  if (/^[•●▪■◦]./u.test(first)) return glyphs[0].text;
  if (second === undefined || second === first) return undefined;
  // "2.5 mg" is a quantity, and "4.1 The tenant" is a clause.
  if (/\d$/.test(first) && !/^[\p{Lu}“"]/u.test(second)) return undefined;
  return BULLET.test(first) || LIST_NUMBER.test(first) ? first : undefined;
}

/** Groups the lines of one column into paragraphs. `lineStep` is the result of `computeLineStep`. */
export function buildParagraphs(lines: Segment[], lineStep: number, isInCell = false): Paragraph[] {
  const left = min(lines, (line) => line.left) ?? 0;
  const right = max(lines, (line) => line.right) ?? 0;

  /** Whether the first word of `line` would have fitted on the line above, with `slackEm` to spare. */
  function fitsAbove(above: Segment, line: Segment, slackEm: number): boolean {
    const wordRight = line.glyphs.find(({ text }) => text === ' ')?.left ?? line.right;
    const isCentered =
      above.left - left > above.size * 4 &&
      Math.abs(above.left + above.right - line.left - line.right) < line.size;
    const columnRight = isInCell ? right : Math.max(right, left + line.size * MIN_PROSE_WIDTH_EM * 1.5);
    return !isCentered && above.right + wordRight - line.left + slackEm * line.size < columnRight;
  }

  function startsParagraph(
    paragraph: Paragraph,
    line: Segment,
    marker: string | undefined,
    next?: Segment,
  ): boolean {
    const above = paragraph.lines[paragraph.lines.length - 1];
    const step = line.baseline - above.baseline;
    const isRunOn = startsInLowerCase(line.text) && !marker && !endsSentence(above.text);
    const maxStepEm = line.size > 14 ? Math.max(lineStep, 1.3) : lineStep;
    if (!isSameSize(above, line))
      return !(
        isRunOn &&
        Math.abs(above.size - line.size) < line.size / 5 &&
        step < line.size * 1.5 &&
        !fitsAbove(above, line, 1)
      );
    if (step > line.size * maxStepEm * PARAGRAPH_STEP_RATIO)
      return !(isRunOn && step < line.size * MAX_LINE_STEP_EM && !fitsAbove(above, line, 1));
    // A number or a dash can start a wrapped line by chance, but not after the end of a clause or a short line.
    if (
      marker &&
      (!/^[\w([–—−-]/.test(marker) ||
        /[.:;?]$|[,;] (?:and|or)$/.test(above.text) ||
        fitsAbove(above, line, 1))
    )
      return true;
    if (marker && paragraph.marker && Math.abs(line.left - paragraph.lines[0].left) < line.size / 2)
      return true;
    if (isRunOn) return false;
    if (
      isBold(above) !== isBold(line) &&
      (isBold(above)
        ? paragraph.lines.every(isBold) && !line.glyphs[0].styles.includes('bold')
        : endsSentence(above.text))
    )
      return true;
    const shift = (line.left - above.left) / line.size;
    const isAfterFirstLine = paragraph.lines.length === 1;
    if (
      endsSentence(above.text) &&
      shift > 0.7 &&
      !(isAfterFirstLine && paragraph.marker) &&
      !(next && Math.abs(next.left - line.left) < 1)
    )
      return true;
    if (shift < -0.7 && !isAfterFirstLine && endsSentence(above.text)) return true;
    return /\.{4}|(?:\. ){4}/.test(above.text) || fitsAbove(above, line, endsSentence(above.text) ? 1.5 : 4);
  }

  const paragraphs: Paragraph[] = [];
  lines.forEach((line, index) => {
    const paragraph = paragraphs.at(-1);
    const marker = parseMarker(line);
    if (paragraph && !startsParagraph(paragraph, line, marker, lines[index + 1])) paragraph.lines.push(line);
    else paragraphs.push({ lines: [line], marker, indent: line.left - left });
  });
  return paragraphs;
}
