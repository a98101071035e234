import type { CompiledLexicon } from '../../lexicon/lexicon.ts';
import { FORM_TAGS, type Replacement, type Rule } from '../../lexicon/rule.ts';
import { EMPTY_PHRASE, MAX_TARGET_WORDS, type PhraseTable } from '../../models/phrase-table.ts';
import type { Vocabulary } from '../../models/vocabulary.ts';
import { inflect } from '../../syntax/inflect.ts';

export interface LearnedPair {
  source: string[];
  target: string[];
  /** p(target | source). */
  probability: number;
  count: number;
}

const TARGET_GIVEN_SOURCE = 2;

/** Returns every pair of `table` whose source and target differ. */
export function listLearnedPairs(table: PhraseTable, vocabulary: Vocabulary): LearnedPair[] {
  const pairs: LearnedPair[] = [];
  const buffer = new Int32Array(MAX_TARGET_WORDS);
  const getWords = (ids: Iterable<number>) => Array.from(ids, (id) => vocabulary.getWord(id));
  const visit = (phrase: number, ids: number[]) => {
    const first = table.getFirstPair(phrase);
    for (let pair = first; pair < first + table.getPairCount(phrase); pair++) {
      const target = buffer.subarray(0, table.readTarget(pair, ids, 0, buffer));
      if (target.length === ids.length && target.every((id, index) => id === ids[index])) continue;
      const probability = Math.exp(table.getScore(pair, TARGET_GIVEN_SOURCE));
      pairs.push({
        source: getWords(ids),
        target: getWords(target),
        probability,
        count: table.getTrainingCount(pair),
      });
    }
    for (const word of table.getNextWords(phrase)) visit(table.extend(phrase, word), [...ids, word]);
  };
  visit(EMPTY_PHRASE, []);
  return pairs;
}

/** Whether a pair is a substitution, rather than an insertion, a deletion or a shorter pair with context. */
export const isSubstitution = ({ source, target }: LearnedPair): boolean =>
  [...source, ...target].every((word) => /^[a-z][a-z-]*$/.test(word)) &&
  source[0] !== target[0] &&
  source.at(-1) !== target.at(-1) &&
  source.some((word) => word.length > 3 && !target.includes(word));

/** Gives each replacement the highest probability that the translation model has for any of its forms. */
export function addTranslationProbabilities(
  facts: CompiledLexicon,
  pairs: readonly LearnedPair[],
): CompiledLexicon {
  const getPairKey = (source: string[], target: string[]) => `${source.join(' ')}\t${target.join(' ')}`;
  const probabilities = new Map(
    pairs.map(({ source, target, probability }) => [getPairKey(source, target), probability]),
  );
  const scoreReplacement = ({ pattern, head, wordClass }: Rule, replacement: Replacement): Replacement => {
    const source = pattern.map(({ words }) => words[0]);
    const inflectAt = (words: string[], position: number, tag: string) =>
      words.map((word, index) => (index === position ? inflect(word, tag) : word));
    const found = FORM_TAGS[wordClass ?? 'r'].map(
      (tag) =>
        probabilities.get(
          getPairKey(inflectAt(source, head, tag), inflectAt(replacement.words, replacement.head, tag)),
        ) ?? 0,
    );
    const learned = Math.round(Math.max(...found) * 100) / 100;
    return learned > 0 ? { ...replacement, translationProbability: learned } : replacement;
  };
  return {
    ...facts,
    rules: facts.rules.map((rule) => ({
      ...rule,
      replacements: rule.replacements.map((replacement) => scoreReplacement(rule, replacement)),
    })),
  };
}
