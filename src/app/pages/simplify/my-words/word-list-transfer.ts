import { decodeText } from '../../../../documents/encoding.ts';
import { checkFileSize } from '../../../../documents/limits.ts';
import { listWordListRows, parseWordList, WORD_LIST_HEADINGS } from '../../../../engine/word-list-file.ts';
import { readBytes } from '../../../components/files/file-bytes.ts';
import { saveFile } from '../../../components/files/save-file.ts';
import { writeTable } from '../../../components/files/write/csv.ts';
import { usePreferences } from '../../../stores/preferences.ts';
import { addWords } from '../../../stores/word-list.ts';

/** Adds the entries of `file` to the word list, or none if it has an error. Returns the number of terms. */
export async function importWordList(file: File): Promise<number> {
  checkFileSize(file.size);
  const wordList = parseWordList(decodeText(await readBytes(file)), file.name);
  const termCount = listWordListRows(wordList).length;
  if (termCount === 0) throw new Error(`${file.name} has no words in it.`);
  addWords(wordList);
  return termCount;
}

export const exportWordList = (): void =>
  saveFile(
    writeTable(WORD_LIST_HEADINGS, listWordListRows(usePreferences.getState())),
    'my-words.csv',
    'text/csv',
  );
