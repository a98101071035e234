import { group, sort, sum } from 'd3-array';
import { ContextModel } from '../../../context/context-model.ts';
import type { LanguageModel } from '../../../models/language-model.ts';
import type { ModelSource } from '../../registry.ts';
import type { Analysis } from '../analyse/analysis.ts';
import type { RestructuringProposal } from '../propose/plans/restructuring.ts';
import type { SubstitutionProposal } from '../propose/substitution.ts';
import CALIBRATION from './calibration.json' with { type: 'json' };
import {
  computeLogit,
  computeOptionFeatures,
  computeSigmoid,
  type NetworkScoredOption,
} from './context-features.ts';
import { createSenseQueries, isApproximate, mergeOptions, type MergedOption } from './context-queries.ts';
import { createPlanQueries } from './plan-features.ts';
import type { OptionScorer, ScoredOption, SentenceScores } from './scorer.ts';

/** The fit check costs a second encoder pass, so it reads only options whose row logit is at least this. */
const MIN_CHECKED_LOGIT = 0.3;
const MAX_CHECKED_PER_SPAN = 2;
/** A second option of a span is checked only if its row logit is this close to the best. */
const MAX_CHECKED_LOGIT_GAP = 1.5;

const getSpanKey = ({ start, end }: MergedOption) => `${start} ${end}`;

const hasRuleSupport = (option: MergedOption): boolean =>
  (option.ruleVerdict === 'accepted' || option.ruleVerdict === 'bold') && !isApproximate(option);

function selectCheckedOptions(options: readonly NetworkScoredOption[]): NetworkScoredOption[] {
  const getLogit = ({ rowLogit }: NetworkScoredOption) => rowLogit ?? MIN_CHECKED_LOGIT;
  const eligible = options.filter(
    (option) => !isApproximate(option) && getLogit(option) >= MIN_CHECKED_LOGIT,
  );
  return [...group(eligible, getSpanKey).values()].flatMap((spanOptions) => {
    const best = sort(spanOptions, (option) => -getLogit(option)).slice(0, MAX_CHECKED_PER_SPAN);
    return best.filter((option) => getLogit(option) >= getLogit(best[0]) - MAX_CHECKED_LOGIT_GAP);
  });
}

/** Scores senses and options with the context model, and calibrates its logits with n-gram, parse and rule features. */
export class ContextScorer implements OptionScorer {
  constructor(
    private readonly model: ContextModel,
    private readonly language: LanguageModel,
  ) {}

  /** Returns the network's scores, before calibration. */
  async runNetwork(
    analysis: Analysis,
    proposals: readonly SubstitutionProposal[],
    restructurings: readonly RestructuringProposal[] = [],
  ): Promise<{ options: NetworkScoredOption[]; senseProbabilities: number[][]; planLogits: number[] }> {
    const merged = mergeOptions(analysis, proposals);
    if (merged.length + analysis.entries.length + restructurings.length === 0)
      return { options: [], senseProbabilities: [], planLogits: [] };
    const sentence = await this.model.encodeSentence(analysis.tree);
    const senseProbabilities = createSenseQueries(analysis).map((query) =>
      sentence.scoreSenses(query).slice(1),
    );
    const options = merged.map((option): NetworkScoredOption => {
      const { entryIndex, senseIndexes } = option;
      const senseProbability =
        senseIndexes.length > 0
          ? sum(senseIndexes, (index) => senseProbabilities[entryIndex][index])
          : undefined;
      return { ...option, rowLogit: sentence.scoreOption(option, senseProbability) };
    });
    const checked = [...new Set([...selectCheckedOptions(options), ...options.filter(hasRuleSupport)])];
    (await sentence.checkFit(checked)).forEach((fit, index) => (checked[index].fit = fit));
    const planLogits = createPlanQueries(analysis, restructurings).map((query) => sentence.scorePlan(query));
    return { options, senseProbabilities, planLogits };
  }

  async score(
    analysis: Analysis,
    proposals: readonly SubstitutionProposal[],
    restructurings: readonly RestructuringProposal[],
  ): Promise<SentenceScores> {
    const { options, senseProbabilities, planLogits } = await this.runNetwork(
      analysis,
      proposals,
      restructurings,
    );
    const calibrate = (scored: NetworkScoredOption): ScoredOption => {
      const features = computeOptionFeatures(this.language, analysis, senseProbabilities, scored);
      const logit = computeLogit(scored.fit ? CALIBRATION.checked : CALIBRATION.unchecked, features);
      return {
        ...scored.option,
        ruleVerdict: scored.ruleVerdict,
        probability: computeSigmoid(logit),
        preference: logit,
        isSuggestionOnly: !scored.fit,
      };
    };
    const scoredProposals = Array.from(group(options, getSpanKey).values(), (spanOptions) => {
      const ranked = sort(
        spanOptions.map((scored) => ({ proposal: scored.proposal, option: calibrate(scored) })),
        ({ option }) => -option.probability,
      );
      return {
        ...ranked[0].proposal,
        origin: 'dictionary' as const,
        options: ranked.map(({ option }) => option),
      };
    });
    return {
      proposals: scoredProposals,
      senseProbabilities,
      restructurings: restructurings.map((proposal, index) => ({
        ...proposal,
        // No label says whether a side fact may go, so the rules alone decide.
        probability: proposal.kind === 'drop' ? 1 : computeSigmoid(planLogits[index]),
      })),
    };
  }
}

export async function loadContextScorer(
  source: ModelSource,
  language: LanguageModel,
): Promise<ContextScorer> {
  const [container, runtime] = await Promise.all([source('context'), source('runtime')]);
  return new ContextScorer(await ContextModel.open(container, runtime), language);
}
