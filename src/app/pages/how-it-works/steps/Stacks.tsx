import { useEffect, useState } from 'react';
import { getBestPath } from '../../../../tracing/paths.ts';
import { findFirstRewrite, PlanPicker, useSearchIndex } from '../parts/plans.tsx';
import { Slider } from '../parts/Slider.tsx';
import { setSelection, useExplainerStore } from '../store.ts';
import { SearchChart } from './SearchChart.tsx';
import { StackTable } from './StackTable.tsx';
import type { ViewProps } from './view-props.ts';

const REPLAY_INTERVAL_MS = 900;

export function Stacks({ explanation, experiment }: ViewProps) {
  const search = explanation.searches[useSearchIndex(explanation)];
  const { length } = search.stacks;
  const [initialStack] = useState(
    () => findFirstRewrite(explanation, search)?.stack ?? Math.ceil(length / 2),
  );
  const stack = Math.min(useExplainerStore(({ selection }) => selection.stack) ?? initialStack, length);
  /** During a replay, the stacks after the selected one are hidden. */
  const [replay, setReplay] = useState<'playing' | 'paused'>();
  const [showsAll, setShowsAll] = useState(false);
  const filledCount = replay ? stack : length;
  const winner =
    filledCount === length ? getBestPath(search).find((step) => step.stack === stack) : undefined;

  function selectStack(next: number) {
    setSelection({ stack: next });
    if (next === length) setReplay(undefined);
  }
  useEffect(() => {
    if (replay !== 'playing') return;
    const timer = setTimeout(() => selectStack(Math.min(stack + 1, length)), REPLAY_INTERVAL_MS);
    return () => clearTimeout(timer);
  });
  function togglePlaying() {
    if (!replay) setSelection({ stack: 1 });
    setReplay(replay === 'playing' ? 'paused' : 'playing');
  }

  return (
    <>
      <PlanPicker explanation={explanation} />
      <SearchChart search={search} selected={stack} filledCount={filledCount} onSelect={selectStack} />
      <div className="controls">
        <button type="button" className="replay" onClick={togglePlaying}>
          {replay === 'playing' ? 'Pause' : replay ? 'Go on' : 'Replay'}
        </button>
        <Slider label="Stack" min={1} max={length} value={stack} onChange={selectStack} />
        <span className="aside">
          The thick line is the winning path.
          {search.beam > experiment.beam && ` The beam grew to ${search.beam}, as too few outputs were left.`}
        </span>
        <button type="button" className="link more-rows" onClick={() => setShowsAll(!showsAll)}>
          {showsAll ? 'Fewer rows' : 'More rows'}
        </button>
      </div>
      <StackTable search={search} stack={stack} winner={winner?.hypothesis} showsAll={showsAll} />
      {showsAll && (
        <p className="aside">
          Only the best of the recombined and the pruned are listed. An option that looks hopeless is skipped
          before it reaches a stack, and is not counted.
        </p>
      )}
    </>
  );
}
