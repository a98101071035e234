import { sort } from 'd3-array';
import type { Tree } from '../../../syntax/tree.ts';
import type { Annotation, Suggestion } from '../../../text/annotations.ts';
import { overlaps, type Span } from '../../../text/span.ts';
import type { Analysis } from '../analyse/analysis.ts';
import { convertToPiece } from '../edits.ts';
import type { ScoredOption, ScoredProposal } from '../score/scorer.ts';
import { inflectGloss, type HardSpan } from './hard-spans.ts';

const MAX_SUGGESTIONS = 4;
const MIN_SUGGESTION_PROBABILITY = 0.12;
/** A span that is not hard gets suggestions only if one is this likely to be right. */
const MIN_KNOWN_SPAN_PROBABILITY = 0.6;

const contains = (outer: Span, inner: Span) => outer.start <= inner.start && inner.end <= outer.end;

/** Returns the suggestion that `option` makes for the tokens of `span`, which contain the words that it replaces. */
function createSuggestion(tree: Tree, span: Span, { edits, inflected }: ScoredOption): Suggestion {
  const words = [
    tree.getText({ start: span.start, end: inflected.start }),
    ...inflected.words,
    ...(inflected.tail ? ['…', ...inflected.tail.words] : []),
    tree.getText({ start: inflected.end, end: span.end }),
  ];
  const text = words.filter(Boolean).join(' ').replaceAll(' ,', ',');
  return { text, pieces: edits.map((edit) => convertToPiece(tree, edit)) };
}

/** Returns the glosses and suggestions of a sentence in source order, for replaced spans too: a user may undo those. */
export function createAnnotations(
  { tree, enclosures }: Analysis,
  hardSpans: readonly HardSpan[],
  proposals: readonly ScoredProposal[],
): Annotation[] {
  const spans = [...hardSpans];
  for (const { match, options } of proposals) {
    const isLikely = options.some(({ probability }) => probability >= MIN_KNOWN_SPAN_PROBABILITY);
    if (isLikely && !spans.some((span) => overlaps(span, match)))
      spans.push({ start: match.start, end: match.end, senses: [] });
  }
  return sort(spans, ({ start }) => start).map((span) => {
    const options = proposals
      .filter(({ match }) => overlaps(match, span))
      // A phrase that extends past the span is suggested only where it is applied.
      .flatMap(({ match, options }) => (contains(span, match) ? options : []))
      .filter(
        ({ probability, inflected }) =>
          probability >= MIN_SUGGESTION_PROBABILITY && inflected.words.length > 0,
      );
    const suggestions = sort(options, ({ probability }) => -probability)
      .map((option) => createSuggestion(tree, span, option))
      .filter(({ text }, index, all) => all.findIndex((other) => other.text === text) === index)
      .slice(0, MAX_SUGGESTIONS);
    return {
      start: tree.tokens[span.start].start,
      end: tree.tokens[span.end - 1].end,
      senses: [...new Set(span.senses.map((sense) => inflectGloss(tree, span, sense)))],
      senseId: span.senses.at(0)?.id,
      isEnclosed: enclosures.some((enclosure) => contains(enclosure, span)),
      suggestions,
    };
  });
}
