import { useMemo, useState } from 'react';
import { capitalise } from '../../../text/tokens.ts';
import { IntervalChart } from '../../components/charts/IntervalChart.tsx';
import { ScatterChart } from '../../components/charts/ScatterChart.tsx';
import { DataTable } from '../../components/experiments/DataTable.tsx';
import { formatCount, createDecimalFormatter, createSlug } from '../../components/experiments/format.ts';
import { saveFile } from '../../components/files/save-file.ts';
import { SegmentedControl } from '../../components/shell/SegmentedControl.tsx';
import { analyseStudy, AUTOMATIC_MEASURES, AUTOMATIC_NAMES, type Analysis } from './analysis.ts';
import { describeCorrelation, describeScore } from './findings.ts';
import type { Ratings, Study } from './formats.ts';
import { POINTS, SCORE_NAMES, type Score } from './scales.ts';
import {
  buildAnovaTable,
  buildCorrelationsTable,
  formatRatingsCsv,
  buildMeansTable,
  buildPairsTable,
  buildSphericityTable,
} from './tables.ts';

const LIMITS: [number, number] = [Math.min(...POINTS), Math.max(...POINTS)];

function Means({ analysis }: { analysis: Analysis }) {
  const { labels, scores } = analysis;
  return (
    <>
      <div className="halves">
        {SCORE_NAMES.map((score) => (
          <IntervalChart
            key={score}
            title={capitalise(score)}
            note={describeScore(analysis, score)}
            axis="Mean rating, with 95% interval"
            limits={LIMITS}
            format={createDecimalFormatter(2)}
            rows={labels.map((label, index) => ({
              label,
              estimate: scores[score].means[index],
              isMuted: index === labels.length - 1,
            }))}
          />
        ))}
      </div>
      <DataTable table={buildMeansTable(analysis)}>
        Overall is the mean of the three scales. Under each mean is its 95% interval: the range that it would
        likely fall in with many more raters like these. With few raters it is wide, and can run past 1 or 5.
      </DataTable>
    </>
  );
}

function Tests({ analysis }: { analysis: Analysis }) {
  const [score, setScore] = useState<Score>('overall');
  const { labels, raterCount } = analysis;
  return (
    <section className="stack">
      <h2>Could the gaps be chance?</h2>
      <div className="halves">
        <DataTable table={buildAnovaTable(analysis)}>
          F holds the gaps between systems against the raters’ disagreement about them. p is how often chance
          alone would give so large an F, and below 0.05 counts as clear. df are the degrees of freedom.
          Partial η² is the share of the variation that the systems explain.
        </DataTable>
        <DataTable table={buildSphericityTable(analysis)}>
          The ANOVA assumes that raters disagree equally about every pair of systems. If p here is below 0.05,
          or the test cannot be run, the ANOVA is corrected: its df are multiplied by ε (Greenhouse-Geisser).{' '}
          {labels.length === 2
            ? 'With only one pair there is nothing to test.'
            : raterCount < labels.length && `This test needs at least ${labels.length} raters.`}
        </DataTable>
      </div>
      <SegmentedControl<Score> label="Pairs on" values={SCORE_NAMES} value={score} onChange={setScore} />
      <DataTable table={buildPairsTable(analysis, score)}>
        Paired t tests with {raterCount - 1} df. Trying many pairs gives chance many tries, so each p is
        multiplied by the number of pairs (Bonferroni). A dash means that every rater left the same gap, which
        leaves nothing to test.
      </DataTable>
    </section>
  );
}

function Correlations({ analysis }: { analysis: Analysis }) {
  const [score, setScore] = useState<Score>('simplicity');
  const { byOutput } = analysis.scores[score];
  return (
    <section className="stack">
      <h2>Do the formulas agree with the raters?</h2>
      <p className="lead">
        Grade level counts only syllables and words, and a lower one is meant to be easier. BLEU counts the
        wording that an output shares with the references. Each dot is one output.
      </p>
      <SegmentedControl<Score> label="Ratings of" values={SCORE_NAMES} value={score} onChange={setScore} />
      <div className="halves">
        {AUTOMATIC_NAMES.map((measure) => (
          <ScatterChart
            key={measure}
            title={`${capitalise(score)} and ${AUTOMATIC_MEASURES[measure]}`}
            note={describeCorrelation(analysis, score, measure)}
            xAxis={{ title: capitalise(AUTOMATIC_MEASURES[measure]), values: analysis.automatic[measure] }}
            yAxis={{ title: 'Mean rating', values: byOutput, limits: LIMITS }}
          />
        ))}
      </div>
      <DataTable table={buildCorrelationsTable(analysis)}>
        Pearson’s r over the systems’ {formatCount(byOutput.length, 'output')}. It is 1 if two things rise in
        step, −1 if one falls as the other rises, and 0 if there is no such link.
      </DataTable>
    </section>
  );
}

export function Report({ study, complete }: { study: Study; complete: Ratings[] }) {
  const analysis = useMemo(() => analyseStudy(study, complete), [study, complete]);
  const saveRatingsCsv = () =>
    saveFile(formatRatingsCsv(study, complete), `${createSlug(study.title)}.ratings.csv`, 'text/csv');
  return (
    <>
      <section className="stack">
        <div className="actions">
          <h2>
            What {formatCount(analysis.raterCount, 'rater')} made of{' '}
            {formatCount(study.sentences.length, 'sentence')}
          </h2>
          <button type="button" className="link" onClick={saveRatingsCsv}>
            Save every rating as CSV
          </button>
        </div>
        <Means analysis={analysis} />
      </section>
      {analysis.raterCount > 1 && <Tests analysis={analysis} />}
      <Correlations analysis={analysis} />
    </>
  );
}
