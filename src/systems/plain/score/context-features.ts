import { max, sum } from 'd3-array';
import type { FitScores } from '../../../context/context-model.ts';
import { isInState } from '../../../lexicon/conditions.ts';
import { findSelectedPrepositions, isInCompound } from '../../../lexicon/match.ts';
import type { LanguageModel } from '../../../models/language-model.ts';
import { overlaps } from '../../../text/span.ts';
import type { Analysis } from '../analyse/analysis.ts';
import type { MergedOption } from './context-queries.ts';
import { computeContextScoreLoss } from './ngram-scorer.ts';

/** An option with the network's scores. Only the best few options of a sentence have `fit`. */
export interface NetworkScoredOption extends MergedOption {
  rowLogit: number | undefined;
  fit?: FitScores;
}

/** Named inputs of the calibrator. A feature that is absent is 0. */
export type OptionFeatures = Record<string, number | boolean | undefined>;

const CLAUSE_FRAME = /(?:that|wh|to|ing)$/;
const MAX_CONTEXT_SCORE_LOSS = 5;

/** Returns the features of the dictionary's frames: what follows the headword but is not listed for the replacement. */
function computeFrameFeatures({ proposal: { match }, listings }: MergedOption): OptionFeatures {
  const clause = CLAUSE_FRAME.exec(match.usage.frames.at(-1) ?? '')?.[0];
  const prepositions = findSelectedPrepositions(match);
  const isListed = (frame: string) =>
    listings.length === 0 || listings.some(({ frames }) => frames.includes(frame));
  const isVerb = match.rule.wordClass === 'v';
  return {
    [isVerb ? 'unlistedVerbClause' : 'unlistedClause']: clause !== undefined && !isListed(clause),
    [isVerb ? 'unlistedVerbPreposition' : 'unlistedPreposition']: !prepositions.every(isListed),
    hasPreposition: prepositions.length > 0,
    isModifier: match.usage.frames[0] === 'modifier',
    hasComplement: /complement|two-objects/.test(match.usage.frames[0]),
  };
}

/** Returns the inputs from which the calibrator computes the probability that `scored` is right. */
export function computeOptionFeatures(
  language: LanguageModel,
  { tree, entries }: Analysis,
  senseProbabilities: readonly number[][],
  scored: NetworkScoredOption,
): OptionFeatures {
  const { start, end, proposal, option, listings, ruleVerdict, rowLogit, fit } = scored;
  const { match } = proposal;
  const phraseProbability = max(entries, (entry, index) =>
    overlaps(entry, scored) && (entry.start < start || entry.end > end) ? sum(senseProbabilities[index]) : 0,
  );
  const scoreLoss = fit ? computeContextScoreLoss(language, tree, option) : 0;
  return {
    bias: 1,
    ...(rowLogit === undefined
      ? { hasNoRow: true, fitLogitWithoutRow: fit?.logit }
      : {
          rowLogit,
          positiveLogit: Math.max(rowLogit + (fit?.correction ?? 0), 0),
          fitCorrection: fit?.correction,
          fitLogit: fit?.logit,
        }),
    ...(ruleVerdict && { [`rule:${ruleVerdict}`]: true }),
    [`listing:${listings.at(0)?.equivalence ?? 'none'}`]: true,
    [`class:${match.rule.wordClass ?? 'none'}`]: true,
    ...computeFrameFeatures(scored),
    contextScoreLoss: Math.max(Math.min(scoreLoss, MAX_CONTEXT_SCORE_LOSS), -MAX_CONTEXT_SCORE_LOSS),
    phraseProbability,
    isInCompound: match.rule.wordClass === 'n' && isInCompound(match),
    isCoordinated: isInState(match, 'coordinated'),
    isPhrase: end - start > 1,
    addedWordCount: option.replacement.words.length - (end - start),
    tagUncertainty: 1 - tree.parse.getTagConfidence(match.head),
  };
}

/** Returns the weighted sum of `features`. */
export const computeLogit = (weights: Partial<Record<string, number>>, features: OptionFeatures): number =>
  sum(Object.entries(features), ([name, value]) => (weights[name] ?? 0) * Number(value ?? 0));

export const computeSigmoid = (logit: number): number => 1 / (1 + Math.exp(-logit));
