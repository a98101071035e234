import { prepareBleu } from '../../../metrics/bleu.ts';
import { tokenizeExample } from '../../../metrics/examples.ts';
import { computeReadingCounts, computeReadingGrade } from '../../../metrics/readability.ts';
import { computeCorrelation, type Correlation } from '../../../metrics/statistics/correlation.ts';
import { computeRepeatedMeasuresAnova, type Anova } from '../../../metrics/statistics/repeated-measures.ts';
import { transposeRows, computeMean, type Estimate } from '../../../metrics/statistics/summary.ts';
import { estimateMean, computePairwiseTests, type PairedTest } from '../../../metrics/statistics/t-tests.ts';
import { tokenize13a } from '../../../metrics/tokens-13a.ts';
import type { Ratings, Study } from './formats.ts';
import { indexRatingsByItem, isAnswered, listItems, getItemKey, getVersionLabels } from './items.ts';
import { SCALE_NAMES, SCORE_NAMES, type Score } from './scales.ts';

export const SIGNIFICANCE_LEVEL = 0.05;

export const AUTOMATIC_MEASURES = { grade: 'grade level', bleu: 'BLEU' };
export type AutomaticMeasure = keyof typeof AUTOMATIC_MEASURES;
export const AUTOMATIC_NAMES = Object.keys(AUTOMATIC_MEASURES) as AutomaticMeasure[];

export interface ScoreAnalysis {
  /** In the order of `labels`. */
  means: Estimate[];
  anova?: Anova;
  pairs: PairedTest[];
  /** The raters' mean for each of the systems' outputs. */
  byOutput: number[];
  correlations: Record<AutomaticMeasure, Correlation | undefined>;
}

export interface Analysis {
  /** The systems, then the reference. */
  labels: string[];
  raterCount: number;
  scores: Record<Score, ScoreAnalysis>;
  /** For each of the systems' outputs. */
  automatic: Record<AutomaticMeasure, number[]>;
}

/** The Greenhouse-Geisser correction is conservative, so it also applies when sphericity cannot be tested. */
const needsCorrection = ({ mauchly, uncorrected }: Anova): boolean =>
  mauchly ? mauchly.p < SIGNIFICANCE_LEVEL : uncorrected.effectDf > 1;

export const selectReportedTest = (anova: Anova) =>
  needsCorrection(anova) ? anova.corrected : anova.uncorrected;

/** The rater is the unit of the means and tests, and the output is the unit of the correlations. */
export function analyseStudy(study: Study, complete: readonly Ratings[]): Analysis {
  const labels = getVersionLabels(study);
  const items = listItems(study);
  // The reference is left out of the correlations, since its BLEU is 100 by definition.
  const isOutput = (index: number) => items[index].system < study.systems.length;
  const outputs = items.filter((_, index) => isOutput(index));
  const bleu = prepareBleu(study.sentences.map(tokenizeExample));
  const automatic = {
    grade: outputs.map(({ text }) => computeReadingGrade(computeReadingCounts(text))),
    bleu: outputs.map(({ sentence, text }) =>
      bleu.score(bleu.computeStatistics(sentence, tokenize13a(text))),
    ),
  };
  const answers = complete
    .map(indexRatingsByItem)
    .map((ratings) => items.map((item) => ratings.get(getItemKey(item))).filter(isAnswered));

  function analyseScore(score: Score): ScoreAnalysis {
    const scales = score === 'overall' ? SCALE_NAMES : [score];
    const points = answers.map((row) =>
      row.map((rating) => computeMean(scales.map((scale) => rating[scale]))),
    );
    const raterMeans = points.map((row) =>
      labels.map((_, system) => computeMean(row.filter((_, index) => items[index].system === system))),
    );
    const bySystem = transposeRows(raterMeans);
    const byOutput = transposeRows(points)
      .map(computeMean)
      .filter((_, index) => isOutput(index));
    return {
      means: bySystem.map(estimateMean),
      anova: computeRepeatedMeasuresAnova(raterMeans),
      pairs: computePairwiseTests(bySystem),
      byOutput,
      correlations: {
        grade: computeCorrelation(byOutput, automatic.grade),
        bleu: computeCorrelation(byOutput, automatic.bleu),
      },
    };
  }

  const scores = Object.fromEntries(
    SCORE_NAMES.map((score) => [score, analyseScore(score)]),
  ) as Analysis['scores'];
  return { labels, raterCount: complete.length, scores, automatic };
}
