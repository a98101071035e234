import type { Explanation } from '../../../../tracing/explanation.ts';
import { computeFeatureScores } from '../features.ts';
import { formatNumber } from '../format.ts';
import { Difference } from '../parts/Difference.tsx';
import { PairMember, usePair } from '../parts/pair.tsx';
import type { ViewProps } from './view-props.ts';

function summariseDifference(explanation: Explanation, pair: [number, number]): string {
  const [better, worse] = pair.toSorted((a, b) => a - b);
  const [winner, loser] = [better, worse].map((row) => explanation.candidates[row]);
  if (better === worse) return 'Choose two different candidates.';
  if (winner.score === loser.score) return 'These two tie.';
  const differences = computeFeatureScores(
    explanation,
    winner.features.map((value, index) => value - loser.features[index]),
  );
  const { label } = differences.reduce((a, b) => (b.value > a.value ? b : a));
  return `Rank ${better + 1} beats rank ${worse + 1} by ${formatNumber(winner.score - loser.score)}. Its biggest lead: ${label.toLowerCase()}.`;
}

export function CandidateComparison({ explanation }: ViewProps) {
  const pair = usePair(explanation);
  if (explanation.candidates.length < 2)
    return <p>There is only one candidate, so it had nothing to beat.</p>;
  const getComparedOutput = (row: number) => ({
    name: `Rank ${row + 1}`,
    features: explanation.candidates[row].features,
  });
  return (
    <>
      <div className="pair">
        <PairMember explanation={explanation} side={0} />
        <PairMember explanation={explanation} side={1} />
      </div>
      <p>
        <b>{summariseDifference(explanation, pair)}</b>
      </p>
      <Difference
        explanation={explanation}
        outputs={[getComparedOutput(pair[0]), getComparedOutput(pair[1])]}
      />
    </>
  );
}
