import { SEARCH_FEATURES } from '../../decoder/features.ts';
import type { Level } from '../simplifier.ts';

/**
 * `swaps` and `ownSwaps` count lexicon and user substitutions, `ruleOrder` is minus each replacement's index in its
 * rule, `learned` sums their translation probabilities, and `splits` and `drops` count restructurings.
 */
export const OPTION_FEATURES = ['swaps', 'ownSwaps', 'ruleOrder', 'learned', 'splits', 'drops'] as const;
export const FEATURE_NAMES = [...SEARCH_FEATURES, ...OPTION_FEATURES] as const;

export interface Tuning {
  weights: Record<(typeof FEATURE_NAMES)[number], number>;
  /** Candidates further than this below the best are not listed. */
  margin: number;
  /** An option is discarded if its preference is more than this below the best for its span. */
  alternativeMargin: number;
  /** In rules-only mode, an option is vetoed if `computeContextScoreLoss` exceeds this. */
  maxContextScoreLoss: number;
  /**
   * The least probability at which an option is applied: in a rare span (see `MIN_RARE_LEVELS`), in any other span, and where a rule or a
   * bold rule accepts it. Readers reject a rule's options far less often than its calibrated probability says.
   */
  thresholds: Record<Level, { rare: number; other: number; accepted: number; bold: number }>;
  /** The least probability at which a restructuring is applied, and at which a rule's is. */
  planThresholds: Record<Level, { other: number; accepted: number }>;
}

export const TUNING: Tuning = {
  weights: {
    languageModel: 0.1,
    wordPenalty: -0.2,
    phrasePenalty: 0,
    swaps: 1.5,
    ownSwaps: 20,
    ruleOrder: 0.3,
    learned: 2,
    splits: 2,
    drops: 1,
  },
  margin: 3,
  alternativeMargin: 0.3,
  maxContextScoreLoss: 4,
  thresholds: {
    light: { rare: 0.96, other: 0.98, accepted: 0.83, bold: 0.96 },
    standard: { rare: 0.95, other: 0.975, accepted: 0.83, bold: 0.945 },
    strong: { rare: 0.91, other: 0.955, accepted: 0.65, bold: 0.88 },
  },
  planThresholds: {
    light: { other: 1, accepted: 1 },
    standard: { other: 0.925, accepted: 0.75 },
    strong: { other: 0.88, accepted: 0.6 },
  },
};
