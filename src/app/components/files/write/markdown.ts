import { parseText } from '../../../../documents/markdown/parse.ts';
import { fillWithCopies, renderPieces, type Piece } from '../../../../text/pieces.ts';

/** The start of a tag, with any backslashes before it. An address in angle brackets is a link, not a tag. */
const TAG_START = /(?<!\\)(\\*)<(?=[a-z/!?])(?!(?:https?:\/\/|[\w.+-]{1,64}@)[^\s<>]{1,2000}>)/gi;

/** The code spans and code blocks that `text` has once its tags are escaped. */
function findCode(text: string): Piece[] {
  // The leading line end keeps front matter, which not every renderer knows, from counting as code.
  const { blocks } = parseText(`\n${text.replaceAll('<', ';')}`, 'markdown');
  const runs = blocks.flatMap((block) => block.runs).filter(({ styles }) => styles?.includes('code'));
  return runs.map(({ start, end }) => ({ start: start - 1, end: end - 1 }));
}

/** Markdown passes HTML through, so tags are escaped. In code they show as text already. */
function escapeTags(text: string): string {
  if (text.search(TAG_START) < 0) return text;
  const code = new Set(findCode(text));
  const parts = fillWithCopies(text.length, [...code]).map((piece) => {
    const part = text.slice(piece.start, piece.end);
    if (code.has(piece)) return part;
    return part.replace(TAG_START, (tag, slashes: string) => (slashes.length % 2 ? tag : `${slashes}&lt;`));
  });
  return parts.join('');
}

/** Markdown would run the lines of an address or a "•" list together, unless each ends in two spaces. */
function keepLineBreaks(text: string): string {
  const breaks = parseText(text)
    .blocks.filter((block, index, blocks) => {
      const gap = text.slice(block.end, blocks[index + 1]?.start ?? block.end);
      return /^\r?\n(?!\s*(?:[-*+#>|`~=]|\d+[.)] ))[^\n]*$/.test(gap);
    })
    .map(({ end }) => ({ start: end, end, text: '  ' }));
  return renderPieces(text, fillWithCopies(text.length, breaks));
}

/** Converts plain `text`, which may already be Markdown, to Markdown that displays like it. */
export const preparePastedMarkdown = (text: string): string => escapeTags(keepLineBreaks(text));
