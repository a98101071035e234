import { formatCount } from '../../components/experiments/format.ts';
import { downloadStudy, useStudyStore } from './store.ts';
import { formatStudyLabel } from './StudySelector.tsx';

/** Lists the studies stored on this device, so that their files can be saved again. */
export function StoredStudies() {
  const studies = Object.entries(useStudyStore((state) => state.studies));
  if (studies.length === 0) return null;
  return (
    <section className="panel" aria-labelledby="stored-studies">
      <h2 id="stored-studies">Studies on this device</h2>
      <ul className="file-list">
        {studies.map(([id, study]) => (
          <li key={id}>
            <span>
              {formatStudyLabel(study)}{' '}
              <span className="hint">{formatCount(study.sentences.length, 'sentence')}</span>
            </span>
            <button
              type="button"
              aria-label={`Save again: ${formatStudyLabel(study)}`}
              onClick={() => downloadStudy(study)}
            >
              Save again
            </button>
          </li>
        ))}
      </ul>
    </section>
  );
}
