import type { NumberArray } from './container.ts';
import { PairIndex } from './pair-index.ts';
import { ROOT } from './trie-layout.ts';

/* Column types of packed models. Each is read in place and stores small integers, which gzip well. */

export type UnsignedArray = Uint8Array | Uint16Array | Uint32Array;

/** Copies `values` into the narrowest unsigned typed array that can represent all of them. */
export function toNarrowestArray(values: ArrayLike<number>): UnsignedArray {
  let maxValue = 0;
  for (let index = 0; index < values.length; index++) maxValue = Math.max(maxValue, values[index]);
  if (maxValue <= 0xff) return new Uint8Array(values);
  return maxValue <= 0xffff ? new Uint16Array(values) : new Uint32Array(values);
}

/** Returns the index of `value` in the ascending range [`start`, `end`) of `values`, or -1. */
export function binarySearch(values: UnsignedArray, start: number, end: number, value: number): number {
  while (start < end) {
    const middle = (start + end) >>> 1;
    const middleValue = values[middle];
    if (middleValue === value) return middle;
    if (middleValue < value) start = middle + 1;
    else end = middle;
  }
  return -1;
}

/** Partitions another array into consecutive runs. Offsets gzip badly, so only one in 32 is stored. */
export type PackedRuns = { sizes: UnsignedArray; checkpoints: Uint32Array };
const CHECKPOINT_BITS = 5;

export function packRuns(sizes: ArrayLike<number>): PackedRuns {
  const checkpoints = new Uint32Array((sizes.length >> CHECKPOINT_BITS) + 1);
  for (let run = 0, offset = 0; run < sizes.length; offset += sizes[run++]) {
    if (run % (1 << CHECKPOINT_BITS) === 0) checkpoints[run >> CHECKPOINT_BITS] = offset;
  }
  return { sizes: toNarrowestArray(sizes), checkpoints };
}

export function getRunStart({ sizes, checkpoints }: PackedRuns, run: number): number {
  const block = run >> CHECKPOINT_BITS;
  let offset = checkpoints[block];
  for (let precedingRun = block << CHECKPOINT_BITS; precedingRun < run; precedingRun++)
    offset += sizes[precedingRun];
  return offset;
}

/** A column of scores: score `i` is `codebook[codes[i]]`. */
export type QuantisedScores = { codes: UnsignedArray; codebook: Float32Array };

/**
 * Quantises `values`: those that round to the same multiple of `step` are replaced by their mean, so the error is at
 * most `step`. Uniform bins suit gzip, which encodes frequent codes in few bits. Zero stays exact, and `step` = 0
 * disables quantisation.
 */
export function packScores(values: ArrayLike<number>, step: number): QuantisedScores {
  const getBinKey = (value: number) => (step === 0 || value === 0 ? value : 2 * Math.round(value / step) + 1);
  const bins = new Map<number, { sum: number; count: number; code: number }>();
  const codes = new Uint32Array(values.length);
  for (let index = 0; index < values.length; index++) {
    const key = getBinKey(values[index]);
    const bin = bins.get(key) ?? { sum: 0, count: 0, code: bins.size };
    if (bin.count++ === 0) bins.set(key, bin);
    bin.sum += values[index];
    codes[index] = bin.code;
  }
  return {
    codes: toNarrowestArray(codes),
    codebook: Float32Array.from(bins.values(), ({ sum, count }) => sum / count),
  };
}

export const getScore = ({ codes, codebook }: QuantisedScores, index: number): number =>
  codebook[codes[index]];

/** Assigns each of `count` rows the id of its distinct value. Ids are in descending order of frequency. */
export function deduplicateRows(
  count: number,
  getRow: (row: number) => ArrayLike<number>,
): { ids: UnsignedArray; rows: number[][] } {
  const trie = new PairIndex();
  const entryByNode = new Map<number, { row: number[]; count: number; id: number }>();
  const rowEntries = Array.from({ length: count }, (_, index) => {
    const row = getRow(index);
    let node = ROOT;
    for (let columnIndex = 0; columnIndex < row.length; columnIndex++)
      node = trie.add(node, row[columnIndex]);
    const entry = entryByNode.get(node) ?? { row: Array.from(row), count: 0, id: 0 };
    if (entry.count++ === 0) entryByNode.set(node, entry);
    return entry;
  });
  const ranked = [...entryByNode.values()].sort((a, b) => b.count - a.count);
  ranked.forEach((entry, id) => (entry.id = id));
  return { ids: toNarrowestArray(rowEntries.map(({ id }) => id)), rows: ranked.map(({ row }) => row) };
}

type ColumnTree = NumberArray | readonly ColumnTree[] | { [name: string]: ColumnTree };

/** Flattens nested columns into container arrays keyed by path, such as "levels.0.keys". */
export function flattenColumns(tree: ColumnTree, path: string[] = []): Record<string, NumberArray> {
  if (ArrayBuffer.isView(tree)) return { [path.join('.')]: tree };
  return Object.assign(
    {},
    ...Object.entries(tree).map(([name, subtree]) => flattenColumns(subtree, [...path, name])),
  );
}

/** The inverse of `flattenColumns`. */
export function nestColumns<Nested>(arrays: Record<string, NumberArray>): Nested {
  const root: Record<string, unknown> = {};
  for (const [path, array] of Object.entries(arrays)) {
    const names = path.split('.');
    let parent = root;
    names.forEach((name, depth) => {
      const next = names.at(depth + 1);
      parent[name] ??= next === undefined ? array : next === '0' ? [] : {};
      parent = parent[name] as Record<string, unknown>;
    });
  }
  return root as Nested;
}
