import type { Decision } from '../../../../tracing/explanation.ts';
import { formatNumber } from '../format.ts';
import { createBarScale } from './bars.ts';

const OUTCOME_LABELS: Record<Decision['outcome'], string> = {
  applied: 'Applied',
  suggested: 'Suggested',
  dropped: 'Left out',
};

const CAUSE_LABELS: Record<Decision['cause'], string> = {
  passed: 'reached its threshold',
  outranked: 'passed, but another output won',
  'below-threshold': 'under its threshold',
  unchecked: 'not cleared to apply by itself',
  known: 'easy enough for this reader and level',
  conflict: 'not needed, or clashes with another change',
};

const getBarStyle = createBarScale([{ from: 0, to: 1 }]);

export const DecisionHeadings = () => (
  <>
    <th scope="col" className="number">
      Context score
    </th>
    <td className="bars detail" />
    <th scope="col" className="number">
      Threshold
    </th>
    <th scope="col">Result</th>
  </>
);

/** The score, threshold and outcome of `decision`. If `rulesOnly`, the context model has not scored it. */
export function DecisionCells({ decision, rulesOnly }: { decision: Decision; rulesOnly: boolean }) {
  const { probability, outcome, cause, hasRule } = decision;
  const threshold = rulesOnly ? undefined : decision.threshold;
  const causeLabel = rulesOnly && cause === 'passed' ? 'a rule allows it' : CAUSE_LABELS[cause];
  return (
    <>
      <td className="number">{rulesOnly ? '–' : formatNumber(probability, 3)}</td>
      <td className="bars detail">
        <div className="track">
          {!rulesOnly && <span className="fill-2" style={getBarStyle({ from: 0, to: probability })} />}
          {threshold !== undefined && (
            <span className="sum" style={getBarStyle({ from: threshold, to: threshold })} />
          )}
        </div>
      </td>
      <td className="number">
        {threshold !== undefined && hasRule && <small>rule </small>}
        {threshold === undefined ? '–' : formatNumber(threshold)}
      </td>
      <td className="result">
        <span className={outcome === 'applied' ? 'tag pick' : 'tag'}>{OUTCOME_LABELS[outcome]}</span>{' '}
        <small>{causeLabel}</small>
      </td>
    </>
  );
}
