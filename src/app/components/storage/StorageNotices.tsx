import { useEffect } from 'react';
import { saveFile } from '../files/save-file.ts';
import { Problem } from '../shell/Problem.tsx';
import {
  checkPersistence,
  useStorageStatus,
  type EntryName,
  type EntryProblem,
} from '../../storage/status.ts';

const ENTRY_LABELS: Record<EntryName, string> = {
  preferences: 'settings and word lists',
  session: 'text and choices',
  reading: 'reading options',
  handout: 'handout choices',
  pairs: 'pasted pairs',
  studies: 'studies and ratings',
};

function EntryNotice({ name, problem }: { name: EntryName; problem: EntryProblem | undefined }) {
  const label = ENTRY_LABELS[name];
  if (!problem) return null;
  if (problem.kind === 'write-failed') {
    // The Study page gives its own advice.
    if (name === 'studies') return null;
    return (
      <Problem message={`This browser is not keeping your ${label}. A reload will lose your changes.`} />
    );
  }
  const cause =
    problem.kind === 'corrupt'
      ? `Plainsay could not read all of your saved ${label}.`
      : `A newer Plainsay saved your ${label}. Update this one to open them.`;
  const { content, discard } = problem;
  function saveAndDiscard() {
    saveFile(content, `plainsay-${name}.json`, 'application/json');
    discard();
  }
  return (
    <Problem
      message={`${cause} They are left as they are, so new changes are not being saved.`}
      action={{ label: 'Download them and start again', run: saveAndDiscard }}
    />
  );
}

/** An alert for each storage entry that cannot be read or written. */
export function StorageProblems() {
  const problems = useStorageStatus((status) => status.problems);
  return (Object.keys(problems) as EntryName[]).map((name) => (
    <EntryNotice key={name} name={name} problem={problems[name]} />
  ));
}

/** Warns that stored work may be evicted, unless the browser has granted persistent storage. */
export function EvictionWarning({ subject, advice }: { subject: string; advice: string }) {
  const isPersistent = useStorageStatus((status) => status.isPersistent);
  useEffect(checkPersistence, []);
  if (isPersistent !== false) return null;
  return (
    <p className="hint">
      This browser may delete {subject} to make room. Safari does so after seven days without a visit.{' '}
      {advice}
    </p>
  );
}
