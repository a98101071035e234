import type { Explanation } from '../../../../tracing/explanation.ts';
import { computeFeatureScores } from '../features.ts';
import { formatChange, formatNumber } from '../format.ts';
import { createBarScale, stackIntervals } from './bars.ts';
import { ScrollRegion } from '../../../components/shell/ScrollRegion.tsx';

interface ComparedOutput {
  name: string;
  features: readonly number[];
}

/** Compares two scores by feature, with a waterfall chart of the differences (first minus second). */
export function Difference({
  explanation,
  outputs,
}: {
  explanation: Explanation;
  outputs: [ComparedOutput, ComparedOutput];
}) {
  const [first, second] = outputs.map(({ features }) => computeFeatureScores(explanation, features));
  const totals = [first, second].map((parts) => parts.reduce((sum, { value }) => sum + value, 0));
  const bars = stackIntervals(
    first
      .map(({ value, ...names }, index) => ({
        ...names,
        value: value - second[index].value,
        values: [value, second[index].value],
      }))
      .filter(({ value }) => Math.abs(value) >= 0.005)
      .sort((a, b) => b.value - a.value),
  );
  const scoreDifference = totals[0] - totals[1];
  const getBarStyle = createBarScale(bars);
  const rows = [
    ...bars,
    { label: 'Whole score', value: scoreDifference, values: totals, from: 0, to: scoreDifference },
  ];
  return (
    <ScrollRegion label="Differences">
      <table className="difference" aria-label="Differences by feature">
        <thead>
          <tr>
            <th scope="col">Features that differ</th>
            {outputs.map(({ name }, index) => (
              <th key={index} scope="col" className="number detail">
                {name}
              </th>
            ))}
            <th scope="col" className="number">
              Lead
            </th>
            <td className="bars" />
          </tr>
        </thead>
        <tbody>
          {rows.map((row, index) => (
            <tr key={row.label} className={index === bars.length ? 'total' : undefined}>
              <th scope="row">
                {row.label} {'meaning' in row && <small className="detail">{row.meaning}</small>}
              </th>
              {row.values.map((value, index) => (
                <td key={index} className="number detail">
                  {formatNumber(value)}
                </td>
              ))}
              <td className="number">{formatChange(row.value)}</td>
              <td className="bars">
                <div className="track">
                  <span className="zero" style={getBarStyle({ from: 0, to: 0 })} />
                  <span
                    className={index === bars.length ? 'fill-3' : row.value > 0 ? 'fill-0' : 'fill-1'}
                    style={getBarStyle(row)}
                  />
                </div>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </ScrollRegion>
  );
}
