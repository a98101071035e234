import { useMemo } from 'react';
import { capitalise } from '../../../text/tokens.ts';
import { DropZone } from '../../components/experiments/DropZone.tsx';
import { formatCount } from '../../components/experiments/format.ts';
import { ConfirmButton } from '../../components/shell/ConfirmButton.tsx';
import type { Study } from './formats.ts';
import { Report } from './Report.tsx';
import {
  getCountedRatings,
  classifySubmissions,
  type RatingsSubmission,
  type SubmissionResult,
} from './submissions.ts';
import { getCurrentSubmissions } from './study-state.ts';
import { StorageWarning } from './StorageWarning.tsx';
import { addSubmissions, removeSubmissions, useStudyStore, useStudy } from './store.ts';
import { StudySelector } from './StudySelector.tsx';

/** Removes the files of the current study, and never those of another. */
function RemoveAllButton({ study }: { study: Study | undefined }) {
  const files = getCurrentSubmissions(useStudyStore());
  if (files.length < 2) return null;
  return (
    <ConfirmButton
      className="link"
      question={`Remove ${formatCount(files.length, 'file')}${study ? ` from “${study.title}”` : ''}?`}
      details={
        <ul>
          {files.map(({ name }, index) => (
            <li key={index}>{name}</li>
          ))}
        </ul>
      }
      confirmLabel="Yes, remove them"
      onConfirm={() => removeSubmissions(files)}
    >
      Remove all
    </ConfirmButton>
  );
}

const classifyWithoutStudy = (file: RatingsSubmission): SubmissionResult =>
  'problem' in file
    ? { file, status: 'unreadable', note: file.problem }
    : { file, status: 'waiting', note: `Add the study file of “${file.ratings.study.title}”.` };

function Files({ label, results }: { label: string; results: SubmissionResult[] }) {
  if (results.length === 0) return null;
  return (
    <ul className="file-list returns" aria-label={label}>
      {results.map(({ file, status, note }, index) => (
        <li key={index}>
          <span>
            {file.name} <span className="hint">{note}</span>
          </span>
          <span className={status === 'counted' ? 'tag' : 'flag'}>{capitalise(status)}</span>
          <button
            type="button"
            className="link"
            aria-label={`Remove ${file.name}`}
            onClick={() => removeSubmissions([file])}
          >
            Remove
          </button>
        </li>
      ))}
    </ul>
  );
}

export function Results() {
  const study = useStudy();
  const returns = useStudyStore((state) => state.returns);
  const results = useMemo(
    () => (study ? classifySubmissions(study, returns) : returns.map(classifyWithoutStudy)),
    [study, returns],
  );
  const complete = useMemo(() => getCountedRatings(results), [results]);
  const counted = results.filter(({ status }) => status === 'counted');

  return (
    <div className="stack">
      <StorageWarning advice="After a reload you will need to drop the files in again." />
      <div className="panel">
        <div className="halves">
          <div className="stack">
            <StudySelector />
            <DropZone extensions={['.json']} onFiles={addSubmissions}>
              {study
                ? `Drop the raters’ files for “${study.title}” here.`
                : 'Drop the study file here, with all the raters’ files.'}
            </DropZone>
          </div>
          <div className="stack">
            <div className="actions">
              <p role="status">
                <b>
                  {returns.length === 0
                    ? 'No ratings yet.'
                    : `${counted.length} of ${formatCount(returns.length, 'file')} counted.`}
                </b>
              </p>
              <RemoveAllButton study={study} />
            </div>
            {returns.length === 0 && (
              <p className="hint">
                Each rater saves a file when they finish. Means need one rater, and tests need two or more.
              </p>
            )}
            <Files label="Files left out" results={results.filter(({ status }) => status !== 'counted')} />
            {counted.length > 0 && (
              <details open={counted.some(({ hasWarning }) => hasWarning)}>
                <summary>Files counted</summary>
                <Files label="Files counted" results={counted} />
              </details>
            )}
          </div>
        </div>
      </div>
      {study && complete.length > 0 && <Report study={study} complete={complete} />}
    </div>
  );
}
