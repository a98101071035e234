import { inflect } from '../../syntax/inflect.ts';
import { NONE, type Tree } from '../../syntax/tree.ts';
import {
  findEntry,
  LIGHT_VERB_PHRASES,
  TRANSITIVE_VERBS,
} from '../../systems/plain/propose/rewrites/noun-verbs.ts';
import { createWordSet } from '../../text/word-set.ts';
import type { Match } from './findings.ts';

/** These take any action noun: "conduct an assessment". */
const GENERAL_LIGHT_VERBS = createWordSet('conduct perform undertake effect');
const NOMINAL_SUFFIX = /(?:ion|ment|[ae]nce|al|sis)$/;
/** Nouns that, before "of", more often name a thing than an action. */
const RESULT_NOUNS =
  createWordSet(`description collection administration management generation regulation amendment declaration
  resolution selection explanation performance operation presentation publication translation installation
  discussion analysis interpretation demonstration appointment assignment addition announcement formation
  treatment diagnosis valuation extension recognition consideration`);
/** Phrases of the table that are the ordinary way to say it when no object follows. */
const EVERYDAY_NOUNS = createWordSet(
  'change choice meeting need action effort contact support impact statement promise',
);
const MAX_PHRASE_TOKENS = 5;

const createMatch = (start: number, end: number, noun: string, verb: string): Match => ({
  check: 'hidden-verb',
  start,
  end,
  reason: `The action is hidden in the noun “${noun}”. Try a verb, such as “${verb}”.`,
});

/** Matches "make a decision" and "carry out an assessment" at their verb. */
function matchLightVerb(tree: Tree, verb: number): Match | undefined {
  const noun = tree.findChild(verb, 'obj');
  if (!tree.isVerb(verb) || noun < verb || noun - verb >= MAX_PHRASE_TOKENS) return undefined;
  const lemmas = tree.getLemmas(noun);
  const isGeneral =
    tree.isFormOf(verb, GENERAL_LIGHT_VERBS) ||
    (tree.isFormOf(verb, 'carry') && tree.getKey(verb + 1) === 'out');
  const keys = tree.getLemmas(verb).flatMap((lemma) => lemmas.map((nounLemma) => `${lemma} ${nounLemma}`));
  const phrase = findEntry(LIGHT_VERB_PHRASES, keys);
  const plainVerb = phrase?.verb ?? (isGeneral ? findEntry(TRANSITIVE_VERBS, lemmas)?.join(' ') : undefined);
  // A compound such as "travel arrangements" names a thing, and so does a noun with a possessive.
  const namesThing = tree.findChild(noun, 'compound', 'nmod:poss', 'nummod', 'acl:relcl') !== NONE;
  const isEveryday = tree.isFormOf(noun, EVERYDAY_NOUNS) && !phrase?.links.has(tree.getKey(noun + 1));
  return plainVerb && !namesThing && !isEveryday
    ? createMatch(verb, noun + 1, tree.getKey(noun), plainVerb)
    : undefined;
}

/** Matches "the removal of" and "on completion of" at their noun. */
function matchNounPhrase(tree: Tree, noun: number): Match | undefined {
  const key = tree.getKey(noun);
  const verb = TRANSITIVE_VERBS.get(key);
  if (!verb || tree.getKey(noun + 1) !== 'of' || !NOMINAL_SUFFIX.test(key) || RESULT_NOUNS.has(key))
    return undefined;
  const hasArticle = tree.getKey(noun - 1) === 'the';
  const isName = noun > 0 && tree.tokens[noun].text !== key;
  if (isName || !(hasArticle || noun === 0 || tree.getTag(noun - 1) === 'IN')) return undefined;
  return createMatch(
    hasArticle ? noun - 1 : noun,
    noun + 2,
    key,
    verb.with(0, inflect(verb[0], 'VBG')).join(' '),
  );
}

/** Finds each action that is expressed as a noun. Spans are token indexes. */
export function findHiddenVerbs(tree: Tree): Match[] {
  const matches: Match[] = [];
  for (let index = 0; index < tree.length; index++) {
    const match = matchLightVerb(tree, index) ?? matchNounPhrase(tree, index);
    if (match && match.start >= (matches.at(-1)?.end ?? 0)) matches.push(match);
  }
  return matches;
}
