import { type ComponentType } from 'react';
import type { Experiment, Explanation } from '../../../tracing/explanation.ts';
import { usePresenterMode } from '../../components/presenting/presenting.ts';
import { focusStep, useStepKeys } from '../../components/presenting/step-keys.ts';
import { Problem } from '../../components/shell/Problem.tsx';
import { getCaption } from './captions.ts';
import { useExplainer } from './explainer.ts';
import { useFitToViewport } from './fit-to-viewport.ts';
import { formatNumber } from './format.ts';
import { writeLink } from './link.ts';
import { Wording } from './parts/Wording.tsx';
import { rerankTopCandidates } from './rerank.ts';
import { getExperiment, STEPS, getCurrentView, type View } from './scenario.ts';
import { Sliders } from './Sliders.tsx';
import { StepBar } from './StepBar.tsx';
import { ManualDecoding } from './steps/ManualDecoding.tsx';
import { Options } from './steps/Options.tsx';
import { ParseTree } from './steps/ParseTree.tsx';
import { PhraseTable } from './steps/PhraseTable.tsx';
import { Reranking } from './steps/Reranking.tsx';
import { RestructuringScores } from './steps/RestructuringScores.tsx';
import { Stacks } from './steps/Stacks.tsx';
import { SwapScores } from './steps/SwapScores.tsx';
import { TenBest } from './steps/TenBest.tsx';
import { Tokens } from './steps/Tokens.tsx';
import type { ViewProps } from './steps/view-props.ts';
import { CandidateComparison } from './steps/CandidateComparison.tsx';
import { WordScores } from './steps/WordScores.tsx';
import { changeInput, goToStep, showLesson, useExplainerStore } from './store.ts';
import { Toolbar } from './Toolbar.tsx';
import './how-it-works.css';
import './parts/figures.css';
import './steps/tokens.css';
import './steps/decisions.css';
import './steps/search.css';
import './steps/scores.css';
import './steps/reranking.css';

const VIEWS: Record<View, ComponentType<ViewProps>> = {
  tokens: Tokens,
  parse: ParseTree,
  swaps: SwapScores,
  splits: RestructuringScores,
  'this sentence': Options,
  'phrase table': PhraseTable,
  stacks: Stacks,
  'by hand': ManualDecoding,
  'ten best': TenBest,
  'why it won': CandidateComparison,
  'language model': WordScores,
  reranking: Reranking,
};

/** Shows the top-scoring candidate, or in the last step the candidate that the reranker selects. */
function Outcome({ explanation }: { explanation: Explanation }) {
  const scenario = useExplainerStore((state) => state.scenario);
  const isReranked = scenario.step === STEPS.length;
  const candidateIndex = isReranked ? rerankTopCandidates(explanation, scenario) : 0;
  return (
    <p className="outcome">
      <span>{isReranked ? 'Pick' : 'Best'}</span>
      <span>
        <Wording explanation={explanation} row={candidateIndex} />{' '}
        <small>score {formatNumber(explanation.candidates[candidateIndex].score)}</small>
      </span>
    </p>
  );
}

/** Shows the lesson text if the scenario equals one of the lesson's, otherwise the view's caption. */
function Caption() {
  const { scenario, lesson } = useExplainerStore();
  const scenarioIndex =
    lesson?.scenarios.findIndex((entry) => writeLink(entry.scenario) === writeLink(scenario)) ?? -1;
  return (
    <div aria-live="polite">
      {lesson && scenarioIndex >= 0 ? (
        <p className="notice lesson">
          <span>{lesson.scenarios[scenarioIndex].text}</span>
          <button type="button" className="primary" onClick={() => showLesson(lesson, 1 - scenarioIndex)}>
            {lesson.scenarios[scenarioIndex].toggleLabel}
          </button>
        </p>
      ) : (
        <p className="caption">
          {getCaption(getCurrentView(scenario), scenario.system)}{' '}
          {lesson && (
            <button type="button" className="link" onClick={() => showLesson(lesson, 0)}>
              Back to the lesson
            </button>
          )}
        </p>
      )}
    </div>
  );
}

const usesContextModel = ({ system, rulesOnly }: Experiment) => system === 'plain' && !rulesOnly;

function Notices({ isPartial, isLoadingContext }: { isPartial: boolean; isLoadingContext: boolean }) {
  const message = useExplainerStore((state) => state.message);
  return (
    <div aria-live="polite">
      {isPartial && <p className="notice">This page follows one sentence at a time, so it took the first.</p>}
      {isLoadingContext && <p className="notice">Loading the context model…</p>}
      {message && <p className="notice">{message}</p>}
    </div>
  );
}

export default function HowItWorksPage() {
  const { scenario, showsSliders } = useExplainerStore();
  const { answered, error, isStale, retry } = useExplainer(getExperiment(scenario), (explainer, experiment) =>
    explainer.explain(experiment),
  );
  const explanation = answered?.value;
  const Figure = VIEWS[getCurrentView(scenario)];
  const isLoadingContext =
    isStale && usesContextModel(scenario) && answered !== undefined && !usesContextModel(answered.question);
  useStepKeys((stepDelta) => goToStep(scenario.step + stepDelta));
  const pageRef = useFitToViewport(
    usePresenterMode(),
    JSON.stringify([
      explanation?.sentence,
      explanation?.system,
      getCurrentView(scenario),
      showsSliders,
      isLoadingContext,
    ]),
  );

  return (
    <div ref={pageRef} className="how-it-works">
      <div className="page-head">
        <div className="page-title">
          <h1>How it works</h1>
          <p className="hint">Follow one sentence through the real decoder.</p>
        </div>
        <Toolbar />
      </div>
      <div className="subject">
        <label>
          <span>Sentence</span>
          <textarea
            rows={1}
            value={scenario.sentence}
            spellCheck={false}
            onChange={({ target }) => changeInput({ sentence: target.value })}
            onKeyDown={(event) => {
              if (event.key !== 'Enter' || event.nativeEvent.isComposing) return;

              event.preventDefault();
              focusStep();
            }}
          />
        </label>
        {explanation && <Outcome explanation={explanation} />}
      </div>
      <Notices
        isLoadingContext={isLoadingContext}
        isPartial={answered !== undefined && answered.value.sentence !== answered.question.sentence.trim()}
      />
      <StepBar />
      <div className="board">
        <section
          className="figure"
          aria-label={`Step ${scenario.step}: ${STEPS[scenario.step - 1].title}`}
          aria-busy={isStale}
        >
          <Caption />
          {answered && (
            <Figure
              key={`${answered.value.system} ${answered.value.sentence}`}
              explanation={answered.value}
              experiment={answered.question}
            />
          )}
          <Problem
            message={error?.message}
            action={error?.name === 'RangeError' ? undefined : { label: 'Try again', run: retry }}
          />
          {!answered && !error && (
            <label className="progress">
              Loading <progress />
            </label>
          )}
        </section>
        {showsSliders && explanation && <Sliders explanation={explanation} />}
      </div>
    </div>
  );
}
