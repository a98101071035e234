import { groupPositions, getRowCount, type RaggedArray } from '../ragged-array.ts';

/** The distinct n-grams of one length, numbered in the order of their word ids. */
interface SortedNgrams {
  /** Row `id` lists the positions at which that n-gram starts. A unigram's id is its word. */
  occurrences: RaggedArray;
  /** The id of the n-gram that starts at each position, where one fits in the sentence. */
  ngramIds: Uint32Array;
}

/** Sentinel for the predecessor of a sentence's first word. */
const NO_WORD = -1;

/**
 * Sorts the unigrams of `sentences`, then the bigrams, and so on. Each length takes one radix pass and no
 * hashing: stepping one word back from positions in sorted order leaves only that word to sort by.
 */
export function* sortNgrams(
  sentences: RaggedArray,
  vocabularySize: number,
  maxOrder: number,
): Generator<SortedNgrams> {
  const words = sentences.values;
  const wordsBefore = new Int32Array(words.length + 1);
  wordsBefore.set(words, 1);
  for (const start of sentences.starts) wordsBefore[start] = NO_WORD;
  const unigrams = groupPositions(words, vocabularySize);
  let sorted: SortedNgrams = { occurrences: unigrams, ngramIds: words };
  yield sorted;
  for (let length = 2; length <= maxOrder; length++) {
    yield (sorted = extendNgrams(sorted, wordsBefore, unigrams.starts));
  }
}

function extendNgrams(
  { occurrences: shorter }: SortedNgrams,
  wordsBefore: Int32Array,
  buckets: Uint32Array,
): SortedNgrams {
  const wordCount = wordsBefore.length - 1;
  const next = buckets.slice();
  const positions = new Uint32Array(wordCount);
  const opensGroup = new Uint8Array(wordCount);
  const lastSuffix = new Int32Array(buckets.length).fill(-1);
  let groups = 0;
  for (let suffix = 0, count = getRowCount(shorter); suffix < count; suffix++) {
    for (let index = shorter.starts[suffix]; index < shorter.starts[suffix + 1]; index++) {
      const position = shorter.values[index];
      const word = wordsBefore[position];
      if (word === NO_WORD) continue;
      if (lastSuffix[word] !== suffix) {
        lastSuffix[word] = suffix;
        opensGroup[next[word]] = 1;
        groups++;
      }
      positions[next[word]++] = position - 1;
    }
  }

  // Words near the end of a sentence start no n-gram, so the buckets must be compacted.
  const starts = new Uint32Array(groups + 1);
  const ngramIds = new Uint32Array(wordCount);
  let size = 0;
  let id = -1;
  for (let word = 0; word < buckets.length - 1; word++) {
    for (let index = buckets[word]; index < next[word]; index++) {
      if (opensGroup[index]) starts[++id] = size;
      ngramIds[(positions[size++] = positions[index])] = id;
    }
  }
  starts[groups] = size;
  return { occurrences: { values: positions.subarray(0, size), starts }, ngramIds };
}
