import { findFiniteVerb, isFiniteTag, SUBJECTS } from '../../../syntax/clause.ts';
import { NONE, type Tree } from '../../../syntax/tree.ts';
import { createWordSet } from '../../../text/word-set.ts';
import type { Analysis } from '../analyse/analysis.ts';
import type { Edit } from '../edits.ts';
import {
  findBasePhraseEnd,
  findBasePhraseStart,
  findTopLevelTokens,
  skipAdverbs,
} from '../propose/phrases.ts';
import { agreeAuxiliary } from '../propose/rewrites/verb-group.ts';
import { isMistaggedVerb, PRONOUNS, type PartyMention } from './mentions.ts';

/** Before "of", these words make a preposition or a partitive, and own nothing. */
const NON_POSSESSED = createWordSet(
  'respect favour favor front case view instead lieu place one each both all',
);

const replaceToken = (index: number, ...words: string[]): Edit => ({ start: index, end: index + 1, words });

/** Returns the finite verb whose subject ends before `end` and has its head at `end - 1`, or `NONE`. */
function findSubjectVerb(analysis: Analysis, end: number): number {
  const { tree } = analysis;
  const next = /^(?:hereby|further)$/.test(tree.getKey(end)) ? end + 1 : skipAdverbs(tree, end);
  if (isFiniteTag(tree.getTag(next)) || isMistaggedVerb(analysis, next)) return next;
  return SUBJECTS.includes(tree.getRelation(end - 1)) ? findFiniteVerb(tree, tree.getHead(end - 1)) : NONE;
}

/** Returns the later verbs that share the subject of `verb`. */
function findConjoinedVerbs(analysis: Analysis, verb: number): number[] {
  const { tree } = analysis;
  const getClauseHead = (index: number) =>
    /^(?:aux|cop)/.test(tree.getRelation(index)) ? tree.getHead(index) : index;
  const verbs = [verb];
  let hasOtherSubject = false;
  for (const index of findTopLevelTokens(analysis, { start: verb + 1, end: tree.length }, () => true)) {
    const link = tree.getTag(index - 1) === 'RB' ? index - 2 : index - 1;
    const isLinked = /^(?:CC|,)$/.test(tree.getTag(link));
    const isAdjacent =
      isLinked && (verbs.includes(link - 1) || (tree.getKey(link - 1) === ',' && verbs.includes(link - 2)));
    if (!/^VB[ZD]$/.test(tree.getTag(index)) && !(isAdjacent && tree.getTag(index) === 'NNS')) continue;
    const head = getClauseHead(index);
    const isParsedConjunct =
      tree.getRelation(head) === 'conj' && verbs.map(getClauseHead).includes(tree.getHead(head));
    // After an opening clause or an aside, a comma precedes the verb of another subject.
    const isUnambiguous =
      !hasOtherSubject && (tree.getTag(link) === 'CC' || tree.getRelation(head) === 'conj');
    if (isLinked && (isAdjacent || isParsedConjunct || isUnambiguous)) verbs.push(index);
    else hasOtherSubject = true;
  }
  return verbs;
}

/** Returns the edits that make `verb` and its conjuncts agree with "we" or "you". */
export function createAgreementEdits(analysis: Analysis, verb: number): Edit[] {
  const { tree, parser } = analysis;
  return findConjoinedVerbs(analysis, verb).flatMap((index) => {
    const key = tree.getKey(index);
    const auxiliary = agreeAuxiliary(key, 'plural');
    const isThirdPerson = auxiliary === key && /^(?:VBZ|NNS)$/.test(tree.getTag(index));
    const form = isThirdPerson ? (parser.findVerbLemma(key, 'VBZ') ?? key) : auxiliary;
    return form === key ? [] : replaceToken(index, form);
  });
}

/** "The consent of the Council" becomes "our consent", and "an officer of the Council" becomes "an officer of ours". */
function convertOfPhrase(tree: Tree, mention: PartyMention): Edit[] | undefined {
  const pronouns = PRONOUNS[mention.role];
  const { start, end } = mention;
  const noun = start - 2;
  const isShared = tree.getTag(end) === 'CC' || (tree.getKey(end) === ',' && tree.isNoun(end + 1));
  if (!tree.isNoun(noun) || NON_POSSESSED.has(tree.getKey(noun)))
    return [{ start, end, words: [pronouns.object] }];
  if (isShared) return undefined;
  let phraseStart = findBasePhraseStart(tree, noun + 1);
  // In "the rights and duties of", the article precedes the first conjunct.
  while (
    /^(?:and|or)$/.test(tree.getKey(phraseStart - 1)) &&
    tree.isNoun(phraseStart - 2) &&
    tree.getTag(phraseStart) !== 'DT'
  )
    phraseStart = findBasePhraseStart(tree, phraseStart - 1);
  if (tree.getKey(phraseStart) === 'all') phraseStart++;
  const deletion = { start: start - 1, end, words: [] };
  if (tree.getKey(phraseStart) === 'the') return [replaceToken(phraseStart, pronouns.possessive), deletion];
  if (/^(?:DT|CD|PRP\$)$/.test(tree.getTag(phraseStart)) || tree.getKey(phraseStart - 1) === ',')
    return [{ start, end, words: [pronouns.independent] }];
  return [{ start: phraseStart, end: phraseStart, words: [pronouns.possessive] }, deletion];
}

export interface MentionEdits {
  edits: Edit[];
  isSubject: boolean;
}

/** Returns the edits that replace `mention` with a pronoun, or undefined if its role in the sentence is unclear. */
export function convertMention(analysis: Analysis, mention: PartyMention): MentionEdits | undefined {
  const { tree } = analysis;
  const { start, end, role } = mention;
  const pronouns = PRONOUNS[role];
  if (tree.getKey(end) === "'s" || (tree.getKey(end) === "'" && tree.getTag(end) === 'POS'))
    return { edits: [{ start, end: end + 1, words: [pronouns.possessive] }], isSubject: false };
  if (tree.getKey(start - 1) === 'of') {
    const edits = convertOfPhrase(tree, mention);
    return edits && { edits, isSubject: false };
  }
  if (tree.getTag(start - 1) === 'MD')
    return { edits: [{ start, end, words: [pronouns.subject] }], isSubject: true };

  // The other conjuncts of "X and Y" decide the case of both.
  const isLaterConjunct =
    /^(?:and|or|nor)$/.test(tree.getKey(start - 1)) && /^(?:NN|PRP)/.test(tree.getTag(start - 2));
  const first = isLaterConjunct ? findBasePhraseStart(tree, start - 1) : start;
  const lastEnd = tree.getTag(end) === 'CC' ? Math.max(findBasePhraseEnd(tree, end + 1), end) : end;
  const isGoverned = (index: number) =>
    (/^(?:IN|TO)$/.test(tree.getTag(index - 1)) &&
      !/^(?:if|that|unless|whether|because|although|though|while|once|until|before|after|as|since|so)$/.test(
        tree.getKey(index - 1),
      )) ||
    (tree.isVerb(index - 1) && !isFiniteTag(tree.getTag(skipAdverbs(tree, lastEnd))));
  const ownVerb = findSubjectVerb(analysis, end);
  const startsClause =
    isLaterConjunct &&
    ownVerb !== NONE &&
    tree.findToken({ start: 0, end: first }, (index) => isFiniteTag(tree.getTag(index))) !== NONE;
  const verb = ownVerb === NONE ? findSubjectVerb(analysis, lastEnd) : ownVerb;
  if (
    isGoverned(startsClause ? start : first) ||
    (verb === NONE && /^(?:obj|iobj|obl|nmod)/.test(tree.getRelation(end - 1)))
  ) {
    const isInverted = start === 1 && isFiniteTag(tree.getTag(0)) && tree.getKey(tree.length - 1) === '?';
    return isInverted ? undefined : { edits: [{ start, end, words: [pronouns.object] }], isSubject: false };
  }
  if (verb === NONE || verb < start || tree.getKey(end) === 'of') return undefined;
  const agreement = lastEnd === end ? createAgreementEdits(analysis, verb) : [];
  return { edits: [{ start, end, words: [pronouns.subject] }, ...agreement], isSubject: true };
}
