import {
  binarySearch,
  nestColumns,
  getRunStart,
  getScore,
  type UnsignedArray,
  type PackedRuns,
  type QuantisedScores,
} from './columns.ts';
import { openContainer, readStoredChecksum, type Bytes, type NumberArray } from './container.ts';
import { hashPair } from './pair-index.ts';
import { SENTENCE_END, SENTENCE_START, UNKNOWN_WORD } from './tables.ts';
import { Vocabulary, type PackedVocabulary } from './vocabulary.ts';

export const LANGUAGE_KIND = 'language';

/**
 * The n-grams of one order, as a level of a forward trie. Unigrams are sorted by word id. The key of a longer n-gram is
 * not its last word but the rank of its suffix among the suffix's siblings: "a b c" has the rank of "b c" under "b".
 * Such keys are small, and a query computes each while ascending from the unigram.
 */
export type TrieLevel = {
  keys: UnsignedArray;
  probabilities: QuantisedScores;
  backoffs: QuantisedScores;
  children: PackedRuns;
};
export type PackedLanguageModel = { vocabulary: PackedVocabulary; known: Uint8Array; levels: TrieLevel[] };

/** The state with an empty context. Any other state is a trie node's index, with its length in the low bits. */
export const NO_CONTEXT = 0;
const LENGTH_BITS = 4;
const LENGTH_MASK = (1 << LENGTH_BITS) - 1;

/** Each line stores `state` + 1, the word, the next state and the score. The table fits in the CPU cache. */
const CACHE_LINES = 1 << 12;

export interface WordScore {
  log10Probability: number;
  /** Length of the longest matching n-gram; 0 for an unknown word. */
  order: number;
}

const unpackLanguageModel = (container: Bytes) =>
  nestColumns<PackedLanguageModel>(
    openContainer<unknown, Record<string, NumberArray>>(container, LANGUAGE_KIND).arrays,
  );

/** Opens only the vocabulary of a language model, without allocating the megabytes of scoring buffers. */
export const openVocabulary = (container: Bytes): Vocabulary =>
  new Vocabulary(unpackLanguageModel(container).vocabulary);

/** A back-off n-gram model and its vocabulary, read in place from `language.bin`. */
export class LanguageModel {
  readonly vocabulary: Vocabulary;
  readonly order: number;
  /** Identifies this model in files that depend on its word ids. */
  readonly checksum: number;
  /** The state at the start of a sentence. */
  readonly startState: number;
  /** The state after the last scored word: the shortest context that can still affect a score. */
  state = NO_CONTEXT;

  private readonly levels: TrieLevel[];
  private readonly known: Uint8Array;
  /** Each node's suffix in the level below. For a bigram it is the key; others are memoised on first access. */
  private readonly suffixes: UnsignedArray[];
  private readonly contexts = new Int32Array(LENGTH_MASK);
  private readonly cache = new Int32Array(CACHE_LINES * 4);
  private readonly cachedScores = new Float32Array(this.cache.buffer);
  private matchedLength = 0;

  constructor(container: Bytes) {
    const { vocabulary, known, levels } = unpackLanguageModel(container);
    this.vocabulary = new Vocabulary(vocabulary);
    this.order = levels.length;
    this.checksum = readStoredChecksum(container);
    this.levels = levels;
    this.known = known;
    this.suffixes = levels.map(({ keys, children }, level) =>
      level < 2 ? keys : new Uint32Array(children.sizes.length),
    );
    this.score(NO_CONTEXT, SENTENCE_START);
    this.startState = this.state;
  }

  /** log10 p(word | state), leaving the next state in `state`. Ids past the vocabulary are unknown words. */
  score(state: number, word: number): number {
    const { cache } = this;
    const line = (hashPair(state, word) & (CACHE_LINES - 1)) << 2;
    if (cache[line] !== state + 1 || cache[line + 1] !== word) {
      this.cachedScores[line + 3] = this.lookUpScore(state, word);
      cache[line] = state + 1;
      cache[line + 1] = word;
      cache[line + 2] = this.state;
    }
    this.state = cache[line + 2];
    return this.cachedScores[line + 3];
  }

  /** Scores each of the lower-case `words` given its predecessors. `wholeSentence` appends a score for `</s>`. */
  scoreWords(words: readonly string[], { wholeSentence = true } = {}): WordScore[] {
    const ids = words.map((word) => this.vocabulary.getId(word));
    this.state = wholeSentence ? this.startState : NO_CONTEXT;
    return (wholeSentence ? [...ids, SENTENCE_END] : ids).map((id) => ({
      log10Probability: this.lookUpScore(this.state, id),
      order: this.resolveWordId(id) === UNKNOWN_WORD ? 0 : this.matchedLength,
    }));
  }

  computeLog10Probability(words: readonly string[], scope?: { wholeSentence?: boolean }): number {
    return this.scoreWords(words, scope).reduce((sum, word) => sum + word.log10Probability, 0);
  }

  private resolveWordId(word: number): number {
    return word < this.known.length && this.known[word] === 1 ? word : UNKNOWN_WORD;
  }

  private lookUpScore(state: number, word: number): number {
    const { levels, contexts, suffixes } = this;
    const contextLength = state & LENGTH_MASK;
    for (let level = contextLength - 1, context = state >> LENGTH_BITS; level >= 0; level--) {
      contexts[level] = context;
      if (level > 0) context = suffixes[level][context];
    }

    let node = this.resolveWordId(word);
    let key = node;
    let level = 0;
    this.state = NO_CONTEXT;
    for (; ; level++) {
      const { children, backoffs } = levels[level];
      if (level < this.order - 1 && (children.sizes[node] > 0 || getScore(backoffs, node) !== 0)) {
        this.state = (node << LENGTH_BITS) | (level + 1);
      }
      if (level === contextLength) break;
      const first = getRunStart(children, contexts[level]);
      const child = binarySearch(levels[level + 1].keys, first, first + children.sizes[contexts[level]], key);
      if (child < 0) break;
      if (level > 0 && level + 2 < this.order) suffixes[level + 1][child] = node;
      node = child;
      key = child - first;
    }

    this.matchedLength = level + 1;
    let score = getScore(levels[level].probabilities, node);
    for (; level < contextLength; level++) score += getScore(levels[level].backoffs, contexts[level]);
    return score;
  }
}
