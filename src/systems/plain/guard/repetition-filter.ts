import type { RuleMatch } from '../../../lexicon/conditions.ts';
import type { Replacement } from '../../../lexicon/rule.ts';
import type { Tree } from '../../../syntax/tree.ts';
import { createWordSet } from '../../../text/word-set.ts';

const FUNCTION_WORDS =
  createWordSet(`a an the of to in on at by for from with as into about over up out off down away
  back and or not no be very more most too so that this it than if`);
const LIGHT_VERBS = createWordSet('make take give have do get put go come set keep');
const WINDOW_TOKENS = 4;

const findFirstConjunct = (tree: Tree, index: number) =>
  tree.getRelation(index) === 'conj' ? tree.getHead(index) : index;

/** Strips the commonest endings, so that "use" meets "user" and "help" meets "helpful". */
const stemWord = (word: string) =>
  word.length > 3 ? word.replace(/(?:ers?|ful|ly|ing|ed|e?s|e)$/, '') : word.replace(/e$/, '');

/** The words of a replacement that a reader would notice twice. */
export function getContentStems({ words }: Replacement): string[] {
  const content = words.filter((word) => !FUNCTION_WORDS.has(word));
  const lexical = content.filter((word) => !LIGHT_VERBS.has(word));
  return (lexical.length > 0 ? lexical : content.length > 0 ? content : words.slice(0, 1)).map(stemWord);
}

/** Whether the same word at `other` and at the site would sound like an echo, or make two things into one. */
export function isRepetitionPosition({ tree, rule, head, start, end }: RuleMatch, other: number): boolean {
  if (rule.wordClass === undefined) return other === start - 1 || other === end;
  if (rule.wordClass === 'n' && tree.isNoun(other)) return true;
  const isLinked = tree.getHead(head) === other || tree.getHead(other) === head;
  const areSiblings = findFirstConjunct(tree, head) === findFirstConjunct(tree, other);
  const isAuxiliary = tree.getRelation(other).startsWith('aux');
  return (
    !isAuxiliary &&
    (isLinked || areSiblings || (other >= start - WINDOW_TOKENS && other < end + WINDOW_TOKENS))
  );
}

/** Whether a replacement repeats a word that the sentence already has: "pays as pay", "help and help". */
export function repeatsSentenceWord(match: RuleMatch, replacement: Replacement): boolean {
  const { tree, start, end } = match;
  const stems = getContentStems(replacement);
  return tree.tokens.some(
    (_, index) =>
      (index < start || index >= end) &&
      isRepetitionPosition(match, index) &&
      tree.getLemmas(index).some((lemma) => stems.includes(stemWord(lemma))),
  );
}
