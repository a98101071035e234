import { computeGroupScores } from '../features.ts';
import { formatChange, formatNumber } from '../format.ts';
import { createBarScale, stackIntervals } from '../parts/bars.ts';
import { ScrollRegion } from '../../../components/shell/ScrollRegion.tsx';
import { Wording } from '../parts/Wording.tsx';
import type { ViewProps } from './view-props.ts';

export function TenBest({ explanation }: ViewProps) {
  const rows = explanation.candidates.map(({ score, features }) => {
    const parts = computeGroupScores(explanation, features).map((part, fill) => ({ ...part, fill }));
    const lossesFirst = parts.toSorted((a, b) => Number(a.value > 0) - Number(b.value > 0));
    return { score, parts, bars: stackIntervals(lossesFirst) };
  });
  const getBarStyle = createBarScale(rows.flatMap(({ bars }) => bars));
  return (
    <ScrollRegion label="Candidates">
      <table className="ten-best" aria-label="10-best list">
        <thead>
          <tr>
            <th scope="col" colSpan={2}>
              Candidate
            </th>
            <td className="bars number">
              <div className="track axis" aria-hidden>
                <span style={getBarStyle({ from: 0, to: 0 })}>0</span>
              </div>
            </td>
            {rows[0].parts.map(({ label, fill }) => (
              <th key={label} scope="col" className="number part">
                <span className={`swatch fill-${fill}`} /> {label}
              </th>
            ))}
            <th scope="col" className="number">
              Score
            </th>
          </tr>
        </thead>
        <tbody>
          {rows.map(({ score, parts, bars }, row) => (
            <tr key={row}>
              <th scope="row" className="number">
                {row + 1}
              </th>
              <td className="text">
                <Wording explanation={explanation} row={row} isBrief />
              </td>
              <td className="bars">
                <div className="track lanes">
                  {bars.map(
                    (bar) =>
                      bar.value !== 0 && (
                        <span
                          key={bar.label}
                          className={`fill-${bar.fill} ${bar.value > 0 ? 'gain' : 'loss'}`}
                          style={getBarStyle(bar)}
                        />
                      ),
                  )}
                  <span className="zero" style={getBarStyle({ from: 0, to: 0 })} />
                  <span className="sum" style={getBarStyle({ from: score, to: score })} />
                </div>
              </td>
              {parts.map(({ label, value, fill }) => (
                <td key={label} className="number part">
                  <span className={`swatch fill-${fill}`} /> {formatChange(value)}
                </td>
              ))}
              <td className="number">
                <b>{formatNumber(score)}</b>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </ScrollRegion>
  );
}
