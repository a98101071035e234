import { EXPLAINED_SYSTEMS } from '../../../tracing/explanation.ts';
import { SYSTEMS } from '../../../systems/registry.ts';
import { LEVELS } from '../../../systems/simplifier.ts';
import { capitalise } from '../../../text/tokens.ts';
import { PresenterControls } from '../../components/presenting/PresenterControls.tsx';
import { useSystemNames } from '../../stores/user-model.ts';
import { LESSONS } from './lessons.ts';
import { hasNonDefaultSliders } from './scenario.ts';
import { changeInput, copyLink, setShowsSliders, showLesson, useExplainerStore } from './store.ts';

export function Toolbar() {
  const { scenario, lesson, showsSliders } = useExplainerStore();
  // Includes `scenario.system`: a link may name a model that is not stored, which shows an error.
  const systems = [...new Set([...useSystemNames(EXPLAINED_SYSTEMS), scenario.system])];
  const lessons = Object.values(LESSONS);
  return (
    <div className="toolbar">
      <select
        aria-label="Lesson"
        value={lesson?.title ?? ''}
        onChange={({ target: { selectedIndex } }) =>
          selectedIndex > 0 ? showLesson(lessons[selectedIndex - 1], 0) : changeInput({})
        }
      >
        <option value="">{lesson ? 'No lesson' : 'Choose a lesson'}</option>
        {lessons.map(({ title }) => (
          <option key={title}>{title}</option>
        ))}
      </select>
      <select
        aria-label="Method"
        value={scenario.system}
        // The two systems' weights are on different scales.
        onChange={({ target }) => changeInput({ system: systems[target.selectedIndex], weights: {} })}
      >
        {systems.map((name) => (
          <option key={name} value={name}>
            {SYSTEMS[name].label}
          </option>
        ))}
      </select>
      {scenario.system === 'plain' && (
        <select
          aria-label="Level"
          value={scenario.level}
          onChange={({ target }) => changeInput({ level: LEVELS[target.selectedIndex] })}
        >
          {LEVELS.map((level) => (
            <option key={level} value={level}>
              {capitalise(level)}
            </option>
          ))}
        </select>
      )}
      <button
        type="button"
        aria-expanded={showsSliders}
        aria-description={hasNonDefaultSliders(scenario) ? 'Changed from the defaults' : undefined}
        onClick={() => setShowsSliders(!showsSliders)}
      >
        Sliders{hasNonDefaultSliders(scenario) && <span aria-hidden>&nbsp;●</span>}
      </button>
      <button type="button" onClick={() => void copyLink()}>
        Copy link
      </button>
      <PresenterControls otherPage={{ path: 'train', title: 'Train' }} />
    </div>
  );
}
