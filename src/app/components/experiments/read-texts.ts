import { readBytes } from '../files/file-bytes.ts';
import { checkFileSize } from '../../../documents/limits.ts';
import { decodeText } from '../../../documents/encoding.ts';
import { TRAINED_EXTENSION } from '../../../models/trained-model.ts';

export type ReadFile = { name: string; text: string } | { name: string; problem: string };

async function readText(file: File): Promise<string> {
  if (/\.(?:xlsx?|ods|numbers)$/i.test(file.name))
    throw new Error('This is a workbook. Save its sheet as CSV.');
  if (file.name.toLowerCase().endsWith(TRAINED_EXTENSION))
    throw new Error('This is a model. Open it on the Train page.');
  checkFileSize(file.size);
  return decodeText(await readBytes(file));
}

/** Reads `files` independently: a failure is returned as that file's `problem`. */
export const readTexts = (files: readonly File[]): Promise<ReadFile[]> =>
  Promise.all(
    files.map((file) =>
      readText(file).then(
        (text) => ({ name: file.name, text }),
        ({ message }: Error) => ({ name: file.name, problem: message }),
      ),
    ),
  );
