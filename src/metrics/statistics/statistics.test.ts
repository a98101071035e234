import { quantile } from 'd3-array';
import { describe, expect, it } from 'vitest';
import { createSeededRandom } from '../../training/syntax/random.ts';
import { computeBootstrapIntervals } from './bootstrap.ts';
import { computeCorrelation } from './correlation.ts';
import cases from './fixtures/expected.json';
import { computeRepeatedMeasuresAnova } from './repeated-measures.ts';
import { transposeRows } from './summary.ts';
import { estimateMean, computePairwiseTests } from './t-tests.ts';

/** Compares to six significant digits, so that small p values are checked down to the rounding error of 1 - p. */
function expectAllClose(actual, expected) {
  expect(actual).toHaveLength(expected.length);
  expected.forEach((value, index) => {
    expect(Math.abs(actual[index] - value), `${actual[index]} for ${value}`).toBeLessThan(
      1e-6 * Math.abs(value) + 1e-15,
    );
  });
}

describe.each(cases)('R 4.2 on synthetic scores: $name', (expected) => {
  const columns = transposeRows(expected.rows);
  const anova = computeRepeatedMeasuresAnova(expected.rows);

  it('gives the same intervals of the means', () => {
    expectAllClose(
      columns.flatMap((column) => estimateMean(column).interval),
      expected.intervals.flat(),
    );
  });

  it('gives the same ANOVA and Greenhouse-Geisser correction', () => {
    const { effectDf, errorDf, p } = anova.uncorrected;
    expectAllClose([anova.f, effectDf, errorDf, p, anova.partialEtaSquared], expected.anova);
    expectAllClose([anova.epsilon, anova.corrected.p], expected.greenhouseGeisser);
  });

  it("gives the same Mauchly's test, where there is one", () => {
    expectAllClose(anova.mauchly ? [anova.mauchly.w, anova.mauchly.p] : [], expected.mauchly ?? []);
  });

  it('gives the same Bonferroni tests', () => {
    expectAllClose(
      computePairwiseTests(columns).map(({ test }) => test.p),
      expected.pairwise,
    );
  });

  it('gives the same correlation and quantiles', () => {
    const { r, p } = computeCorrelation(columns[0], columns[1]);
    expectAllClose([r, p], expected.correlation);
    const sorted = Float64Array.from(columns[0]).sort();
    expectAllClose([quantile(sorted, 0.025), quantile(sorted, 0.975)], expected.quantiles);
  });
});

describe('where a statistic is undefined', () => {
  it('gives no interval or test for one subject', () => {
    expect(estimateMean([3])).toEqual({ value: 3 });
    expect(computeRepeatedMeasuresAnova([[1, 2, 3]])).toBeUndefined();
    expect(computePairwiseTests([[1], [3]])).toEqual([{ first: 0, second: 1, difference: -2 }]);
  });

  it('gives no test when subjects differ only by a constant, despite rounding', () => {
    const rows = [
      [0.1, 0.2, 0.7],
      [1.1, 1.2, 1.7],
      [2.3, 2.4, 2.9],
    ];
    expect(computeRepeatedMeasuresAnova(rows)).toBeUndefined();
    expect(computePairwiseTests(transposeRows(rows)).filter(({ test }) => test)).toEqual([]);
  });

  it("leaves out only Mauchly's test when two conditions are the same", () => {
    const anova = computeRepeatedMeasuresAnova([
      [1, 1, 3],
      [2, 2, 3],
      [3, 3, 5],
      [1, 1, 5],
    ]);
    expect(anova.mauchly).toBeUndefined();
    expect(anova.epsilon).toBeCloseTo(0.5);
  });

  it('gives no correlation with a constant', () => {
    expect(computeCorrelation([1, 2, 3], [4, 4, 4])).toBeUndefined();
  });
});

it('gives p = 0 for a perfect correlation and p = 1 for equal means', () => {
  expect(computeCorrelation([1, 2, 3], [6, 4, 2])).toEqual({ r: -1, count: 3, p: 0 });
  expect(
    computeRepeatedMeasuresAnova([
      [1, 2],
      [2, 1],
    ]).uncorrected.p,
  ).toBe(1);
});

it('bootstraps a proportion to the quantiles of its binomial distribution', () => {
  const rows = Array.from({ length: 400 }, (_, index) => [index < 120 ? 1 : 0]);
  const { count } = computeBootstrapIntervals(rows, ([count]) => ({ count }), createSeededRandom(1));
  // qbinom(c(0.025, 0.975), 400, 0.3) is 102 and 138.
  expect(count.value).toBe(120);
  expect(Math.abs(count.interval[0] - 102)).toBeLessThanOrEqual(2);
  expect(Math.abs(count.interval[1] - 138)).toBeLessThanOrEqual(2);
});
