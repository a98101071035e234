import { Counts } from '../../../systems/baselines/trees/counts.ts';
import { collectPhrases } from '../../../systems/baselines/trees/phrases.ts';
import { getSubstitutionKey } from '../../../systems/baselines/trees/substitution-key.ts';
import { AlignedTrees } from './aligned-trees.ts';
import type { ParsedPair } from './parse-pairs.ts';

/** A substitution with a lower count is as likely to be an alignment error. */
export const MIN_SUBSTITUTION_COUNT = 3;

/** Substituting these changes reference, tense or polarity, and the corpus does so only because of context. */
const FUNCTION_WORD = /^(?:PRP\$?|DT|CC|MD|TO|W\w+) \S+$|^VB\w? (?:is|are|was|were|has|have|had)$/;

/** Counts the substitutions of words and short phrases. A row's total is how often its phrase was not dropped. */
export function countSubstitutions(pairs: readonly ParsedPair[]): Counts {
  const counts = new Counts();
  for (const pair of pairs) {
    const trees = new AlignedTrees(pair);
    for (const phrase of collectPhrases(trees.root)) {
      const substitutionKey = getSubstitutionKey(trees.source, phrase);
      if (
        substitutionKey &&
        trees.targetLinks[phrase.head].length > 0 &&
        !FUNCTION_WORD.test(substitutionKey)
      )
        counts.add(substitutionKey, trees.getSubstitute(phrase));
    }
  }
  return counts.prune(MIN_SUBSTITUTION_COUNT);
}
