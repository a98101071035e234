import type { PairIndex } from './pair-index.ts';

/** The parent of a trie's first words. */
export const ROOT = -1;

interface TrieLayout {
  /** Every node in breadth-first order, so that each node's children are contiguous and sorted by word id. */
  order: Uint32Array;
  getChildCount(node: number): number;
  /** Each node's index among its siblings. */
  rank: Uint32Array;
}

/** Computes a pointer-free layout for a trie of (parent, word) pairs. */
export function computeTrieLayout({ size, firsts: parents, seconds: words }: PairIndex): TrieLayout {
  const ends = new Uint32Array(size + 2);
  for (let node = 0; node < size; node++) ends[parents[node] + 2]++;
  for (let node = 1; node < ends.length; node++) ends[node] += ends[node - 1];
  const byParent = new Uint32Array(size);
  const writeOffsets = ends.slice();
  for (let node = 0; node < size; node++) byParent[writeOffsets[parents[node] + 1]++] = node;

  const childCount = (node: number) => ends[node + 2] - ends[node + 1];
  const order = new Uint32Array(size);
  const rank = new Uint32Array(size);
  for (let visited = -1, outputCount = 0; outputCount < size; visited++) {
    const parent = visited < 0 ? ROOT : order[visited];
    const first = ends[parent + 1];
    const count = childCount(parent);
    if (count > 1) byParent.subarray(first, first + count).sort((a, b) => words[a] - words[b]);
    for (let child = 0; child < count; child++) {
      order[outputCount++] = byParent[first + child];
      rank[byParent[first + child]] = child;
    }
  }
  return { order, getChildCount: childCount, rank };
}
