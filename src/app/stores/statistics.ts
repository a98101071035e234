import { findReview } from '../../browser/document-results.ts';
import type { Analysis } from '../../engine/engine.ts';
import type { Counts, Review } from '../../engine/review.ts';
import { applyChoices } from '../choices/apply.ts';
import { getChoices } from './choices.ts';
import { annotateReview, createEmptyCounts, type Results, type DocumentStatistics } from './results.ts';
import { useSession } from './session.ts';
import type { SegmentedDocument } from '../../browser/segmented-document.ts';

function addCounts(total: Counts, part: Counts): void {
  total.sentences += part.sentences;
  total.words += part.words;
  total.syllables += part.syllables;
  total.hardWords += part.hardWords;
}

/** Stands in while a newer wording is being reviewed, so that the figures do not jump at each keystroke. */
const lastCustomReviews = new WeakMap<Analysis, Review>();

/**
 * Sums the counts of the analysed sentences, with choices applied. A label outside a list counts towards the sentence
 * length only if there is no prose.
 */
export function computeDocumentStatistics(
  { sources, keys, occurrences, blocks, blockIndexes, contexts }: SegmentedDocument,
  analyses: Results['analyses'],
  reviews: Results['reviews'],
): DocumentStatistics {
  const [prose, labels] = [0, 1].map(() => ({ before: createEmptyCounts(), after: createEmptyCounts() }));
  let analysedCount = 0;
  let finalCount = 0;
  let firstChangedIndex: number | undefined;
  const hasChoices = Object.keys(useSession.getState().choices).length > 0;
  for (const [index, source] of sources.entries()) {
    const analysis = analyses.get(keys[index]);
    if (!analysis) continue;
    const choices = hasChoices && getChoices({ source, occurrence: occurrences[index] });
    const wording = choices && applyChoices(source, analysis, choices);
    const customReview =
      wording &&
      annotateReview(findReview(reviews, source, analysis, wording.text), source, analysis, wording);
    if (customReview) lastCustomReviews.set(analysis, customReview);
    const { before, after, isLabel } = (choices && lastCustomReviews.get(analysis)) || analysis.review;
    const isListItem =
      blocks[blockIndexes[index]].kind === 'list-item' || contexts[index].leadIn !== undefined;
    const totals = isLabel && !isListItem ? labels : prose;
    analysedCount++;
    if (!analysis.isProvisional) finalCount++;
    if (choices || analysis.candidates[analysis.chosen].changes.length > 0) firstChangedIndex ??= index;
    addCounts(totals.before, before);
    addCounts(totals.after, after);
  }
  const [before, after] = (['before', 'after'] as const).map((side) => ({
    ...(prose.before.words > 0 ? prose : labels)[side],
    hardWords: prose[side].hardWords + labels[side].hardWords,
    allWords: prose[side].words + labels[side].words,
  }));
  return { analysedCount, finalCount, firstChangedIndex, before, after };
}
