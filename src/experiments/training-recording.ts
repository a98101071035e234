import type { PhrasePair } from '../models/tables.ts';
import type { Iteration } from '../training/alignment/align.ts';
import { listPhrasePairs } from '../training/phrases/extract.ts';
import type { FilteredPairs } from '../training/corpus/filter.ts';
import { areLinked } from '../training/alignment/links.ts';
import type { AlignmentMatrix } from '../training/alignment/model1.ts';
import type { SentencePair } from '../training/corpus/pairs.ts';
import type { StageProgress } from '../training/progress.ts';
import { getRow } from '../training/ragged-array.ts';
import { train, type Stage } from '../training/train.ts';

/** Link probabilities exist only during an iteration, so the recorded pairs are selected in advance. */
export const MAX_RECORDED_PAIRS = 500;
/** The maximum number of words per side that a screen can display legibly. */
const MAX_LEGIBLE_WORDS = 16;
const MAX_REWRITES = 50;

/** The training trace of one sentence pair. Every matrix has a row per target word. */
export interface RecordedPair {
  /** Zero-based index in the input. */
  row: number;
  source: string[];
  target: string[];
  /** Link probabilities in each round. */
  rounds: AlignmentMatrix[];
  links: boolean[][];
  /**
   * Source start and end, then target start and end, of each phrase pair. Objects are slow to clone between
   * threads.
   */
  phrases: Uint8Array;
}

export type Round = Pick<Iteration, 'model' | 'perplexity'>;

/** What the Train page shows of one run. */
export interface Recording {
  used: number;
  dropped: FilteredPairs['dropped'];
  rounds: Round[];
  recordedPairs: RecordedPair[];
  /** The frequent and likely phrase pairs whose sides differ at both ends, commonest first. */
  rewrites: { source: string; target: string }[];
  ngramCount: number;
}

/** The first pairs that are short enough to read, and then the shortest of the rest. */
function selectPairsToRecord({ pairs, rows }: FilteredPairs): number[] {
  const lengths = rows.map((_, pair) =>
    Math.max(MAX_LEGIBLE_WORDS, getRow(pairs.source, pair).length, getRow(pairs.target, pair).length),
  );
  return [...rows.keys()].sort((a, b) => lengths[a] - lengths[b]).slice(0, MAX_RECORDED_PAIRS);
}

function findCommonRewrites(pairs: readonly PhrasePair[], words: readonly string[]): Recording['rewrites'] {
  const joinWords = (ids: readonly number[]) => ids.map((id) => words[id]).join(' ');
  const hasLetter = words.map((word) => /\p{L}/u.test(word));
  const isRewrite = ({ source, target }: PhrasePair) =>
    source[0] !== target[0] &&
    source.at(-1) !== target.at(-1) &&
    hasLetter[source[0]] &&
    hasLetter[target[0]];
  const computeRank = ({ counts }: PhrasePair) => counts.pair ** 2 / counts.source;
  return pairs
    .filter(isRewrite)
    .sort((a, b) => computeRank(b) - computeRank(a))
    .slice(0, MAX_REWRITES)
    .sort((a, b) => b.counts.pair - a.counts.pair)
    .map(({ source, target }) => ({ source: joinWords(source), target: joinWords(target) }));
}

/** Trains with the command line's defaults, and records the intermediate results. */
export async function recordTraining(pairs: readonly SentencePair[], onProgress?: StageProgress<Stage>) {
  const recordedPairs = new Map<number, RecordedPair>();
  const rounds: Round[] = [];
  let dropped = { length: 0, repeated: 0, unrelated: 0 };

  const { tables, packed, used } = await train({ pairs }, undefined, {
    onProgress,
    onFiltered(filtered, { words }) {
      dropped = filtered.dropped;
      for (const pair of selectPairsToRecord(filtered)) {
        const [source, target] = [filtered.pairs.source, filtered.pairs.target].map((side) =>
          Array.from(getRow(side, pair), (id) => words[id]),
        );
        recordedPairs.set(pair, {
          row: filtered.rows[pair],
          source,
          target,
          rounds: [],
          links: [],
          phrases: new Uint8Array(),
        });
      }
    },
    onIteration({ direction, model, perplexity, getLinkProbabilities }) {
      if (direction !== 'forward') return;
      rounds.push({ model, perplexity });
      for (const [pair, recordedPair] of recordedPairs) recordedPair.rounds.push(getLinkProbabilities(pair));
    },
    onAligned(corpus) {
      for (const [pair, recordedPair] of recordedPairs) {
        const [sourceStart, targetStart] = [corpus.source.starts[pair], corpus.target.starts[pair]];
        recordedPair.links = recordedPair.target.map((_, row) =>
          recordedPair.source.map((_, column) =>
            areLinked(corpus.target, targetStart + row, sourceStart + column),
          ),
        );
        recordedPair.phrases = Uint8Array.from(
          listPhrasePairs(corpus, pair).flatMap(({ source, target }) => [
            source.start,
            source.end,
            target.start,
            target.end,
          ]),
        );
      }
    },
  });

  const recording: Recording = {
    used,
    dropped,
    rounds,
    recordedPairs: [...recordedPairs.values()].sort((a, b) => a.row - b.row),
    rewrites: findCommonRewrites(tables.pairs, tables.words),
    ngramCount: tables.ngrams.reduce((sum, { log10Probabilities }) => sum + log10Probabilities.length, 0),
  };
  return { packed, recording };
}
