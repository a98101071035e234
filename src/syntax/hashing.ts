export function mixHash(value: number): number {
  const mixed = Math.imul(value ^ (value >>> 15), 0x85ebca6b);
  return Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
}

export const combineHashes = (first: number, second: number): number =>
  mixHash((mixHash(first) + second) | 0);

/** The hash of `text.slice(start, end)`, without building that string. */
export function hashText(text: string, start = 0, end = text.length): number {
  let hash = 0x811c9dc5;
  for (let index = Math.max(start, 0); index < Math.min(end, text.length); index++) {
    hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  }
  return mixHash(hash);
}

/** Keys in sorted order. A key's top bits select its bucket, and only a few check bits are stored. */
export type PackedIndex = {
  bucketSizes: Uint8Array;
  checks: Uint8Array | Uint16Array;
};

const getBucketShift = (bucketCount: number) => Math.clz32(bucketCount) + 1;
const getCheckMask = (checks: PackedIndex['checks']) => 256 ** checks.BYTES_PER_ELEMENT - 1;
const computeCheckBits = (key: number) => key ^ (key >>> 11);

export const compareKeys = (first: number, second: number): number => (first >>> 0) - (second >>> 0);

/** `keys` must be sorted by `compareKeys`. */
export function packIndex(
  keys: readonly number[],
  Checks: typeof Uint8Array | typeof Uint16Array,
): PackedIndex {
  const bucketSizes = new Uint8Array(2 ** Math.ceil(Math.log2(keys.length + 2) + 0.5));
  for (const key of keys) bucketSizes[key >>> getBucketShift(bucketSizes.length)]++;
  return { bucketSizes, checks: new Checks(keys.map(computeCheckBits)) };
}

/** Returns the prefix sums of `sizes`: the start offset of each run, then the total length. */
function computeRunStarts(sizes: Uint8Array): Int32Array {
  const starts = new Int32Array(sizes.length + 1);
  for (let index = 0; index < sizes.length; index++) starts[index + 1] = starts[index] + sizes[index];
  return starts;
}

export class HashIndex {
  private readonly starts: Int32Array;
  private readonly checks: Uint16Array;
  private readonly shift: number;
  private readonly mask: number;

  constructor({ bucketSizes, checks }: PackedIndex) {
    this.starts = computeRunStarts(bucketSizes);
    this.checks = new Uint16Array(checks);
    this.shift = getBucketShift(bucketSizes.length);
    this.mask = getCheckMask(checks);
  }

  /** Returns the index of `key` among the packed keys, or -1. */
  find(key: number): number {
    const bucket = key >>> this.shift;
    const check = computeCheckBits(key) & this.mask;
    for (let index = this.starts[bucket], end = this.starts[bucket + 1]; index < end; index++) {
      if (this.checks[index] === check) return index;
    }
    return -1;
  }
}
