const BIN_COUNT = 1 << 16;

/** Marks the `limit` largest positive values across `arrays`. Ties within a histogram bin favour the earlier value. */
export function markLargest(arrays: readonly Float32Array[], limit: number): Uint8Array[] {
  // Positive floats sort as their bits do, so the top 16 bits give a histogram with no sorting.
  const bits = arrays.map((values) => new Int32Array(values.buffer, values.byteOffset, values.length));
  const histogram = new Uint32Array(BIN_COUNT);
  for (const values of bits) {
    for (let index = 0; index < values.length; index++)
      if (values[index] > 0) histogram[values[index] >> 15]++;
  }
  let lastBin = BIN_COUNT - 1;
  let remainingCount = limit;
  for (; lastBin > 0 && histogram[lastBin] <= remainingCount; lastBin--) remainingCount -= histogram[lastBin];
  return bits.map((values) => {
    const marks = new Uint8Array(values.length);
    for (let index = 0; index < values.length; index++) {
      const bin = values[index] > 0 ? values[index] >> 15 : -1;
      if (bin > lastBin || (bin === lastBin && remainingCount-- > 0)) marks[index] = 1;
    }
    return marks;
  });
}
