import { extractVersions, readParallelTable, type ParallelTable } from '../text/parallel-table.ts';
import { splitLines } from '../text/table.ts';
import type { TokenizedExample } from './metric.ts';
import { tokenize13a } from './tokens-13a.ts';

/** A source sentence and its human-written reference simplifications. */
export interface Example {
  source: string;
  references: string[];
}

export const tokenizeExample = ({ source, references }: Example): TokenizedExample => ({
  source: tokenize13a(source),
  references: references.map(tokenize13a),
});

export const extractExamples = (table: ParallelTable): Example[] =>
  extractVersions(table).map(({ source, references }) => ({ source, references }));

/** Parses a spreadsheet export of sources and their references. `fileName` is used in error messages. */
export const parseExamples = (text: string, fileName: string): Example[] =>
  extractExamples(readParallelTable(text, fileName));

/** Whether `outputs` are the same as one set of references of `examples`, which makes their BLEU 100. */
export const repeatsReferences = (outputs: readonly string[], examples: readonly Example[]): boolean =>
  examples[0].references.some((_, column) =>
    examples.every(({ references }, row) => references[column] === outputs[row].trim()),
  );

/** Parses one output per line. A blank line is an empty output, unless it is trailing and exceeds `expectedCount`. */
export function parseOutputs(text: string, fileName: string, expectedCount: number): string[] {
  const lines = splitLines(text.replace(/\r?\n$|\r$/, ''));
  while (lines.length > expectedCount && lines[lines.length - 1].trim() === '') lines.pop();
  if (lines.length !== expectedCount) {
    throw new Error(
      `${fileName} needs one line for each source: expected ${expectedCount}, found ${lines.length}.`,
    );
  }
  return lines;
}
