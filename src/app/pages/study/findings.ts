import { createDecimalFormatter, formatList } from '../../components/experiments/format.ts';
import {
  AUTOMATIC_MEASURES,
  selectReportedTest,
  SIGNIFICANCE_LEVEL,
  type Analysis,
  type AutomaticMeasure,
} from './analysis.ts';
import type { Score } from './scales.ts';

/* Generates plain-English descriptions of the statistics. */

const formatTwoDecimals = createDecimalFormatter(2);

export const formatP = (p: number): string => (p < 0.001 ? '< 0.001' : p.toFixed(3));
const makeNonBreaking = (text: string) => text.replaceAll(' ', '\u00a0');
const formatPClause = (p: number) => makeNonBreaking(p < 0.001 ? 'p < 0.001' : `p = ${formatP(p)}`);

function describeExtremes({ labels, scores }: Analysis, score: Score): string {
  const values = scores[score].means.map(({ value }) => value);
  const [highest, lowest] = [Math.max(...values), Math.min(...values)].map(formatTwoDecimals);
  if (highest === lowest) return `All were rated ${highest}.`;
  const listLabelsWithMean = (formattedMean: string) =>
    formatList(labels.filter((_, index) => formatTwoDecimals(values[index]) === formattedMean));
  return `${listLabelsWithMean(highest)} came top with ${highest}, and ${listLabelsWithMean(lowest)} came last with ${lowest}.`;
}

function describeTest({ raterCount, scores }: Analysis, score: Score): string {
  const { anova, pairs } = scores[score];
  if (raterCount < 2) return 'With one rater, there is no telling whether others would agree.';
  if (!anova) return 'Every rater left exactly the same gaps, so the gaps cannot be tested.';
  const { p } = selectReportedTest(anova);
  if (p >= SIGNIFICANCE_LEVEL) return `Gaps like these could be chance (${formatPClause(p)}).`;
  const significantCount = pairs.filter(({ test }) => test && test.p < SIGNIFICANCE_LEVEL).length;
  const conclusion = `The gaps are unlikely to be chance (${formatPClause(p)})`;
  if (pairs.length === 1) return `${conclusion}.`;
  if (significantCount === 0) return `${conclusion}, though no one pair differs clearly.`;
  return `${conclusion}, and ${significantCount} of the ${pairs.length} pairs ${significantCount === 1 ? 'differs' : 'differ'} clearly.`;
}

export const describeScore = (analysis: Analysis, score: Score): string =>
  `${describeExtremes(analysis, score)} ${describeTest(analysis, score)}`;

/** Classifies `r` by Cohen's effect size thresholds. */
const classifyStrength = (r: number) =>
  Math.abs(r) >= 0.5 ? 'strong' : Math.abs(r) >= 0.3 ? 'moderate' : 'weak';

export function describeCorrelation({ scores }: Analysis, score: Score, measure: AutomaticMeasure): string {
  const correlation = scores[score].correlations[measure];
  const name = AUTOMATIC_MEASURES[measure];
  if (!correlation) return `There is too little variety to link ${score} ratings with ${name}.`;
  const { r, p } = correlation;
  const statistics = `(${makeNonBreaking(`r = ${formatTwoDecimals(r)}`)}, ${formatPClause(p)})`;
  if (p >= SIGNIFICANCE_LEVEL)
    return `There is no clear link between ${score} ratings and ${name} ${statistics}.`;
  return `Outputs with a higher ${name} got ${r > 0 ? 'higher' : 'lower'} ${score} ratings. The link is ${classifyStrength(r)} ${statistics}.`;
}
