import { nestColumns, getRunStart, getScore } from '../../src/models/columns.ts';
import { openContainer, type Bytes, type NumberArray } from '../../src/models/container.ts';
import { LANGUAGE_KIND, type PackedLanguageModel } from '../../src/models/language-model.ts';
import {
  EMPTY_PHRASE,
  MAX_TARGET_WORDS,
  PHRASE_SCORE_COUNT,
  REORDERING_SCORE_COUNT,
  type PhraseTable,
} from '../../src/models/phrase-table.ts';
import type { NgramTable, PhrasePair } from '../../src/models/tables.ts';

/** The n-grams in a `language.bin`. `Level` explains the keys. */
export function unpackNgrams(container: Bytes): NgramTable[] {
  const { arrays } = openContainer<unknown, Record<string, NumberArray>>(container, LANGUAGE_KIND);
  const { levels } = nestColumns<PackedLanguageModel>(arrays);
  let words = Uint32Array.from(levels[0].probabilities.codes.keys());
  let suffixes = new Uint32Array();
  return levels.map(({ keys, probabilities, backoffs }, level) => {
    if (level > 0) {
      const shorter = { words, suffixes };
      words = new Uint32Array(keys.length * (level + 1));
      suffixes = new Uint32Array(keys.length);
      let node = 0;
      levels[level - 1].children.sizes.forEach((children: number, context: number) => {
        const firstSuffix =
          level > 1 ? getRunStart(levels[level - 2].children, shorter.suffixes[context]) : 0;
        for (const end = node + children; node < end; node++) {
          const suffix = (suffixes[node] = firstSuffix + keys[node]);
          words[node * (level + 1)] = shorter.words[context * level];
          words.set(shorter.words.subarray(suffix * level, (suffix + 1) * level), node * (level + 1) + 1);
        }
      });
    }
    const [log10Probabilities, log10Backoffs] = [probabilities, backoffs].map((scores) =>
      Float32Array.from(scores.codes, (_, node) => getScore(scores, node)),
    );
    return { words, log10Probabilities, log10Backoffs };
  });
}

/** The pairs whose source occurs in any of `sentences`. */
export function unpackPairs(table: PhraseTable, sentences: readonly number[][]): PhrasePair[] {
  const pairs = new Map<number, PhrasePair>();
  const target = new Int32Array(MAX_TARGET_WORDS);
  const read = (pair: number, source: number[]): PhrasePair => ({
    source,
    target: [...target.subarray(0, table.readTarget(pair, source, 0, target))],
    scores: Array.from({ length: PHRASE_SCORE_COUNT }, (_, index) => Math.exp(table.getScore(pair, index))),
    reordering: Array.from({ length: REORDERING_SCORE_COUNT }, (_, index) =>
      Math.exp(table.getReorderingScore(pair, index)),
    ),
    alignment: table.getAlignment(pair),
    // A packed table does not keep the counts of each side, and no decoder reads them.
    counts: { pair: table.getTrainingCount(pair), source: 0, target: 0 },
  });
  for (const words of sentences) {
    for (let start = 0; start < words.length; start++) {
      for (let end = start + 1, phrase = EMPTY_PHRASE; end <= words.length; end++) {
        if ((phrase = table.extend(phrase, words[end - 1])) < 0) break;
        for (
          let pair = table.getFirstPair(phrase), last = pair + table.getPairCount(phrase);
          pair < last;
          pair++
        ) {
          if (!pairs.has(pair)) pairs.set(pair, read(pair, words.slice(start, end)));
        }
      }
    }
  }
  return [...pairs.values()];
}
