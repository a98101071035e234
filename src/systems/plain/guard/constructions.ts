import type { RuleMatch } from '../../../lexicon/conditions.ts';
import { NONE } from '../../../syntax/tree.ts';
import { createWordSet } from '../../../text/word-set.ts';

/** A test for a construction in which `words` would not keep the grammar or the meaning of the match. */
type ConstructionTest = (match: RuleMatch, words: readonly string[]) => boolean;

/** These are conjunctions as well as prepositions, so the phrase after them may be read as a clause. */
const AMBIGUOUS_PREPOSITIONS = createWordSet('before after until since');
/** Nouns that are mostly verbs, and that read as a bare verb without a determiner: "before buy". */
const VERB_LIKE_NOUNS = createWordSet(
  'buy leave try start end change move look stay need help ask show drop rise fall cut',
);
const LIGHT_PREPOSITIONS = createWordSet('at on in by of to without');
/** These nouns need a determiner in the singular, although the formal nouns that they replace do not. */
const COUNT_NOUNS = createWordSet(
  'right rule duty fee choice change part place use promise deal fault answer',
);

/** A word that is directly followed by a determiner or pronoun has an object, so it is not an adjective. */
const isVerbTakenForAdjective: ConstructionTest = ({ tree, rule, head, end }) =>
  rule.wordClass === 'a' && /(?:ed|ing)$/.test(tree.getKey(head)) && /^(?:DT|PRP\$?)$/.test(tree.getTag(end));

/** "Prior to exit" has a noun, however it was tagged, so a verb's replacement does not fit. */
const isNounTakenForVerb: ConstructionTest = ({ tree, rule, start }, words) => {
  const followsPreposition =
    tree.getKey(start - 1) === 'to' &&
    /^(?:prior|subsequent|pursuant|due|addition|respect|regard|relation)$/.test(tree.getKey(start - 2));
  if (rule.wordClass === 'v') return followsPreposition && tree.getTag(start) === 'VB';
  const isBare = followsPreposition || AMBIGUOUS_PREPOSITIONS.has(tree.getKey(start - 1));
  return rule.wordClass === 'n' && isBare && words.length === 1 && VERB_LIKE_NOUNS.has(words[0]);
};

/** "Prior to the rise taking effect": after "before", a subject needs a finite verb. */
const introducesGerundClause: ConstructionTest = ({ tree, end }, words) => {
  if (!AMBIGUOUS_PREPOSITIONS.has(words.at(-1) ?? '') || tree.getKey(end - 1) === words.at(-1)) return false;
  const afterSubject = tree.findToken(
    { start: end, end: tree.length },
    (index) => !/^(?:DT|PDT|PRP\$?|POS|JJ|NN.*|CD)$/.test(tree.getTag(index)),
  );
  return afterSubject > end && /ing$/.test(tree.getKey(afterSubject)) && tree.isVerb(afterSubject);
};

/** "For providing" gives the use of a thing, so it cannot replace the purpose of an action unless that is a use. */
const weakensPurposeClause: ConstructionTest = ({ tree, start, end }, words) =>
  words.join(' ') === 'for' &&
  /^purposes?$/.test(tree.getKey(end - 2)) &&
  tree.getTag(end) === 'VBG' &&
  !/^(?:used?|uses|necessary|needed|required|designed|only|solely)$/.test(tree.getKey(start - 1));

/** "Regardless of whether A or B" covers the case of neither, which a bare "whether A or B" does not. */
const dropsConcession: ConstructionTest = ({ tree, start, end }, words) =>
  /^(?:regardless|irrespective)$/.test(tree.getKey(start)) &&
  words.join(' ') === 'whether' &&
  tree.findToken(
    { start: end, end: tree.length },
    (index) => tree.getKey(index) === 'or' && tree.getKey(index + 1) === 'not',
  ) === NONE;

/** A count noun needs a determiner. In "the date that entitlement ends", "that" is a conjunction and not one. */
const lacksDeterminer: ConstructionTest = ({ tree, rule, start, head }, words) => {
  if (
    rule.wordClass !== 'n' ||
    tree.getTag(head) !== 'NN' ||
    !COUNT_NOUNS.has(words[0]) ||
    words[0] === 'use'
  )
    return false;
  const opensClause = tree.getKey(start - 1) === 'that' && (tree.isNoun(start - 2) || tree.isVerb(start - 2));
  return (
    opensClause || start === 0 || (LIGHT_PREPOSITIONS.has(tree.getKey(start - 1)) && words[0] === 'right')
  );
};

/** "A length greater than" has an adjective after its noun, where "more than" would need "of". */
const followsMeasureNoun: ConstructionTest = ({ tree, start }, words) =>
  tree.getTag(start) === 'JJR' && tree.isNoun(start - 1) && /^(?:more|less) than$/.test(words.join(' '));

/** After an obligation, "ascertain that" means "make sure that", and not "discover that". */
const discoversRequiredFact: ConstructionTest = ({ tree, start, end }, words) =>
  words[0] === 'find' &&
  tree.getKey(end) === 'that' &&
  /^(?:must|shall|should|please|to)$/.test(tree.getKey(start - 1));

const CONSTRUCTION_TESTS = [
  isVerbTakenForAdjective,
  isNounTakenForVerb,
  introducesGerundClause,
  weakensPurposeClause,
  dropsConcession,
  lacksDeterminer,
  followsMeasureNoun,
  discoversRequiredFact,
];

/** Whether `words` would break a construction that the tagger or a rule's conditions cannot be trusted to see. */
export const breaksConstruction: ConstructionTest = (match, words) =>
  CONSTRUCTION_TESTS.some((test) => test(match, words));
