import { greatest } from 'd3-array';
import { useState } from 'react';
import type { OptionDecision, SpanDecision } from '../../../../tracing/explanation.ts';
import { ScrollRegion } from '../../../components/shell/ScrollRegion.tsx';
import { formatChange, formatWords } from '../format.ts';
import { DecisionCells, DecisionHeadings } from '../parts/DecisionCells.tsx';
import { ScoringControls } from '../parts/ScoringControls.tsx';
import { ShowAll } from '../parts/ShowAll.tsx';
import type { ViewProps } from './view-props.ts';

const INITIAL_OPTION_COUNT = 2;
const COLUMN_COUNT = 6;

const findNgramFavourite = ({ options }: SpanDecision) => greatest(options, ({ ngramGain }) => ngramGain);

/** Returns the top options of `span`, with any that is applied, suggested or the n-gram model's favourite. */
const selectNotableOptions = (span: SpanDecision): OptionDecision[] =>
  span.options.filter(
    (option, rank) =>
      rank < INITIAL_OPTION_COUNT || option.outcome !== 'dropped' || option === findNgramFavourite(span),
  );

function describeSpan({ isHard, gloss, options }: SpanDecision): string {
  if (options.some(({ outcome }) => outcome === 'applied')) return 'is replaced.';
  if (gloss) return `is hard and stays, so it is explained: “${gloss}”.`;
  return isHard ? 'is part of another change.' : 'is not hard for this reader, so it needs no explanation.';
}

export function SwapScores({ explanation: { tokens, decisions }, experiment: { rulesOnly } }: ViewProps) {
  const [showsAll, setShowsAll] = useState(false);
  const spans = decisions?.spans ?? [];
  const optionCount = spans.flatMap(({ options }) => options).length;
  return (
    <>
      <ScoringControls />
      {spans.length === 0 ? (
        <p>No word here is hard or has a swap.</p>
      ) : (
        <ScrollRegion label="Swaps">
          <table className="decisions" aria-label="Scores of swaps">
            <thead>
              <tr>
                <th scope="col">Swap</th>
                <th scope="col" className="number">
                  N-gram fit
                </th>
                <DecisionHeadings />
              </tr>
            </thead>
            {spans.map((span, index) => (
              <tbody key={index}>
                <tr>
                  <th scope="rowgroup" colSpan={COLUMN_COUNT}>
                    <b className="words">
                      {formatWords(tokens.slice(span.start, span.end).map(({ text }) => text))}
                    </b>{' '}
                    <small>{describeSpan(span)}</small>
                  </th>
                </tr>
                {(showsAll ? span.options : selectNotableOptions(span)).map((option, rank) => (
                  <tr key={rank} className={option.outcome === 'applied' ? 'chosen' : undefined}>
                    <th scope="row" className="words">
                      {formatWords([option.text])}
                    </th>
                    <td className="number">
                      {span.options.length > 1 && option === findNgramFavourite(span) && <small>best </small>}
                      {formatChange(option.ngramGain)}
                    </td>
                    <DecisionCells decision={option} rulesOnly={rulesOnly} />
                  </tr>
                ))}
              </tbody>
            ))}
          </table>
          {spans.flatMap(selectNotableOptions).length < optionCount && (
            <ShowAll count={optionCount} isOn={showsAll} onChange={setShowsAll} />
          )}
        </ScrollRegion>
      )}
    </>
  );
}
