import { computeChiSquareTail, computeFTail } from './distributions.ts';
import {
  transposeRows,
  computeCovariance,
  computeMean,
  VARIANCE_EPSILON,
  computeSum,
  computeVariance,
} from './summary.ts';

export interface FTest {
  effectDf: number;
  errorDf: number;
  p: number;
}

export interface Mauchly {
  w: number;
  chiSquare: number;
  df: number;
  p: number;
}

export interface Anova {
  f: number;
  partialEtaSquared: number;
  uncorrected: FTest;
  /** Greenhouse and Geisser's, from 1 / (conditions - 1) up to 1, where sphericity holds. */
  epsilon: number;
  corrected: FTest;
  /** Missing for two conditions, where sphericity always holds, and when the covariances are singular. */
  mauchly?: Mauchly;
}

/** Converts one subject's `scores` to orthonormal Helmert contrasts, which remove the subject's mean. */
const computeContrasts = (scores: readonly number[]): number[] =>
  scores.slice(1).map((score, index) => {
    const precedingCount = index + 1;
    return (
      (precedingCount * score - computeSum(scores.slice(0, precedingCount))) /
      Math.sqrt(precedingCount * (precedingCount + 1))
    );
  });

/** Uses Gaussian elimination. A covariance matrix needs no pivoting, and a zero pivot means that it is singular. */
function computeDeterminant(matrix: readonly number[][]): number {
  if (matrix.length === 0) return 1;
  const [[pivot, ...top], ...rows] = matrix;
  if (pivot < VARIANCE_EPSILON) return 0;
  const rest = rows.map(([lead, ...row]) => row.map((value, index) => value - (lead * top[index]) / pivot));
  return pivot * computeDeterminant(rest);
}

function computeMauchlyTest(
  covariances: number[][],
  trace: number,
  subjectCount: number,
): Mauchly | undefined {
  const size = covariances.length;
  const w = computeDeterminant(covariances) / (trace / size) ** size;
  if (size < 2 || subjectCount <= size || w === 0) return undefined;
  const scale = subjectCount - 1 - (2 * size ** 2 + size + 2) / (6 * size);
  const chiSquare = Math.max(0, -scale * Math.log(w));
  const df = (size * (size + 1)) / 2 - 1;
  // Box's second-order term as R has it, with 3 × conditions where some books have 3 × contrasts.
  const polynomial = 2 * size ** 3 + 6 * size ** 2 + 3 * (size + 1) + 2;
  const weight = ((size + 2) * (size - 1) * (size - 2) * polynomial) / (288 * (size * scale) ** 2);
  const [leadingTail, correctionTail] = [df, df + 4].map((degreesOfFreedom) =>
    computeChiSquareTail(chiSquare, degreesOfFreedom),
  );
  return { w, chiSquare, df, p: Math.min(1, leadingTail + weight * (correctionTail - leadingTail)) };
}

/**
 * One-way repeated-measures ANOVA of a row of scores for each subject, with a column for each condition.
 * Undefined for one subject, or if the differences between conditions are identical for all subjects.
 */
export function computeRepeatedMeasuresAnova(rows: readonly (readonly number[])[]): Anova | undefined {
  const subjectCount = rows.length;
  if (subjectCount < 2) return undefined;
  const contrasts = transposeRows(rows.map(computeContrasts));
  const trace = computeSum(contrasts.map(computeVariance));
  if (trace < VARIANCE_EPSILON) return undefined;

  const covariances = contrasts.map((first) => contrasts.map((second) => computeCovariance(first, second)));
  const effect = subjectCount * computeSum(contrasts.map((contrast) => computeMean(contrast) ** 2));
  const f = effect / trace;
  const epsilon = trace ** 2 / (contrasts.length * computeSum(covariances.flat().map((value) => value ** 2)));
  const computeFTest = (effectDf: number): FTest => {
    const errorDf = effectDf * (subjectCount - 1);
    return { effectDf, errorDf, p: computeFTail(f, effectDf, errorDf) };
  };
  return {
    f,
    partialEtaSquared: effect / (effect + (subjectCount - 1) * trace),
    uncorrected: computeFTest(contrasts.length),
    epsilon,
    corrected: computeFTest(epsilon * contrasts.length),
    mauchly: computeMauchlyTest(covariances, trace, subjectCount),
  };
}
