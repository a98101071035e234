import type { Corpus } from '../../../experiments/corpus.ts';
import { extractExamples, parseOutputs, type Example } from '../../../metrics/examples.ts';
import { SYSTEMS } from '../../../systems/registry.ts';
import {
  extractVersions,
  getColumns,
  readParallelTable,
  type ParallelTable,
} from '../../../text/parallel-table.ts';
import { createLineError, splitLines } from '../../../text/table.ts';
import { formatCount } from './format.ts';

export const ROLES = {
  table: 'Originals and references',
  sources: 'Originals',
  references: 'References',
  outputs: 'A system’s outputs',
};
export type Role = keyof typeof ROLES;

export interface CorpusFile {
  name: string;
  text: string;
  role: Role;
  /** The table with the user's column roles. If absent, they are inferred from `text`. */
  table?: ParallelTable;
}

export const MAX_CORPUS_SENTENCES = 5000;
/** `markEdits` needs time and memory quadratic in the sentence length. */
const MAX_SENTENCE_CHARACTERS = 3000;

/** Whether a file has a table's extension, or a tab inside most of its lines. */
export function isTabular({ name, text }: { name: string; text: string }): boolean {
  const lines = text.trim().split('\n');
  return (
    /\.[ct]sv$/i.test(name) || lines.filter((line) => line.trim().includes('\t')).length > lines.length / 2
  );
}

/** Infers the default role from the file's `name` and `text`. The user can override it. */
export function inferRole(name: string, text: string): Role {
  if (isTabular({ name, text })) return 'table';
  const words = name.toLowerCase().split(/[^a-z]+/);
  const isNamed = (pattern: RegExp) => words.some((word) => pattern.test(word));
  if (isNamed(/^(?:out|outputs?|hyp|preds?|system)$/)) return 'outputs';
  if (isNamed(/^(?:orig|originals?|sources?|src|complex|norm|normal|inputs?)$/)) return 'sources';
  return isNamed(/^(?:refs?|references?|simp|simple|targets?|tgt|dst|gold)$/) ? 'references' : 'outputs';
}

/** Returns the trimmed `lines`. Throws on a blank line, since skipping it would misalign later lines. */
function rejectBlankLines(lines: string[], name: string): string[] {
  const blankIndex = lines.findIndex((line) => line.trim() === '');
  if (blankIndex >= 0)
    throw createLineError(name, blankIndex + 1, 'this line is empty. Each line needs one sentence.');
  return lines.map((line) => line.trim());
}

export const getTable = ({ table, text, name }: CorpusFile): ParallelTable =>
  table ?? readParallelTable(text, name);

function readSources({ name, text }: CorpusFile): Example[] {
  if (text.trim() === '') throw new Error(`${name} has no sentences.`);
  return rejectBlankLines(splitLines(text.trimEnd()), name).map((source) => ({ source, references: [] }));
}

export function checkSize(sentences: readonly string[], name: string): void {
  if (sentences.length > MAX_CORPUS_SENTENCES) {
    throw new Error(`${name} has over ${formatCount(MAX_CORPUS_SENTENCES, 'sentence')}. Use a part of it.`);
  }
  const oversizedIndex = sentences.findIndex(({ length }) => length > MAX_SENTENCE_CHARACTERS);
  if (oversizedIndex >= 0) {
    throw new Error(
      `${name}: sentence ${oversizedIndex + 1} has over ${formatCount(MAX_SENTENCE_CHARACTERS, 'character')}. Shorten it.`,
    );
  }
}

const RESERVED_LABELS = ['Original', 'Reference', ...Object.values(SYSTEMS).map(({ label }) => label)];

/** Returns a unique label for file `name`, since tables and charts identify versions by label. */
function createUniqueLabel(name: string, files: readonly CorpusFile[]): string {
  const stripExtension = (fileName: string) => fileName.replace(/\.(?:txt|out)$/i, '');
  const reservedLabels = [
    ...RESERVED_LABELS,
    ...files.filter((file) => file.name !== name).map((file) => stripExtension(file.name)),
  ];
  return reservedLabels.some((label) => label.toLowerCase() === stripExtension(name).toLowerCase())
    ? `${name} (file)`
    : stripExtension(name);
}

/** Returns the output columns of `table`, each with a label that differs from the others and from `fileLabels`. */
function readOutputColumns(table: ParallelTable, fileLabels: readonly string[]): Corpus['others'] {
  const rows = extractVersions(table);
  const usedLabels = [...RESERVED_LABELS, ...fileLabels].map((label) => label.toLowerCase());
  return getColumns(table, 'output').map(({ index, name }, outputIndex) => {
    const outputs = rows.map((row) => row.outputs[outputIndex]);
    checkSize(outputs, table.fileName);
    const heading = name || `Column ${index + 1}`;
    const label = usedLabels.includes(heading.toLowerCase()) ? `${heading} (column ${index + 1})` : heading;
    usedLabels.push(label.toLowerCase());
    return { label, outputs };
  });
}

/** Joins `files` by line index. Throws errors with user-facing messages. */
export function assembleCorpus(files: readonly CorpusFile[]): Corpus {
  const [sourceFile, duplicateSourceFile] = files.filter(
    ({ role }) => role === 'table' || role === 'sources',
  );
  if (!sourceFile) throw new Error('Add the original sentences, or say which of the files holds them.');
  if (duplicateSourceFile)
    throw new Error(
      `${sourceFile.name} and ${duplicateSourceFile.name} both hold originals. Remove one, or change its kind.`,
    );
  const table = sourceFile.role === 'table' ? getTable(sourceFile) : undefined;
  const examples = table ? extractExamples(table) : readSources(sourceFile);
  checkSize(
    examples.map(({ source }) => source),
    sourceFile.name,
  );

  examples[0].references.forEach((_, column) =>
    checkSize(
      examples.map(({ references }) => references[column]),
      sourceFile.name,
    ),
  );

  const others: Corpus['others'] = [];
  for (const { name, text, role } of files.filter((file) => file !== sourceFile)) {
    const lines = parseOutputs(text, name, examples.length);
    checkSize(lines, name);
    if (role === 'outputs') others.push({ label: createUniqueLabel(name, files), outputs: lines });
    else
      rejectBlankLines(lines, name).forEach((reference, index) => examples[index].references.push(reference));
  }
  if (table)
    others.unshift(
      ...readOutputColumns(
        table,
        others.map(({ label }) => label),
      ),
    );
  if (examples[0].references.length === 0)
    throw new Error('Add the references, or say which of the files holds them.');
  return { examples, referenceLabel: 'Reference', others };
}
