import { ScrollRegion } from '../../../components/shell/ScrollRegion.tsx';
import { DecisionCells, DecisionHeadings } from '../parts/DecisionCells.tsx';
import { ScoringControls } from '../parts/ScoringControls.tsx';
import type { ViewProps } from './view-props.ts';

export function RestructuringScores({ explanation: { decisions }, experiment: { rulesOnly } }: ViewProps) {
  const restructurings = decisions?.restructurings ?? [];
  return (
    <>
      <ScoringControls />
      {restructurings.length === 0 ? (
        <p>Plain found no safe way to split or rebuild this sentence. Try a longer one.</p>
      ) : (
        <ScrollRegion label="Splits and rewrites">
          <table className="decisions" aria-label="Scores of splits and rewrites">
            <thead>
              <tr>
                <th scope="col">The sentence with this one change</th>
                <DecisionHeadings />
              </tr>
            </thead>
            {restructurings.map((decision, index) => (
              <tbody key={index}>
                <tr className={decision.outcome === 'applied' ? 'chosen' : undefined}>
                  <th scope="row" className="words restructured">
                    <span className="tag">{decision.kind}</span> {decision.text}
                  </th>
                  <DecisionCells decision={decision} rulesOnly={rulesOnly} />
                </tr>
              </tbody>
            ))}
          </table>
        </ScrollRegion>
      )}
    </>
  );
}
