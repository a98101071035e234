import { DEFAULT_SEARCH } from '../../../decoder/decoder.ts';
import { MAX_DISTORTION_LIMIT } from '../../../decoder/coverage-state.ts';
import type { Experiment } from '../../../tracing/explanation.ts';
import { DEFAULT_SETTINGS } from '../../../systems/simplifier.ts';

export const STEPS = [
  { title: 'Tokens', views: ['tokens', 'parse'] },
  { title: 'Options', views: ['swaps', 'splits', 'this sentence', 'phrase table'] },
  { title: 'Search', views: ['stacks', 'by hand'] },
  { title: 'Scores', views: ['ten best', 'why it won', 'language model'] },
  { title: 'Reranking', views: ['reranking'] },
] as const;
export type View = (typeof STEPS)[number]['views'][number];
const PLAIN_VIEWS: readonly View[] = ['parse', 'swaps', 'splits'];

/** The page state that a link or a lesson specifies. */
export interface Scenario extends Experiment {
  /** The 1-based step number. */
  step: number;
  /** Ignored if the step has no such view. */
  view?: View;
  /** The number of top candidates passed to the reranker. */
  n: number;
  /** Whether the reranker ignores the model's rerank margin. */
  isUnguarded: boolean;
}

/** The user's selections for one sentence. Each view has a default for an undefined field. */
export interface ViewSelection {
  search?: number;
  stack?: number;
  /** The token whose options are shown. */
  token?: number;
  /** The two candidates to compare. */
  pair?: [number, number];
  /** The candidate in the edit grid, which applies only while the reranker's result is `pick`. */
  grid?: [row: number, pick: number];
  /** The query of the phrase table view. */
  phrase?: string;
  /** The manual hypothesis, as `getOptionKey` values, so that it remains valid after a weight change. */
  manualOptionKeys?: string[];
}

export const RANGES = {
  step: { min: 1, max: STEPS.length },
  n: { min: 1, max: DEFAULT_SETTINGS.listSize },
  beam: { min: 1, max: 50 },
  distortionLimit: { min: 0, max: MAX_DISTORTION_LIMIT },
};
export const MAX_WEIGHT_MAGNITUDE = 50;

export const DEFAULT_SLIDERS = {
  weights: {},
  beam: DEFAULT_SEARCH.beam,
  distortionLimit: DEFAULT_SEARCH.distortionLimit,
  n: RANGES.n.max,
};

export const DEFAULT_SCENARIO: Scenario = {
  ...DEFAULT_SLIDERS,
  sentence: 'They purchased the house prior to the war.',
  system: 'pbmt-r',
  level: DEFAULT_SETTINGS.level,
  target: DEFAULT_SETTINGS.target,
  rulesOnly: false,
  step: 1,
  isUnguarded: false,
};

export function getExperiment({
  sentence,
  system,
  level,
  target,
  rulesOnly,
  weights,
  beam,
  distortionLimit,
}: Scenario): Experiment {
  return { sentence, system, level, target, rulesOnly, weights, beam, distortionLimit };
}

export const hasNonDefaultSliders = ({ system, weights, beam, distortionLimit, n }: Scenario): boolean =>
  Object.keys(weights).length > 0 ||
  beam !== DEFAULT_SLIDERS.beam ||
  n !== DEFAULT_SLIDERS.n ||
  (system !== 'plain' && distortionLimit !== DEFAULT_SLIDERS.distortionLimit);

export function getAvailableViews({ step, system }: Pick<Scenario, 'step' | 'system'>): View[] {
  const views: readonly View[] = STEPS[step - 1].views;
  return views.filter((view) => !PLAIN_VIEWS.includes(view) || system === 'plain');
}

export const getCurrentView = (scenario: Scenario): View =>
  getAvailableViews(scenario).find((view) => view === scenario.view) ?? getAvailableViews(scenario)[0];
