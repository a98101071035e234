import type { Analysis } from '../engine/engine.ts';
import type { Review } from '../engine/review.ts';
import type { SegmentedDocument } from './segmented-document.ts';

export interface ScheduledAnalysis extends Analysis {
  /** Whether the context pass has yet to replace it. */
  isProvisional?: boolean;
}

/** The maps are mutated in place, since copying them for each batch would be quadratic in the document's length. */
export interface DocumentResults {
  document: SegmentedDocument;
  /** Keyed by `document.keys`, for the current options. */
  analyses: Map<string, ScheduledAnalysis>;
  /** The reviews of custom wordings, keyed by `getReviewKey`. */
  reviews: Map<string, Review>;
}

export const getReviewKey = (source: string, output: string): string => `${source.length} ${source}${output}`;

/** The review of `output` as a wording of `source`, if it has been computed. */
export function findReview(
  reviews: DocumentResults['reviews'],
  source: string,
  { candidates, chosen, review }: Analysis,
  output: string,
): Review | undefined {
  return output === candidates[chosen].text ? review : reviews.get(getReviewKey(source, output));
}
