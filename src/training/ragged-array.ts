/** Lists of unsigned integers in two flat arrays: row `r` spans `starts[r]` to `starts[r + 1]`. */
export interface RaggedArray {
  values: Uint32Array;
  starts: Uint32Array;
}

export const getRowCount = (rows: RaggedArray): number => rows.starts.length - 1;

export const getRow = ({ values, starts }: RaggedArray, row: number): Uint32Array =>
  values.subarray(starts[row], starts[row + 1]);

export class GrowableArray {
  length = 0;
  private values = new Uint32Array(1024);

  push(value: number): void {
    if (this.length === this.values.length) {
      const larger = new Uint32Array(this.length * 2);
      larger.set(this.values);
      this.values = larger;
    }
    this.values[this.length++] = value;
  }

  finish(): Uint32Array {
    return this.values.slice(0, this.length);
  }
}

export class RaggedArrayBuilder {
  private readonly values = new GrowableArray();
  private readonly starts = new GrowableArray();

  constructor() {
    this.endRow();
  }

  push(value: number): void {
    this.values.push(value);
  }

  endRow(): void {
    this.starts.push(this.values.length);
  }

  addRow(list: ArrayLike<number>): void {
    for (let index = 0; index < list.length; index++) this.push(list[index]);
    this.endRow();
  }

  finish(): RaggedArray {
    return { values: this.values.finish(), starts: this.starts.finish() };
  }
}

export function toRaggedArray(lists: Iterable<ArrayLike<number>>): RaggedArray {
  const rows = new RaggedArrayBuilder();
  for (const list of lists) rows.addRow(list);
  return rows.finish();
}

/** Returns the row index of each position in `rows.values`. */
export function computeRowIndices(rows: RaggedArray): Uint32Array {
  const rowIndices = new Uint32Array(rows.values.length);
  for (let row = 0; row < getRowCount(rows); row++)
    rowIndices.fill(row, rows.starts[row], rows.starts[row + 1]);
  return rowIndices;
}

/** A counting sort: row `k` of the result lists the positions at which `keys` holds `k`. */
export function groupPositions(keys: Uint32Array, keyCount: number): RaggedArray {
  const starts = new Uint32Array(keyCount + 1);
  for (let index = 0; index < keys.length; index++) starts[keys[index] + 1]++;
  for (let key = 0; key < keyCount; key++) starts[key + 1] += starts[key];
  const next = starts.slice();
  const values = new Uint32Array(keys.length);
  for (let index = 0; index < keys.length; index++) values[next[keys[index]]++] = index;
  return { values, starts };
}
