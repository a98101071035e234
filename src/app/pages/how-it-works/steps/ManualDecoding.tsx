import { useRef, useState } from 'react';
import type { ScoredChain, TracedOption } from '../../../../tracing/explanation.ts';
import { computeCoverage, getBestPath } from '../../../../tracing/paths.ts';
import { useExplainer } from '../explainer.ts';
import { formatChange, formatNumber, formatWords } from '../format.ts';
import { Difference } from '../parts/Difference.tsx';
import { deduplicateOptions, getOptionKey, getDistinctSpans } from '../parts/options.ts';
import { PlanPicker, useSearchIndex } from '../parts/plans.tsx';
import { SpanOptions, TokenPicker } from '../parts/SpanOptions.tsx';
import { setSelection, useExplainerStore } from '../store.ts';
import type { ViewProps } from './view-props.ts';

function Chain({ name, options, scored }: { name: string; options: TracedOption[]; scored?: ScoredChain }) {
  const scores = scored?.scores ?? [];
  return (
    <div className="chain" role="group" aria-label={name}>
      <span>
        {name} <b>{formatNumber(scores.at(-1) ?? 0)}</b>
      </span>
      <ol>
        {options.map(({ words }, index) => (
          <li key={index}>
            <span className="words">{formatWords(words)}</span>{' '}
            {index < scores.length && <small>{formatChange(scores[index] - (scores[index - 1] ?? 0))}</small>}
          </li>
        ))}
      </ol>
    </div>
  );
}

function describeComparison(manualChain: ScoredChain, best: ScoredChain): string {
  const scoreDifference = (manualChain.scores.at(-1) ?? 0) - (best.scores.at(-1) ?? 0);
  if (Math.abs(scoreDifference) < 0.005) return 'You matched the decoder’s best score.';
  return scoreDifference < 0
    ? `The decoder beats you by ${formatNumber(-scoreDifference)}.`
    : `You beat the decoder by ${formatNumber(scoreDifference)}! Pruning or the distortion limit kept it from your hypothesis.`;
}

export function ManualDecoding({ explanation, experiment }: ViewProps) {
  const { tokens, system } = explanation;
  const index = useSearchIndex(explanation);
  const search = explanation.searches[index];
  const options = deduplicateOptions(search.options);
  const keys = useExplainerStore(({ selection }) => selection.manualOptionKeys) ?? [];
  const resolvedOptions = keys.map((key) => options.find((option) => getOptionKey(option) === key));
  // A weight change can remove an option, so the chain is truncated at the first missing one.
  const missingIndex = resolvedOptions.indexOf(undefined);
  const manualChain = resolvedOptions
    .slice(0, missingIndex < 0 ? undefined : missingIndex)
    .filter((option) => option !== undefined);
  const best = getBestPath(search).map(({ option }) => option);
  const chains = [manualChain, best].map((chain) => chain.map((option) => search.options.indexOf(option)));
  const { answered, isStale } = useExplainer(
    { experiment, index, chains },
    (explainer, { experiment, index, chains }) =>
      Promise.all(chains.map((chain) => explainer.scoreChain(experiment, index, chain))),
  );
  const [manualScore, bestScore] = answered?.value ?? [];

  const covered = computeCoverage(tokens.length, manualChain);
  const firstGap = covered.indexOf(false);
  const availableOptions = options.filter(
    ({ start, end }) =>
      !covered.slice(start, end).includes(true) && (system !== 'plain' || start === firstGap),
  );
  const [selectedToken, setSelectedToken] = useState<number>();
  const token = availableOptions.find(({ start }) => start === selectedToken)?.start ?? firstGap;
  const summary = useRef<HTMLDivElement>(null);
  function setChain(chain: TracedOption[]) {
    setSelection({ manualOptionKeys: chain.map(getOptionKey) });
    setSelectedToken(undefined);
    // The clicked button is about to unmount, which would reset the keyboard focus.
    summary.current?.focus({ preventScroll: true });
  }

  return (
    <>
      <PlanPicker explanation={explanation} />
      <div ref={summary} className="chains" tabIndex={-1} aria-busy={isStale}>
        <Chain name="Decoder’s" options={best} scored={bestScore} />
        <Chain name="Yours" options={manualChain} scored={manualScore} />
      </div>
      <div className="controls">
        <p role="status">
          {firstGap < 0 && manualScore?.isComplete ? (
            <b>{describeComparison(manualScore, bestScore)}</b>
          ) : (
            `${covered.filter(Boolean).length} of ${tokens.length} tokens covered.`
          )}
        </p>
        {manualChain.length > 0 && (
          <>
            <button type="button" className="link" onClick={() => setChain(manualChain.slice(0, -1))}>
              Undo
            </button>
            <button type="button" className="link" onClick={() => setChain([])}>
              Start again
            </button>
          </>
        )}
      </div>
      {firstGap >= 0 && (
        <>
          <TokenPicker
            tokens={tokens}
            options={availableOptions}
            covered={covered}
            value={token}
            onChange={setSelectedToken}
          />
          <SpanOptions
            explanation={explanation}
            options={availableOptions}
            spans={getDistinctSpans(availableOptions.filter(({ start }) => start === token))}
            initialRowCount={4}
            onPick={(option) => setChain([...manualChain, option])}
          />
        </>
      )}
      {firstGap < 0 && manualScore?.isComplete && (
        <Difference
          explanation={explanation}
          outputs={[
            { name: 'Yours', features: manualScore.features },
            { name: 'Decoder’s', features: bestScore.features },
          ]}
        />
      )}
    </>
  );
}
