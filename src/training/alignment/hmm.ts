import type { AlignmentModel, AlignmentMatrix } from './model1.ts';

/**
 * Each jump up to this distance has its own weight. Longer jumps share one, so a step is linear in sentence length.
 */
const MAX_NEAR_JUMP = 4;
const NULL_PROBABILITY = 0.2;

/**
 * The HMM aligner of Vogel et al. (1996): a link's probability depends on its jump distance from the previous link.
 * A null-aligned word does not change the position, and position 0 precedes the first word.
 */
export class HmmModel implements AlignmentModel {
  /** Indexed by jump + `MAX_NEAR_JUMP`. A jump of +1 has the highest initial weight. */
  private readonly nearWeights = Float64Array.from(
    { length: 2 * MAX_NEAR_JUMP + 1 },
    (_, index) => 0.5 / (1 + 4 * Math.abs(index - MAX_NEAR_JUMP - 1)),
  );
  private farWeight = 0.005;
  private readonly nearCounts = new Float64Array(2 * MAX_NEAR_JUMP + 1);
  private linkCount = 0;
  private farChoices = 0;

  /** The forward probabilities before each row, scaled to sum to 1. */
  private readonly forward: Float64Array;
  private readonly linked: Float64Array;
  private readonly scales: Float64Array;
  private readonly transitionNormalisers: Float64Array;
  private readonly backward: Float64Array;
  private readonly flow: Float64Array;

  constructor(maxSentenceLength: number) {
    const dimension = maxSentenceLength + 1;
    [this.forward, this.linked] = [
      new Float64Array(dimension * dimension),
      new Float64Array(dimension * dimension),
    ];
    [this.scales, this.transitionNormalisers] = [new Float64Array(dimension), new Float64Array(dimension)];
    [this.backward, this.flow] = [new Float64Array(dimension), new Float64Array(dimension)];
  }

  infer(matrix: AlignmentMatrix, isTraining: boolean): number {
    const { nearWeights, farWeight, transitionNormalisers } = this;
    const last = matrix.columns - 1;
    for (let from = 0; from <= last; from++) {
      let total = farWeight * last;
      for (let to = Math.max(1, from - MAX_NEAR_JUMP); to <= Math.min(last, from + MAX_NEAR_JUMP); to++) {
        total += nearWeights[to - from + MAX_NEAR_JUMP] - farWeight;
      }
      transitionNormalisers[from] = (1 - NULL_PROBABILITY) / total;
    }
    const logLikelihood = this.runForward(matrix);
    this.runBackward(matrix, Number(isTraining));
    return logLikelihood;
  }

  update(): void {
    const farCount = this.nearCounts.reduce((rest, count) => rest - count, this.linkCount);
    this.farWeight = (Math.max(farCount, 0) + 0.1) / (this.farChoices + 1);
    this.nearCounts.forEach((count, jump) => (this.nearWeights[jump] = (count + 1) / (this.linkCount + 1)));
    this.nearCounts.fill(0);
    this.linkCount = this.farChoices = 0;
  }

  private runForward({ cells, rows, columns }: AlignmentMatrix): number {
    const { nearWeights, farWeight, transitionNormalisers, forward, linked, scales, flow } = this;
    forward.fill(0, 0, columns)[0] = 1;
    let logLikelihood = 0;
    for (let row = 0, base = 0; row < rows; row++, base += columns) {
      let outgoingMass = 0;
      for (let from = 0; from < columns; from++)
        outgoingMass += flow[from] = forward[base + from] * transitionNormalisers[from];
      const unlinked = NULL_PROBABILITY * cells[base];
      let total = unlinked;
      linked[base] = 0;
      for (let to = 1; to < columns; to++) {
        let incomingMass = farWeight * outgoingMass;
        const end = Math.min(columns - 1, to + MAX_NEAR_JUMP);
        for (let from = Math.max(0, to - MAX_NEAR_JUMP); from <= end; from++) {
          incomingMass += flow[from] * (nearWeights[to - from + MAX_NEAR_JUMP] - farWeight);
        }
        total += linked[base + to] = incomingMass * cells[base + to];
      }
      const scale = (scales[row] = 1 / total);
      for (let index = base; index < base + columns; index++) {
        forward[index + columns] = (linked[index] + unlinked * forward[index]) * scale;
      }
      logLikelihood += Math.log(total);
    }
    return logLikelihood;
  }

  private runBackward({ cells, rows, columns }: AlignmentMatrix, countWeight: number): void {
    const {
      nearWeights,
      farWeight,
      transitionNormalisers,
      forward,
      linked,
      scales,
      flow,
      backward,
      nearCounts,
    } = this;
    backward.fill(1);
    for (let row = rows - 1, base = row * columns; row >= 0; row--, base -= columns) {
      const scale = scales[row];
      const unlinked = NULL_PROBABILITY * cells[base] * scale;
      let incomingMass = 0;
      let links = 0;
      for (let to = 1; to < columns; to++) {
        incomingMass += flow[to] = cells[base + to] * backward[to] * scale;
        links += cells[base + to] = linked[base + to] * backward[to] * scale;
      }
      cells[base] = Math.max(0, 1 - links);
      this.linkCount += countWeight * links;
      this.farChoices += countWeight * links * Math.max(1, columns - nearWeights.length);
      for (let from = 0; from < columns; from++) {
        const outgoingMass = countWeight * forward[base + from] * transitionNormalisers[from];
        let backwardMass = farWeight * incomingMass;
        const end = Math.min(columns - 1, from + MAX_NEAR_JUMP);
        for (let to = Math.max(1, from - MAX_NEAR_JUMP); to <= end; to++) {
          const jump = to - from + MAX_NEAR_JUMP;
          backwardMass += flow[to] * (nearWeights[jump] - farWeight);
          nearCounts[jump] += outgoingMass * flow[to] * nearWeights[jump];
        }
        backward[from] = backwardMass * transitionNormalisers[from] + unlinked * backward[from];
      }
    }
  }
}
