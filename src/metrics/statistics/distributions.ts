import jStat from 'jstat';

/** Returns P(F ≥ `f`). Computed from the upper tail directly, since 1 - cdf underflows to 0 for small values. */
export const computeFTail = (f: number, effectDf: number, errorDf: number): number =>
  jStat.beta.cdf(errorDf / (errorDf + effectDf * f), errorDf / 2, effectDf / 2);

/** Returns P(|T| ≥ |`t`|) with `df` degrees of freedom. */
export const computeTwoSidedTTail = (t: number, df: number): number => computeFTail(t * t, 1, df);

export const computeChiSquareTail = (chiSquare: number, df: number): number =>
  1 - jStat.chisquare.cdf(chiSquare, df);

export const computeTQuantile = (probability: number, df: number): number =>
  jStat.studentt.inv(probability, df);
