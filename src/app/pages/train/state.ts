import { create } from 'zustand';
import type { Stage } from '../../../training/train.ts';
import type { Notice } from '../../stores/view.ts';
import type { UserModel } from '../../../browser/cache/user-model.ts';
import { BUILT_IN_INPUT, type Input } from './input.ts';
import type { TrainerWorker } from './trainer-worker.ts';
import type { TrainingResult } from '../../../experiments/trainer.ts';

export const STEPS = ['Pairs', 'Alignment', 'Phrases', 'Tables', 'Model'] as const;
export type Step = (typeof STEPS)[number];

/** A finished run, with the worker that still holds its model. */
export interface Result extends TrainingResult {
  input: Input;
  model: UserModel;
  worker: TrainerWorker;
}

/** The page state. Retained across navigation, but not persisted. */
interface TrainingState {
  step: Step;
  input: Input;
  running: { worker: TrainerWorker; stage: Stage; fraction: number } | undefined;
  result: Result | undefined;
  /** The index of the displayed pair in `result.recordedPairs`. */
  pairIndex: number;
  notice: Notice | undefined;
}

export const useTraining = create<TrainingState>(() => ({
  step: 'Pairs',
  input: BUILT_IN_INPUT,
  running: undefined,
  result: undefined,
  pairIndex: 0,
  notice: undefined,
}));

export const setNotice = (notice: Notice | undefined): void => useTraining.setState({ notice });
export const goToStep = (step: Step): void => useTraining.setState({ step, notice: undefined });
export const selectPair = (pairIndex: number): void => useTraining.setState({ pairIndex });
