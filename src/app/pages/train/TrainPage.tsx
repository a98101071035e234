import { useEffect, useRef, type ComponentType } from 'react';
import { STAGE_LABELS } from '../../../training/progress.ts';
import { useDroppedFiles } from '../../components/files/dropped-files.ts';
import { PresenterControls } from '../../components/presenting/PresenterControls.tsx';
import { usePresenterMode } from '../../components/presenting/presenting.ts';
import { useStepKeys } from '../../components/presenting/step-keys.ts';
import { NoticeBar } from '../../components/shell/NoticeBar.tsx';
import { StepButton } from '../../components/shell/StepButton.tsx';
import { cancelTraining, openFiles } from './actions.ts';
import { AlignmentStep } from './AlignmentStep.tsx';
import { ModelStep } from './ModelStep.tsx';
import { PairsStep } from './PairsStep.tsx';
import { PhrasesStep } from './PhrasesStep.tsx';
import { goToStep, STEPS, setNotice, useTraining, type Result, type Step } from './state.ts';
import { TablesStep } from './TablesStep.tsx';
import './train.css';
import './matrix.css';

const RESULT_VIEWS: Partial<Record<Step, ComponentType<{ result: Result }>>> = {
  Alignment: AlignmentStep,
  Phrases: PhrasesStep,
  Tables: TablesStep,
};

const getEnabledSteps = (result: Result | undefined) => STEPS.filter((step) => result || !RESULT_VIEWS[step]);

function changeStep(stepDelta: number): void {
  const { step, result } = useTraining.getState();
  const steps = getEnabledSteps(result);
  goToStep(steps[steps.indexOf(step) + stepDelta] ?? step);
}

function StepList() {
  const current = useTraining(({ step }) => step);
  const result = useTraining(({ result }) => result);
  const currentButton = useRef<HTMLButtonElement>(null);
  const isRunning = useTraining(({ running }) => running !== undefined);
  const notice = useTraining(({ notice }) => notice);
  const hasMounted = useRef(false);
  // Restores the focus, which is lost when a clicked button unmounts.
  useEffect(() => {
    const focused = document.activeElement;
    const isFocusLost = focused === document.body || focused?.matches('.train-steps button');
    if (hasMounted.current && isFocusLost) currentButton.current?.focus();
    hasMounted.current = true;
  }, [current, isRunning, notice]);
  return (
    <nav className="train-steps" aria-label="Steps of training">
      {STEPS.map((step, index) => (
        <StepButton
          key={step}
          ref={step === current ? currentButton : undefined}
          number={index + 1}
          isCurrent={step === current}
          disabled={!getEnabledSteps(result).includes(step)}
          onClick={() => goToStep(step)}
        >
          {step}
        </StepButton>
      ))}
    </nav>
  );
}

function Notices() {
  const running = useTraining(({ running }) => running);
  const notice = useTraining(({ notice }) => notice);
  return (
    <div aria-live="polite">
      {running && (
        <p className="notice">
          <span>{STAGE_LABELS[running.stage]}…</span>
          <progress aria-label="Training" value={running.fraction} />
          {/* It appears under the pointer, so the second click of a double click on "Start training" lands here. */}
          <button type="button" onClick={({ detail: clickCount }) => clickCount <= 1 && cancelTraining()}>
            Cancel
          </button>
        </p>
      )}
      {notice && <NoticeBar notice={notice} onDismiss={() => setNotice(undefined)} />}
    </div>
  );
}

export default function TrainPage() {
  const step = useTraining(({ step }) => step);
  const result = useTraining(({ result }) => result);
  const ResultView = RESULT_VIEWS[step];
  useDroppedFiles((files) => void openFiles(files));
  useStepKeys(changeStep);
  usePresenterMode();

  return (
    <div className="train">
      <div className="page-head">
        <div className="page-title">
          <h1>Train</h1>
          <p className="hint">Teach a model, here on your device.</p>
        </div>
        <StepList />
        <div className="train-actions">
          <PresenterControls otherPage={{ path: 'how-it-works', title: 'How it works' }} />
        </div>
      </div>
      <Notices />
      {step === 'Pairs' && <PairsStep />}
      {ResultView && result && <ResultView result={result} />}
      {step === 'Model' && <ModelStep />}
    </div>
  );
}
