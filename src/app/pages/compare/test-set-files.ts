import { readTexts } from '../../components/experiments/read-texts.ts';
import { addFiles } from '../../components/experiments/setup.ts';
import { isTabular } from '../../components/experiments/corpus-files.ts';

/** Formats that are never part of a test set. */
const DOCUMENT_NAME = /\.(?:docx?|odt|rtf|pdf|html?|md|markdown)$/i;
const TEXT_NAME = /\.te?xt$|^[^.]*$/i;

/**
 * If `files` are a test set and not one document, adds them to the Scores view and opens it. Resolves to whether it
 * did. That view also says where a workbook, a model or a study belongs.
 */
export async function openTestSet(files: File[]): Promise<boolean> {
  if (files.length === 0 || files.some(({ name }) => DOCUMENT_NAME.test(name))) return false;
  const texts = await readTexts(files);
  const [first] = texts;
  const isDocument =
    'problem' in first
      ? !/\.(?:[ct]sv|xlsx?|ods|numbers|plainsay)$/i.test(first.name)
      : TEXT_NAME.test(first.name) && !isTabular(first);
  if (texts.length === 1 && isDocument) return false;
  addFiles(texts);
  location.hash = '#/compare?scores';
  return true;
}
