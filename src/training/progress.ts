/** Called periodically with the completed fraction of a job, from 0 to 1. */
export type Progress = (fraction: number) => void;

export const NOOP_PROGRESS: Progress = () => undefined;

/** Returns the progress callback for part `part` of `parts` equal parts of a job. */
export const createPartProgress =
  (progress: Progress, part: number, parts: number): Progress =>
  (fraction) =>
    progress((part + fraction) / parts);

/** Receives the current stage and the completed fraction of the whole job. */
export type StageProgress<Stage> = (stage: Stage, fraction: number) => void;

/** Weights stages by `costs`. The returned function reports the start of a stage and returns its `Progress`. */
export function createStageTracker<Stage extends string>(
  costs: Record<Stage, number>,
  report?: StageProgress<Stage>,
): (stage: Stage) => Progress {
  const total = Object.values<number>(costs).reduce((sum, cost) => sum + cost, 0) || 1;
  let completedCost = 0;
  return (stage) => {
    const startCost = completedCost;
    completedCost += costs[stage];
    const progress: Progress = (fraction) =>
      report?.(stage, Math.min(1, (startCost + fraction * costs[stage]) / total));
    progress(0);
    return progress;
  };
}

export const STAGE_LABELS = {
  words: 'Reading words',
  alignment: 'Aligning words',
  phrases: 'Finding phrases',
  language: 'Building the language model',
  packing: 'Packing',
  tuning: 'Tuning',
};
