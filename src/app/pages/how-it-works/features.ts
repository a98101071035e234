import { FEATURE, REORDERING_FEATURES } from '../../../decoder/features.ts';
import type { Explanation } from '../../../tracing/explanation.ts';
import { capitalise } from '../../../text/tokens.ts';

/** The group name for the sum of the six lexicalised reordering features. */
const REORDERING_MODEL = 'reorderingModel';

const FEATURES: Record<string, { label?: string; meaning: string } | undefined> = {
  languageModel: { meaning: 'how likely as simple English' },
  wordPenalty: { meaning: 'the number of words' },
  phrasePenalty: { meaning: 'the number of options' },
  distortion: { meaning: 'jumps out of order' },
  [REORDERING_MODEL]: { meaning: 'how usual the phrases’ order is' },
  targetGivenSource: { label: 'p(target | source)', meaning: 'how likely the rewrites are' },
  sourceGivenTarget: { label: 'p(source | target)', meaning: 'the rewrites read backwards' },
  lexicalTargetGivenSource: { label: 'lex(target | source)', meaning: 'rewrites judged word by word' },
  lexicalSourceGivenTarget: { label: 'lex(source | target)', meaning: 'word by word, backwards' },
  unknownWord: { meaning: 'words with no pair' },
  swaps: { meaning: 'the number of swaps' },
  ruleOrder: { meaning: 'a rule’s first choice is best' },
  learned: { label: 'Learned probability', meaning: 'backing from the phrase table' },
  splits: { meaning: 'the number of splits' },
  drops: { meaning: 'the number of asides left out' },
};

export const getFeatureLabel = (feature: string): string =>
  FEATURES[feature]?.label ??
  capitalise(feature.replace(/\p{Lu}/gu, (capital) => ` ${capital.toLowerCase()}`));

/** Whether `feature` is one of the six lexicalised reordering features. */
export const isReorderingFeature = (feature: string): boolean =>
  feature !== 'distortion' && REORDERING_FEATURES.some((name) => name === feature);

type Model = Pick<Explanation, 'system' | 'featureNames' | 'weights'>;

interface ScoreComponent {
  label: string;
  meaning?: string;
  value: number;
}

function sumByGroup(
  { featureNames, weights }: Model,
  features: readonly number[],
  getGroup: (name: string) => string,
) {
  const sums = new Map<string, number>();
  featureNames.forEach((name, index) =>
    sums.set(getGroup(name), (sums.get(getGroup(name)) ?? 0) + weights[index] * features[index]),
  );
  return [...sums].map(([name, value]): ScoreComponent => ({
    label: getFeatureLabel(name),
    meaning: FEATURES[name]?.meaning,
    value,
  }));
}

/** Sums the weighted `features` into four groups, whose total is the score. */
export const computeGroupScores = (model: Model, features: readonly number[]): ScoreComponent[] =>
  sumByGroup(model, features, (name) => {
    if (name === 'languageModel') return name;
    if (name in FEATURE && name !== 'distortion') return 'length';
    if (model.system === 'plain') return name === 'splits' || name === 'drops' ? 'splits, drops' : 'swaps';
    return name === 'distortion' || isReorderingFeature(name) ? 'wordOrder' : 'phraseTable';
  });

/** Returns each weighted feature, with the six lexicalised reordering features summed into one. */
export const computeFeatureScores = (model: Model, features: readonly number[]): ScoreComponent[] =>
  sumByGroup(model, features, (name) => (isReorderingFeature(name) ? REORDERING_MODEL : name));
