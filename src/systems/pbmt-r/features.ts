import { REORDERING_FEATURES, SEARCH_FEATURES } from '../../decoder/features.ts';

/** The logs of a pair's four scores, then Moses's -100 for a word that has to be copied. */
export const OPTION_FEATURES = [
  'sourceGivenTarget',
  'lexicalSourceGivenTarget',
  'targetGivenSource',
  'lexicalTargetGivenSource',
  'unknownWord',
] as const;

export const FEATURE_NAMES = [...SEARCH_FEATURES, ...REORDERING_FEATURES, ...OPTION_FEATURES] as const;
export type FeatureName = (typeof FEATURE_NAMES)[number];

/** Moses's defaults, in the order of `FEATURE_NAMES`. Tuning must not change `unknownWord`. */
export const UNTUNED_WEIGHTS: readonly number[] = [
  0.5, -1, 0.2, 0.3, 0.3, 0.3, 0.3, 0.3, 0.3, 0.3, 0.2, 0.2, 0.2, 0.2, 1,
];
