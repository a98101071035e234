import { group } from 'd3-array';
import { findSentenceIndex, type SegmentedDocument } from '../../../browser/segmented-document.ts';
import { createInlineGlossEdits } from '../../../engine/explanations.ts';
import { shiftSpan } from '../../../text/span.ts';
import { insertGlosses } from '../../choices/annotations.ts';
import { getSentenceIdentity, getSentenceInfo, hideWordBreaks } from '../../choices/formatting.ts';
import { buildSegments, type Segment } from '../../choices/segments.ts';
import { createSourceWording, type Wording } from '../../choices/wording.ts';
import { annotateReview, getResult, type Result } from '../../stores/results.ts';
import { getAnnotatedSentences } from '../files/document.ts';

/** A document with its results by sentence index. A result is undefined while its sentence is pending. */
export interface DisplayedDocument {
  document: SegmentedDocument;
  results: readonly (Result | undefined)[];
}

export type Side = 'original' | 'simplified';

/** Returns the current results of the first `sentenceCount` sentences of `document`. */
export const getResults = (
  document: SegmentedDocument,
  sentenceCount = document.sources.length,
): (Result | undefined)[] =>
  document.sources.slice(0, sentenceCount).map((_, index) => getResult(getSentenceIdentity(document, index)));

/** Returns `results` with each gloss in brackets after the first use of its term. The new pieces have `isGloss`. */
export function addInlineGlosses({ document, results }: DisplayedDocument): (Result | undefined)[] {
  const insertions = createInlineGlossEdits(getAnnotatedSentences({ document, results }));
  const insertionsBySentence = group(insertions, ({ start }) => findSentenceIndex(document, start - 1));
  return results.map((result, index) => {
    const sentenceInsertions = insertionsBySentence
      .get(index)
      ?.map((edit) => ({ ...shiftSpan(edit, -document.starts[index]), isGloss: true }));
    if (!result || !sentenceInsertions) return result;
    const source = document.sources[index];
    const wording = insertGlosses(source, result.wording, sentenceInsertions);
    // The spans of the review index the wording without glosses.
    const review = result.review && { ...result.review, hardWords: [] };
    return { ...result, wording, review: annotateReview(review, source, result.analysis, wording) };
  });
}

/** Returns the segments of one side of the sentence at `index`, without dropped text. A pending one shows its source. */
export function buildVisibleSegments(
  { document, results }: DisplayedDocument,
  index: number,
  side: Side = 'simplified',
): Segment[] {
  const { source, formatting } = getSentenceInfo(document, index);
  const result = results[index];
  if (!result) {
    const copy: Wording = { text: source, pieces: [{ start: 0, end: source.length }], changes: [] };
    return buildSegments(source, copy, formatting);
  }
  const { wording, analysis, review } = result;
  const isOriginal = side === 'original';
  return buildSegments(
    source,
    isOriginal ? createSourceWording(source, wording) : wording,
    hideWordBreaks(formatting, analysis.review.wordBreaks),
    { hardWords: (!isOriginal && review?.hardWords) || [], longSentences: [] },
  ).filter(({ kind }) => kind !== 'dropped');
}

/** Returns the simplified sentence at `index` as a reader sees it, without markup. */
export const getVisibleSentence = (displayed: DisplayedDocument, index: number): string =>
  buildVisibleSegments(displayed, index)
    .map((segment) => ('isBullet' in segment ? '\n' : segment.text))
    .join('');
