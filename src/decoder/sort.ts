const GAPS = [701, 301, 132, 57, 23, 10, 4, 1];

/** Sorts `ids` in [`from`, `to`) in place by descending key. Shell sort suits short ranges and does not allocate. */
export function sortByKey(ids: Int32Array, from: number, to: number, keys: Float64Array): void {
  for (let pass = to - from < 16 ? GAPS.length - 1 : 0; pass < GAPS.length; pass++) {
    const gap = GAPS[pass];
    for (let next = from + gap; next < to; next++) {
      const id = ids[next];
      let index = next;
      for (; index - gap >= from && keys[ids[index - gap]] < keys[id]; index -= gap)
        ids[index] = ids[index - gap];
      ids[index] = id;
    }
  }
}
