import { TARGETS, type Target } from '../../../systems/simplifier.ts';
import { setTarget, usePreferences } from '../../stores/preferences.ts';

const TARGET_DESCRIPTIONS: Record<Target, string> = {
  A2: 'Knows only basic words',
  B1: 'Knows everyday words',
  B2: 'Knows all but rare words',
};

/** Selects the reader's CEFR level. The descriptions are group labels, so that the closed control stays narrow. */
export function TargetPicker() {
  const selected = usePreferences(({ target }) => target);
  return (
    <label className="field target-picker">
      <span>Reader</span>
      <select value={selected} onChange={({ target }) => setTarget(TARGETS[target.selectedIndex])}>
        {TARGETS.map((target) => (
          <optgroup key={target} label={TARGET_DESCRIPTIONS[target]}>
            <option>{target}</option>
          </optgroup>
        ))}
      </select>
    </label>
  );
}
