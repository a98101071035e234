import { NONE } from '../../../syntax/tree.ts';
import type { Span } from '../../../text/span.ts';
import { capitalise, isCapitalised } from '../../../text/tokens.ts';
import type { Analysis } from '../analyse/analysis.ts';
import { joinWords, type Edit } from '../edits.ts';

/*
 * A move deletes tokens in one edit and repeats them, one word per token, in another. Substitutions and styles cannot
 * apply inside new text, so generators move the shorter side.
 */

/** Whether the token at `index` has a capital only because it starts the sentence. */
function hasInitialCapital({ tree, guards }: Analysis, index: number): boolean {
  const { text } = tree.tokens[index];
  const isCapitalisedElsewhere =
    tree.isNoun(index) && tree.tokens.some((token, other) => other > index && token.text === text);
  const isName = tree.getTag(index).startsWith('NNP') || (guards[index] === 'name' && tree.isNoun(index + 1));
  const isFunctionWord = /^(?:DT|PRP|IN|CD|W)/.test(tree.getTag(index));
  return (
    index === 0 &&
    /^(?:A|\p{Lu}[\p{Ll}-]+)$/u.test(text) &&
    (isFunctionWord || !(isName || isCapitalisedElsewhere))
  );
}

/** Returns the words of `span` as they are written mid-sentence, or undefined if it holds markup or a style edge. */
export function copyWords(analysis: Analysis, span: Span): string[] | undefined {
  const { tree, guards, boundaries } = analysis;
  if (span.start >= span.end) return [];
  const tokens = tree.tokens.slice(span.start, span.end);
  const words = tokens.map(({ start, end }) => tree.source.slice(start, end));
  const [startOffset, endOffset] = [tokens[0].start, tokens[tokens.length - 1].end];
  const touchesStyle = boundaries.some(
    (offset) => offset > 0 && offset < tree.source.length && startOffset <= offset && offset <= endOffset,
  );
  const isVerbatim = tree.findToken(span, (index) => guards[index] === 'verbatim') !== NONE;
  if (touchesStyle || isVerbatim || joinWords(words) !== tree.getText(span).replace(/[ \t\r\n]+/g, ' '))
    return undefined;
  return hasInitialCapital(analysis, span.start) ? words.with(0, words[0].toLowerCase()) : words;
}

/** Capitalises the first of `words` if they are inserted at token 0. */
export const matchInitialCase = (index: number, words: string[]): string[] =>
  index === 0 && /^\p{Ll}[\p{Ll}-]*$/u.test(words.at(0) ?? '') ? words.with(0, capitalise(words[0])) : words;

/** Inserts `words` before token `index`, moving a sentence-initial capital to them. */
export function insertBefore(analysis: Analysis, index: number, words: string[]): Edit {
  const { text } = analysis.tree.tokens[index];
  const losesCapital = isCapitalised(text) && hasInitialCapital(analysis, index);
  return {
    start: index,
    end: losesCapital ? index + 1 : index,
    words: [...matchInitialCase(index, words), ...(losesCapital ? [text.toLowerCase()] : [])],
  };
}
