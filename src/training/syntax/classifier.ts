import { findBestClass, createArgmaxClassifier, type Classifier } from '../../syntax/weights.ts';
import { Perceptron } from './perceptron.ts';
import { createSeededRandom, shuffleItems } from './random.ts';

/** A stage that picks one class for each token, such as a pass of the tagger. */
export interface Stage<Example> {
  classes: number;
  run(example: Example, choose: Classifier): unknown;
  getGoldLabels(example: Example): readonly number[];
}

/** Weights are updated unless the gold class leads by at least this margin. */
const MARGIN = 15;
const FOLDS = 4;

export function trainStage<Example>(
  stage: Stage<Example>,
  examples: readonly Example[],
  epochs: number,
): Perceptron {
  const model = new Perceptron(stage.classes);
  const random = createSeededRandom(1);
  for (let epoch = 0; epoch < epochs; epoch++) {
    for (const example of shuffleItems(examples, random)) {
      const goldLabels = stage.getGoldLabels(example);
      stage.run(example, (features, scores, token) => {
        model.score(features, scores);
        const goldLabel = goldLabels[token];
        const competitor = findBestClass(scores, goldLabel);
        if (scores[goldLabel] - scores[competitor] < MARGIN) {
          model.update(features, goldLabel, 1);
          model.update(features, competitor, -1);
        }
        return scores[goldLabel] > scores[competitor] ? goldLabel : competitor;
      });
      model.tick();
    }
  }
  return model.average();
}

/**
 * Runs `stage` on each example with a model trained on the other folds, so that later stages train on realistic
 * errors. Folds consist of contiguous blocks, which keeps each document's words out of its own model.
 */
export function runJackknife<Example>(
  stage: Stage<Example>,
  examples: readonly Example[],
  epochs: number,
): void {
  const getFold = (index: number) => Math.floor(index / Math.ceil(examples.length / FOLDS / 10)) % FOLDS;
  const models = Array.from({ length: FOLDS }, (_, fold) =>
    createArgmaxClassifier(
      trainStage(
        stage,
        examples.filter((_, index) => getFold(index) !== fold),
        epochs,
      ),
    ),
  );
  examples.forEach((example, index) => stage.run(example, models[getFold(index)]));
}
