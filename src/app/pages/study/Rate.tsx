import { useState } from 'react';
import { DropZone } from '../../components/experiments/DropZone.tsx';
import { formatCount } from '../../components/experiments/format.ts';
import { ConfirmButton } from '../../components/shell/ConfirmButton.tsx';
import { Problem } from '../../components/shell/Problem.tsx';
import type { ReadFile } from '../../components/experiments/read-texts.ts';
import { MAX_NAME_CHARACTERS, type Ratings, type Study } from './formats.ts';
import { countAnswered, listItems } from './items.ts';
import { RatingSession } from './RatingSession.tsx';
import { addRaterFiles, removeSession, selectRater, startRating, useStudyStore, useStudy } from './store.ts';
import { StudySelector } from './StudySelector.tsx';

function StoredSession({ session, total: itemCount }: { session: Ratings; total: number }) {
  const { id, name } = session.rater;
  return (
    <li>
      <span>
        {name}{' '}
        <span className="hint">
          has rated {countAnswered(session)} of {itemCount}
        </span>
      </span>
      <button type="button" aria-label={`Carry on as ${name}`} onClick={() => selectRater(id)}>
        Carry on
      </button>
      <ConfirmButton
        className="link"
        aria-label={`Delete the ratings by ${name}`}
        question={`Delete the ratings by ${name}?`}
        details={`This deletes their answers for ${formatCount(countAnswered(session), 'sentence')} from this device.`}
        confirmLabel="Yes, delete them"
        onConfirm={() => removeSession(id)}
      >
        Delete
      </ConfirmButton>
    </li>
  );
}

function StudyIntroduction({ study, sittings }: { study: Study; sittings: Ratings[] }) {
  const [name, setName] = useState('');
  const itemCount = listItems(study).length;
  return (
    <div className="panel">
      <h2>{study.title}</h2>
      <p className="lead">
        You will see {itemCount} sentences, each below the original that it was made from. Answer three
        questions about each, from 1 to 5. Originals come up more than once. You can stop at any time and
        carry on later.
      </p>
      <form
        className="actions"
        onSubmit={(event) => {
          event.preventDefault();
          startRating(study, name.trim());
        }}
      >
        <label className="field">
          <span>Your name or code</span>
          <input
            type="text"
            required
            pattern=".*\S.*"
            maxLength={MAX_NAME_CHARACTERS}
            value={name}
            onChange={({ target }) => setName(target.value)}
          />
        </label>
        <button className="primary">Start rating</button>
      </form>
      {sittings.length > 0 && (
        <ul className="file-list" aria-label="Begun on this device">
          {sittings.map((session) => (
            <StoredSession key={session.rater.id} session={session} total={itemCount} />
          ))}
        </ul>
      )}
    </div>
  );
}

export function Rate() {
  const study = useStudy();
  const state = useStudyStore();
  const [problems, setProblems] = useState<string[]>([]);
  const sittings = state.sittings.filter((session) => session.study.id === state.current);
  const session = sittings.find(({ rater }) => rater.id === state.rater);

  const openFiles = (files: ReadFile[]) => setProblems(addRaterFiles(files));

  const alerts = problems.map((message) => <Problem key={message} message={message} />);

  if (study && session) {
    return (
      <div className="stack rating">
        {alerts}
        <RatingSession key={session.rater.id} study={study} session={session} onFiles={openFiles} />
      </div>
    );
  }
  return (
    <div className="stack rating">
      <StudySelector />
      {study && <StudyIntroduction study={study} sittings={sittings} />}
      <DropZone extensions={['.json']} onFiles={openFiles}>
        Drop {study ? 'another study file' : 'the study file that you were sent'} here. To carry on from
        another device, add the ratings that you saved there.
      </DropZone>
      {alerts}
    </div>
  );
}
