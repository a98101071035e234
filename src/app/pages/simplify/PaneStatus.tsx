import { computeMeanSentenceLength, computeReadingGrade } from '../../../metrics/readability.ts';
import { retryEngine } from '../../stores/scheduler.ts';
import { Problem } from '../../components/shell/Problem.tsx';
import { countFinished, useResults } from '../../stores/results.ts';
import { getErrorMessage, setPaused, useView } from '../../stores/view.ts';

/** With fewer pending sentences, the analysis finishes before a progress bar could be read. */
const MIN_PENDING_SENTENCES = 20;

const MORE_COMING_MESSAGE = 'More to come';
const CONTEXT_FAILED_MESSAGE =
  'Plainsay could not load the part that picks words to fit each sentence. It still works, but changes fewer words.';

const percentFormat = new Intl.NumberFormat('en', { style: 'percent' });

/** A share that would round to zero must not read as none. */
const formatShare = (share: number) =>
  share > 0 && share < 0.005 ? 'under 1%' : percentFormat.format(share);

/** The readability statistics of the original or the simplified text. */
export function ReadabilitySummary({ of }: { of: 'before' | 'after' }) {
  const counts = useResults(({ statistics }) => statistics[of]);
  if (counts.words === 0) return null;
  return (
    <p className="figures" role="group" aria-label={of === 'before' ? 'Before' : 'After'}>
      <span>
        Grade <b>{Math.max(1, Math.round(computeReadingGrade(counts)))}</b>
      </span>
      <span>
        <b>{Math.round(computeMeanSentenceLength(counts))}</b> words a sentence
      </span>
      <span>
        <b>{formatShare(counts.hardWords / counts.allWords)}</b> hard words
      </span>
    </p>
  );
}

export function EngineProblem() {
  const engine = useResults((results) => results.engine);
  const lacksContext = useResults(
    ({ contextModel, statistics }) =>
      contextModel.name === 'failed' && statistics.finalCount < statistics.analysedCount,
  );
  const action = { label: 'Try again', run: retryEngine };
  if (engine.name === 'failed')
    return <Problem message={`${getErrorMessage(engine.error)} Your text is still here.`} action={action} />;
  return lacksContext ? <Problem message={CONTEXT_FAILED_MESSAGE} action={action} /> : null;
}

/** The progress of each model download, and of each pass over a long text. */
export function Progress() {
  const engine = useResults((results) => results.engine);
  const contextModel = useResults((results) => results.contextModel);
  const sentenceCount = useResults(({ document }) => document.sources.length);
  const { analysedCount, finalCount, firstChangedIndex } = useResults(({ statistics }) => statistics);
  const finishedCount = useResults(countFinished);
  const isPaused = useView((view) => view.isPaused);
  if (engine.name === 'failed') return null;
  if (engine.name === 'loading') {
    return (
      <label className="progress">
        Loading <progress value={engine.progress} />
      </label>
    );
  }
  if (finishedCount === sentenceCount)
    return (
      sentenceCount > 0 && firstChangedIndex === undefined && <p className="progress">No safe change found</p>
    );
  const minPendingCount = isPaused ? 1 : MIN_PENDING_SENTENCES;
  const isFirstPass = sentenceCount - analysedCount >= minPendingCount;
  const isDownloading = contextModel.name === 'loading';
  if (!isFirstPass && (isDownloading || sentenceCount - finishedCount < minPendingCount)) {
    return (
      finishedCount < analysedCount && (
        <label className="progress">
          {MORE_COMING_MESSAGE}
          <progress value={isDownloading ? contextModel.progress : finalCount / sentenceCount} />
        </label>
      )
    );
  }
  const doneCount = isFirstPass ? analysedCount : finishedCount;
  return (
    <div className="progress">
      {isPaused ? 'Stopped at ' : !isFirstPass && `${MORE_COMING_MESSAGE}: `}
      {percentFormat.format(Math.floor((100 * doneCount) / sentenceCount) / 100)}
      <progress aria-label="Sentences simplified" value={doneCount} max={sentenceCount} />
      <button type="button" className="link" onClick={() => setPaused(!isPaused)}>
        {isPaused ? 'Continue' : 'Stop'}
      </button>
    </div>
  );
}
