import { computeCorrelation } from '../../../metrics/statistics/correlation.ts';
import { capitalise } from '../../../text/tokens.ts';
import type { Table } from '../../components/experiments/table.ts';
import { createDecimalFormatter } from '../../components/experiments/format.ts';
import { writeTable } from '../../components/files/write/csv.ts';
import {
  AUTOMATIC_MEASURES,
  AUTOMATIC_NAMES,
  selectReportedTest,
  SIGNIFICANCE_LEVEL,
  type Analysis,
} from './analysis.ts';
import { formatP } from './findings.ts';
import type { Ratings, Study } from './formats.ts';
import { indexRatingsByItem, listItems, getItemKey, getVersionLabels } from './items.ts';
import { SCALE_NAMES, SCORE_NAMES, type Score } from './scales.ts';

const P_COLUMN = { label: 'p', format: formatP };
const formatThreeDecimals = createDecimalFormatter(3);
const formatDegreesOfFreedom = (df: number) => String(Number(df.toFixed(2)));

export const buildMeansTable = ({ labels, scores }: Analysis): Table => ({
  title: 'Mean ratings',
  rowHeading: 'System',
  columns: SCORE_NAMES.map((score) => ({ label: capitalise(score) })),
  rows: labels.map((label, index) => ({
    label,
    cells: SCORE_NAMES.map((score) => scores[score].means[index]),
  })),
});

export const buildSphericityTable = ({ scores }: Analysis): Table => ({
  title: 'Mauchly’s test',
  rowHeading: 'Scale',
  columns: [
    { label: 'W', format: formatThreeDecimals },
    { label: 'χ²' },
    { label: 'df', format: formatDegreesOfFreedom },
    P_COLUMN,
    { label: 'ε', format: formatThreeDecimals },
  ],
  rows: SCORE_NAMES.map((score) => {
    const { mauchly, epsilon } = scores[score].anova ?? {};
    return {
      label: capitalise(score),
      cells: [mauchly?.w, mauchly?.chiSquare, mauchly?.df, mauchly?.p, epsilon],
    };
  }),
});

export const buildAnovaTable = ({ scores }: Analysis): Table => ({
  title: 'Repeated-measures ANOVA',
  rowHeading: 'Scale',
  columns: [
    { label: 'F' },
    { label: 'Effect df', format: formatDegreesOfFreedom },
    { label: 'Error df', format: formatDegreesOfFreedom },
    P_COLUMN,
    { label: 'Partial η²' },
  ],
  rows: SCORE_NAMES.map((score) => {
    const { anova } = scores[score];
    const test = anova && selectReportedTest(anova);
    return {
      label: capitalise(score) + (test && test === anova.corrected ? ' (corrected)' : ''),
      cells: [anova?.f, test?.effectDf, test?.errorDf, test?.p, anova?.partialEtaSquared],
    };
  }),
});

export const buildPairsTable = ({ labels, scores }: Analysis, score: Score): Table => ({
  title: `Pairs of systems: ${score}`,
  rowHeading: 'Higher and lower',
  columns: [{ label: 'Gap' }, { label: 't' }, P_COLUMN, { label: 'Clear?' }],
  rows: scores[score].pairs
    .toSorted((a, b) => Math.abs(b.difference) - Math.abs(a.difference))
    .map(({ first, second, difference, test }) => {
      const [higher, lower] = difference < 0 ? [second, first] : [first, second];
      const isSignificant = test && test.p < SIGNIFICANCE_LEVEL;
      return {
        label: `${labels[higher]} and ${labels[lower]}`,
        cells: [
          Math.abs(difference),
          test && Math.abs(test.t),
          test?.p,
          test && (isSignificant ? 'Yes' : 'No'),
        ],
        isMuted: !isSignificant,
      };
    }),
});

export function buildCorrelationsTable({ scores }: Analysis): Table {
  const withMeasures = AUTOMATIC_NAMES.flatMap((measure) =>
    SCORE_NAMES.map(
      (score) => [score, AUTOMATIC_MEASURES[measure], scores[score].correlations[measure]] as const,
    ),
  );
  const betweenScales = SCALE_NAMES.flatMap((first, index) =>
    SCALE_NAMES.slice(index + 1).map(
      (second) =>
        [first, second, computeCorrelation(scores[first].byOutput, scores[second].byOutput)] as const,
    ),
  );
  return {
    title: 'Correlations',
    rowHeading: 'Between',
    columns: [{ label: 'r' }, P_COLUMN],
    rows: [...withMeasures, ...betweenScales].map(([first, second, correlation]) => ({
      label: `${capitalise(first)} and ${second}`,
      cells: [correlation?.r, correlation?.p],
      isMuted: !correlation || correlation.p >= SIGNIFICANCE_LEVEL,
    })),
  };
}

/** Serialises one CSV row per rater and item. Raters are numbered, since names are not unique. */
export function formatRatingsCsv(study: Study, complete: readonly Ratings[]): string {
  const labels = getVersionLabels(study);
  const rows = complete.flatMap((ratings, rater) => {
    const ratingsByItem = indexRatingsByItem(ratings);
    return listItems(study).map((item) => [
      rater + 1,
      ratings.rater.name,
      item.sentence + 1,
      labels[item.system],
      ...SCALE_NAMES.map((scale) => ratingsByItem.get(getItemKey(item))?.[scale]),
      item.source,
      item.text,
    ]);
  });
  return writeTable(['rater', 'name', 'sentence', 'system', ...SCALE_NAMES, 'original', 'output'], rows);
}
