import { mean } from 'd3-array';
import type { Row } from './table.ts';

/** What a column of a parallel table holds: originals, human simplifications, a system's outputs, or anything else. */
export const COLUMN_ROLES = ['source', 'reference', 'output', 'ignored'] as const;
export type ColumnRole = (typeof COLUMN_ROLES)[number];

const createNamePattern = (prefixes: string) => new RegExp(`(?<!\\p{L})(?:${prefixes})`, 'iu');

/** Patterns of column and file names. A name has the kind of the first pattern that it matches. */
const NAME_PATTERNS = {
  metadata: createNamePattern('notes?\\b|comment|remark|title|topic|url|link|author|citation'),
  reference: createNamePattern('ref(?!\\p{L})|refs\\b|reference|gold|human|teacher'),
  original: createNamePattern('orig|complex'),
  output: createNamePattern(
    'output|system|model|hyp|pred|machine|generated|(?:ai|llm|mt|t5)\\b|(?:chat)?gpt|claude|gemini|llama|bart|muss|pbmt|zhu|plainsay',
  ),
  simple: createNamePattern('simp|target|tgt|dst|eas[iy]|plain|after|rewrit'),
  source: createNamePattern('source|src|hard|difficult|norm|input|before'),
};
type NameKind = keyof typeof NAME_PATTERNS;

const getNameKind = (name: string): NameKind | undefined =>
  (Object.keys(NAME_PATTERNS) as NameKind[]).find((kind) => NAME_PATTERNS[kind].test(name));

/** Returns -1 if `name` denotes the original side, 1 for a simplified side, and 0 otherwise. */
export function getNameSide(name: string): -1 | 0 | 1 {
  const kind = getNameKind(name);
  if (kind === undefined || kind === 'metadata') return 0;
  return kind === 'original' || kind === 'source' ? -1 : 1;
}

export const endsSentence = (cell: string): boolean => /\p{Sentence_Terminal}["'”’»)]?$/u.test(cell);
export const splitWords = (cell: string): string[] => cell.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];

/** The mean fraction of a cell's words that the same row repeats in another column, above which it is a version. */
const MIN_WORD_OVERLAP = 0.3;
/** A column with one value in at least this many rows is a label, such as the name of a corpus. */
const MIN_CONSTANT_ROWS = 3;

/** Whether the column at `index` of `rows` holds versions of sentences, rather than labels or numbers. */
function holdsSentences(rows: readonly Row[], index: number): boolean {
  const filledRows = rows.filter(({ cells }) => cells[index]);
  if (filledRows.length < rows.length / 2) return false;
  const values = filledRows.map(({ cells }) => cells[index]);
  if (values.length >= MIN_CONSTANT_ROWS && new Set(values).size === 1) return false;
  if (values.filter((value) => /\p{L}/u.test(value)).length <= values.length / 2) return false;
  if (values.filter(endsSentence).length >= values.length / 2) return true;
  // An article's title shares words with its sentences, so the overlap is relative to the longer cell.
  const computeOverlap = ({ cells }: Row) => {
    const words = new Set(splitWords(cells[index]));
    const overlaps = cells.toSpliced(index, 1).map((cell) => {
      const others = splitWords(cell);
      return others.filter((word) => words.has(word)).length / Math.max(1, others.length, words.size);
    });
    return Math.max(0, ...overlaps);
  };
  return (mean(filledRows, computeOverlap) ?? 0) >= MIN_WORD_OVERLAP;
}

/** Returns the indices of the columns that hold text to use. `kinds` has an entry for each column. */
function findTextColumns(rows: readonly Row[], kinds: readonly (NameKind | undefined)[]): number[] {
  const indices = [...kinds.keys()].filter(
    (index) => kinds[index] !== 'metadata' && rows.some(({ cells }) => /\p{L}/u.test(cells[index] ?? '')),
  );
  const sentenceIndices = indices.filter((index) => holdsSentences(rows, index));
  if (sentenceIndices.length >= 2) return sentenceIndices;
  // In a list of words or phrases, the two columns are the named ones, or else the most varied and longest.
  const computeVariety = (index: number) =>
    [...new Set(rows.map(({ cells }) => cells[index]))].join('').length;
  const countEvidence = (index: number) =>
    2 * Number(sentenceIndices.includes(index)) + Number(Boolean(kinds[index]));
  return indices
    .sort((a, b) => countEvidence(b) - countEvidence(a) || computeVariety(b) - computeVariety(a))
    .slice(0, 2)
    .sort((a, b) => a - b);
}

/**
 * Infers the role of each column from a sample of `rows` and from `names`, which has an entry for each column and
 * holds empty strings if the table has no header.
 */
export function inferColumnRoles(rows: readonly Row[], names: readonly string[]): ColumnRole[] {
  const kinds = names.map(getNameKind);
  const textIndices = findTextColumns(rows, kinds);
  const selectByKind = (kind?: NameKind) => textIndices.filter((index) => kinds[index] === kind);
  const source = [
    ...selectByKind('original'),
    ...selectByKind('source'),
    ...selectByKind(),
    ...textIndices,
  ].at(0);
  const otherIndices = textIndices.filter((index) => index !== source);
  // Only the most reference-like names are references, so that a system's column is never scored against itself.
  const references =
    [
      selectByKind('reference'),
      selectByKind('simple'),
      names.some(Boolean)
        ? selectByKind()
            .filter((index) => index !== source)
            .slice(0, 1)
        : otherIndices,
      otherIndices.slice(0, 1),
    ]
      .map((indices) => indices.filter((index) => index !== source))
      .find(({ length }) => length > 0) ?? [];
  return names.map((_, index) => {
    if (index === source) return 'source';
    if (references.includes(index)) return 'reference';
    return otherIndices.includes(index) && getNameSide(names[index]) >= 0 ? 'output' : 'ignored';
  });
}
