import type { Explanation, TracedSearch } from '../../../../tracing/explanation.ts';
import { getBestPath, type PathStep } from '../../../../tracing/paths.ts';
import { setSelection, useExplainerStore } from '../store.ts';
import { isCopy } from './options.ts';

/** Returns the index of the displayed search: the user's selection, or else `bestSearch`. */
export function useSearchIndex({ searches, bestSearch }: Explanation): number {
  const selectedIndex = useExplainerStore(({ selection }) => selection.search);
  return selectedIndex !== undefined && selectedIndex < searches.length ? selectedIndex : bestSearch;
}

/** Returns the first step of the best path that is not a copy. Views use it as their initial selection. */
export const findFirstRewrite = (explanation: Explanation, search: TracedSearch): PathStep | undefined =>
  getBestPath(search).find(({ option }) => !isCopy(explanation, option));

export function PlanPicker({ explanation }: { explanation: Explanation }) {
  const index = useSearchIndex(explanation);
  if (explanation.searches.length < 2) return null;
  return (
    <label className="field">
      <span>Each way to split the sentence has its own search</span>
      <select
        value={index}
        onChange={({ target }) => setSelection({ search: target.selectedIndex, manualOptionKeys: [] })}
      >
        {explanation.searches.map(({ plan }, index) => (
          <option key={index} value={index}>
            {plan.join('; ') || 'Keep the sentence whole'}
            {index === explanation.bestSearch && ' (best)'}
          </option>
        ))}
      </select>
    </label>
  );
}
