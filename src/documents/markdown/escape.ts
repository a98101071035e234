import { splitAtBreaks } from '../list-breaks.ts';
import type { TextEdit } from '../model.ts';

const INLINE_SYNTAX = /[\\*_[\]<>|~]|&(?=[#\w]|$)|!$/g;
/** The part of a line's first word that precedes a character that would open a block. */
const BLOCK_OPENER = /^(?:[ \t]*(?=[-+=#>])|[ \t]*\d{1,9}(?=[.)](?:\s|$)))/;
const CONTAINER_PREFIX = /^[ \t>*+\-\d.)]*$/;
const MAX_PREFIX_LENGTH = 80;

/** Escapes `text` so that it is literal within a line of Markdown. A backslash would not stop a backtick from closing code. */
export const escapeInline = (text: string): string =>
  text.replace(INLINE_SYNTAX, '\\$&').replaceAll('`', '&#96;');

/** Escapes the start of `line`, which has been through `escapeInline`, so that it opens no block. */
export const escapeLineStart = (line: string): string => line.replace(BLOCK_OPENER, '$&\\');

/** Returns the source between the start of the line and `offset`, if it could be only indentation and markers. */
function getLinePrefix(source: string, offset: number): string | undefined {
  const prefix =
    source
      .slice(Math.max(offset - MAX_PREFIX_LENGTH, 0), offset)
      .split(/[\r\n]/)
      .pop() ?? '';
  return CONTAINER_PREFIX.test(prefix) ? prefix : undefined;
}

function mergeAdjacentEdits(edits: readonly TextEdit[]): TextEdit[] {
  const merged: TextEdit[] = [];
  for (const edit of edits) {
    const previous = merged.at(-1);
    if (previous?.end === edit.start && previous.isVerbatim === edit.isVerbatim)
      Object.assign(previous, { end: edit.end, text: previous.text + edit.text });
    else merged.push({ ...edit });
  }
  return merged;
}

/** Returns `edits` of the Markdown `source` with their text escaped, so that they add no syntax but list breaks. */
export function escapeEdits(source: string, edits: readonly TextEdit[]): TextEdit[] {
  return mergeAdjacentEdits(edits).flatMap(({ start, end, text: inserted, isVerbatim }, index, merged) => {
    if (isVerbatim) return { start, end, text: inserted };
    const lines = splitAtBreaks(inserted).map(({ separator, text }) => ({
      separator,
      text: escapeInline(text.replace(/[\r\n]+[ \t]*/g, ' ')),
    }));
    const { separator, text } = lines[lines.length - 1];
    const head =
      lines
        .slice(0, -1)
        .map((line) => line.separator + escapeLineStart(line.text))
        .join('') + separator;
    const following = source.slice(end, Math.min(end + 12, merged[index + 1]?.start ?? Infinity));
    const prefix = separator ? '' : getLinePrefix(source, start);
    // An edit can also expose existing text to the start of a line, or complete a list marker or a link.
    const digits = prefix?.split(/\D/).pop() ?? '';
    const opener = prefix === undefined ? null : BLOCK_OPENER.exec(digits + text + following);
    const completesLink = !separator && source[start - 1] === ']' && /^[(:]/.test(text + following);
    const offset = completesLink ? 0 : opener ? opener[0].length - digits.length : undefined;
    if (offset === undefined) return { start, end, text: head + text };
    if (offset < text.length)
      return { start, end, text: `${head}${text.slice(0, offset)}\\${text.slice(offset)}` };
    const position = end + offset - text.length;
    return [
      { start, end, text: head + text },
      { start: position, end: position, text: '\\' },
    ];
  });
}
