import { computeSigmoid, type OptionFeatures } from '../../src/systems/plain/score/context-features.ts';

const L2_PENALTY = 3;
const ITERATION_COUNT = 300;

export interface WeightedExample {
  features: OptionFeatures;
  target: number;
  weight: number;
}

/** Fits L2-regularised logistic regression by coordinate-wise Newton steps. Weights are rounded to three decimals. */
export function fitLogisticRegression(examples: readonly WeightedExample[]): Record<string, number> {
  const names = [...new Set(examples.flatMap(({ features }) => Object.keys(features)))].sort();
  const columns = names.map((name) =>
    Float64Array.from(examples, ({ features }) => Number(features[name] ?? 0)),
  );
  const weights = new Float64Array(names.length);
  const logits = new Float64Array(examples.length);
  for (let iteration = 0; iteration < ITERATION_COUNT; iteration++) {
    columns.forEach((column, featureIndex) => {
      let [gradient, curvature] = [L2_PENALTY * weights[featureIndex], L2_PENALTY];
      column.forEach((value, index) => {
        if (value === 0) return;
        const probability = computeSigmoid(logits[index]);
        const { target, weight } = examples[index];
        gradient += weight * (probability - target) * value;
        curvature += weight * probability * (1 - probability) * value ** 2;
      });
      const step = Math.max(Math.min(-gradient / curvature, 1), -1);
      weights[featureIndex] += step;
      column.forEach((value, index) => (logits[index] += step * value));
    });
  }
  return Object.fromEntries(names.map((name, index) => [name, Number(weights[index].toFixed(3))]));
}
