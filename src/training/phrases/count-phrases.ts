import {
  extractSourceSpan,
  extractPair,
  MAX_PHRASE_TOKENS,
  getOrientation,
  type PhraseVisitor,
} from './extract.ts';
import type { AlignedCorpus } from '../alignment/links.ts';
import { sortNgrams } from '../language-model/ngrams.ts';
import { NOOP_PROGRESS, type Progress } from '../progress.ts';
import { GrowableArray, getRowCount } from '../ragged-array.ts';

/** Field offsets of a phrase pair record. Its positions refer to an occurrence with the most frequent alignment. */
export const FIELD = {
  sourceAt: 0,
  sourceLength: 1,
  targetAt: 2,
  targetLength: 3,
  count: 4,
  sourceCount: 5,
  targetCount: 6,
  /** Identifies the source phrase. */
  sourceId: 7,
  /** Six counts: monotone, swap and discontinuous against the previous phrase, then the next. */
  orientations: 8,
} as const;
export const RECORD_SIZE = 14;

export interface PhraseCounts {
  /** Concatenated records. Records of the same source phrase are contiguous. */
  records: Uint32Array;
  /** How many distinct pairs, kept or not, were seen once (index 1), twice, and so on. */
  countsOfCounts: Uint32Array;
  /** How many distinct pairs there were, kept or not. */
  total: number;
}

/** Returns the word ids on `side` of the record at `offset`. */
export function getPhraseWords(
  corpus: AlignedCorpus,
  side: 'source' | 'target',
  records: Uint32Array,
  offset: number,
): number[] {
  const start = records[offset + (side === 'source' ? FIELD.sourceAt : FIELD.targetAt)];
  const end = start + records[offset + (side === 'source' ? FIELD.sourceLength : FIELD.targetLength)];
  const words: number[] = [];
  for (let word = start; word < end; word++) words.push(corpus[side].values[word]);
  return words;
}

/** Whether to store the record at `offset`. */
export type RecordFilter = (records: Uint32Array, offset: number) => boolean;

const COUNTS_TRACKED = 12;

/** Assigns an id to every target phrase, and counts its extractions. */
function countTargets(corpus: AlignedCorpus) {
  let size = 0;
  const byLength = Array.from(
    sortNgrams(corpus.target, corpus.vocabularySize, MAX_PHRASE_TOKENS),
    (sorted) => {
      const first = size;
      size += getRowCount(sorted.occurrences);
      return { first, idAt: sorted.ngramIds };
    },
  );
  const getPhraseId = (offset: number, length: number) =>
    byLength[length - 1].first + byLength[length - 1].idAt[offset];
  const counts = new Uint32Array(size);
  const count: PhraseVisitor = (_start, _length, targetStart, targetLength) =>
    counts[getPhraseId(targetStart, targetLength)]++;
  for (let pair = 0; pair < getRowCount(corpus.source); pair++) extractPair(corpus, pair, count);
  return { idOf: getPhraseId, counts };
}

/** Encodes the links of a phrase pair as a bit mask over its 7 × 7 cells. */
function encodeLinkPattern(
  { source }: AlignedCorpus,
  sourceStart: number,
  sourceLength: number,
  targetStart: number,
): number {
  let pattern = 0;
  for (let offset = sourceStart; offset < sourceStart + sourceLength; offset++) {
    pattern *= 1 << MAX_PHRASE_TOKENS;
    for (let link = source.links.starts[offset]; link < source.links.starts[offset + 1]; link++) {
      pattern += 1 << (source.links.values[link] - targetStart);
    }
  }
  return pattern;
}

/** Collects the pairs of one source phrase. */
class SourcePhraseAccumulator {
  records = new Uint32Array(64 * RECORD_SIZE);
  size = 0;
  private extracted = 0;
  private sourceId = 0;
  private readonly targetIds: number[] = [];
  /** The end offset of each target phrase's record, or 0 if it has none. */
  private readonly recordEnds: Uint32Array;
  /** For records with several occurrences, the count of each link pattern and the maximum count. */
  private readonly patterns = new Map<number, { counts: Map<number, number>; maxCount: number }>();

  constructor(
    private readonly corpus: AlignedCorpus,
    private readonly targets: ReturnType<typeof countTargets>,
  ) {
    this.recordEnds = new Uint32Array(targets.counts.length);
  }

  readonly add: PhraseVisitor = (sourceStart, sourceLength, targetStart, targetLength) => {
    const id = this.targets.idOf(targetStart, targetLength);
    const isNew = this.recordEnds[id] === 0;
    const offset = isNew ? this.allocateRecord(id) : this.recordEnds[id] - RECORD_SIZE;
    const { corpus, records } = this;
    if (isNew || this.updateLinkPatternCounts(offset, sourceStart, targetStart)) {
      records[offset + FIELD.sourceAt] = sourceStart;
      records[offset + FIELD.sourceLength] = sourceLength;
      records[offset + FIELD.targetAt] = targetStart;
      records[offset + FIELD.targetLength] = targetLength;
    }
    const pair = corpus.pairIndices[sourceStart];
    const before = sourceStart - 1;
    const after = sourceStart + sourceLength;
    records[offset + FIELD.orientations + getOrientation(corpus, pair, targetStart - 1, before, after)]++;
    records[
      offset +
        FIELD.orientations +
        3 +
        getOrientation(corpus, pair, targetStart + targetLength, after, before)
    ]++;
    records[offset + FIELD.count]++;
    this.extracted++;
  };

  /** Calls `visit` for each record, then resets the accumulator. */
  flush(visit: (records: Uint32Array, offset: number) => void): void {
    for (let offset = 0; offset < this.size; offset += RECORD_SIZE) {
      this.records[offset + FIELD.sourceCount] = this.extracted;
      this.records[offset + FIELD.sourceId] = this.sourceId;
      this.recordEnds[this.targetIds[offset / RECORD_SIZE]] = 0;
      visit(this.records, offset);
    }
    if (this.patterns.size > 0) this.patterns.clear();
    this.size = this.extracted = 0;
    this.sourceId++;
  }

  private allocateRecord(id: number): number {
    const offset = this.size;
    if (offset === this.records.length) {
      const full = this.records;
      (this.records = new Uint32Array(2 * offset)).set(full);
    }
    for (let field = 0; field < RECORD_SIZE; field++) this.records[offset + field] = 0;
    this.records[offset + FIELD.targetCount] = this.targets.counts[id];
    this.targetIds[offset / RECORD_SIZE] = id;
    this.recordEnds[id] = this.size += RECORD_SIZE;
    return offset;
  }

  /** Counts this occurrence's link pattern, and returns whether it has just become the most frequent. */
  private updateLinkPatternCounts(offset: number, sourceStart: number, targetStart: number): boolean {
    const { corpus, records } = this;
    const length = records[offset + FIELD.sourceLength];
    const pattern = encodeLinkPattern(corpus, sourceStart, length, targetStart);
    let seen = this.patterns.get(offset);
    if (!seen) {
      const storedPattern = encodeLinkPattern(
        corpus,
        records[offset + FIELD.sourceAt],
        length,
        records[offset + FIELD.targetAt],
      );
      if (pattern === storedPattern) return false;
      const maxCount = records[offset + FIELD.count];
      this.patterns.set(offset, (seen = { counts: new Map([[storedPattern, maxCount]]), maxCount }));
    }
    const count = (seen.counts.get(pattern) ?? 0) + 1;
    seen.counts.set(pattern, count);
    if (count <= seen.maxCount) return false;
    seen.maxCount = count;
    return true;
  }
}

/**
 * Counts every phrase pair and its orientations. Source phrases are processed in sorted order, so occurrences are
 * never stored and a pair that `filter` rejects uses no memory.
 */
export function countPhrases(
  corpus: AlignedCorpus,
  filter: RecordFilter = () => true,
  progress: Progress = NOOP_PROGRESS,
): PhraseCounts {
  const accumulator = new SourcePhraseAccumulator(corpus, countTargets(corpus));
  const kept = new GrowableArray();
  const countsOfCounts = new Uint32Array(COUNTS_TRACKED);
  let total = 0;
  const store = (records: Uint32Array, offset: number) => {
    total++;
    if (records[offset + FIELD.count] < COUNTS_TRACKED) countsOfCounts[records[offset + FIELD.count]]++;
    if (filter(records, offset))
      for (let field = 0; field < RECORD_SIZE; field++) kept.push(records[offset + field]);
  };
  let length = 0;
  for (const { occurrences } of sortNgrams(corpus.source, corpus.vocabularySize, MAX_PHRASE_TOKENS)) {
    progress(++length / (MAX_PHRASE_TOKENS + 1));
    const { values: positions, starts } = occurrences;
    const isUnique = new Uint8Array(corpus.source.values.length);
    for (let phrase = 0; phrase < getRowCount(occurrences); phrase++) {
      if (starts[phrase + 1] - starts[phrase] === 1) {
        isUnique[positions[starts[phrase]]] = 1;
        continue;
      }
      for (let index = starts[phrase]; index < starts[phrase + 1]; index++) {
        extractSourceSpan(corpus, positions[index], length, accumulator.add);
      }
      accumulator.flush(store);
    }
    // Most phrases occur once, and are read far faster in the order of the corpus.
    for (let offset = 0; offset < isUnique.length; offset++) {
      if (!isUnique[offset]) continue;
      extractSourceSpan(corpus, offset, length, accumulator.add);
      accumulator.flush(store);
    }
  }
  progress(1);
  return { records: kept.finish(), countsOfCounts, total };
}
