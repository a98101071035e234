import { selectArticle } from '../../syntax/article.ts';
import { renderPieces, type Piece } from '../../text/pieces.ts';
import type { Span } from '../../text/span.ts';
import { capitalise, isCapitalised } from '../../text/tokens.ts';
import type { Replacement } from './choice.ts';

/* Capitals and indefinite articles depend on neighbouring changes, which a choice can add or remove. */

const ARTICLE = /^\s*an?\s*$/i;
const TRAILING_ARTICLE = /(?<![\p{L}\p{N}'’-])(an?|An?)[\s*_]+$/u;
const SENTENCE_START = /(?:^|[.!?]["”’)]?\s)[\s*_"“]*$/;
/** A capitalised word that is neither an acronym nor "I". */
const CAPITALISED_WORD = /^(?!I\b)\p{Lu}(?!\p{Lu})/u;

const isSentenceStart = (precedingText: string) => SENTENCE_START.test(precedingText);

export const isArticleFix = (source: string, { start, end, text }: Piece): boolean =>
  ARTICLE.test(text ?? '') && ARTICLE.test(source.slice(start, end));

/** Whether `piece` only adapts its source text to a neighbouring change. */
export const isAgreementFix = (source: string, piece: Piece): boolean =>
  isArticleFix(source, piece) ||
  (piece.end > piece.start && piece.text === capitalise(source.slice(piece.start, piece.end)));

/** Maps the text of each changed piece that starts a sentence in the output but not in the source. */
function mapNewSentenceStarts(
  source: string,
  pieces: readonly Piece[],
  transform: (text: string, piece: Piece) => string,
): Piece[] {
  let output = '';
  return pieces.map((piece) => {
    const text = renderPieces(source, [piece]);
    const isNewStart =
      piece.change !== undefined &&
      piece.end > piece.start &&
      isSentenceStart(output) &&
      !isSentenceStart(source.slice(0, piece.start));
    output += text;
    const transformed = isNewStart && text ? transform(text, piece) : text;
    return transformed === text ? piece : { ...piece, text: transformed };
  });
}

/** Removes the capital that a replacement has only because a split or a drop precedes it. */
export const removeInducedCapitals = (source: string, pieces: readonly Piece[]): Piece[] =>
  mapNewSentenceStarts(source, pieces, (text, piece) =>
    isAgreementFix(source, piece) || isCapitalised(source.slice(piece.start, piece.end))
      ? text
      : text.replace(CAPITALISED_WORD, (letter) => letter.toLowerCase()),
  );

/** The inverse of `removeInducedCapitals`. */
export const addInducedCapitals = (source: string, pieces: readonly Piece[]): Piece[] =>
  mapNewSentenceStarts(source, pieces, capitalise);

/** Returns the replacement that makes an "a" or "an" directly before `piece` agree with it, if one is needed. */
export function findArticleFix(source: string, { start, text }: Replacement): Replacement | undefined {
  const match = TRAILING_ARTICLE.exec(source.slice(0, start));
  if (!match || !text.trim()) return undefined;
  const [, original] = match;
  // In "vitamin A", the letter is not an article.
  if (isCapitalised(original) && !isSentenceStart(source.slice(0, match.index))) return undefined;
  const article = isCapitalised(original) ? capitalise(selectArticle(text)) : selectArticle(text);
  return article === original
    ? undefined
    : { start: match.index, end: match.index + original.length, text: article };
}

/** Replaces `span` with `typedText`, keeping a sentence-initial capital and the span's outer whitespace. */
export function createTypedPiece(source: string, { start, end }: Span, typedText: string): Replacement {
  const original = source.slice(start, end);
  const needsCapital = isCapitalised(original) && isSentenceStart(source.slice(0, start));
  const text = needsCapital ? capitalise(typedText) : typedText;
  // A word needs the space that a symbol such as the "%" of "5%" does not.
  const space =
    /[\p{L}\p{N}]{2}/u.test(source.charAt(start - 1) + text.charAt(0)) && /^\S/.test(original) ? ' ' : '';
  return {
    start,
    end,
    text: original.trim() ? space + original.replace(original.trim(), () => text) : ` ${text}`,
  };
}
