import { group } from 'd3-array';
import { LIST_ITEM_PREFIX } from '../text/pieces.ts';
import { findOverlapping, type Span } from '../text/span.ts';

import { isTextFormat } from './formats.ts';
import type { Block, Document, TextEdit } from './model.ts';

/*
 * In the text of an edit, a line end before "- " starts a list item, and a blank line starts a paragraph. Either may
 * carry the indentation and quote markers of its block. Each writer turns them into its format's own structure.
 */

const BREAK = /(\r?\n(?:[ \t>]*\r?\n)?[ \t>]*- |\r?\n[ \t>]*\r?\n[ \t>]*)/;
const COMMONMARK_PREFIX = /^(?:[ \t>]|[-+*](?=\s)|\d{1,9}[.)](?=\s))*/;
const NESTED_INDENT = '  ';

/** A part of an edit's text, and the break before it. */
export interface EditLine {
  text: string;
  /** The source of the break, which is empty for the first line. */
  separator: string;
  opens?: 'item' | 'paragraph';
}

/** Splits the text of an edit at each break that starts a list item or a paragraph. */
export function splitAtBreaks(text: string): EditLine[] {
  const [first, ...parts] = text.split(BREAK);
  const lines: EditLine[] = [{ text: first, separator: '' }];
  for (let index = 0; index < parts.length; index += 2) {
    const separator = parts[index];
    lines.push({ text: parts[index + 1], separator, opens: separator.endsWith('- ') ? 'item' : 'paragraph' });
  }
  return lines;
}

/** Returns the nesting depth of a list that is made inside `block`. */
export const getNestedLevel = ({ kind, level = 0 }: Pick<Block, 'kind' | 'level'>): number =>
  kind === 'list-item' ? level + 1 : 0;

/** Returns what a new line needs before it to stay inside `block`: indentation and quote markers. */
function getContinuationPrefix({ format, text }: Document, block: Block): string {
  const linePrefix = text
    .slice(text.lastIndexOf('\n', block.start - 1) + 1, block.start)
    .replace('\ufeff', '');
  if (block.kind !== 'list-item') return /^[ \t>]*> ?/.exec(linePrefix)?.[0] ?? '';
  // In Markdown, an indent as wide as a marker such as "(a)" would open a code block.
  const markers = format === 'markdown' ? (COMMONMARK_PREFIX.exec(linePrefix)?.[0] ?? '') : linePrefix;
  return markers.replace(/[^\t>]/g, ' ') || NESTED_INDENT;
}

/** Returns the edit that parts a list, which ends at `offset` in `block`, from the text after it. */
function createListEnd(
  document: Document,
  block: Block,
  offset: number,
  blankLine: string,
): TextEdit | undefined {
  const { format, text } = document;
  const end =
    offset + (/^(?:[ \t]*\r?\n[ \t>]*|[ \t]*)/.exec(text.slice(offset, offset + 200))?.[0].length ?? 0);
  if (end < block.end)
    return { start: offset, end, text: blankLine + getContinuationPrefix(document, block) };
  // Without a blank line, a following line that opens no block would continue the last item.
  const gap = /^([ \t]*)(\r?\n)[ \t>]*(?!\*\s|\d+[.)]\s)[^\s>#=+-]/.exec(
    text.slice(block.end, block.end + 200),
  );
  if (!gap || !isTextFormat(format) || (format === 'text' && block.kind === 'list-item')) return undefined;
  const start = block.end + gap[1].length;
  return { start, end: start + gap[2].length, text: blankLine };
}

/**
 * Fits each list in the sorted `edits` to its place in `document`: it nests inside a list item or a quotation, and
 * the text after its sentence starts a new paragraph. `sentences` are the sorted spans that the edits belong to.
 */
export function layOutLists(
  document: Document,
  sentences: readonly Span[],
  edits: readonly TextEdit[],
): TextEdit[] {
  const itemEdits = edits.filter(({ text, isVerbatim }) => !isVerbatim && text.includes(LIST_ITEM_PREFIX));
  if (itemEdits.length === 0) return [...edits];
  const lineEnd = /\r?\n/.exec(document.text)?.[0] ?? '\n';
  const replacements = new Map<TextEdit, TextEdit>();
  const listEnds: TextEdit[] = [];
  const getSentence = ({ start }: Span) =>
    findOverlapping(sentences, { start: start - 1, end: start + 1 }).at(-1);
  for (const [sentence, ownEdits] of group(itemEdits, getSentence)) {
    const block = sentence && findOverlapping(document.blocks, sentence).at(0);
    if (!sentence || !block) continue;
    const prefix = getContinuationPrefix(document, block);
    const blankLine = lineEnd + prefix.trimEnd() + lineEnd;
    // Some Markdown dialects start a list only after a blank line.
    let separator = document.format === 'markdown' && block.kind !== 'list-item' ? blankLine : lineEnd;
    for (const edit of ownEdits) {
      const text = edit.text.replaceAll(LIST_ITEM_PREFIX, () => {
        const itemStart = `${separator}${prefix}- `;
        separator = lineEnd;
        return itemStart;
      });
      replacements.set(edit, { ...edit, text });
    }
    const laterText = findOverlapping(edits, {
      start: ownEdits[ownEdits.length - 1].start - 1,
      end: sentence.end + 1,
    })
      .map(({ text }) => text)
      .join(' ');
    const listEnd = createListEnd(document, block, sentence.end, blankLine);
    const endsInItem = splitAtBreaks(laterText).at(-1)?.opens === 'item';
    if (listEnd && endsInItem && findOverlapping(edits, listEnd).length === 0) listEnds.push(listEnd);
  }
  return [...edits.map((edit) => replacements.get(edit) ?? edit), ...listEnds].sort(
    (a, b) => a.start - b.start || a.end - b.end,
  );
}
