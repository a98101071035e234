import { useMemo } from 'react';
import { selectPair, useTraining, type Result } from './state.ts';

export function PairPicker({ result: { recordedPairs, input } }: { result: Result }) {
  const shown = useTraining(({ pairIndex }) => pairIndex);
  const selectWrapped = (index: number) => selectPair((index + recordedPairs.length) % recordedPairs.length);
  const options = useMemo(
    () =>
      recordedPairs.map(({ row }, index) => (
        <option key={row} value={index}>
          {row + 1}. {input.pairs[row].complex}
        </option>
      )),
    [recordedPairs, input],
  );
  return (
    <div className="train-card-head train-picker">
      <select aria-label="Pair" value={shown} onChange={({ target }) => selectWrapped(Number(target.value))}>
        {options}
      </select>
      <button
        type="button"
        className="quiet step"
        aria-label="Previous pair"
        onClick={() => selectWrapped(shown - 1)}
      >
        ‹
      </button>
      <button
        type="button"
        className="quiet step"
        aria-label="Next pair"
        onClick={() => selectWrapped(shown + 1)}
      >
        ›
      </button>
    </div>
  );
}
