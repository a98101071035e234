import { findFiniteVerb, isFiniteTag } from '../../../../syntax/clause.ts';
import { inflect } from '../../../../syntax/inflect.ts';
import { NONE, type Tree } from '../../../../syntax/tree.ts';
import type { Span } from '../../../../text/span.ts';
import { createWordSet } from '../../../../text/word-set.ts';
import type { Analysis } from '../../analyse/analysis.ts';
import { findBasePhraseEnd, findFiniteVerbs, findKeys, SUBORDINATORS } from '../phrases.ts';

/** What a finite verb agrees with. "I" differs from a plural only in "am" and "was". */
export type Agreement = 'singular' | 'plural' | 'first';

/** The auxiliaries and adverbs of a finite passive, from `start` to the participle at `end - 1`. */
export type PassiveGroup = Span;

const BE_FORMS = createWordSet('am is are was were be been being');
const HAVE_FORMS = createWordSet('has have had');
const AGREEING_FORMS = [
  ['is', 'are', 'am'],
  ['was', 'were', 'was'],
  ['has', 'have', 'have'],
  ['does', 'do', 'do'],
];
const FORM_INDEX = { singular: 0, plural: 1, first: 2 };
const NOMINATIVE_PRONOUNS = new Map(
  Object.entries({ me: 'I', us: 'we', him: 'he', her: 'she', them: 'they' }),
);
const ACCUSATIVE_PRONOUNS = new Map([...NOMINATIVE_PRONOUNS].map(([object, subject]) => [subject, object]));

export const toNominative = (words: string[]): string[] =>
  words.length === 1 ? [NOMINATIVE_PRONOUNS.get(words[0]) ?? words[0]] : words;

export const toAccusative = (words: string[]): string[] =>
  words.length === 1 ? [ACCUSATIVE_PRONOUNS.get(words[0]) ?? words[0]] : words;

/** Returns the form of the auxiliary `key` for `agreement`. Any other word is returned unchanged. */
export const agreeAuxiliary = (key: string, agreement: Agreement): string =>
  AGREEING_FORMS.find((forms) => forms.includes(key))?.[FORM_INDEX[agreement]] ?? key;

/** Returns the simple present or past of the verb `lemma`. */
export const conjugate = (lemma: string, agreement: Agreement, isPast = false): string =>
  agreeAuxiliary(inflect(lemma, isPast ? 'VBD' : agreement === 'singular' ? 'VBZ' : 'VBP'), agreement);

/** Returns the finite passive whose participle is at `participle`, if there is one. */
export function findPassiveGroup(tree: Tree, participle: number): PassiveGroup | undefined {
  if (!/^VB[ND]$/.test(tree.getTag(participle)) || BE_FORMS.has(tree.getKey(participle))) return undefined;
  const auxiliaries: number[] = [];
  for (let index = participle - 1; index > 0; index--) {
    const [key, tag] = [tree.getKey(index), tree.getTag(index)];
    if (tag.startsWith('RB')) continue;
    if (!BE_FORMS.has(key) && !HAVE_FORMS.has(key) && tag !== 'MD') break;
    auxiliaries.push(index);
    if (isFiniteTag(tag) && key !== 'be' && tree.getTag(index - 1) !== 'MD') break;
  }
  const start = auxiliaries.at(-1) ?? NONE;
  const isFinitePassive =
    BE_FORMS.has(tree.getKey(auxiliaries[0])) &&
    isFiniteTag(tree.getTag(start)) &&
    !/^(?:be|ca|wo|'.*)$/.test(tree.getKey(start));
  return isFinitePassive ? { start, end: participle + 1 } : undefined;
}

/** Returns the words of `group` in the active voice, with the verb `lemma`, for a subject with `agreement`. */
export function buildActiveGroup(
  tree: Tree,
  group: PassiveGroup,
  lemma: string,
  agreement: Agreement,
): string[] {
  const keys = tree.tokens.slice(group.start, group.end - 1).map(({ key }) => key);
  const beIndex = keys.findLastIndex((key) => BE_FORMS.has(key));
  const be = keys[beIndex];
  const words = keys.toSpliced(beIndex, 1);
  if (beIndex > 0) {
    const tag = be === 'being' ? 'VBG' : be === 'been' ? 'VBN' : 'VB';
    return [agreeAuxiliary(words[0], agreement), ...words.slice(1), inflect(lemma, tag)];
  }
  const isPast = be === 'was' || be === 'were';
  return words.some((word) => word === 'not' || word === "n't")
    ? [conjugate('do', agreement, isPast), ...words, lemma]
    : [...words, conjugate(lemma, agreement, isPast)];
}

/** Returns the subject that ends directly before the verb at `verb`: the parser's, or all from the clause's start. */
export function findSubjectSpan(analysis: Analysis, verb: number, head: number): Span | undefined {
  const { tree } = analysis;
  const subject = tree.findChild(head, 'nsubj:pass', 'nsubj');
  const parsed = subject === NONE || subject > verb ? undefined : tree.getPhraseSpan(subject);
  let start = verb;
  const opensClause = (index: number) =>
    /^[,;:]$/.test(tree.getKey(index)) ||
    (SUBORDINATORS.has(tree.getKey(index)) && tree.getRelation(index) !== 'case');
  while (start > 0 && !opensClause(start - 1)) start--;
  const isParsedWhole = parsed && (parsed.end === verb || tree.getKey(verb - 1) === ')');
  const span = { start: isParsedWhole ? parsed.start : start, end: verb };
  const isNounPhrase =
    span.start < verb &&
    (findBasePhraseEnd(tree, span.start) !== NONE || /^(?:DT|JJ)/.test(tree.getTag(span.start))) &&
    findKeys(analysis, span, /^[,;:]$/).length === 0 &&
    (isParsedWhole || findFiniteVerbs(analysis, span).length === 0);
  const startsClause = span.start === start || /^(?:CC|RB|VB|IN|WRB)/.test(tree.getTag(span.start - 1));
  return isNounPhrase && startsClause && tree.getTag(verb - 1) !== 'CC' ? span : undefined;
}

export const isPastSentence = (tree: Tree): boolean => tree.getTag(findFiniteVerb(tree, tree.root)) === 'VBD';
