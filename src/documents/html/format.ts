import { escapeText } from 'entities/escape';
import { shiftSpan } from '../../text/span.ts';
import { applyEdits, distributeEdits, rescaleEdits } from '../edits.ts';
import { encodeText } from '../encode-text.ts';
import { decodeText, getEncoding } from '../encoding.ts';
import { splitAtBreaks } from '../list-breaks.ts';
import type { Document, DocumentFormat, Run, TextEdit } from '../model.ts';
import { HtmlListWriter } from './list-writer.ts';
import { readHtml } from './read.ts';

export const decodeHtml = (bytes: Uint8Array): string => decodeText(bytes, { isHtml: true, keepBom: true });

/** Character references are valid in every encoding. */
const escapeInsertedText = (text: string) =>
  escapeText(text)
    .replaceAll('\n', '<br>')
    .replace(/\P{ASCII}/gu, (character) => `&#${character.codePointAt(0)};`);

/** Converts the text of an edit in the text node at `offset` to HTML. */
const renderInsertedText = (text: string, offset: number, lists: HtmlListWriter): string =>
  splitAtBreaks(text)
    .map(({ text: line, separator, opens }) => {
      if (opens === 'item') return lists.startItem(offset) + escapeInsertedText(line);
      return opens && lists.isListOpen
        ? lists.endList(offset) + escapeInsertedText(line)
        : escapeInsertedText(separator + line);
    })
    .join('');

function getSourceEdits(html: string, document: Document, edits: readonly TextEdit[]): TextEdit[] {
  const editsByRun = distributeEdits(document, edits);
  const lists = new HtmlListWriter(html);
  const convertRunEdits = (run: Run): TextEdit[] => {
    const { start, end, source } = run;
    const runEdits = editsByRun.get(run);
    if (!source || !runEdits) return [];
    const length = source.end - source.start;
    return (length === end - start ? runEdits : rescaleEdits(runEdits, length)).map((edit) => {
      const sourceEdit = shiftSpan(
        { ...edit, text: renderInsertedText(edit.text, source.start, lists) },
        source.start,
      );
      // After a literal `<` or `&`, an empty comment keeps new text from completing a tag or a reference.
      const followsOpener = /[<&]/.test(html.charAt(sourceEdit.start - 1));
      return followsOpener ? { ...sourceEdit, text: `<!---->${sourceEdit.text}` } : sourceEdit;
    });
  };
  return document.blocks.flatMap(({ runs }) => [...runs.flatMap(convertRunEdits), ...lists.endBlock()]);
}

export const htmlFormat: DocumentFormat = {
  read: async (bytes) => readHtml(decodeHtml(bytes)),

  async write(source, document, edits) {
    if (edits.length === 0) return source;
    const html = decodeHtml(source);
    return encodeText(
      applyEdits(html, getSourceEdits(html, document, edits)),
      getEncoding(source, { isHtml: true }),
    );
  },
};
