/*
 * The unpacked tables that training and the Moses and ARPA readers produce, and that packing consumes.
 * Words are ids: indexes into one list of lower-case words that starts with `SPECIAL_WORDS`.
 */
export const SPECIAL_WORDS = ['<unk>', '<s>', '</s>'] as const;
export const UNKNOWN_WORD = 0;
export const SENTENCE_START = 1;
export const SENTENCE_END = 2;

/** All n-grams of one length. A list of these, unigrams first, is a back-off language model. */
export interface NgramTable {
  /** The word ids of all n-grams, concatenated, each in text order. */
  words: Uint32Array;
  log10Probabilities: Float32Array;
  /** Zero where an n-gram is the context of no longer one. */
  log10Backoffs: Float32Array;
}

export interface PhrasePair {
  source: readonly number[];
  target: readonly number[];
  /** Probabilities in Moses's order: p(source|target), lex(source|target), p(target|source), lex(target|source). */
  scores: readonly number[];
  /** Probabilities of monotone, swap and discontinuous, against the previous phrase and then the next. */
  reordering: readonly number[];
  /** The alignment links as a flat array of (source, target) positions. */
  alignment: readonly number[];
  counts: { pair: number; source: number; target: number };
}
