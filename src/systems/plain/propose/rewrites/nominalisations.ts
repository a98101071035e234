import { inflect } from '../../../../syntax/inflect.ts';
import { NONE, type Tree } from '../../../../syntax/tree.ts';
import { resolveVerbTag } from '../../../../syntax/usage.ts';
import type { Span } from '../../../../text/span.ts';
import { createWordSet } from '../../../../text/word-set.ts';
import type { Analysis } from '../../analyse/analysis.ts';
import type { Edit } from '../../edits.ts';
import { matchInitialCase } from '../moves.ts';
import { findKeys, findNounPhraseEnd, findTopLevelTokens } from '../phrases.ts';
import type { Restructuring } from '../plans/restructuring.ts';
import { findEntry, INTRANSITIVE_VERBS, LIGHT_VERB_PHRASES, TRANSITIVE_VERBS } from './noun-verbs.ts';
import { getAgreement } from './passives.ts';
import { agreeAuxiliary, conjugate, findPassiveGroup, isPastSentence } from './verb-group.ts';

/** These take any noun of `TRANSITIVE_VERBS`: "carry out an assessment of". */
const GENERAL_LIGHT_VERBS = createWordSet('carry conduct perform undertake effect do');
const GERUND_PREPOSITIONS = createWordSet(
  'for before after by upon on through without in from about with of',
);
/** Forms of these take a gerund as readily as a noun. */
const GERUND_VERBS = createWordSet('include involve consider avoid recommend');
/** Before a noun, these two-word sequences are fixed phrases. */
const FIXED_PHRASE =
  /^(?:in (?:consideration|receipt|recognition|settlement|addition|payment|performance|fulfil+ment|preparation)|(?:by|in) (?:the )?operation|on (?:sale|review)|(?:in|with|of|on|from|about) (?:the )?(?:description|provision|collection|regulation|generation|administration|management|establishment|amendment|declaration|resolution|selection|review|analysis|formation|discussion|explanation|performance|operation|use|sale|diagnosis|development))$/;
const TIME_CONJUNCTIONS = new Map(
  Object.entries({
    upon: 'when',
    on: 'when',
    after: 'after',
    following: 'after',
    before: 'before',
    until: 'until',
    pending: 'until',
  }),
);
const POSSESSORS = new Map(
  Object.entries({ your: 'you', our: 'we', their: 'they', his: 'he', her: 'she', my: 'I' }),
);

export const createVerbRewrite = (edits: Edit[]): Restructuring => ({
  kind: 'rewrite',
  reason: 'An action was hidden in a noun, so it is now a verb.',
  edits: edits.map((edit) => ({ ...edit, words: matchInitialCase(edit.start, edit.words) })),
  capitalisedTokens: [],
});

const inflectPhrase = ([verb, ...particles]: readonly string[], tag: string) => [
  inflect(verb, tag),
  ...particles,
];

const findTokens = (analysis: Analysis, predicate: (index: number) => boolean) =>
  findTopLevelTokens(analysis, { start: 0, end: analysis.tree.length }, predicate);

const isCommonNoun = ({ tree, guards }: Analysis, index: number) =>
  tree.getTag(index) !== 'NNS' && !tree.isVerb(index) && guards[index] === undefined;

/** "Make an application for" becomes "apply for", and "carry out an assessment of" becomes "assess". */
export function rewriteLightVerbs(analysis: Analysis): Restructuring[] {
  const { tree } = analysis;
  return findTokens(analysis, (index) => tree.isVerb(index)).flatMap((start) => {
    const article = tree.isFormOf(start, 'carry') && tree.getKey(start + 1) === 'out' ? start + 2 : start + 1;
    const noun = /^(?:an?|the)$/.test(tree.getKey(article)) ? article + 1 : article;
    if (
      !tree.isNoun(noun) ||
      findPassiveGroup(tree, start) ||
      (tree.getTag(start - 1) === 'CC' && tree.isVerb(start - 2))
    )
      return [];
    const tag = resolveVerbTag(tree, start);
    const nextKey = tree.getKey(noun + 1);
    const generalVerb =
      tree.isFormOf(start, GENERAL_LIGHT_VERBS) && findEntry(TRANSITIVE_VERBS, tree.getLemmas(noun));
    if (generalVerb && nextKey === 'of')
      return [createVerbRewrite([{ start, end: noun + 2, words: inflectPhrase(generalVerb, tag) }])];
    const keys = tree
      .getLemmas(start)
      .flatMap((verb) => tree.getLemmas(noun).map((lemma) => `${verb} ${lemma}`));
    const phrase = findEntry(LIGHT_VERB_PHRASES, keys);
    if (!phrase) return [];
    const link = phrase.links.get(nextKey);
    const endsPhrase =
      /^[.,;:]?$/.test(nextKey) ||
      /^(?:within|by|before|after|if|when|unless|until|in|at|online|as)$/.test(nextKey);
    if (!link && !(endsPhrase && phrase.links.has(''))) return [];
    const keepsNext = !link || link[0] === nextKey;
    const words = [inflect(phrase.verb, tag), ...(keepsNext ? [] : link)];
    return [createVerbRewrite([{ start, end: keepsNext ? noun + 1 : noun + 2, words }])];
  });
}

/** An action noun, or several conjoined ones, from any article to the following "of". */
interface ActionPhrase extends Span {
  nouns: number[];
}

function findActionPhrase(analysis: Analysis, start: number): ActionPhrase | undefined {
  const { tree } = analysis;
  const nouns = [tree.getKey(start) === 'the' ? start + 1 : start];
  for (let next = nouns[0] + 1; /^(?:,|and|or)$/.test(tree.getKey(next)); next++)
    if (!/^(?:and|or)$/.test(tree.getKey(next + 1))) nouns.push(++next);
  const end = nouns[nouns.length - 1] + 2;
  const isAction = nouns.every((noun) => isCommonNoun(analysis, noun));
  return isAction && tree.getKey(end - 1) === 'of' ? { start, end, nouns } : undefined;
}

/** Whether the "of" phrase at `start` is followed by an agent or by another action noun, which a verb would strand. */
function hasNominalContinuation(analysis: Analysis, start: number): boolean {
  const { tree } = analysis;
  const end = findNounPhraseEnd(analysis, start);
  const span = { start, end: Math.max(end, start) + 4 };
  return (
    tree.getKey(end) === 'by' ||
    tree.getTag(start) === 'VBG' ||
    findKeys(analysis, span, /^(?:and|or|,)$/).some((index) => {
      const phrase = findActionPhrase(analysis, index + 1);
      return phrase && TRANSITIVE_VERBS.has(tree.getKey(phrase.nouns[0]));
    })
  );
}

function createGerundEdit(analysis: Analysis, start: number): Edit | undefined {
  const { tree } = analysis;
  const phrase = findActionPhrase(analysis, start);
  if (!phrase?.nouns.every((noun) => TRANSITIVE_VERBS.has(tree.getKey(noun)))) return undefined;
  if (hasNominalContinuation(analysis, phrase.end)) return undefined;
  const words = tree.tokens.slice(phrase.nouns[0], phrase.end - 1).flatMap(({ key }) => {
    const verb = TRANSITIVE_VERBS.get(key);
    return verb ? inflectPhrase(verb, 'VBG') : [key];
  });
  return { start, end: phrase.end, words };
}

/** "For the removal of X" becomes "for removing X", and "The removal of X takes" becomes "Removing X takes". */
export function rewriteAsGerunds(analysis: Analysis): Restructuring[] {
  const { tree } = analysis;
  const takesGerund = (index: number) =>
    index === NONE ||
    GERUND_PREPOSITIONS.has(tree.getKey(index)) ||
    (tree.isVerb(index) && tree.isFormOf(index, GERUND_VERBS)) ||
    /^(?:prior|addition|relating|related) to$|^such as$/.test(
      tree.getText({ start: Math.max(index - 1, 0), end: index + 1 }).toLowerCase(),
    );
  return findTokens(analysis, (start) => takesGerund(start - 1)).flatMap((start) => {
    const edit = createGerundEdit(analysis, start);
    const opening = edit && tree.getText({ start: Math.max(start - 1, 0), end: edit.end - 1 }).toLowerCase();
    return edit && !FIXED_PHRASE.test(opening ?? '') ? [createVerbRewrite([edit])] : [];
  });
}

/** Returns the time preposition that ends at `end`, as a conjunction with the preposition's start. */
export function findTimeConjunction(tree: Tree, end: number): { start: number; word: string } | undefined {
  const [secondLast, last] = [tree.getKey(end - 2), tree.getKey(end - 1)];
  if (last === 'to' && secondLast === 'prior') return { start: end - 2, word: 'before' };
  if (tree.getTag(end - 2) === 'CC' && /^(?:on|upon|before)$/.test(tree.getKey(end - 3))) return undefined;
  if (/^(?:of|upon|from)$/.test(last) && /^(?:hours|days?|weeks?|months?)$/.test(secondLast))
    return { start: end - 1, word: 'after' };
  const isGoverned =
    /^(?:on|upon)$/.test(last) &&
    /^(?:base|depend|rel[yi]|focus|conditi|conting|effect|impact)/.test(secondLast);
  const word = isGoverned ? undefined : TIME_CONJUNCTIONS.get(last);
  return word ? { start: end - 1, word } : undefined;
}

/** "Upon termination of the lease" becomes "when the lease ends", and "on your arrival" becomes "when you arrive". */
export function rewriteAsTimeClauses(analysis: Analysis): Restructuring[] {
  const { tree } = analysis;
  const isPast = isPastSentence(tree);
  return findTokens(analysis, (index) => index > 0).flatMap((start) => {
    const conjunction = findTimeConjunction(tree, start);
    if (!conjunction) return [];
    const possessor = POSSESSORS.get(tree.getKey(start));
    if (possessor) {
      const hasObject = tree.getKey(start + 2) === 'of';
      const verb = (hasObject ? TRANSITIVE_VERBS : INTRANSITIVE_VERBS).get(tree.getKey(start + 1));
      if (
        !verb ||
        /^(?:NN|CC)/.test(tree.getTag(start + 2)) ||
        (tree.getKey(start + 1) === 'termination' && !hasObject)
      )
        return [];
      const finite = conjugate(verb[0], /^s?he$/.test(possessor) ? 'singular' : 'plural', isPast);
      const words = [conjunction.word, possessor, finite, ...verb.slice(1)];
      return [createVerbRewrite([{ start: conjunction.start, end: start + (hasObject ? 3 : 2), words }])];
    }
    const phrase = findActionPhrase(analysis, start);
    if (!phrase || hasNominalContinuation(analysis, phrase.end)) return [];
    const subject = { start: phrase.end, end: findNounPhraseEnd(analysis, phrase.end) };
    const isComplete =
      /^(?:[.,:]|IN|TO|PRP|DT|MD|)$/.test(tree.getTag(subject.end)) && tree.getKey(subject.end) !== 'that';
    if (subject.end === NONE || !isComplete || tree.getTag(subject.start) === 'PRP') return [];
    const agreement = getAgreement(tree, subject);
    const keys = phrase.nouns.map((noun) => tree.getKey(noun));
    const intransitives = new Set(keys.map((key) => INTRANSITIVE_VERBS.get(key)?.[0]));
    const [intransitive] = intransitives;
    const transitive = keys.length === 1 ? TRANSITIVE_VERBS.get(keys[0]) : undefined;
    const words =
      intransitive && intransitives.size === 1
        ? [conjugate(intransitive, agreement, isPast)]
        : transitive && [conjugate('be', agreement, isPast), ...inflectPhrase(transitive, 'VBN')];
    if (!words) return [];
    return [
      createVerbRewrite([
        { start: conjunction.start, end: phrase.end, words: [conjunction.word] },
        { start: subject.end, end: subject.end, words },
      ]),
    ];
  });
}

/** "Payment of the fee must be made" becomes "The fee must be paid". */
export function rewriteLightPassives(analysis: Analysis): Restructuring[] {
  const { tree } = analysis;
  const isLight = (index: number) =>
    /^(?:made|carried|conducted|performed|undertaken|effected)$/.test(tree.getKey(index));
  return findTokens(analysis, isLight).flatMap((participle) => {
    const group = findPassiveGroup(tree, participle);
    const end = tree.getKey(participle + 1) === 'out' ? participle + 2 : participle + 1;
    const marker =
      group &&
      findKeys(analysis, { start: 0, end: group.start }, /^of$/).find(
        (index) => findNounPhraseEnd(analysis, index + 1) === group.start,
      );
    if (!group || !marker || tree.getTag(end) === 'CC') return [];
    const verb = findEntry(TRANSITIVE_VERBS, tree.getLemmas(marker - 1));
    const start = /^(?:an?|the)$/.test(tree.getKey(marker - 2)) ? marker - 2 : marker - 1;
    if (!verb || !/^(?:|,|that|if|when|and|but)$/.test(tree.getKey(start - 1))) return [];
    const auxiliary = agreeAuxiliary(
      tree.getKey(group.start),
      getAgreement(tree, { start: marker + 1, end: group.start }),
    );
    const rewrite = createVerbRewrite([
      { start, end: marker + 1, words: [] },
      ...(auxiliary === tree.getKey(group.start)
        ? []
        : [{ start: group.start, end: group.start + 1, words: [auxiliary] }]),
      { start: participle, end, words: inflectPhrase(verb, 'VBN') },
    ]);
    return [{ ...rewrite, capitalisedTokens: start === 0 ? [marker + 1] : [] }];
  });
}
