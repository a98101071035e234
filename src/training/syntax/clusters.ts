/** For each word, its adjacent words on one side and their counts. */
interface Neighbours {
  starts: Int32Array;
  words: Int32Array;
  counts: Int32Array;
}

function countNeighbours(text: Int32Array, size: number, offset: 1 | -1): Neighbours {
  const ends = new Int32Array(size + 1);
  for (const word of text) ends[word + 1]++;
  for (let word = 0; word < size; word++) ends[word + 1] += ends[word];
  const adjacentWords = new Int32Array(text.length);
  for (let index = 0; index < text.length; index++)
    adjacentWords[ends[text[index]]++] = text[(index + offset + text.length) % text.length];

  const starts = new Int32Array(size + 1);
  const words: number[] = [];
  const counts: number[] = [];
  const entryIndices = new Int32Array(size).fill(-1);
  for (let word = 0, index = 0; word < size; word++) {
    for (; index < ends[word]; index++) {
      if (entryIndices[adjacentWords[index]] >= starts[word]) counts[entryIndices[adjacentWords[index]]]++;
      else {
        entryIndices[adjacentWords[index]] = words.push(adjacentWords[index]) - 1;
        counts.push(1);
      }
    }
    starts[word + 1] = words.length;
  }
  return { starts, words: Int32Array.from(words), counts: Int32Array.from(counts) };
}

const X_LOG_X_CACHE = Float64Array.from({ length: 2 ** 16 }, (_, count) => count && count * Math.log(count));
const xLogX = (count: number) =>
  count < X_LOG_X_CACHE.length ? X_LOG_X_CACHE[count] : count * Math.log(count);

/**
 * The exchange algorithm (Kneser and Ney 1993): each word in turn moves to the cluster under which a bigram
 * model of clusters best predicts the text. Words are numbered from 0 up to `size`, commonest first.
 */
export function clusterWords(text: Int32Array, size: number, count: number, rounds: number): Uint8Array {
  const clusters = Uint8Array.from({ length: size }, (_, word) => Math.min(word, count - 1));
  const totals = new Int32Array(count);
  // Each side's `pairs[neighbour * count + own]` counts bigrams of clusters; one is the other's transpose.
  const sides = ([1, -1] as const).map((offset) => ({
    ...countNeighbours(text, size, offset),
    pairs: new Int32Array(count * count),
    profile: new Int32Array(count),
  }));
  const addPair = (side: number, own: number, neighbour: number, change: number) => {
    sides[side].pairs[neighbour * count + own] += change;
    sides[1 - side].pairs[own * count + neighbour] += change;
  };
  text.forEach((word, index) => {
    totals[clusters[word]]++;
    addPair(0, clusters[word], clusters[text[(index + 1) % text.length]], 1);
  });

  const gains = new Float64Array(count);
  const reassign = (word: number) => {
    let frequency = 0;
    let repeats = 0;
    for (const { starts, words, counts, profile } of sides) {
      profile.fill(0);
      frequency = 0;
      for (let index = starts[word]; index < starts[word + 1]; index++) {
        frequency += counts[index];
        if (words[index] === word) repeats = counts[index];
        else profile[clusters[words[index]]] += counts[index];
      }
    }
    const shift = (sign: number) => {
      totals[clusters[word]] += sign * frequency;
      addPair(0, clusters[word], clusters[word], sign * repeats);
      sides.forEach(({ profile }, side) => {
        for (let other = 0; other < count; other++) {
          if (profile[other]) addPair(side, clusters[word], other, sign * profile[other]);
        }
      });
    };
    shift(-1);
    for (let own = 0; own < count; own++)
      gains[own] = 2 * (xLogX(totals[own]) - xLogX(totals[own] + frequency));
    for (const { pairs, profile } of sides) {
      for (let other = 0; other < count; other++) {
        const added = profile[other];
        if (added === 0) continue;
        for (let own = 0, index = other * count; own < count; own++, index++) {
          gains[own] += xLogX(pairs[index] + added) - xLogX(pairs[index]);
        }
      }
    }
    clusters[word] = gains.indexOf(Math.max(...gains));
    shift(1);
  };
  for (let round = 0; round < rounds; round++) {
    // Frequent words are clustered first, so that rare words are assigned to stable clusters.
    const limit = Math.min(size, 1000 * 2 ** round);
    for (let word = 0; word < limit; word++) reassign(word);
  }
  return clusters;
}
