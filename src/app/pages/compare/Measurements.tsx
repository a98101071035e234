import { useState } from 'react';
import type { ComparisonMetrics, MeasuredRow } from '../../../experiments/comparison.ts';
import { MAX_CURVE_LIST_SIZE, RERANKED_SYSTEM, type ListSizeCurves } from '../../../experiments/list-size.ts';
import type { Measure } from '../../../metrics/measures.ts';
import { SYSTEMS } from '../../../systems/registry.ts';
import { CurveChart } from '../../components/charts/CurveChart.tsx';
import { IntervalChart } from '../../components/charts/IntervalChart.tsx';
import { saveFile } from '../../components/files/save-file.ts';
import { writeTable } from '../../components/files/write/csv.ts';
import { EditsTable, isBaselineRow, LengthTable, MEASURES, ScoresTable } from './tables.tsx';

const CURVES = ['editDistance', 'grade'] as const;

function MeasureChart({ rows }: { rows: MeasuredRow[] }) {
  const [measure, setMeasure] = useState<Measure>('sari');
  const { label, format } = MEASURES[measure];
  return (
    <div className="stack">
      <IntervalChart
        title={label}
        axis={`${label}, with 95% interval`}
        format={format}
        rows={rows.flatMap((row) => {
          const estimate = row.measures[measure];
          return estimate ? { label: row.label, estimate, isMuted: isBaselineRow(row) } : [];
        })}
      />
      <label className="field">
        <span>Measure to chart</span>
        <select value={measure} onChange={({ target }) => setMeasure(target.value as Measure)}>
          {Object.entries(MEASURES).map(([name, { label }]) => (
            <option key={name} value={name}>
              {label}
            </option>
          ))}
        </select>
      </label>
    </div>
  );
}

function ListSizeCharts({ rows, curves }: { rows: MeasuredRow[]; curves: ListSizeCurves }) {
  const { label } = SYSTEMS[RERANKED_SYSTEM];
  const others = rows.filter((row) => row.origin !== 'published' && row.label !== label);
  function saveCurves() {
    const points = curves.grade.map((_, index) => [
      index + 1,
      ...CURVES.map((measure) => curves[measure][index]),
    ]);
    saveFile(
      writeTable(['n', ...CURVES.map((measure) => MEASURES[measure].label)], points),
      'list-size.csv',
      'text/csv',
    );
  }
  return (
    <section className="stack">
      <div className="actions">
        <h2>What a longer list does</h2>
        <button type="button" className="link" onClick={saveCurves}>
          Save the curves as CSV
        </button>
      </div>
      <p className="lead">
        {label} lists its n best outputs and picks the one that changes the most words. The paper chose n =
        10. This is its Figure 1, drawn for these sentences, with the other versions as flat lines.
      </p>
      <div className="halves">
        {CURVES.map((measure) => {
          const { label: name, format } = MEASURES[measure];
          const describePoint = (size: number) => `${format(curves[measure][size - 1])} at n = ${size}`;
          return (
            <CurveChart
              key={measure}
              title={`${name} against n`}
              note={`${name} is ${describePoint(1)}, ${describePoint(10)} and ${describePoint(MAX_CURVE_LIST_SIZE)}.`}
              axes={{ x: 'n', y: name }}
              curve={{ label, values: curves[measure] }}
              referenceLines={others.map((row) => ({
                label: row.label,
                value: row.measures[measure]?.value ?? 0,
              }))}
            />
          );
        })}
      </div>
    </section>
  );
}

/** The tables and Figure 1 of Wubben et al. (2012), computed from `figures`. */
export function Measurements({
  title,
  figures: { versions, curves },
}: {
  title: string;
  figures: ComparisonMetrics;
}) {
  return (
    <>
      <section className="stack">
        <h2>{title}</h2>
        <p className="hint">
          The small figures are 95% intervals: how far a score moves when the sentences are drawn again at
          random (a bootstrap).
        </p>
        <div className="halves">
          <ScoresTable rows={versions} />
          <MeasureChart rows={versions} />
          <EditsTable rows={versions} />
          <LengthTable rows={versions} />
        </div>
      </section>
      {curves && <ListSizeCharts rows={versions} curves={curves} />}
    </>
  );
}
