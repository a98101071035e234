import type { Study } from './formats.ts';
import { selectStudy, useStudyStore } from './store.ts';

const dateFormat = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium', timeStyle: 'short' });

export const formatStudyLabel = ({ title, made }: Study): string =>
  `${title} (${dateFormat.format(Date.parse(made))})`;

/** Rendered only if more than one study is stored. */
export function StudySelector() {
  const { studies, current } = useStudyStore();
  if (Object.keys(studies).length < 2) return null;
  return (
    <label className="field">
      <span>Study</span>
      <select value={current} onChange={({ target }) => selectStudy(target.value)}>
        {Object.entries(studies).map(([id, study]) => (
          <option key={id} value={id}>
            {formatStudyLabel(study)}
          </option>
        ))}
      </select>
    </label>
  );
}
