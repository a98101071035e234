import { isAttributive } from '../syntax/clause.ts';
import { inflect } from '../syntax/inflect.ts';
import { NONE, type Tree } from '../syntax/tree.ts';
import { isPassive, findNounPhraseHead, getUsageBefore, getVerbUsage, type Usage } from '../syntax/usage.ts';
import type { Span } from '../text/span.ts';
import { createWordSet } from '../text/word-set.ts';
import { findFailedCondition, type RuleMatch } from './conditions.ts';
import type { Lexicon } from './lexicon.ts';
import type { Pattern, Rule } from './rule.ts';

/** Prepositions that a word selects for itself, so that they may not fit its replacement. */
const SELECTED_PREPOSITIONS = createWordSet(
  'to with of for from on upon into onto as against about over toward towards',
);

const NO_TERMS: string[][] = [];
const DURATIONS = createWordSet('second minute hour day week month year decade century while');
const DATE_WORDS =
  createWordSet(`monday tuesday wednesday thursday friday saturday sunday january february march april
  june july august september october november december`);

/** Where one side of a pattern ends when matched outwards from its head at `at`, if it matches. */
function extendMatch(tree: Tree, { pattern, head }: Rule, index: number, step: 1 | -1): number | undefined {
  for (
    let elementIndex = head + step;
    elementIndex >= 0 && elementIndex < pattern.length;
    elementIndex += step
  ) {
    const element = pattern[elementIndex];
    if (element.words.includes(tree.getKey(index + step))) index += step;
    else if (!element.optional) return undefined;
  }
  return index;
}

/** Whether the tag and form of the token at `index` agree with the word class of a pattern. */
export function hasClass(tree: Tree, index: number, { wordClass, pattern, head }: Pattern): boolean {
  const tag = tree.getTag(index);
  const isBase = pattern[head].words.includes(tree.getKey(index));
  switch (wordClass) {
    case 'v':
      // A form that disagrees with its tag is mistagged, and the replacement would take the wrong tense.
      if (/^VBP?$/.test(tag)) return isBase || tree.isFormOf(index, 'be');
      return tree.isVerb(index) && (!isBase || inflect(tree.getKey(index), tag) === tree.getKey(index));
    case 'n':
      return tree.isNoun(index);
    case 'a':
      // In "houses surrounding courtyards", the word is a verb with an object, however it was parsed.
      if (tag === 'VBG' && tree.isNoun(index - 1)) return false;
      return isBase && (tag === 'JJ' || (/^VB[NG]$/.test(tag) && isAttributive(tree, index)));
    case 'r':
      return isBase && tag === 'RB';
    default:
      return isBase;
  }
}

export function getUsage(tree: Tree, rule: Rule, head: number, end: number): Usage {
  if (rule.wordClass !== 'v') return getUsageBefore(tree, end);
  if (end === head + 1) return getVerbUsage(tree, head);
  // The pattern has used up the verb's own complement, so what counts is what comes next.
  const rest = getUsageBefore(tree, end);
  const { frames, object } = getVerbUsage(tree, head);
  if (frames[0] === 'modifier') return { ...rest, frames };
  return isPassive(tree, head) && rule.takes.length > 0 ? { ...rest, frames: ['passive'], object } : rest;
}

/** Every place where the pattern of a rule matches, whether or not the rule applies there. */
export function findRuleMatches(
  lexicon: Lexicon,
  tree: Tree,
  isEnabled: (rule: Rule) => boolean = () => true,
): RuleMatch[] {
  const matches: RuleMatch[] = [];
  for (let head = 0; head < tree.length; head++) {
    for (const rule of lexicon.findCandidateRules(tree, head)) {
      const start = isEnabled(rule) ? extendMatch(tree, rule, head, -1) : undefined;
      const last = start === undefined ? undefined : extendMatch(tree, rule, head, 1);
      if (start === undefined || last === undefined || !hasClass(tree, head, rule)) continue;
      matches.push({ tree, rule, head, start, end: last + 1, usage: getUsage(tree, rule, head, last + 1) });
    }
  }
  return matches;
}

/** The spans of the lexicon's fixed terms. */
export function findTerms(lexicon: Lexicon, tree: Tree): Span[] {
  const spans: Span[] = [];
  for (let last = 0; last < tree.length; last++) {
    for (const lemma of tree.getLemmas(last)) {
      for (const words of lexicon.terms.get(lemma) ?? NO_TERMS) {
        const start = last + 1 - words.length;
        if (words.every((word, offset) => tree.isFormOf(start + offset, word)))
          spans.push({ start, end: last + 1 });
      }
    }
  }
  return spans;
}

function checkFrame({ tree, rule, head, end, usage }: RuleMatch): string | undefined {
  const [frame] = usage.frames;
  if (usage.frames.some((possible) => rule.takes.includes(possible))) return undefined;
  if (rule.wordClass === 'v' && end === head + 1) return `takes=${frame}`;
  if (rule.wordClass === 'v' && isPassive(tree, head)) return 'takes=passive';
  const governs =
    rule.wordClass !== undefined && rule.wordClass !== 'r' && !/^(?:IN|TO)$/.test(tree.getTag(end - 1));
  return frame === 'nothing' || (!governs && frame !== 'modifier') ? undefined : `takes=${frame}`;
}

/** "For three years", "on Monday" and "from 1990" go with any word. */
function isTemporalPreposition(tree: Tree, preposition: number): boolean {
  const noun = findNounPhraseHead(tree, preposition + 1);
  const isDate =
    /^(?:1[5-9]|20)\d\d$/.test(tree.getKey(noun)) ||
    tree.containsKey({ start: preposition + 1, end: preposition + 3 }, DATE_WORDS);
  const key = tree.getKey(preposition);
  return key === 'for' ? tree.isFormOf(noun, DURATIONS) : (key === 'on' || key === 'from') && isDate;
}

/** Returns the prepositions that the head of `match` selects, and that a replacement may therefore not take. */
export function findSelectedPrepositions({ tree, rule: { wordClass }, usage }: RuleMatch): string[] {
  if (!wordClass || wordClass === 'r') return [];
  return usage.prepositions
    .filter((index) => !isTemporalPreposition(tree, index))
    .map((index) => tree.getKey(index))
    .filter((key) => SELECTED_PREPOSITIONS.has(key) && !(key === 'of' && wordClass === 'n'));
}

function checkPreposition(match: RuleMatch): string | undefined {
  const { prepositions } = match.rule;
  if (prepositions.includes('*')) return undefined;
  const unlisted = findSelectedPrepositions(match).find((key) => !prepositions.includes(key));
  return unlisted && `prep=${unlisted}`;
}

export function isInCompound({ tree, head, start, end }: RuleMatch): boolean {
  const modifiesNoun =
    tree.getRelation(head) === 'compound' || (tree.isNoun(end) && tree.getHead(head) >= end);
  return modifiesNoun || tree.getChildren(head, 'compound').some((noun) => noun < start);
}

/** Why a rule does not apply at a site that its pattern matches, in the words of the rule format. */
export function getRejectionReason(lexicon: Lexicon, match: RuleMatch): string | undefined {
  const { tree, rule, head, end } = match;
  if (rule.wordClass === 'n' && !rule.allowsCompounds && isInCompound(match)) return 'compounds';
  const particle = tree.findChild(head, 'compound:prt');
  if (rule.wordClass === 'v' && particle !== NONE && particle >= end) return 'particle';
  const failed = findFailedCondition(lexicon, match);
  if (failed)
    return `${failed.isNegated ? '-' : ''}${failed.name === 'is' ? failed.values.join(',') : failed.name}`;
  return checkFrame(match) ?? checkPreposition(match);
}
