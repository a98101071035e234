import type { Explanation } from '../../../../tracing/explanation.ts';
import { setSelection, useExplainerStore } from '../store.ts';
import { Wording } from './Wording.tsx';

/** Returns the indices of the two candidates to compare. Defaults to the top two. */
export function usePair({ candidates }: Explanation): [number, number] {
  const [first, second] = useExplainerStore(({ selection }) => selection.pair) ?? [0, 1];
  return [Math.min(first, candidates.length - 1), Math.min(second, candidates.length - 1)];
}

export function PairMember({ explanation, side }: { explanation: Explanation; side: 0 | 1 }) {
  const pair = usePair(explanation);
  return (
    <div className="pair-member">
      <select
        aria-label={side === 0 ? 'First candidate' : 'Second candidate'}
        value={pair[side]}
        onChange={({ target: { selectedIndex } }) =>
          setSelection({ pair: side === 0 ? [selectedIndex, pair[1]] : [pair[0], selectedIndex] })
        }
      >
        {explanation.candidates.map((_, row) => (
          <option key={row} value={row}>
            Rank {row + 1}
          </option>
        ))}
      </select>
      <Wording explanation={explanation} row={pair[side]} isBrief />
    </div>
  );
}
