import { FEATURE } from '../../../../decoder/features.ts';
import { formatNumber } from '../format.ts';
import { PairMember, usePair } from '../parts/pair.tsx';
import type { ViewProps } from './view-props.ts';

export function WordScores({ explanation }: ViewProps) {
  const { candidates, weights } = explanation;
  const pair = usePair(explanation);
  const weight = weights[FEATURE.languageModel];
  const minLogProbability = Math.min(
    ...candidates.flatMap(({ wordScores }) => wordScores.map((word) => word.log10Probability)),
  );
  return ([0, 1] as const).slice(0, candidates.length).map((side) => {
    const { keys, wordScores, features } = candidates[pair[side]];
    const total = features[FEATURE.languageModel];
    return (
      <div key={side} className="word-by-word">
        <div className="controls">
          <PairMember explanation={explanation} side={side} />
          <span className="sum-up">
            Sum {formatNumber(total)} × weight {formatNumber(weight)} = <b>{formatNumber(total * weight)}</b>
          </span>
        </div>
        <ol aria-label={`Word scores of rank ${pair[side] + 1}`}>
          {wordScores.map(({ log10Probability, order }, index) => (
            <li key={index} style={{ '--share': log10Probability / minLogProbability }}>
              <span className="words">{keys[index] ?? '(end)'}</span>
              <b>{formatNumber(log10Probability * Math.LN10, 1)}</b>
              <small>{order === 0 ? 'unknown' : `${order}-gram`}</small>
            </li>
          ))}
        </ol>
      </div>
    );
  });
}
