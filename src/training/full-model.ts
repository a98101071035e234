import { EXACT_LANGUAGE } from '../models/pack-language-model.ts';
import { EXACT_PHRASES } from '../models/pack-phrase-table.ts';
import { PairIndex } from '../models/pair-index.ts';
import { ROOT } from '../models/trie-layout.ts';
import { UNTUNED_WEIGHTS } from '../systems/pbmt-r/features.ts';
import { getTokenKeys } from '../text/tokens.ts';
import { alignCorpus } from './alignment/align.ts';
import { encodeCorpus } from './corpus/corpus.ts';
import { countPhrases, getPhraseWords, RECORD_SIZE } from './phrases/count-phrases.ts';
import { MAX_PHRASE_TOKENS } from './phrases/extract.ts';
import { filterPairs } from './corpus/filter.ts';
import { trainLanguageModel } from './language-model/language-model.ts';
import { linkCorpus } from './alignment/links.ts';
import { DEFAULT_OPTIONS } from './options.ts';
import { createPhraseScorer } from './phrases/score-phrases.ts';
import { packModel, type TrainingData } from './train.ts';
import type { PackedModel } from '../models/trained-model.ts';

/** Returns a predicate for whether a phrase occurs in any of `sentences`. */
function createPhraseMatcher(sentences: readonly string[], words: readonly string[]) {
  const ids = new Map(words.map((word, id) => [word, id]));
  const trie = new PairIndex();
  for (const sentence of sentences) {
    const row = getTokenKeys(sentence).map((key) => ids.get(key) ?? words.length);
    row.forEach((_, start) =>
      row.slice(start, start + MAX_PHRASE_TOKENS).reduce((node, word) => trie.add(node, word), ROOT),
    );
  }
  return (phrase: readonly number[]) => {
    let node = ROOT;
    return phrase.every((word) => (node = trie.find(node, word)) >= 0);
  };
}

/**
 * Trains the unpruned, unquantised model, the baseline for measuring the loss from both. To fit in memory, its
 * phrase table has only the pairs that `sentences` can use.
 */
export function trainFullModel(data: TrainingData, sentences: readonly string[]): PackedModel {
  const { order, smoothing } = DEFAULT_OPTIONS;
  const { words, casings, text, ...corpus } = encodeCorpus(data.pairs, data.texts);
  const filtered = filterPairs(corpus.pairs).pairs;
  const aligned = linkCorpus(filtered, alignCorpus(filtered).symmetric);
  const isNeeded = createPhraseMatcher(sentences, words);
  const counts = countPhrases(aligned, (records, offset) =>
    isNeeded(getPhraseWords(aligned, 'source', records, offset)),
  );
  const score = createPhraseScorer(aligned, counts, smoothing);
  const pairs = Array.from({ length: counts.records.length / RECORD_SIZE }, (_, row) =>
    score(row * RECORD_SIZE),
  );
  const ngrams = trainLanguageModel([text, filtered.target], {
    vocabularySize: words.length,
    order,
    maxNgrams: Infinity,
  });
  return packModel(
    { words, casings, ngrams, pairs, weights: UNTUNED_WEIGHTS },
    EXACT_LANGUAGE,
    EXACT_PHRASES,
  );
}
