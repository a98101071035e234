import { useState } from 'react';
import { Job } from '../../components/experiments/job.ts';
import { JobControls } from '../../components/experiments/JobControls.tsx';
import { getCurrentSetup } from '../../components/experiments/setup.ts';
import { SetupFields } from '../../components/experiments/SetupFields.tsx';
import { SideBySide } from '../../components/experiments/SideBySide.tsx';
import { formatCount } from '../../components/experiments/format.ts';
import { FORMAT_VERSION, MAX_NAME_CHARACTERS, MAX_STUDY_SENTENCES, type Study } from './formats.ts';
import { listItems, getVersionLabels } from './items.ts';
import { saveStudy } from './store.ts';
import { StoredStudies } from './StoredStudies.tsx';

/** The sample size of Wubben et al. (2012). */
const DEFAULT_SENTENCE_COUNT = 20;
const DEFAULT_TITLE = 'Simplification study';

interface Draft {
  study: Omit<Study, 'title'>;
  requestedCount: number;
}

const samplingJob = new Job<Draft>();

function sampleSentences(count: number): void {
  const setup = getCurrentSetup();
  if (setup instanceof Error) return samplingJob.fail(setup.message);
  if (!Number.isInteger(count) || count < 1 || count > MAX_STUDY_SENTENCES) {
    return samplingJob.fail(`Ask for a whole number of sentences, from 1 to ${MAX_STUDY_SENTENCES}.`);
  }
  const { corpus, systems } = setup;
  const [seed] = crypto.getRandomValues(new Int32Array(1));
  samplingJob.clear();
  samplingJob.start(async (worker, onProgress) => {
    const sample = await worker.draw(corpus, { systems, count, seed }, onProgress);
    if (sample.sentences.length === 0) {
      throw new Error(
        'No sentence was edited by every system. Choose fewer systems, or add harder sentences.',
      );
    }
    const { referenceLabel } = corpus;
    const made = new Date().toISOString();
    return {
      study: { format: 'plainsay-study', version: FORMAT_VERSION, made, referenceLabel, ...sample },
      requestedCount: count,
    };
  });
}

function StudyDraft({ draft }: { draft: Draft }) {
  const [title, setTitle] = useState(DEFAULT_TITLE);
  const { format, version, ...rest } = draft.study;
  const study: Study = { format, version, title: title.trim() || DEFAULT_TITLE, ...rest };
  const { sentences } = study;
  const labels = getVersionLabels(study);
  return (
    <section className="panel" aria-labelledby="your-study">
      <h2 id="your-study">Your study</h2>
      {sentences.length < draft.requestedCount && (
        <p className="notice">
          Every system edited only {formatCount(sentences.length, 'sentence')}, not {draft.requestedCount}.
          For more, choose fewer systems or add sentences.
        </p>
      )}
      <p className="lead">
        It has {formatCount(sentences.length, 'sentence')} in {labels.length} versions, so each person rates{' '}
        {listItems(study).length}. Send them the file, and ask them to open it under Study, then Rate. Keep a
        copy: you need it for the results.
      </p>
      <div className="actions">
        <label className="field">
          <span>Title</span>
          <input
            type="text"
            maxLength={MAX_NAME_CHARACTERS}
            value={title}
            onChange={({ target }) => setTitle(target.value)}
          />
        </label>
        <button type="button" className="primary" onClick={() => saveStudy(study)}>
          Save the study file
        </button>
      </div>
      <details>
        <summary>Read the sentences (raters should not see this)</summary>
        <SideBySide
          sources={sentences.map(({ source }) => source)}
          versions={labels.map((label, index) => ({
            label,
            outputs: sentences.map(({ outputs, references }) => outputs[index] ?? references[0]),
          }))}
        />
      </details>
    </section>
  );
}

export function CreateStudy() {
  const [count, setCount] = useState(String(DEFAULT_SENTENCE_COUNT));
  const { result } = samplingJob.useState();
  return (
    <div className="stack">
      <p className="lead">
        Draw sentences that every chosen system edited. Your class then rates each output and the reference,
        without knowing which is which. Were you sent a study? <a href="#/study?rate">Open it under Rate</a>.
      </p>
      <div className="panel">
        <SetupFields />
        <label className="field">
          <span>Sentences to draw</span>
          <input
            type="text"
            inputMode="numeric"
            size={3}
            value={count}
            onChange={({ target }) => setCount(target.value)}
          />
        </label>
        <JobControls
          job={samplingJob}
          label="Draw sentences"
          onStart={() => sampleSentences(Number(count))}
        />
      </div>
      {result && <StudyDraft draft={result} />}
      <StoredStudies />
    </div>
  );
}
