import { deduplicateRows, flattenColumns, toNarrowestArray, packRuns, packScores } from './columns.ts';
import { ModelError, openContainer, packContainer, type Bytes, type NumberArray } from './container.ts';
import type { LanguageModel } from './language-model.ts';
import { PairIndex } from './pair-index.ts';
import {
  MAX_TARGET_WORDS,
  NEW_WORD,
  PHRASE_KIND,
  PHRASE_SCORE_COUNT,
  REORDERING_SCORE_COUNT,
  type PackedPhraseTable,
  type PhraseMetadata,
} from './phrase-table.ts';
import type { PhrasePair } from './tables.ts';
import { computeTrieLayout, ROOT } from './trie-layout.ts';

interface PhraseTables extends Omit<PhraseMetadata, 'languageChecksum'> {
  /** In any order, with the word ids of `language`. */
  pairs: Iterable<PhrasePair>;
  language: LanguageModel;
}

/** Quantisation steps in natural-log units. Zero disables quantisation. */
export interface PhraseQuantisationSteps {
  score: number;
  reordering: number;
}

export const PHRASE_STEPS: PhraseQuantisationSteps = { score: 0.25, reordering: 0.5 };
export const EXACT_PHRASES: PhraseQuantisationSteps = { score: 0, reordering: 0 };

const TARGET_GIVEN_SOURCE = 2;

/** The natural logarithm, floored at -100 as in Moses so that a `probability` of zero gives a finite value. */
const computeFlooredLog = (probability: number) => Math.max(Math.log(probability), -100);

function buildShape({ source, target, alignment }: PhrasePair): number[] {
  if (target.length > MAX_TARGET_WORDS)
    throw new ModelError(`A phrase may have ${MAX_TARGET_WORDS} words at most.`);
  const shape = [target.length];
  target.forEach((word, index) => {
    const sourceIndex = source[index] === word ? index : source.indexOf(word);
    shape.push(sourceIndex < 0 ? NEW_WORD : sourceIndex + 1);
  });
  for (const position of alignment) shape.push(position);
  return shape;
}

function packTargets(pairs: readonly PhrasePair[], order: readonly number[]) {
  const newWords: number[] = [];
  const newWordCounts = new Uint32Array(order.length);
  const { ids, rows } = deduplicateRows(order.length, (row) => {
    const pair = pairs[order[row]];
    const shape = buildShape(pair);
    for (let index = 0; index < pair.target.length; index++) {
      if (shape[1 + index] !== NEW_WORD) continue;
      newWords.push(pair.target[index]);
      newWordCounts[row]++;
    }
    return shape;
  });
  const shapeStarts = [0];
  rows.forEach((row, id) => shapeStarts.push(shapeStarts[id] + row.length));
  return {
    shapeIds: ids,
    shapes: toNarrowestArray(rows.flat()),
    shapeStarts: toNarrowestArray(shapeStarts),
    newWords: toNarrowestArray(newWords),
    newWordRuns: packRuns(newWordCounts),
  };
}

function packReorderings(scores: Float32Array, step: number) {
  const { codes, codebook } = packScores(scores, step);
  const { ids, rows } = deduplicateRows(scores.length / REORDERING_SCORE_COUNT, (row) =>
    codes.subarray(row * REORDERING_SCORE_COUNT, (row + 1) * REORDERING_SCORE_COUNT),
  );
  return { reorderingIds: ids, reorderings: { codes: toNarrowestArray(rows.flat()), codebook } };
}

/** Builds the source-phrase trie and sorts `pairs` in trie order, then by descending p(target|source). */
function sortPairsBySource(pairs: readonly PhrasePair[]) {
  const trie = new PairIndex();
  const nodeByPair = pairs.map(({ source }) => source.reduce((parent, word) => trie.add(parent, word), ROOT));
  const layout = computeTrieLayout(trie);
  const nodes = [ROOT, ...layout.order];
  const indexByNode = new Uint32Array(nodes.length);
  nodes.forEach((node, nodeIndex) => (indexByNode[node - ROOT] = nodeIndex));
  const nodeIndices = nodeByPair.map((node) => indexByNode[node - ROOT]);
  const pairCounts = new Uint32Array(nodes.length);
  for (const nodeIndex of nodeIndices) pairCounts[nodeIndex]++;
  const likelihoods = pairs.map(({ scores }) => scores[TARGET_GIVEN_SOURCE]);
  return {
    sources: {
      words: toNarrowestArray(layout.order.map((node) => trie.seconds[node])),
      children: packRuns(nodes.map(layout.getChildCount)),
      pairs: packRuns(pairCounts),
    },
    order: pairs
      .map((_, index) => index)
      .sort((a, b) => nodeIndices[a] - nodeIndices[b] || likelihoods[b] - likelihoods[a]),
  };
}

/** Reads `pairs` once in memory order, which is several times as fast as reading them in `order`. */
function buildNumericColumns(pairs: readonly PhrasePair[], order: readonly number[]) {
  const rowByPair = new Uint32Array(pairs.length);
  order.forEach((pair, row) => (rowByPair[pair] = row));
  const scores = Array.from({ length: PHRASE_SCORE_COUNT }, () => new Float32Array(pairs.length));
  const reorderings = new Float32Array(pairs.length * REORDERING_SCORE_COUNT);
  const counts = new Uint32Array(pairs.length);
  pairs.forEach((pair, index) => {
    const row = rowByPair[index];
    for (let index = 0; index < PHRASE_SCORE_COUNT; index++)
      scores[index][row] = computeFlooredLog(pair.scores[index]);
    for (let index = 0; index < pair.reordering.length; index++)
      reorderings[row * REORDERING_SCORE_COUNT + index] = computeFlooredLog(pair.reordering[index]);
    counts[row] = Math.round(pair.counts.pair);
  });
  return { scores, reorderings, counts };
}

/** The container for `pbmt-r.bin`. A pair with no reordering scores gets zeros, as in Moses. */
export function packPhraseTable(tables: PhraseTables, steps: PhraseQuantisationSteps = PHRASE_STEPS): Bytes {
  const pairs = [...tables.pairs];
  const { sources, order } = sortPairsBySource(pairs);
  const { scores, reorderings, counts } = buildNumericColumns(pairs, order);
  const packed: PackedPhraseTable = {
    ...sources,
    ...packTargets(pairs, order),
    scores: scores.map((column) => packScores(column, steps.score)),
    counts: toNarrowestArray(counts),
    ...packReorderings(reorderings, steps.reordering),
  };
  const { language, weights, commonWords, rerankMargin } = tables;
  const facts: PhraseMetadata = { languageChecksum: language.checksum, weights, commonWords, rerankMargin };
  return packContainer({ kind: PHRASE_KIND, facts, arrays: flattenColumns(packed) });
}

/** Returns a copy of the phrase table `container`, with `changes` applied to its metadata. */
export function replacePhraseMetadata(container: Bytes, changes: Partial<PhraseMetadata>): Bytes {
  const { facts, arrays } = openContainer<PhraseMetadata, Record<string, NumberArray>>(
    container,
    PHRASE_KIND,
  );
  return packContainer({ kind: PHRASE_KIND, facts: { ...facts, ...changes }, arrays });
}
