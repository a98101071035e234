import type { Experiment, Explanation } from '../../../../tracing/explanation.ts';

/** An explanation and the experiment that produced it. */
export interface ViewProps {
  explanation: Explanation;
  experiment: Experiment;
}
