import { rollup } from 'd3-array';
import { findSentenceIndex } from '../../../browser/segmented-document.ts';
import { findFirstUses } from '../../../engine/explanations.ts';
import { formatGloss } from '../../../text/annotations.ts';
import { shiftSpan, type Span } from '../../../text/span.ts';
import { getDisplayText, getSentenceInfo, hideWordBreaks } from '../../choices/formatting.ts';
import { getAnnotatedSentences } from '../files/document.ts';
import type { DisplayedDocument } from './displayed-results.ts';

export interface GlossaryTerm {
  id: string;
  term: string;
  meaning: string;
  /** The alternatives that `meaning` joins, if the sense is uncertain. */
  senses: readonly string[];
  /** `start` and `end` are document offsets. Absent for a term that the user added. */
  firstUse?: Span & { sentenceIndex: number; isLabel: boolean };
  useCount: number;
}

export const compareTerms = (a: { term: string }, b: { term: string }): number =>
  a.term.localeCompare(b.term, 'en');

/** Returns `span` of the source sentence at `index` as a reader sees it, without markup or line ends. */
export function getVisibleTerm({ document, results }: DisplayedDocument, index: number, span: Span): string {
  const { source, formatting } = getSentenceInfo(document, index);
  const wordBreaks = results[index]?.analysis.review.wordBreaks ?? [];
  return getDisplayText(source, span, hideWordBreaks(formatting, wordBreaks)).replace(/\s+/g, ' ');
}

/** Returns a term for each sense of each hard span that is left in `displayed`, in order of first use. */
export function findGlossaryTerms(displayed: DisplayedDocument): GlossaryTerm[] {
  const sentences = getAnnotatedSentences(displayed);
  const useCounts = rollup(
    sentences.flatMap(({ annotations = [] }) => annotations),
    (uses) => uses.length,
    ({ senseId }) => senseId,
  );
  return findFirstUses(sentences).map(({ sentence, annotation }) => {
    const { start, end, senseId = '', senses } = annotation;
    const sentenceIndex = findSentenceIndex(displayed.document, sentence.start);
    const isLabel = displayed.results[sentenceIndex]?.analysis.review.isLabel ?? false;
    const visibleTerm = getVisibleTerm(displayed, sentenceIndex, annotation);
    // A sense ID holds its headword, whose case tells whether a capital belongs to the term. The user's IDs have none.
    const term = /\p{Lu}|#user$/u.test(senseId) ? visibleTerm : visibleTerm.toLowerCase();
    return {
      id: `${senseId} ${term}`,
      term,
      meaning: formatGloss(annotation),
      senses,
      firstUse: { ...shiftSpan({ start, end }, sentence.start), sentenceIndex, isLabel },
      useCount: useCounts.get(annotation.senseId) ?? 1,
    };
  });
}
