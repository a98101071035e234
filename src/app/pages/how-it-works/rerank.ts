import { countWithinMargin, rerank } from '../../../decoder/rerank.ts';
import type { Explanation } from '../../../tracing/explanation.ts';
import type { Scenario } from './scenario.ts';

type RerankSettings = Pick<Scenario, 'n' | 'isUnguarded'>;

/** Returns how many of the top candidates the reranker may select from. */
export const countEligibleCandidates = (
  { candidates, rerankMargin }: Explanation,
  { n, isUnguarded }: RerankSettings,
): number => Math.min(n, countWithinMargin(candidates, isUnguarded ? Infinity : rerankMargin));

/** Returns the index of the candidate that the reranker selects. */
export const rerankTopCandidates = (explanation: Explanation, settings: RerankSettings): number =>
  rerank(
    explanation.tokens.map(({ key }) => key),
    explanation.candidates.slice(0, countEligibleCandidates(explanation, settings)).map(({ keys }) => keys),
  ).chosen;
