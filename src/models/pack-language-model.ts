import { flattenColumns, toNarrowestArray, packRuns, packScores } from './columns.ts';
import { packContainer, type Bytes } from './container.ts';
import { LANGUAGE_KIND, type TrieLevel, type PackedLanguageModel } from './language-model.ts';
import { PairIndex } from './pair-index.ts';
import { UNKNOWN_WORD, type NgramTable } from './tables.ts';
import { computeTrieLayout, ROOT } from './trie-layout.ts';
import { packVocabulary } from './vocabulary.ts';

export interface LanguageTables {
  /** Lower-case, starting with `SPECIAL_WORDS`. The file is smallest in descending order of frequency. */
  words: readonly string[];
  /** A `CASING` for each word. */
  casings?: ArrayLike<number>;
  /** Unigrams first. A word with no unigram is scored as the unknown word. */
  ngrams: readonly NgramTable[];
}

/** Quantisation steps in log10 units. Zero disables quantisation. */
export interface LanguageQuantisationSteps {
  probability: number;
  backoff: number;
}

const LANGUAGE_STEPS: LanguageQuantisationSteps = { probability: 0.125, backoff: 0.125 };
export const EXACT_LANGUAGE: LanguageQuantisationSteps = { probability: 0, backoff: 0 };

/** KenLM's score for `<unk>` in a model that has no entry for it. */
const UNKNOWN_LOG10_PROBABILITY = -100;

/** Builds a trie of the n-grams, and restores each pruned prefix or suffix with its backed-off score. */
function buildTrie({ words, ngrams }: LanguageTables) {
  const trie = new PairIndex();
  const probabilities = words.map(() => UNKNOWN_LOG10_PROBABILITY);
  const backoffs = words.map(() => 0);
  const suffixes = words.map(() => ROOT);
  words.forEach((_, word) => trie.add(ROOT, word));

  const findOrAddNode = (context: number, word: number): number => {
    const existingNode = trie.find(context, word);
    if (existingNode >= 0) return existingNode;
    const suffix = findOrAddNode(suffixes[context], word);
    suffixes.push(suffix);
    probabilities.push(backoffs[context] + probabilities[suffix]);
    backoffs.push(0);
    return trie.add(context, word);
  };
  ngrams.forEach((table, level) => {
    table.log10Probabilities.forEach((probability, row) => {
      let node = ROOT;
      for (let index = 0; index <= level; index++)
        node = findOrAddNode(node, table.words[row * (level + 1) + index]);
      probabilities[node] = probability;
      backoffs[node] = table.log10Backoffs[row] ?? 0;
    });
  });
  return { trie, probabilities, backoffs, suffixes };
}

/** The container for `language.bin`. */
export function packLanguageModel(
  tables: LanguageTables,
  steps: LanguageQuantisationSteps = LANGUAGE_STEPS,
): Bytes {
  const { trie, probabilities, backoffs, suffixes } = buildTrie(tables);
  const { order, getChildCount, rank } = computeTrieLayout(trie);
  const known = new Uint8Array(tables.words.length);
  for (const word of [UNKNOWN_WORD, ...tables.ngrams[0].words]) known[word] = 1;

  let start = 0;
  let size = tables.words.length;
  const levels = tables.ngrams.map((_, level): TrieLevel => {
    const nodes = order.subarray(start, start + size);
    const contexts = level < tables.ngrams.length - 1 ? nodes : new Uint32Array();
    const childCounts = contexts.map(getChildCount);
    const gatherColumn = (columnNodes: Uint32Array, values: number[]) =>
      Float32Array.from(columnNodes, (node) => values[node]);
    start += size;
    size = childCounts.reduce((sum, count) => sum + count, 0);
    return {
      keys: toNarrowestArray(level === 0 ? [] : nodes.map((node) => rank[suffixes[node]])),
      probabilities: packScores(gatherColumn(nodes, probabilities), steps.probability),
      backoffs: packScores(gatherColumn(contexts, backoffs), steps.backoff),
      children: packRuns(childCounts),
    };
  });
  const packed: PackedLanguageModel = {
    vocabulary: packVocabulary(tables.words, tables.casings),
    known,
    levels,
  };
  return packContainer({ kind: LANGUAGE_KIND, facts: {}, arrays: flattenColumns(packed) });
}
