import type { DocumentFormat } from '../model.ts';
import { readDocx } from './read.ts';
import { writeDocx } from './write.ts';

export { createDocx } from './create.ts';

export const docxFormat: DocumentFormat = {
  read: async (bytes) => readDocx(bytes),
  write: async (source, document, edits, options) => writeDocx(source, document, edits, options),
};
