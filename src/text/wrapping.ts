import { SENTENCE_OPENERS } from './sentence-terminators.ts';
import { createWordSet } from './word-set.ts';

/** A line of a paragraph, without its indent and with plain spaces. */
export interface Line {
  text: string;
  /** Its bullet or clause number, if it seems to have one. */
  marker: string;
}

interface Layout {
  /** The maximum line length if it is a plausible wrap width, and otherwise `Infinity`. */
  width: number;
  hasSentences: boolean;
  /** Whether the paragraph has sentences and at least three full lines. */
  isRegular: boolean;
}

/** The range of plausible wrap widths, in characters. A longer line is a paragraph. */
const WRAP_WIDTH = { min: 24, max: 135 };
/** The fraction of the width at which a line counts as full. Line lengths vary in a proportional typeface. */
const FULL_LINE_RATIO = 0.85;

const CONTINUATION_WORDS =
  createWordSet(`a an the of to in on at by for from with into than that as per is are was were be
  and or but its their your our his her`);
const SENTENCE_TERMINATOR = /[.!?]["'”’)]?(?: |$)/;
const ENDS_CLAUSE = /(?:[.!?:;]["'”’)]?|[,;] (?:and|or))$/;
const HYPHENATED_LINE_END = /\p{L}[-‐]$/u;
const LOWER_CASE_START = /^[("'“‘]?\p{Ll}+(?![\p{L}:.@]\S)/u;
const LABEL = /^\p{Lu}[\p{L} ]{0,20}: /u;
/** Numbers and dashes that may also be part of a sentence. The first number of a list is not among them. */
const AMBIGUOUS_MARKER = /^(?!\(?[1aAiI][.)] )[\w(–—]/;

const isTitle = (text: string) => !/(?:^| )\p{Ll}\p{L}{3}|,$/u.test(text);
const QUESTION_WORD = /^(?:What|Who|Which|Where|When|Why|How) /;
const opensSentence = (text: string) =>
  SENTENCE_OPENERS.has(/^\p{Lu}\p{Ll}+/u.exec(text)?.[0].toLowerCase() ?? '');
const getListStyle = (marker: string) =>
  marker
    .trim()
    .replace(/\d+/g, '1')
    .replace(/[a-z]+/gi, 'a');

function computeLayout(lines: readonly Line[]): Layout {
  // A URL on its own line may exceed the wrap width.
  const lengths = lines.filter(({ text }) => text.includes(' ')).map(({ text }) => text.length);
  const maxLength = lengths.reduce((max, length) => Math.max(max, length), 0);
  const hasSentences = lines.some(({ text }) => SENTENCE_TERMINATOR.test(text));
  const isProse = hasSentences || lines.some(({ text }) => /[:;]$/.test(text));
  return {
    width: isProse && maxLength >= WRAP_WIDTH.min && maxLength <= WRAP_WIDTH.max ? maxLength : Infinity,
    hasSentences,
    isRegular: hasSentences && lengths.filter((length) => length >= maxLength * FULL_LINE_RATIO).length >= 3,
  };
}

function isContinuedBy({ text }: Line, next: Line, layout: Layout, opensBlock: boolean): boolean {
  const words = text.split(' ');
  const endsWithContinuationWord = CONTINUATION_WORDS.has(words[words.length - 1]);
  const lengthWithNextWord = text.length + 1 + next.text.split(' ', 1)[0].length;
  const isFull = lengthWithNextWord >= layout.width * FULL_LINE_RATIO;
  const looksLikeHeading = opensBlock && isTitle(text);

  if (next.marker)
    return !ENDS_CLAUSE.test(text) && (endsWithContinuationWord || (isFull && !looksLikeHeading));
  // A heading may end in a preposition: "What this cream is for".
  const mayBeHeading = opensBlock && !layout.isRegular && (!isFull || QUESTION_WORD.test(text));
  if (mayBeHeading && opensSentence(next.text)) return false;
  if (endsWithContinuationWord || HYPHENATED_LINE_END.test(text)) return true;
  if (LOWER_CASE_START.test(next.text)) {
    // A list without bullets has short lines, or no sentences.
    if (ENDS_CLAUSE.test(text)) return isFull && layout.hasSentences;
    if (text.endsWith(',') || words.length >= 8) return true;
    const isNarrowColumn = layout.isRegular && layout.width === Infinity;
    return layout.hasSentences && (isFull || words.length >= 4 || isNarrowColumn);
  }
  if (LABEL.test(next.text) && (opensBlock || !layout.isRegular)) return false;
  if (looksLikeHeading) return layout.isRegular && lengthWithNextWord > layout.width;
  return isFull;
}

/** For each of `lines`, whether it is a hard-wrapped continuation of the previous line. */
export function findWrappedLines(lines: readonly Line[]): boolean[] {
  const layout = computeLayout(lines);
  const listStyles = new Set<string>();
  const wrapped: boolean[] = [];
  lines.forEach((line, index) => {
    const previous = lines[index - 1];
    const style = getListStyle(line.marker);
    const isItem = line.marker !== '' && (listStyles.has(style) || !AMBIGUOUS_MARKER.test(line.marker));
    const mayContinue = index > 0 && !isItem;
    wrapped.push(mayContinue && isContinuedBy(previous, line, layout, !wrapped[index - 1]));
    if (!wrapped[index]) listStyles.add(style);
  });
  return wrapped;
}
