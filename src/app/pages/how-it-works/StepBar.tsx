import { SegmentedControl } from '../../components/shell/SegmentedControl.tsx';
import { StepButton } from '../../components/shell/StepButton.tsx';
import { STEPS, getCurrentView, getAvailableViews } from './scenario.ts';
import { changeScenario, goToStep, useExplainerStore } from './store.ts';

export function StepBar() {
  const scenario = useExplainerStore((state) => state.scenario);
  const views = getAvailableViews(scenario);
  const renderArrowButton = (step: number, label: string, glyph: string) => (
    <button
      type="button"
      className="quiet step"
      aria-label={label}
      aria-disabled={!STEPS[step - 1]}
      onClick={() => goToStep(step)}
    >
      {glyph}
    </button>
  );
  return (
    <div className="step-bar">
      <nav aria-label="Steps">
        {renderArrowButton(scenario.step - 1, 'Previous step', '‹')}
        {STEPS.map(({ title }, index) => (
          <StepButton
            key={title}
            number={index + 1}
            isCurrent={index + 1 === scenario.step}
            onClick={() => goToStep(index + 1)}
          >
            {title}
          </StepButton>
        ))}
        {renderArrowButton(scenario.step + 1, 'Next step', '›')}
      </nav>
      {views.length > 1 && (
        <SegmentedControl
          label="Show"
          values={views}
          value={getCurrentView(scenario)}
          onChange={(view) => changeScenario({ view })}
        />
      )}
    </div>
  );
}
