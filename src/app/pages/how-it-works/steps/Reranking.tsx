import { computeReadingCounts, computeReadingGrade } from '../../../../metrics/readability.ts';
import { findChangedFacts } from '../../../../systems/changed-facts.ts';
import { SYSTEMS } from '../../../../systems/registry.ts';
import { UnguardedToggle } from '../../../components/experiments/UnguardedToggle.tsx';
import { formatNumber } from '../format.ts';
import { Slider } from '../parts/Slider.tsx';
import { Wording } from '../parts/Wording.tsx';
import { countEligibleCandidates, rerankTopCandidates } from '../rerank.ts';
import { changeScenario, setSelection, useExplainerStore } from '../store.ts';
import { EditGrid } from './EditGrid.tsx';
import type { ViewProps } from './view-props.ts';

const formatGrade = (text: string) => formatNumber(computeReadingGrade(computeReadingCounts(text)), 1);

export function Reranking({ explanation }: ViewProps) {
  const { sentence, tokens, candidates, system } = explanation;
  const scenario = useExplainerStore((state) => state.scenario);
  const n = Math.min(scenario.n, candidates.length);
  const eligibleCount = countEligibleCandidates(explanation, scenario);
  const pick = rerankTopCandidates(explanation, scenario);
  const [gridRow, gridPick] = useExplainerStore(({ selection }) => selection.grid) ?? [pick, pick];
  const selectedRow = gridPick === pick && gridRow < candidates.length ? gridRow : pick;
  const facts = SYSTEMS[system].research ? findChangedFacts(sentence, candidates[selectedRow].text) : [];

  return (
    <div className="reranking">
      <div>
        <div className="controls">
          <Slider
            label="n"
            min={1}
            max={candidates.length}
            value={n}
            onChange={(n) => changeScenario({ n })}
          />
          <span className="aside">Source’s reading grade: {formatGrade(sentence)}</span>
        </div>
        {explanation.rerankMargin < Infinity && (
          <p className="controls">
            <UnguardedToggle
              isOn={scenario.isUnguarded}
              onChange={(isUnguarded) => changeScenario({ isUnguarded })}
            />
            <span className="aside">
              Otherwise this small model picks within {formatNumber(explanation.rerankMargin, 1)} of its best
              score.
            </span>
          </p>
        )}
        <table aria-label="Reranked candidates">
          <thead>
            <tr>
              <th scope="col" colSpan={3}>
                Candidate
              </th>
              <th scope="col" className="number">
                Grade
              </th>
              <th scope="col" className="number">
                Distance
              </th>
            </tr>
          </thead>
          <tbody>
            {candidates.map(({ text, distance }, row) => (
              <tr key={row} className={row === pick ? 'chosen' : row >= eligibleCount ? 'unseen' : undefined}>
                <th scope="row" className="rank">
                  <label>
                    <input
                      type="radio"
                      name="edit-grid"
                      checked={row === selectedRow}
                      onChange={() => setSelection({ grid: [row, pick] })}
                    />
                    {row + 1}
                  </label>
                </th>
                <td className="text">
                  <Wording explanation={explanation} row={row} isBrief />
                </td>
                <td className="number">{row === pick && <span className="tag pick">Pick</span>}</td>
                <td className="number">{formatGrade(text)}</td>
                <td className="number">{row < eligibleCount ? <b>{distance}</b> : '–'}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <div>
        <EditGrid source={tokens.map(({ key }) => key)} output={candidates[selectedRow].keys} />
        {facts.length > 0 && (
          <p className="flag">
            Changes a {facts[0].kind}: “{facts[0].text}”
          </p>
        )}
      </div>
    </div>
  );
}
