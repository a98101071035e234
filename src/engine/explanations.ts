import type { TextEdit } from '../documents/model.ts';
import type { Simplification } from '../systems/simplifier.ts';
import { formatGloss, isHard, isSpanKept, type Annotation } from '../text/annotations.ts';
import { getOutputSpans, type Piece } from '../text/pieces.ts';
import { shiftSpan, type Span } from '../text/span.ts';

/** A sentence at offset `start` of its document, with the pieces of the wording that will be output. */
export interface AnnotatedSentence {
  start: number;
  source: string;
  pieces: readonly Piece[];
  annotations?: readonly Annotation[];
}

/** `start` and `end` are offsets into the sentence, and `term` is the text between them. */
interface TermSpan extends Span {
  term: string;
}

export interface Gloss extends TermSpan {
  text: string;
}

export interface TermSuggestion extends TermSpan {
  /** Best first. */
  replacements: string[];
}

const getTermSpan = (source: string, { start, end }: Span): TermSpan => ({
  term: source.slice(start, end),
  start,
  end,
});

const findUnreplaced = ({
  source,
  pieces,
  annotations = [],
}: Omit<AnnotatedSentence, 'start'>): Annotation[] =>
  annotations.filter((annotation) => annotation.senses.length > 0 && isSpanKept(source, pieces, annotation));

/** Returns the hard annotations that the wording leaves in place, at their offsets in its text and without suggestions. */
export function findHardOutputSpans({
  source,
  pieces,
  annotations = [],
}: Omit<AnnotatedSentence, 'start'>): Annotation[] {
  const outputSpans = getOutputSpans(pieces);
  const spans = annotations
    .filter((annotation) => isHard(annotation) && isSpanKept(source, pieces, annotation))
    .flatMap((annotation) => {
      const index = pieces.findIndex(({ start, end }) => start <= annotation.start && annotation.start < end);
      return index < 0
        ? []
        : { ...shiftSpan(annotation, outputSpans[index].start - pieces[index].start), suggestions: [] };
    });
  return spans.sort((a, b) => a.start - b.start);
}

/** Returns the explanation of each hard span that the wording leaves in place. */
export const listGlosses = (sentence: AnnotatedSentence): Gloss[] =>
  findUnreplaced(sentence).map((annotation) => ({
    ...getTermSpan(sentence.source, annotation),
    text: formatGloss(annotation),
  }));

/** Returns the plausible replacements of each span, whether or not one of them was applied. */
export const listSuggestions = ({ source, annotations = [] }: AnnotatedSentence): TermSuggestion[] =>
  annotations
    .filter(({ suggestions }) => suggestions.length > 0)
    .map((annotation) => ({
      ...getTermSpan(source, annotation),
      replacements: annotation.suggestions.map(({ text }) => text),
    }));

/** Returns the suggested restructurings of a sentence as one suggestion, whose term is the whole sentence. */
export const listSentenceSuggestions = (
  source: string,
  { suggestedCandidates = [] }: Simplification,
): TermSuggestion[] =>
  suggestedCandidates.length > 0
    ? [
        {
          ...getTermSpan(source, { start: 0, end: source.length }),
          replacements: suggestedCandidates.map(({ text }) => text),
        },
      ]
    : [];

/** Returns the first unreplaced use of each term in each of its senses. */
export function findFirstUses(
  sentences: readonly AnnotatedSentence[],
): { sentence: AnnotatedSentence; annotation: Annotation }[] {
  const seenSenseIds = new Set<string | undefined>();
  return sentences.flatMap((sentence) =>
    findUnreplaced(sentence)
      .filter(({ senseId }) => !seenSenseIds.has(senseId) && seenSenseIds.add(senseId))
      .map((annotation) => ({ sentence, annotation })),
  );
}

/** Returns one gloss for each sense of each unreplaced term, in alphabetical order. */
export const buildGlossary = (sentences: readonly AnnotatedSentence[]): Pick<Gloss, 'term' | 'text'>[] =>
  findFirstUses(sentences)
    .map(({ sentence, annotation }) => ({
      term: getTermSpan(sentence.source, annotation).term.replace(/\s+/g, ' '),
      text: formatGloss(annotation),
    }))
    .sort((a, b) => a.term.localeCompare(b.term, 'en'));

/** Returns the insertions, with document offsets, that put each gloss in brackets after the first use of its term. */
export function createInlineGlossEdits(sentences: readonly AnnotatedSentence[]): TextEdit[] {
  return findFirstUses(sentences).flatMap(({ sentence: { start, source }, annotation }) => {
    const end = annotation.end + (/^['’]s?(?!\p{L})/u.exec(source.slice(annotation.end))?.[0].length ?? 0);
    const isGlossedBySource = source[annotation.start - 1] === '(' && source[end] === ')';
    const isJoined = /^[\p{L}\p{N}/(-]/u.test(source.slice(end, end + 1));
    if (isGlossedBySource || isJoined) return [];
    // Square brackets mark words that are not the speaker's own, and keep round brackets from nesting.
    const text = annotation.isEnclosed ? ` [${formatGloss(annotation)}]` : ` (${formatGloss(annotation)})`;
    return { start: start + end, end: start + end, text };
  });
}
