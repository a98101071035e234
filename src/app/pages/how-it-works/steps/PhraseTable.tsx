import { useState } from 'react';
import type { PhraseMatches } from '../../../../tracing/phrase-search.ts';
import { useExplainer } from '../explainer.ts';
import { formatNumber, formatProbability } from '../format.ts';
import { createBarScale } from '../parts/bars.ts';
import { focusStep } from '../../../components/presenting/step-keys.ts';
import { ScrollRegion } from '../../../components/shell/ScrollRegion.tsx';
import { ShowAll } from '../parts/ShowAll.tsx';
import { setSelection, useExplainerStore } from '../store.ts';
import type { ViewProps } from './view-props.ts';

const getProbabilityBarStyle = createBarScale([{ from: 0, to: 1 }]);

const INITIAL_ROW_COUNT = 8;

function Entries({ source, entries }: PhraseMatches) {
  const [showsAll, setShowsAll] = useState(false);
  if (entries.length === 0)
    return <p>{source ? `The table has no pair for “${source}”.` : 'Type a word or a phrase.'}</p>;
  return (
    <ScrollRegion label="Pairs">
      <table aria-label={`Pairs for “${source}”`}>
        <thead>
          <tr>
            <th scope="col">Target</th>
            <th scope="col" className="number">
              Count
            </th>
            <th scope="col" className="number">
              p(source | target)
            </th>
            <th scope="col" className="number">
              p(target | source)
            </th>
            <td className="bars detail" />
          </tr>
        </thead>
        <tbody>
          {entries
            .slice(0, showsAll ? undefined : INITIAL_ROW_COUNT)
            .map(({ target, count, sourceGivenTarget, targetGivenSource }) => (
              <tr key={target}>
                <td className="words">{target}</td>
                <td className="number">{formatNumber(count, 0)}</td>
                <td className="number">{formatProbability(sourceGivenTarget)}</td>
                <td className="number">{formatProbability(targetGivenSource)}</td>
                <td className="bars detail">
                  <div className="track">
                    <span
                      className="fill-0"
                      style={getProbabilityBarStyle({ from: 0, to: targetGivenSource })}
                    />
                  </div>
                </td>
              </tr>
            ))}
        </tbody>
      </table>
      {entries.length > INITIAL_ROW_COUNT && (
        <ShowAll count={entries.length} isOn={showsAll} onChange={setShowsAll} />
      )}
    </ScrollRegion>
  );
}

export function PhraseTable({ explanation: { tokens, system } }: ViewProps) {
  const query =
    useExplainerStore(({ selection }) => selection.phrase) ??
    tokens.reduce((a, b) => (b.key.length > a.key.length ? b : a)).key;
  const setQuery = (phrase: string) => setSelection({ phrase });
  const matches = useExplainer({ system, query }, (explainer, { system, query }) =>
    explainer.searchPhrases(system, query),
  ).answered?.value;
  return (
    <>
      <div className="controls">
        <label className="field">
          <span>Source phrase</span>
          <input
            type="text"
            value={query}
            spellCheck={false}
            onChange={({ target }) => setQuery(target.value)}
            onKeyDown={({ key, nativeEvent }) => key === 'Enter' && !nativeEvent.isComposing && focusStep()}
          />
        </label>
        {matches && <span className="aside">{formatNumber(matches.tableSize, 0)} pairs in the table</span>}
      </div>
      {matches && matches.longer.length > 0 && (
        <p className="controls aside">
          Longer:
          {matches.longer.map((phrase) => (
            <button key={phrase} type="button" className="link" onClick={() => setQuery(phrase)}>
              {phrase}
            </button>
          ))}
        </p>
      )}
      {matches && <Entries {...matches} />}
    </>
  );
}
