import type { Candidate } from '../../systems/simplifier.ts';

export type RankedCandidate = Pick<Candidate, 'text' | 'distance' | 'features'>;

const dot = (a: readonly number[], b: readonly number[]): number => {
  let sum = 0;
  for (let index = 0; index < a.length; index++) sum += a[index] * b[index];
  return sum;
};

/** The candidates that the decoder has produced for one sentence, accumulated over all rounds. */
export class CandidatePool {
  /** The distinct outputs. An output has one entry per distinct feature vector. */
  readonly texts: string[] = [];
  private readonly features: number[][] = [];
  private readonly distances: number[] = [];
  private readonly entryTextIndices: number[] = [];
  private readonly entriesByText = new Map<string, number[]>();
  private scores = new Float64Array(0);
  private slopes = new Float64Array(0);
  private readonly topScores: Float64Array;
  private readonly topTexts: Int32Array;

  constructor(private readonly listSize: number) {
    this.topScores = new Float64Array(listSize + 1);
    this.topTexts = new Int32Array(listSize + 1);
  }

  add({ text, distance, features }: RankedCandidate): void {
    const entries = this.entriesByText.get(text) ?? [];
    if (entries.length === 0) {
      this.entriesByText.set(text, entries);
      this.texts.push(text);
      this.distances.push(distance);
    }
    const index = entries.length === 0 ? this.texts.length - 1 : this.entryTextIndices[entries[0]];
    const isSame = (entry: number) =>
      features.every((value, index) => Math.abs(value - this.features[entry][index]) < 1e-4);
    if (!entries.some(isSame)) {
      entries.push(this.features.push(features) - 1);
      this.entryTextIndices.push(index);
    }
  }

  computeVariance(weights: readonly number[]): number {
    const scores = this.features.map((features) => dot(weights, features));
    const mean = scores.reduce((sum, score) => sum + score - scores[0], 0) / scores.length + scores[0];
    return scores.reduce((sum, score) => sum + (score - mean) ** 2, 0) / scores.length;
  }

  /** Prepares `selectOutput` for the weights on the line from `weights` along `direction`. */
  setLine(weights: readonly number[], direction: readonly number[]): void {
    const { features } = this;
    if (this.scores.length !== features.length) {
      this.scores = new Float64Array(features.length);
      this.slopes = new Float64Array(features.length);
    }
    for (let entry = 0; entry < features.length; entry++) {
      this.scores[entry] = dot(weights, features[entry]);
      this.slopes[entry] = dot(direction, features[entry]);
    }
  }

  /**
   * Returns the index of the output at `step` along the line: the one with the largest distance among the top
   * `listSize`.
   */
  selectOutput(step: number): number {
    const { scores, slopes, topScores, topTexts, listSize, distances } = this;
    let size = 0;
    for (let entry = 0; entry < scores.length; entry++) {
      const score = scores[entry] + step * slopes[entry];
      if (size === listSize && score <= topScores[size - 1]) continue;
      const text = this.entryTextIndices[entry];
      let index = 0;
      while (index < size && topTexts[index] !== text) index++;
      if (index < size && topScores[index] >= score) continue;
      if (index === size && size < listSize) size++;
      for (; index > 0 && topScores[index - 1] < score; index--) {
        topScores[index] = topScores[index - 1];
        topTexts[index] = topTexts[index - 1];
      }
      topScores[index] = score;
      topTexts[index] = text;
    }
    let farthest = topTexts[0];
    for (let index = 1; index < size; index++)
      if (distances[topTexts[index]] > distances[farthest]) farthest = topTexts[index];
    return farthest;
  }
}
