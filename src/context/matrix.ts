/** A matrix in 8 bits: row `i` is `scales[i]` times its stretch of `values`, and has the bias `biases[i]`. */
export type QuantizedMatrix = { values: Int8Array; scales: Float32Array; biases: Float32Array };

/** Adds row `row` of `matrix` to `vector`. */
export function addRow(vector: Float32Array, { values, scales }: QuantizedMatrix, row: number): void {
  const [offset, scale] = [row * vector.length, scales[row]];
  for (let column = 0; column < vector.length; column++) vector[column] += scale * values[offset + column];
}

/** Returns the dot product of row `row` of `matrix` and `vector`, plus the row's bias. */
export function scoreRow(
  { values, scales, biases }: QuantizedMatrix,
  row: number,
  vector: Float32Array,
): number {
  const offset = row * vector.length;
  let total = 0;
  for (let column = 0; column < vector.length; column++) total += values[offset + column] * vector[column];
  return total * scales[row] + biases[row];
}

export const applyLinear = (matrix: QuantizedMatrix, vector: Float32Array): Float32Array =>
  matrix.scales.map((_, row) => scoreRow(matrix, row, vector));

/** Returns the mean of the vectors `start` to `end` (exclusive) of `vectors`, each of length `size`. */
export function averageVectors(
  vectors: Float32Array,
  size: number,
  start: number,
  end: number,
): Float32Array {
  const mean = new Float32Array(size);
  for (let offset = start * size; offset < end * size; offset += size)
    for (let column = 0; column < size; column++) mean[column] += vectors[offset + column] / (end - start);
  return mean;
}
