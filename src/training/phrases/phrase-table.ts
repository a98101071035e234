import type { PhrasePair } from '../../models/tables.ts';
import { countPhrases, FIELD, getPhraseWords, RECORD_SIZE, type RecordFilter } from './count-phrases.ts';
import { markLargest } from '../cutoff.ts';
import { isUnlinked, type AlignedCorpus } from '../alignment/links.ts';
import type { Smoothing } from '../options.ts';
import { NOOP_PROGRESS, type Progress } from '../progress.ts';
import { createPhraseScorer } from './score-phrases.ts';

interface PhraseTableOptions {
  /** The vocabulary, by id. A pair with an out-of-vocabulary word is omitted. */
  words: readonly string[];
  /** The maximum number of pairs. Single-word identity pairs are always retained. */
  maxPairs: number;
  smoothing: Smoothing;
  /** Omits a pair whose target starts or ends with an unaligned word, such as "leave → leave at". */
  requiresAlignedEdges?: boolean;
}

/** A pair below this fraction of its source phrase's count is treated as alignment noise. */
const MIN_RELATIVE_FREQUENCY = 0.001;
/** Subtracted from each count, since most singleton pairs never recur. */
const COUNT_DISCOUNT = 0.3;
/** Utility multiplier for a multi-word identity pair, which is mostly redundant with its single-word pairs. */
const IDENTITY_UTILITY = 0.2;
/** Utility multiplier per inserted or deleted word: most are alignment errors at a phrase boundary. */
const LENGTH_CHANGE_UTILITY = 0.75;
/** When the corpus has more than `maxPairs` words, a pair of at least this length must occur twice. */
const LONG_PHRASE = 4;

const areSame = (a: readonly number[], b: readonly number[]) =>
  a.length === b.length && a.every((word, index) => word === b[index]);

const getMaxSideLength = (records: Uint32Array, offset: number) =>
  Math.max(records[offset + FIELD.sourceLength], records[offset + FIELD.targetLength]);

/** Computes the pruning utility of each record. Zero excludes the record. */
function computeUtilities(
  corpus: AlignedCorpus,
  records: Uint32Array,
  { words, requiresAlignedEdges }: PhraseTableOptions,
): Float32Array {
  const isNumber = words.map((word) => /\d/.test(word));
  const isKnown = (word: number) => word < words.length;
  const utilities = new Float32Array(records.length / RECORD_SIZE);
  const identityMask = new Uint8Array(utilities.length);
  for (let row = 0, offset = 0; row < utilities.length; row++, offset += RECORD_SIZE) {
    const [source, target] = [
      getPhraseWords(corpus, 'source', records, offset),
      getPhraseWords(corpus, 'target', records, offset),
    ];
    const count = records[offset + FIELD.count];
    const relativeFrequency = count / records[offset + FIELD.sourceCount];
    const isIdentity = areSame(source, target);
    if (
      !source.every(isKnown) ||
      !target.every(isKnown) ||
      (relativeFrequency < MIN_RELATIVE_FREQUENCY && !isIdentity)
    )
      continue;
    // The two sides often differ in a date or an amount, which is not a simplification.
    if (target.some((word) => isNumber[word] && !source.includes(word))) continue;
    const targetStart = records[offset + FIELD.targetAt];
    const hasUnalignedEdge =
      isUnlinked(corpus.target, targetStart) || isUnlinked(corpus.target, targetStart + target.length - 1);
    if (requiresAlignedEdges && hasUnalignedEdge && !isIdentity) continue;
    identityMask[row] = Number(isIdentity);
    utilities[row] =
      ((count - COUNT_DISCOUNT) * Math.sqrt(relativeFrequency)) / getMaxSideLength(records, offset) ** 2;
    utilities[row] *= LENGTH_CHANGE_UTILITY ** Math.abs(source.length - target.length);
    if (isIdentity) utilities[row] *= source.length > 1 ? IDENTITY_UTILITY : Infinity;
  }
  protectIdentityPairs(records, utilities, identityMask);
  return utilities;
}

/**
 * Raises an identity pair's utility to the maximum for its source phrase, so that it is retained with any
 * substitution.
 */
function protectIdentityPairs(records: Uint32Array, utilities: Float32Array, identityMask: Uint8Array): void {
  const getSourceId = (row: number) => records[row * RECORD_SIZE + FIELD.sourceId];
  for (let start = 0, end = 0; start < utilities.length; start = end) {
    let best = 0;
    for (; end < utilities.length && getSourceId(end) === getSourceId(start); end++)
      best = Math.max(best, utilities[end]);
    for (let row = start; row < end; row++) if (identityMask[row]) utilities[row] = best;
  }
}

/**
 * Creates identity pairs for words that never occur unchanged. Without them the decoder would have to change those
 * words.
 */
function createMissingIdentityPairs(corpus: AlignedCorpus, pairs: readonly PhrasePair[]): PhrasePair[] {
  const missing = new Set<number>();
  for (const { source } of pairs) for (const word of source) missing.add(word);
  for (const { source, target } of pairs)
    if (source.length === 1 && areSame(source, target)) missing.delete(source[0]);
  const counts = new Uint32Array(corpus.vocabularySize);
  for (const word of corpus.source.values) counts[word]++;
  return Array.from(missing, (word) => ({
    source: [word],
    target: [word],
    scores: new Array<number>(4).fill(0.5 / (counts[word] + 1)),
    reordering: [0.6, 0.2, 0.2, 0.6, 0.2, 0.2],
    alignment: [0, 0],
    counts: { pair: 0, source: counts[word], target: 0 },
  }));
}

/** Extracts, prunes and scores the phrase pairs. `extracted` is how many there were before pruning. */
export function trainPhraseTable(
  corpus: AlignedCorpus,
  options: PhraseTableOptions,
  progress: Progress = NOOP_PROGRESS,
): { pairs: PhrasePair[]; extracted: number } {
  const { maxPairs, smoothing } = options;
  const isLargeCorpus = corpus.source.values.length > maxPairs;
  const isCandidate: RecordFilter = (records, offset) =>
    !isLargeCorpus || records[offset + FIELD.count] > 1 || getMaxSideLength(records, offset) < LONG_PHRASE;
  const counts = countPhrases(corpus, isCandidate, (fraction) => progress(0.8 * fraction));
  const utilities = computeUtilities(corpus, counts.records, options);
  const [kept] = markLargest([utilities], maxPairs);
  const score = createPhraseScorer(corpus, counts, smoothing);
  const pairs: PhrasePair[] = [];
  for (let row = 0; row < kept.length; row++) {
    if (kept[row] || utilities[row] === Infinity) pairs.push(score(row * RECORD_SIZE));
  }
  progress(1);
  return { pairs: pairs.concat(createMissingIdentityPairs(corpus, pairs)), extracted: counts.total };
}
