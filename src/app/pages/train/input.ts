import { readParallelTable, type ParallelTable } from '../../../text/parallel-table.ts';
import {
  extractPairs,
  joinParallelTexts,
  type NamedText,
  type SentencePair,
} from '../../../training/corpus/pairs.ts';
import { isTabular } from '../../components/experiments/corpus-files.ts';
import { readTexts, type ReadFile } from '../../components/experiments/read-texts.ts';
import builtInText from './built-in-pairs.tsv?raw';
import { checkSize, checkPairCount } from './limits.ts';

/** Tables of training pairs, and their display name. */
export interface Input {
  name: string;
  tables: ParallelTable[];
  /** Empty if there is a `problem`. */
  pairs: SentencePair[];
  /** Why the pairs cannot be read. Other column roles may resolve it. */
  problem?: string;
  isBuiltIn?: true;
}

export const createFailedInput = (error: unknown): Input => ({
  name: 'No pairs',
  tables: [],
  pairs: [],
  problem: (error as Error).message,
});

export function createInput(tables: ParallelTable[]): Input {
  const name = tables.map(({ fileName }) => fileName).join(', ');
  try {
    return checkPairCount({ name, tables, pairs: tables.flatMap(extractPairs) });
  } catch (error) {
    return { ...createFailedInput(error), name, tables };
  }
}

export const BUILT_IN_INPUT: Input = {
  ...createInput([readParallelTable(builtInText, 'Built-in pairs')]),
  isBuiltIn: true,
};

export function parsePastedTable(text: string): ParallelTable {
  checkSize(text.length);
  return readParallelTable(text, 'Pasted pairs');
}

function unwrapReadResult(file: ReadFile): NamedText {
  if ('problem' in file) throw new Error(`${file.name}: ${file.problem}`);
  return file;
}

/** Reads two non-table `files` as parallel text. Otherwise parses each as a table. */
export async function readInputFiles(files: File[]): Promise<Input> {
  checkSize(files.reduce((sum, { size }) => sum + size, 0));
  const texts = (await readTexts(files)).map(unwrapReadResult);
  return createInput(
    texts.length === 2 && !texts.some(isTabular)
      ? [joinParallelTexts(texts)]
      : texts.map(({ name, text }) => readParallelTable(text, name)),
  );
}
