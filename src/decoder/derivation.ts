import type { LanguageModel } from '../models/language-model.ts';
import { REORDERING_SCORE_COUNT } from '../models/phrase-table.ts';
import { SENTENCE_END } from '../models/tables.ts';
import type { Span } from '../text/span.ts';
import { AFTER, FEATURE, getOrientation } from './features.ts';
import type { OptionTable } from './options.ts';

/** An applied option: its source token span, tag and target words. */
export interface Step extends Span {
  tag: number;
  words: number[];
}

/** The best derivation of one output. It stays valid when its option table is reused. */
export interface Derivation {
  /** The weighted sum of `features`. */
  score: number;
  /** In the order of the option table's `featureNames`. */
  features: number[];
  words: number[];
  /** In output order. */
  steps: Step[];
}

/** Builds the derivation of `optionIndices`. The search keeps only total scores, so feature values are recomputed. */
export function buildDerivation(
  optionIndices: readonly number[],
  options: OptionTable,
  weights: ArrayLike<number>,
  language: LanguageModel,
): Derivation {
  const { featureNames, featureCount, starts, ends, wordStarts, reordering } = options;
  const features = featureNames.map(() => 0);
  const firstOptionFeature = features.length - featureCount;
  const words: number[] = [];
  const steps = optionIndices.map((option, index): Step => {
    const firstWord = words.length;
    for (let index = wordStarts[option]; index < wordStarts[option + 1]; index++)
      words.push(options.words[index]);
    const step: Step = {
      start: starts[option],
      end: ends[option],
      tag: options.tags[option],
      words: words.slice(firstWord),
    };
    for (let index = 0; index < featureCount; index++)
      features[firstOptionFeature + index] += options.features[option * featureCount + index];
    if (!options.reorders) return step;

    const previous = index > 0 ? optionIndices[index - 1] : -1;
    const previousEnd = previous < 0 ? 0 : ends[previous];
    const orientation = getOrientation(
      previous < 0 ? 0 : starts[previous],
      previousEnd,
      step.start,
      step.end,
    );
    features[FEATURE.distortion] -= Math.abs(step.start - previousEnd);
    features[FEATURE.reordering + orientation] += reordering[option * REORDERING_SCORE_COUNT + orientation];
    if (previous >= 0) {
      features[FEATURE.reordering + AFTER + orientation] +=
        reordering[previous * REORDERING_SCORE_COUNT + AFTER + orientation];
    }
    return step;
  });

  let log10 = 0;
  let state = language.startState;
  for (let index = 0; index <= words.length; index++, state = language.state) {
    log10 += language.score(state, index < words.length ? words[index] : SENTENCE_END);
  }
  features[FEATURE.languageModel] = log10 * Math.LN10;
  features[FEATURE.wordPenalty] -= words.length;
  features[FEATURE.phrasePenalty] = steps.length;
  return {
    score: features.reduce((sum, value, index) => sum + value * weights[index], 0),
    features,
    words,
    steps,
  };
}
