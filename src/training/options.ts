export const SMOOTHINGS = ['good-turing', 'none'] as const;
export type Smoothing = (typeof SMOOTHINGS)[number];

/** A model of at most this many usable pairs is small: most of its ten best outputs are garbled. */
export const MAX_SMALL_MODEL_PAIRS = 20_000;

/** The limits are those of the shipped model. */
export const DEFAULT_OPTIONS = {
  order: 5,
  maxWords: 65_535,
  maxNgrams: 1_200_000,
  maxPairs: 850_000,
  smoothing: 'good-turing' as Smoothing,
  rounds: 5,
  /** Minimum BLEU, as a fraction of the BLEU of unchanged input. */
  bleuFloor: 0.85,
  /** Trains a small model as a large one: with no extra pruning, and no limit on the reranker. */
  unguarded: false,
};

export type TrainingOptions = typeof DEFAULT_OPTIONS;
