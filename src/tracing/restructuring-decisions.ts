import { sort } from 'd3-array';
import { getPlanThreshold } from '../systems/plain/decode/plans.ts';
import type { Restructuring } from '../systems/plain/propose/plans/restructuring.ts';
import type { ScoredRestructuring } from '../systems/plain/score/scorer.ts';
import { renderCandidate } from '../systems/plain/select/candidate.ts';
import type { PlainRun } from './decisions.ts';
import type { RestructuringDecision } from './explanation.ts';

/** The search copies a step to substitute inside its new words, so steps are compared by their spans. */
const hasSameSpans = (a: Restructuring, b: Restructuring) =>
  a.edits.length === b.edits.length &&
  a.edits.every(({ start, end }, index) => start === b.edits[index].start && end === b.edits[index].end);

/** Returns what became of each restructuring that passed the guards, most probable first. */
export function describeRestructurings({
  trace,
  result,
  settings,
  tuning,
}: PlainRun): RestructuringDecision[] {
  const describe = (step: ScoredRestructuring): RestructuringDecision => {
    const { probability } = step;
    const threshold = getPlanThreshold(step, settings.level, tuning);
    const isSearched = trace.plans.some((plan) => plan.includes(step));
    const isApplied =
      isSearched && trace.derivations[result.chosen].plan.some((other) => hasSameSpans(step, other));
    const isSuggested = trace.suggestedPlans.some((plan) => plan.includes(step));
    const searchedCause = isApplied ? 'passed' : 'outranked';
    return {
      text: renderCandidate(trace.analysis.tree, [step], []).text,
      kind: step.kind,
      probability,
      threshold,
      hasRule: step.isRuleAccepted,
      outcome: isApplied ? 'applied' : isSuggested ? 'suggested' : 'dropped',
      cause: isSearched ? searchedCause : probability < threshold ? 'below-threshold' : 'conflict',
    };
  };
  return sort(trace.restructurings.map(describe), ({ probability }) => -probability);
}
