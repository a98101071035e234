import { useMemo } from 'react';
import { useResults } from '../../stores/results.ts';
import { addInlineGlosses, getResults, type DisplayedDocument } from './displayed-results.ts';

/** The current document with the results of its first `sentenceCount` sentences. Default: all of them. */
export function useDisplayedDocument(hasInlineGlosses: boolean, sentenceCount?: number): DisplayedDocument {
  const document = useResults((results) => results.document);
  // The maps of results are mutated in place. `statistics` is replaced on each publication and after each choice.
  const statistics = useResults((results) => results.statistics);
  return useMemo(() => {
    const results = statistics.analysedCount > 0 ? getResults(document, sentenceCount) : [];
    return { document, results: hasInlineGlosses ? addInlineGlosses({ document, results }) : results };
  }, [document, statistics, hasInlineGlosses, sentenceCount]);
}
