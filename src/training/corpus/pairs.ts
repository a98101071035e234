import { getNameSide } from '../../text/column-roles.ts';
import {
  buildParallelTable,
  extractVersions,
  readParallelTable,
  type ParallelTable,
} from '../../text/parallel-table.ts';
import { createLineError, splitLines } from '../../text/table.ts';

export interface SentencePair {
  complex: string;
  simple: string;
}

export interface NamedText {
  name: string;
  text: string;
}

/** Returns a pair for each reference in each data row of `table`. */
export const extractPairs = (table: ParallelTable): SentencePair[] =>
  extractVersions(table).flatMap(({ source, references }) =>
    references.map((simple) => ({ complex: source, simple })),
  );

/** Parses rows of a sentence and its simpler versions. `name` is the file name for error messages. */
export const parsePairs = (text: string, name: string): SentencePair[] =>
  extractPairs(readParallelTable(text, name));

/** Joins two files line by line into a table. The file of originals comes first, if the file names identify it. */
export function joinParallelTexts(texts: readonly NamedText[]): ParallelTable {
  const [complex, simple] = texts.toSorted((a, b) => getNameSide(a.name) - getNameSide(b.name));
  const [left, right] = [complex, simple].map(({ text }) =>
    splitLines(text.trimEnd()).map((line) => line.trim()),
  );
  if (left.length !== right.length) {
    throw new Error(
      `${complex.name} has ${left.length} lines, but ${simple.name} has ${right.length}. Each line of one must match the same line of the other.`,
    );
  }
  const rows = left.flatMap((line, index) => {
    if (line && right[index]) return { line: index + 1, cells: [line, right[index]] };
    if (!line && !right[index]) return [];
    const [blank, other] = line ? [simple, complex] : [complex, simple];
    throw createLineError(
      blank.name,
      index + 1,
      `this line is blank, but the same line of ${other.name} is not.`,
    );
  });
  if (rows.length === 0) throw new Error(`${complex.name} and ${simple.name} have no sentences.`);
  return buildParallelTable(rows, `${complex.name} and ${simple.name}`);
}
