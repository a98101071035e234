import { countSyllables } from '../../../metrics/syllables.ts';
import type { Grammar } from '../../../systems/baselines/qg-ilp/grammar.ts';
import { isWord } from '../../../systems/baselines/qg-ilp/program.ts';
import { Counts } from '../../../systems/baselines/trees/counts.ts';
import { AlignedTrees } from '../trees/aligned-trees.ts';
import type { ParsedPair } from '../trees/parse-pairs.ts';
import { countSubstitutions, MIN_SUBSTITUTION_COUNT } from '../trees/substitutions.ts';
import { countSplitRules, countSyntacticRules } from './rules.ts';

/** Initial weights for tuning, in the order of the feature names. */
const UNTUNED_WEIGHTS = [1, 0.7, 2.5, -0.4, 0.25, 0.5];

/** A rule with a lower probability given its left-hand side is treated as alignment noise. */
const MIN_PROBABILITY = 0.02;

function computeReadabilityTargets(pairs: readonly ParsedPair[]) {
  const wordCounts = new Map<string, number>();
  const sentences = pairs.flatMap(({ targets }) => targets);
  for (const { keys } of sentences)
    for (const key of keys) wordCounts.set(key, (wordCounts.get(key) ?? 0) + 1);
  let [words, syllables] = [0, 0];
  for (const [key, count] of wordCounts) {
    if (!isWord(key)) continue;
    words += count;
    syllables += count * countSyllables(key);
  }
  return { wordsPerSentence: words / sentences.length, syllablesPerWord: syllables / words };
}

/** Induces the three kinds of rule from aligned trees. */
export function trainQgIlp(pairs: readonly ParsedPair[]): Grammar {
  const tables = { syntactic: new Counts(), lexical: countSubstitutions(pairs), split: new Counts() };
  for (const pair of pairs) {
    const trees = new AlignedTrees(pair);
    countSplitRules(trees, tables.split);
    if (!trees.isSplit) countSyntacticRules(trees, pair, tables.syntactic);
  }
  for (const table of Object.values(tables)) table.prune(MIN_SUBSTITUTION_COUNT, MIN_PROBABILITY);
  return { tables, facts: { ...computeReadabilityTargets(pairs), weights: UNTUNED_WEIGHTS } };
}
