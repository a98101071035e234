import { useState } from 'react';
import { SYSTEM_NAMES, SYSTEMS } from '../../../systems/registry.ts';
import { LEVELS } from '../../../systems/simplifier.ts';
import { SegmentedControl } from '../../components/shell/SegmentedControl.tsx';
import { setLevel, setSplit, usePreferences } from '../../stores/preferences.ts';
import { useSystemNames } from '../../stores/user-model.ts';
import { selectSystem, useView } from '../../stores/view.ts';
import { MyWordsButton } from './my-words/MyWords.tsx';
import { TargetPicker } from './TargetPicker.tsx';

function SystemPicker() {
  const system = useView((view) => view.system);
  const names = useSystemNames(SYSTEM_NAMES);
  return (
    <label className="field">
      <span>Method</span>
      <select value={system} onChange={({ target }) => selectSystem(names[target.selectedIndex])}>
        {names.map((name) => (
          <option key={name} value={name}>
            {SYSTEMS[name].research ? `Research: ${SYSTEMS[name].label}` : SYSTEMS[name].label}
          </option>
        ))}
      </select>
    </label>
  );
}

export function Toolbar() {
  const { level, split } = usePreferences();
  const isResearch = useView(({ system }) => SYSTEMS[system].research);
  const [showsMore, setShowsMore] = useState(false);
  return (
    <div className="toolbar">
      {!isResearch && (
        <>
          <SegmentedControl label="Level" values={LEVELS} value={level} onChange={setLevel} />
          <button
            type="button"
            className="quiet more-toggle"
            aria-label="More options"
            aria-expanded={showsMore}
            onClick={() => setShowsMore(!showsMore)}
          >
            More
          </button>
          <TargetPicker />
          <label className="switch">
            <input type="checkbox" checked={split} onChange={({ target }) => setSplit(target.checked)} />
            Split long sentences
          </label>
          <MyWordsButton />
        </>
      )}
      <SystemPicker />
    </div>
  );
}
