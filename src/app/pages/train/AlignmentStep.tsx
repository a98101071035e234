import { useEffect, useState } from 'react';
import type { DropReason } from '../../../training/corpus/filter.ts';
import { formatCount, formatList } from '../../components/experiments/format.ts';
import { Matrix } from './Matrix.tsx';
import { PairPicker } from './PairPicker.tsx';
import type { Round } from '../../../experiments/training-recording.ts';
import { useTraining, type Result } from './state.ts';

const ROUND_MS = 1400;
const MODEL_NAMES = { model1: 'Model 1', hmm: 'HMM' };
const DROP_REASONS: Record<DropReason, string> = {
  length: 'too long or uneven',
  repeated: 'repeated',
  unrelated: 'with too few words in common',
};

function describeRound(round: Round | undefined, isFirst: boolean): string {
  if (!round)
    return 'The same rounds also ran the other way, from simple words to original ones. The final links are those that both ways agree on, and their neighbours.';
  if (isFirst)
    return 'Which original word does each simple word come from? A larger square is a likelier link. At first the model knows only that a word may stay the same.';
  return round.model === 'model1'
    ? 'Each round counts the likely links in all the pairs, then guesses again. This is EM, or expectation maximisation. Model 1 pays no heed to word order.'
    : 'The hidden Markov model (HMM) also learns that neighbours tend to stay together. Perplexity is how many words it is torn between, so lower is better.';
}

function describePairCounts({ used, dropped, recordedPairs }: Result): string {
  const reasons = (Object.keys(DROP_REASONS) as DropReason[])
    .filter((reason) => dropped[reason] > 0)
    .map((reason) => `${dropped[reason].toLocaleString('en')} ${DROP_REASONS[reason]}`);
  return [
    `Learnt from ${formatCount(used, 'pair')}.`,
    reasons.length > 0 && `Left out: ${formatList(reasons)}.`,
    recordedPairs.length < used && `You can look at ${recordedPairs.length} short ones.`,
  ]
    .filter(Boolean)
    .join(' ');
}

export function AlignmentStep({ result }: { result: Result }) {
  const { rounds, recordedPairs } = result;
  const pair = recordedPairs[useTraining(({ pairIndex }) => pairIndex)];
  // The index `rounds.length` selects the final links.
  const [roundIndex, setRoundIndex] = useState(0);
  const [isPlayRequested, setPlayRequested] = useState(false);
  const isFinal = roundIndex === rounds.length;
  const isPlaying = isPlayRequested && !isFinal;
  useEffect(() => {
    if (!isPlaying) return;
    const timer = setTimeout(() => setRoundIndex(roundIndex + 1), ROUND_MS);
    return () => clearTimeout(timer);
  }, [isPlaying, roundIndex]);

  function togglePlay() {
    if (isFinal) setRoundIndex(0);
    setPlayRequested(!isPlaying);
  }

  const renderRadio = (value: number) => (
    <input
      type="radio"
      name="round"
      checked={roundIndex === value}
      onChange={() => {
        setPlayRequested(false);
        setRoundIndex(value);
      }}
    />
  );

  return (
    <div className="train-step">
      <div className="train-side">
        <div className="train-side-head">
          <h2>Words find their partners</h2>
          <button type="button" className="primary" onClick={togglePlay}>
            {isPlaying ? 'Pause' : 'Play'}
          </button>
        </div>
        <p className="train-explanation">{describeRound(rounds.at(roundIndex), roundIndex === 0)}</p>
        <div className="train-choices" role="radiogroup" aria-label="Round">
          {rounds.map(({ model, perplexity }, index) => (
            <label key={index}>
              {renderRadio(index)}
              <span>
                Round {index + 1}, {MODEL_NAMES[model]}
              </span>
              <span className="hint">perplexity {perplexity.toFixed(1)}</span>
            </label>
          ))}
          <label>
            {renderRadio(rounds.length)}
            <span>Final links</span>
          </label>
        </div>
        <p className="hint">{describePairCounts(result)}</p>
      </div>
      <div className="train-card">
        <PairPicker result={result} />
        <Matrix pair={pair} round={isFinal ? undefined : roundIndex} />
      </div>
    </div>
  );
}
