import type { OptionTable } from '../../decoder/options.ts';
import {
  EMPTY_PHRASE,
  MAX_TARGET_WORDS,
  REORDERING_SCORE_COUNT,
  type PhraseTable,
} from '../../models/phrase-table.ts';

/** The tag of an option that copies a word with no phrase-table entry. Any other tag is a pair index. */
const COPIED = -1;

const COPY_FEATURES = Float64Array.of(0, 0, 0, 0, -100);
const features = new Float64Array(COPY_FEATURES.length);
const reordering = new Float64Array(REORDERING_SCORE_COUNT);
const target = new Int32Array(MAX_TARGET_WORDS);
const targetsByLength = Array.from({ length: MAX_TARGET_WORDS + 1 }, (_, length) =>
  target.subarray(0, length),
);

/** Fills `options` with every pair that matches a span of `words`. No span crosses a wall. */
export function collectOptions(
  options: OptionTable,
  table: PhraseTable,
  words: readonly number[],
  afterWall: readonly boolean[] = [],
): void {
  options.reset(words.length, afterWall);
  for (let start = 0; start < words.length; start++) {
    let phrase = table.extend(EMPTY_PHRASE, words[start]);
    if (phrase < 0 || table.getPairCount(phrase) === 0) {
      target[0] = words[start];
      options.add(start, start + 1, targetsByLength[1], COPY_FEATURES, COPIED);
    }
    for (let end = start + 1; phrase >= 0; end++) {
      for (
        let pair = table.getFirstPair(phrase), last = pair + table.getPairCount(phrase);
        pair < last;
        pair++
      ) {
        table.readScores(pair, features, reordering);
        const length = table.readTarget(pair, words, start, target);
        options.add(start, end, targetsByLength[length], features, pair, reordering);
      }
      phrase = end < words.length && !afterWall[end] ? table.extend(phrase, words[end]) : -1;
    }
  }
}
