/**
 * The matrix of one sentence pair: a row per generated word and a column per conditioning word, after column 0 for
 * the null word.
 */
export interface AlignmentMatrix {
  cells: Float64Array;
  rows: number;
  columns: number;
}

export interface AlignmentModel {
  /** Turns word translation probabilities into link probabilities, in place. Returns the log likelihood. */
  infer(matrix: AlignmentMatrix, isTraining: boolean): number;
  /** Re-estimates parameters from the pairs inferred with `isTraining` since the last call. */
  update(): void;
}

/** IBM Model 1, which ignores word order. */
export const MODEL_1: AlignmentModel = {
  infer({ cells, rows, columns }) {
    let logLikelihood = 0;
    for (let start = 0; start < rows * columns; start += columns) {
      let total = 0;
      for (let cell = start; cell < start + columns; cell++) total += cells[cell];
      const scale = 1 / total;
      for (let cell = start; cell < start + columns; cell++) cells[cell] *= scale;
      logLikelihood += Math.log(total / columns);
    }
    return logLikelihood;
  },
  update: () => undefined,
};
