import { createAnalyser } from '../../syntax/analyser.ts';
import { computeCalibratedProbability, type Calibration } from '../../syntax/confidence.ts';
import type { SyntaxMetadata, SyntaxModel } from '../../syntax/syntax-model.ts';
import { createSeededRandom, shuffleItems } from './random.ts';
import type { Tree } from './treebank.ts';

interface Outcome {
  label: string;
  features: number[];
  isCorrect: boolean;
}

const EPOCHS = 40;
const INITIAL_LEARNING_RATE = 0.1;
const RATE_DECAY = 0.82;

const roundWeight = (weight = 0) => Number(weight.toFixed(3));

/** Logistic regression by stochastic gradient descent. Biases use a lower rate, so a rare label's bias stays small. */
function fitCalibration(outcomes: Outcome[]): Calibration {
  const calibration: Calibration = { weights: outcomes[0].features.map(() => 0), biases: {} };
  const { weights, biases } = calibration;
  const order = shuffleItems(outcomes, createSeededRandom(3));
  for (let epoch = 1; epoch <= EPOCHS; epoch++) {
    // The learning rate decays to near zero, or the last few outcomes would bias every confidence.
    const rate = INITIAL_LEARNING_RATE * RATE_DECAY ** epoch;
    for (const { label, features, isCorrect } of order) {
      const step = (Number(isCorrect) - computeCalibratedProbability(label, features, calibration)) * rate;
      features.forEach((feature, index) => (weights[index] += step * feature));
      biases[label] = (biases[label] ?? 0) + step / 4;
    }
  }
  return {
    weights: weights.map((weight) => roundWeight(weight)),
    biases: Object.fromEntries(Object.entries(biases).map(([label, bias]) => [label, roundWeight(bias)])),
  };
}

/** Fits the mapping from score margins to probability of correctness on held-out `trees`. */
export function calibrateModel(model: SyntaxModel, trees: readonly Tree[]): SyntaxMetadata['calibration'] {
  const analyse = createAnalyser(model);
  const tags: Outcome[] = [];
  const arcs: Outcome[] = [];
  for (const tree of trees) {
    const { structure: actual, confidenceFeatures } = analyse(tree.tokens);
    tree.heads.forEach((head, index) => {
      const [tag, relation] = [actual.tags[index], actual.relations[index]];
      tags.push({
        label: tag,
        features: confidenceFeatures.getTagFeatures(index),
        isCorrect: tag === tree.tags[index],
      });
      const isCorrect = actual.heads[index] === head && relation === tree.relations[index];
      arcs.push({ label: relation, features: confidenceFeatures.getArcFeatures(index), isCorrect });
    });
  }
  return { tags: fitCalibration(tags), arcs: fitCalibration(arcs) };
}
