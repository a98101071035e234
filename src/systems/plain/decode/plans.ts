import { max, sort, sum } from 'd3-array';
import type { Tree } from '../../../syntax/tree.ts';
import { overlaps, type Span } from '../../../text/span.ts';
import type { Level } from '../../simplifier.ts';
import type { Analysis } from '../analyse/analysis.ts';
import { countPartWords, meetsMinPartLength, type Plan } from '../propose/plans/restructuring.ts';
import type { ScoredRestructuring } from '../score/scorer.ts';
import type { HardSpan } from '../select/hard-spans.ts';
import type { Tuning } from '../tuning.ts';

const MAX_PLANS = 5;
const MAX_SUGGESTED_PLANS = 3;
const MIN_SUGGESTION_PROBABILITY = 0.3;
/** A generator's split or list is made only in a part with more words than this. */
const MAX_EASY_WORDS = { light: Infinity, standard: 20, strong: 17 };
/** A part with more words than this is long. */
const MAX_PART_WORDS = 24;
/** What each word removed from a long part adds to a step's probability when steps are ordered. */
const SHORTENING_BONUS = 0.003;

type Steps = readonly ScoredRestructuring[];

const getEditedSpan = ({ edits }: ScoredRestructuring): Span => ({
  start: edits[0].start,
  end: edits[edits.length - 1].end,
});
const isDivider = ({ kind }: ScoredRestructuring): boolean => kind === 'split' || kind === 'list';

/** Whether `other` starts a sentence with a new subject between `step` and the noun that `step` refers back to. */
function separatesAntecedent(step: ScoredRestructuring, other: ScoredRestructuring): boolean {
  const { antecedent = Infinity } = step;
  const { start } = getEditedSpan(other);
  return antecedent < start && start < getEditedSpan(step).start && other.antecedent !== antecedent;
}

/** Whether `step` is invalid together with `other`. The relation is not symmetric. */
function isBlockedBy(step: ScoredRestructuring, other: ScoredRestructuring): boolean {
  const touchesOther = (span: Span) =>
    other.edits.some((edit) => overlaps(span, edit) || span.start === edit.start);
  if (
    step.edits.some(touchesOther) ||
    step.capitalisedTokens.some((index) => other.edits.some(({ start }) => start === index))
  )
    return true;
  if (!isDivider(step))
    return step.kind === 'rewrite' && other.edits.some((edit) => overlaps(edit, getEditedSpan(step)));
  if (!isDivider(other)) return !!step.copied && touchesOther(step.copied);
  // The clauses of a recital are independent, and a list runs to the end of its sentence.
  if (step.pattern === 'recital') return false;
  const extent = {
    ...getEditedSpan(step),
    ...(step.kind === 'list' && other.pattern !== 'recital' && { end: Infinity }),
  };
  return (
    other.edits.some((edit) => overlaps(edit, extent)) ||
    (!!step.repeated && other.kind === 'split') ||
    separatesAntecedent(step, other)
  );
}

const isCompatible = (tree: Tree, plan: Steps, step: ScoredRestructuring): boolean =>
  !plan.some((other) => isBlockedBy(step, other) || isBlockedBy(other, step)) &&
  meetsMinPartLength(tree, [...plan, step]);

const countExcessWords = (tree: Tree, plan: Steps, limit: number): number =>
  sum(countPartWords(tree, [...plan]), (count) => Math.max(count - limit, 0));

/** Adds each of `steps` in turn to `base` if it is compatible and, unless a rule proposes it, divides a long part. */
function extendPlan(tree: Tree, base: Steps, steps: Steps, level: Level): ScoredRestructuring[] {
  const limit = MAX_EASY_WORDS[level];
  const plan = [...base];
  for (const step of steps) {
    const isOptional = isDivider(step) && !step.isRuleAccepted && step.pattern !== 'recital';
    const isNeeded =
      !isOptional || countExcessWords(tree, [...plan, step], limit) < countExcessWords(tree, plan, limit);
    if (isNeeded && isCompatible(tree, plan, step)) plan.push(step);
  }
  return plan;
}

/** Whether `step` copies a hard span into new text, where it could be neither replaced nor explained. */
function movesHardSpan(tree: Tree, { edits }: ScoredRestructuring, hardSpans: readonly HardSpan[]): boolean {
  const newWords = edits
    .flatMap(({ words }) => words)
    .join(' ')
    .toLowerCase();
  return hardSpans.some(
    (span) =>
      edits.some((edit) => overlaps(edit, span)) && newWords.includes(tree.getText(span).toLowerCase()),
  );
}

function selectDistinctPlans(plans: readonly Steps[], count: number): Plan[] {
  const isSame = (a: Steps, b: Steps) => a.length === b.length && a.every((step) => b.includes(step));
  return plans
    .filter((plan, index) => plans.findIndex((other) => isSame(plan, other)) === index)
    .slice(0, count)
    .map((plan) => [...plan]);
}

/** Returns the least probability at which `step` is applied. */
export const getPlanThreshold = (
  step: ScoredRestructuring,
  level: Level,
  { planThresholds }: Tuning,
): number => planThresholds[level][step.isRuleAccepted ? 'accepted' : 'other'];

/**
 * Returns the plans for the search (the empty plan, the greedy combination of the steps above the threshold, and its
 * parts), and plans that add plausible steps where that combination leaves a long part or an unmade rewrite.
 */
export function buildPlans(
  { tree }: Analysis,
  restructurings: Steps,
  hardSpans: readonly HardSpan[],
  level: Level,
  tuning: Tuning,
): { plans: Plan[]; suggestedPlans: Plan[] } {
  if (restructurings.length === 0) return { plans: [[]], suggestedPlans: [] };
  const getPriority = (step: ScoredRestructuring) =>
    step.probability === 1
      ? Infinity
      : step.probability - SHORTENING_BONUS * countExcessWords(tree, [step], MAX_PART_WORDS);
  const plausible = restructurings.filter(({ probability }) => probability >= MIN_SUGGESTION_PROBABILITY);
  const ranked = sort(plausible, (step) => -getPriority(step));
  const isSure = (step: ScoredRestructuring) =>
    step.probability >= getPlanThreshold(step, level, tuning) &&
    (step.isRuleAccepted || !movesHardSpan(tree, step, hardSpans));
  const sure = ranked.filter(isSure);
  const applied = extendPlan(tree, [], sure, level);
  const withoutDrops = extendPlan(
    tree,
    [],
    sure.filter(({ kind }) => kind !== 'drop'),
    level,
  );
  const singleSteps = sort(
    sure.filter((step) => step.isRuleAccepted || applied.includes(step)),
    ({ kind }) => kind === 'drop',
  ).map((step) => extendPlan(tree, [], [step], level));

  const isLong = (max(countPartWords(tree, applied)) ?? 0) > MAX_EASY_WORDS[level];
  const suggested = ranked
    .filter((step) => !applied.includes(step) && (isDivider(step) ? isLong : step.kind === 'rewrite'))
    .map((step) => extendPlan(tree, extendPlan(tree, [], [step], level), withoutDrops, level))
    .filter((plan) => plan.some((step) => !applied.includes(step)))
    .filter(
      (plan) =>
        countExcessWords(tree, plan, MAX_PART_WORDS) <= countExcessWords(tree, withoutDrops, MAX_PART_WORDS),
    );
  return {
    plans: selectDistinctPlans([[], applied, withoutDrops, ...singleSteps], MAX_PLANS),
    suggestedPlans: selectDistinctPlans(suggested, MAX_SUGGESTED_PLANS),
  };
}
