/*
 * A feature vector, like its weights, lists the features of every search, then those of reordering if the
 * options may reorder, then the caller's own option features. The definitions are Moses's.
 */

/** The natural log of the output's probability; minus its number of words; its number of options. */
export const SEARCH_FEATURES = ['languageModel', 'wordPenalty', 'phrasePenalty'] as const;

/** The negated distortion, then the lexicalised reordering scores relative to the previous and next option. */
export const REORDERING_FEATURES = [
  'distortion',
  'monotoneBefore',
  'swapBefore',
  'discontinuousBefore',
  'monotoneAfter',
  'swapAfter',
  'discontinuousAfter',
] as const;

export const FEATURE = { languageModel: 0, wordPenalty: 1, phrasePenalty: 2, distortion: 3, reordering: 4 };

/** An option's orientation to its predecessor in the output. Add `AFTER` to index the predecessor's score. */
export const MONOTONE = 0;
export const SWAP = 1;
export const DISCONTINUOUS = 2;
export const AFTER = 3;

export function getOrientation(
  previousStart: number,
  previousEnd: number,
  start: number,
  end: number,
): number {
  if (start === previousEnd) return MONOTONE;
  return end === previousStart ? SWAP : DISCONTINUOUS;
}
