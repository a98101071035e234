import { descending, sort } from 'd3-array';
import type { CefrLevel } from '../../../lexicon/sense.ts';
import type { Settings, Target } from '../../simplifier.ts';
import { resolveConflicts } from '../guard/conflicts.ts';
import { keepTermsConsistent } from './consistent-terms.ts';
import type { ScoredOption, ScoredProposal } from '../score/scorer.ts';
import { findHardSpan, type HardSpan } from '../select/hard-spans.ts';
import type { Tuning } from '../tuning.ts';

/** By target: the lowest CEFR level of a sense that counts as rare. */
const MIN_RARE_LEVELS: Record<Target, CefrLevel> = { A2: 'B2', B1: 'C1', B2: 'C1' };

const RARE_RULE_THRESHOLD = 0.6;

/** Returns the least probability at which `option` is applied, or undefined if the settings leave its span alone. */
export function getOptionThreshold(
  { match }: ScoredProposal,
  { ruleVerdict }: ScoredOption,
  hardSpans: readonly HardSpan[],
  { level, target }: Pick<Settings, 'level' | 'target'>,
  { thresholds }: Tuning,
): number | undefined {
  const hardSpan = findHardSpan(hardSpans, match);
  // Below B2, a known word still gives way to a shorter or commoner one.
  if (target === 'B2' && !hardSpan) return undefined;
  const hasRareSense = hardSpan && hardSpan.senses[0].level >= MIN_RARE_LEVELS[target];
  if (level === 'light' && !hasRareSense && !match.rule.isRare) return undefined;
  // Replacing a word that the reader may know gains less, so it must risk less.
  const spanThreshold = thresholds[level][hasRareSense ? 'rare' : 'other'];
  const ruleThreshold = ruleVerdict && ruleVerdict !== 'rejected' ? thresholds[level][ruleVerdict] : 1;
  // A rare word has few labels, so the model underrates what its rule accepts.
  const isRareRule = ruleVerdict === 'accepted' && (hasRareSense || match.rule.isRare);
  return Math.min(spanThreshold, ruleThreshold, isRareRule ? RARE_RULE_THRESHOLD : 1);
}

/**
 * Returns the proposals with only the options that may reach the search, since the reranker takes the farthest
 * candidate however badly it scored.
 */
export function applyThreshold(
  proposals: readonly ScoredProposal[],
  hardSpans: readonly HardSpan[],
  settings: Pick<Settings, 'level' | 'target'>,
  tuning: Tuning,
): ScoredProposal[] {
  const accepted = proposals.flatMap((proposal) => {
    const options = proposal.options.filter(
      (option) =>
        !option.isSuggestionOnly &&
        option.probability >= (getOptionThreshold(proposal, option, hardSpans, settings, tuning) ?? Infinity),
    );
    return options.length > 0 ? { ...proposal, options } : [];
  });
  const surestFirst = sort(keepTermsConsistent(accepted, proposals), (a, b) =>
    descending(a.options[0].probability, b.options[0].probability),
  );
  return resolveConflicts(surestFirst).filter(({ options }) => options.length > 0);
}

/** Whether `applyThreshold` may reject an option of probability 1 because of what is hard. */
export const dependsOnHardSpans = ({ level, target }: Pick<Settings, 'level' | 'target'>): boolean =>
  level === 'light' || target === 'B2';
