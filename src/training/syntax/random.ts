import { combineHashes } from '../../syntax/hashing.ts';

/** Returns a deterministic generator of numbers in [0, 1). */
export function createSeededRandom(seed: number): () => number {
  let count = 0;
  return () => (combineHashes(seed, ++count) >>> 0) / 2 ** 32;
}

export const shuffleItems = <Item>(items: readonly Item[], random: () => number): Item[] =>
  items
    .map((item) => ({ item, order: random() }))
    .sort((first, second) => first.order - second.order)
    .map(({ item }) => item);
