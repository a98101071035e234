import { isFiniteTag } from '../../../syntax/clause.ts';
import { NONE, type Tree } from '../../../syntax/tree.ts';
import type { Span } from '../../../text/span.ts';
import { createWordSet } from '../../../text/word-set.ts';
import type { Analysis } from '../analyse/analysis.ts';
import type { Edit } from '../edits.ts';
import { findBasePhraseEnd, skipAdverbs } from '../propose/phrases.ts';
import { PRONOUNS, type PartyMention } from './mentions.ts';
import { createAgreementEdits } from './pronouns.ts';

/* Third-person pronouns that refer back to a party must change with its name. */

type PronounForm = keyof typeof PRONOUNS.writer;

interface Anaphor extends Span {
  form: PronounForm;
  key: string;
}

const ANAPHOR = /^(?:s?he|his|her|him|(?:him|her|it|them)sel(?:f|ves)|its?|they|their)$/;
/** What a party has and a thing does not. */
const POSSESSIONS = createWordSet(`discretion option opinion right obligation duty behalf expense cost consent
  employee staff agent officer director affiliate subsidiary licensor supplier partner contractor successor
  representative customer account address rent claim application decision policy power responsibility effort
  business service product website record family home doctor income request own sole`);
/** What a party does and a thing does not. */
const VOLITIONAL_VERBS =
  createWordSet(`think believe consider deem decide determine receive wish want intend agree
  choose elect know learn find suspect understand pay notify own hold read`);

function readAnaphor(tree: Tree, start: number): Anaphor | undefined {
  const key = tree.getKey(start);
  if (!ANAPHOR.test(key)) return undefined;
  let end = start + 1;
  while (/^(?:or|\/)$/.test(tree.getKey(end)) && ANAPHOR.test(tree.getKey(end + 1))) end += 2;
  const isSubject =
    /^(?:s?he|they)$/.test(key) || (key === 'it' && isFiniteTag(tree.getTag(skipAdverbs(tree, end))));
  const isPossessive = /^(?:his|its|their)$/.test(key) || tree.getTag(start) === 'PRP$';
  const form = key.includes('sel')
    ? 'reflexive'
    : isSubject
      ? 'subject'
      : isPossessive
        ? 'possessive'
        : 'object';
  return { start, end, key, form };
}

/** Whether a noun in `span`, outside `mentions`, could be what `anaphor` refers to. */
function hasRival(
  { tree, lexicon }: Analysis,
  { key }: Anaphor,
  span: Span,
  mentions: readonly Span[],
): boolean {
  const isRival = (index: number) => {
    if (
      !tree.isNoun(index) ||
      tree.isNoun(index + 1) ||
      mentions.some(({ start, end }) => start <= index && index < end)
    )
      return false;
    if (key.startsWith('the')) return tree.getTag(index).endsWith('S');
    const isPerson = lexicon.getNounClass(tree, index) === 'person';
    return !tree.getTag(index).endsWith('S') && (key.startsWith('it') ? !isPerson : isPerson);
  };
  return tree.findToken(span, isRival) !== NONE;
}

/** Whether `anaphor` is bound by a name in "Acme or its agents", or is the patient in "they must be returned". */
function hasOwnAntecedent(tree: Tree, { start, end, form, key }: Anaphor): boolean {
  if (form === 'possessive')
    return tree.getTag(start - 1) === 'CC' && tree.getTag(start - 2).startsWith('NNP');
  return key === 'they' && tree.getRelation(end - 1) === 'nsubj:pass';
}

/** Whether the words after `anaphor` show that it is a party: "its sole discretion", "it decides". */
function isPartyLike({ tree }: Analysis, { form, end }: Anaphor): boolean {
  if (form === 'possessive')
    return (
      tree.findToken({ start: end, end: findBasePhraseEnd(tree, end) }, (index) =>
        tree.isFormOf(index, POSSESSIONS),
      ) !== NONE
    );
  let verb = skipAdverbs(tree, end);
  while (tree.getTag(verb) === 'MD' || (tree.getKey(verb) === 'has' && tree.isVerb(verb + 1)))
    verb = skipAdverbs(tree, verb + 1);
  return form === 'subject' && tree.isFormOf(verb, VOLITIONAL_VERBS);
}

/**
 * Returns the edits of the pronouns that refer to each of `mentions`, in the same order. Undefined if a pronoun may or
 * may not refer to one, since either reading could then change the meaning.
 */
export function convertAnaphors(
  analysis: Analysis,
  mentions: readonly (PartyMention & { isSubject: boolean })[],
): Edit[][] | undefined {
  const { tree, guards } = analysis;
  const edits = mentions.map((): Edit[] => []);
  for (let index = mentions[0].end; index < tree.length; index++) {
    const anaphor = guards[index] === 'quotation' ? undefined : readAnaphor(tree, index);
    if (!anaphor) continue;
    const { start, end, form, key } = anaphor;
    index = end - 1;
    const isExpletive =
      key === 'it' &&
      /^(?:is|was|'s|be|becomes|appears|seems)\b/.test(
        tree.getText({ start: tree.getTag(end) === 'MD' ? end + 1 : end, end: tree.length }),
      );
    if ((key === 'it' && form === 'object') || isExpletive) continue;
    const earlier = mentions.filter((mention) => mention.end <= start);
    const conjunct = earlier.find(
      (mention) =>
        /^(?:,? ?(?:and|or|nor|and\/or)(?: any of)?|,)$/.test(
          tree.getText({ start: mention.end, end: start }),
        ) && form === 'possessive',
    );
    const antecedent =
      conjunct ?? earlier.findLast(({ isSubject }) => isSubject) ?? earlier[earlier.length - 1];
    if (!conjunct && hasOwnAntecedent(tree, anaphor)) continue;
    // Without a subject among the mentions, any noun of the sentence may be the antecedent.
    const isContested = hasRival(
      analysis,
      anaphor,
      { start: antecedent.isSubject ? antecedent.end : 0, end: start },
      mentions,
    );
    const hasOtherParty = earlier.some(
      (mention) => mention.role !== antecedent.role && mention.start > antecedent.start,
    );
    const isBound =
      antecedent.isSubject &&
      (form === 'reflexive' || (isPartyLike(analysis, anaphor) && !(hasOtherParty && form === 'subject')));
    if (!conjunct && isContested && key.startsWith('the')) continue;
    if (!conjunct && !isBound && (isContested || hasOtherParty)) return undefined;
    edits[mentions.indexOf(antecedent)].push(
      { start, end, words: [PRONOUNS[antecedent.role][form]] },
      ...(form === 'subject' ? createAgreementEdits(analysis, skipAdverbs(tree, end)) : []),
    );
  }
  return edits;
}
