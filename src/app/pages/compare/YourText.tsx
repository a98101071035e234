import { useEffect } from 'react';
import { create } from 'zustand';
import type { Comparison } from '../../../experiments/comparison.ts';
import { SYSTEM_NAMES } from '../../../systems/registry.ts';
import { findSentences } from '../../../text/sentences.ts';
import { onClearEverything } from '../../storage/clearing.ts';
import { checkSize } from '../../components/experiments/corpus-files.ts';
import { Job } from '../../components/experiments/job.ts';
import { JobControls } from '../../components/experiments/JobControls.tsx';
import { EXAMPLE_CORPUS } from '../../components/experiments/setup.ts';
import { OpenFile } from '../../components/files/OpenFile.tsx';
import { unwrap } from '../../choices/formatting.ts';
import { useSession } from '../../stores/session.ts';
import { listSystemNames } from '../../stores/user-model.ts';
import { Outputs } from './Outputs.tsx';
import { EditsTable, LengthTable } from './tables.tsx';
import { openTestSet } from './test-set-files.ts';

const DEFAULT_TEXT = EXAMPLE_CORPUS.examples
  .slice(1, 4)
  .map(({ source }) => source)
  .join(' ');

const useText = create(() => ({ text: DEFAULT_TEXT }));
const setText = (text: string) => useText.setState({ text });
onClearEverything(() => setText(DEFAULT_TEXT));

const comparisonJob = new Job<Comparison>();

function compareText(text: string): void {
  setText(text);
  const sources = findSentences(text).map(({ start, end }) => unwrap(text.slice(start, end)));
  if (sources.length === 0) return comparisonJob.fail('There are no sentences to compare yet.');
  const examples = sources.map((source) => ({ source, references: [] }));
  comparisonJob.start(async (worker, onProgress) => {
    checkSize(sources, 'Your text');
    return worker.compare(
      { examples, referenceLabel: '', others: [] },
      listSystemNames(SYSTEM_NAMES),
      onProgress,
    );
  });
}

export function YourText() {
  const { text } = useText();
  const result = comparisonJob.useState((state) => state.result);
  useEffect(() => {
    const { result, progress } = comparisonJob.useState.getState();
    if (!result && !progress) compareText(useText.getState().text);
  }, []);

  return (
    <div className="stack">
      <div className="panel your-text">
        <div className="exhibit-head">
          <label htmlFor="text-to-compare">Text to compare</label>
          <button type="button" className="quiet" onClick={() => compareText(useSession.getState().text)}>
            Use the text from Simplify
          </button>
          <OpenFile
            onOpen={compareText}
            onError={(message) => comparisonJob.fail(message)}
            interceptDrop={openTestSet}
          />
        </div>
        <textarea id="text-to-compare" value={text} onChange={({ target }) => setText(target.value)} />
        <JobControls job={comparisonJob} label="Compare" onStart={() => compareText(text)} />
      </div>
      {result && (
        <>
          <Outputs versions={result.versions} />
          <section className="stack">
            <h2>The whole text in figures</h2>
            <div className="halves">
              <LengthTable rows={result.versions} isExact />
              <EditsTable rows={result.versions} isExact />
            </div>
          </section>
        </>
      )}
    </div>
  );
}
