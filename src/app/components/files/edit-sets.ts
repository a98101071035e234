import { ChangeSet, Text } from '@codemirror/state';
import { applyEdits } from '../../../documents/edits.ts';
import { isTextFormat } from '../../../documents/formats.ts';
import type { Document, TextEdit } from '../../../documents/model.ts';
import { shiftSpan } from '../../../text/span.ts';
import { diffWords } from '../../choices/word-diff.ts';

/** What depends on the program that saved a text file: line ends, invisible characters, ligatures and accents. */
const IRREGULAR_TEXT =
  /(\r\n?|[\v\f\u0085\u2028\u2029])|(\u00ad(?:\r?\n)?|[\u200b\u2060\ufeff]|(?![\t\n])\p{Cc}(?:\[[\d;]*m)?)|([\u00a0\u2007\u202f\ufb00-\ufb06])|\P{M}\p{M}+/gu;

/** The edits that turn `document.text` into the editor's text. Other readers' text is already normalised. */
function findNormalisingEdits({ format, text }: Document): TextEdit[] {
  const pattern = isTextFormat(format) ? IRREGULAR_TEXT : /(\r)/g;
  return Array.from(
    text.matchAll(pattern),
    ({ 0: match, 1: lineEnd, 2: invisible, 3: compatibility, index }) => ({
      start: index,
      end: index + match.length,
      text: lineEnd ? '\n' : invisible ? '' : match.normalize(compatibility ? 'NFKC' : 'NFC'),
    }),
  );
}

export const getEditorText = (document: Document): string =>
  applyEdits(document.text, findNormalisingEdits(document));

/** `length` is that of the text that `edits` apply to. */
const toChangeSet = (edits: readonly TextEdit[], length: number) =>
  ChangeSet.of(
    edits.map(({ start, end, text }) => ({ from: start, to: end, insert: Text.of(text.split('\n')) })),
    length,
  );

const getLengthChange = (edits: readonly TextEdit[]) =>
  edits.reduce((sum, { start, end, text }) => sum + text.length - (end - start), 0);

export function toEdits(changes: ChangeSet): TextEdit[] {
  const edits: TextEdit[] = [];
  changes.iterChanges((start, end, _newStart, _newEnd, inserted) =>
    edits.push({ start, end, text: inserted.toString() }),
  );
  return edits;
}

/** Returns the edits that equal `first` followed by `second`. `intermediateLength` is the text's length between them. */
export function composeEdits(
  first: readonly TextEdit[],
  second: readonly TextEdit[],
  intermediateLength: number,
): TextEdit[] {
  const firstChanges = toChangeSet(first, intermediateLength - getLengthChange(first));
  return toEdits(firstChanges.compose(toChangeSet(second, intermediateLength)));
}

/** Shrinks each replacement in `edits` to the words that differ, so that text that was retyped keeps its formatting. */
export const minimiseEdits = (text: string, edits: readonly TextEdit[]): TextEdit[] =>
  edits.flatMap((edit) =>
    edit.start === edit.end || edit.text === ''
      ? edit
      : diffWords(text.slice(edit.start, edit.end), edit.text).map((part) => shiftSpan(part, edit.start)),
  );

/** Maps `edits` of the editor's initial text onto `document.text`, with the line ends that it uses. */
export function mapEditsToSource(document: Document, edits: readonly TextEdit[]): TextEdit[] {
  const inverse = toChangeSet(findNormalisingEdits(document), document.text.length).invertedDesc;
  const lineEnd = /\r\n?|\n/.exec(document.text)?.[0] ?? '\n';
  return edits.map((edit) => {
    // An edit never includes a removed character at its ends, such as the byte-order mark.
    const start = inverse.mapPos(edit.start, 1);
    return {
      start,
      end: Math.max(inverse.mapPos(edit.end, -1), start),
      text: edit.text.replaceAll('\n', lineEnd),
    };
  });
}
