import { useState } from 'react';
import { getBestPath } from '../../../../tracing/paths.ts';
import { deduplicateOptions, isCopy, getDistinctSpans } from '../parts/options.ts';
import { findFirstRewrite, PlanPicker, useSearchIndex } from '../parts/plans.tsx';
import { SpanOptions, TokenPicker } from '../parts/SpanOptions.tsx';
import { setSelection, useExplainerStore } from '../store.ts';
import type { ViewProps } from './view-props.ts';

/** Later spans with non-copy options are added until there are this many tables. */
const MIN_SPAN_TABLES = 3;

export function Options({ explanation }: ViewProps) {
  const search = explanation.searches[useSearchIndex(explanation)];
  const options = deduplicateOptions(search.options);
  const [initialToken] = useState(() => findFirstRewrite(explanation, search)?.option.start);
  const selectedToken = useExplainerStore(({ selection }) => selection.token) ?? initialToken;
  const token = options.find(({ start }) => start === selectedToken)?.start ?? 0;
  const used = getBestPath(search).map(({ option }) => option);
  const spans = getDistinctSpans(
    options.filter(
      (option) => option.start === token || (option.start > token && !isCopy(explanation, option)),
    ),
  ).filter(({ start }, index) => start === token || index < MIN_SPAN_TABLES);
  return (
    <>
      <PlanPicker explanation={explanation} />
      <TokenPicker
        tokens={explanation.tokens}
        options={options}
        value={token}
        onChange={(token) => setSelection({ token })}
      />
      <SpanOptions
        explanation={explanation}
        options={options}
        spans={spans}
        initialRowCount={6}
        used={used}
      />
      <p className="aside">
        Beside each token is how many options start there. “Used” marks those in the best output. The language
        model has its say later.
      </p>
    </>
  );
}
