import { useMemo, useState } from 'react';
import { readTexts, type ReadFile } from '../../components/experiments/read-texts.ts';
import { useDroppedFiles } from '../../components/files/dropped-files.ts';
import type { Ratings, Study } from './formats.ts';
import { ItemForm } from './ItemForm.tsx';
import { indexRatingsByItem, countAnswered, isAnswered, shuffleItemsForRater, getItemKey } from './items.ts';
import { StorageWarning } from './StorageWarning.tsx';
import { setRating, saveRatings, selectRater } from './store.ts';

interface Props {
  study: Study;
  session: Ratings;
  onFiles(files: ReadFile[]): void;
}

/** Presents the items of `study` to one rater, in sequence. */
export function RatingSession({ study, session, onFiles }: Props) {
  useDroppedFiles((files) => void readTexts(files).then(onFiles));
  const { id, name } = session.rater;
  const items = useMemo(() => shuffleItemsForRater(study, id), [study, id]);
  const ratings = indexRatingsByItem(session);
  const firstUnratedIndex = items.findIndex((item) => !isAnswered(ratings.get(getItemKey(item))));
  const maxPosition = firstUnratedIndex < 0 ? items.length : firstUnratedIndex;
  const [requestedPosition, setRequestedPosition] = useState(maxPosition);
  const position = Math.min(requestedPosition, maxPosition);
  const item = items.at(position);

  return (
    <>
      <StorageWarning advice="Save your ratings as a file before you leave or reload this page." />
      <p className="actions hint">
        <span>
          Rating as <b>{name}</b> in {study.title}
        </span>
        {item && (
          <button type="button" className="link" onClick={() => saveRatings(session)}>
            Save my ratings so far
          </button>
        )}
        <button type="button" className="link" onClick={() => selectRater(undefined)}>
          Change rater or study
        </button>
      </p>
      <div className="rating-head">
        <h2>{item ? `Sentence ${position + 1} of ${items.length}` : 'All done'}</h2>
        <progress aria-label="Rated so far" value={countAnswered(session)} max={items.length} />
      </div>
      {item ? (
        <ItemForm
          key={position}
          item={item}
          rating={ratings.get(getItemKey(item))}
          onRate={(scale, point) => setRating(session, item, scale, point)}
          onBack={position > 0 ? () => setRequestedPosition(position - 1) : undefined}
          onNext={() => setRequestedPosition(position + 1)}
        />
      ) : (
        <div className="panel">
          <p className="lead">
            Thank you. Now save your ratings, and send the file to whoever gave you the study.
          </p>
          <div className="actions">
            <button type="button" className="primary" autoFocus onClick={() => saveRatings(session)}>
              Save my ratings
            </button>
            <button type="button" onClick={() => setRequestedPosition(position - 1)}>
              Back
            </button>
          </div>
        </div>
      )}
    </>
  );
}
