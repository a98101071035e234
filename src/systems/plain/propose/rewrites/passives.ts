import { isFiniteTag } from '../../../../syntax/clause.ts';
import { NONE, type Tree } from '../../../../syntax/tree.ts';
import type { Span } from '../../../../text/span.ts';
import { createWordSet } from '../../../../text/word-set.ts';
import type { Analysis } from '../../analyse/analysis.ts';
import type { Edit } from '../../edits.ts';
import { copyWords, insertBefore, matchInitialCase } from '../moves.ts';
import {
  findBasePhraseEnd,
  findKeys,
  findNounPhraseEnd,
  findSentenceEnd,
  findTopLevelTokens,
  isPluralPhrase,
  skipAdverbs,
} from '../phrases.ts';
import type { Restructuring } from '../plans/restructuring.ts';
import {
  buildActiveGroup,
  conjugate,
  findPassiveGroup,
  findSubjectSpan,
  isPastSentence,
  toAccusative,
  toNominative,
  type Agreement,
  type PassiveGroup,
} from './verb-group.ts';

const MAX_MOVED_TOKENS = 9;
const MAX_AGENT_TOKENS = 16;
const MAX_COMPLEMENT_TOKENS = 7;
const ACTIVE_REASON = 'The sentence now says first who does it.';

/** Participles whose "by" phrase is no agent, or whose active form is harder than the passive. */
const STATIVE_PARTICIPLES =
  createWordSet(`followed preceded accompanied characterized characterised bound known
  meant divided multiplied situated located marked defined bounded bordered surrounded born survived obliged
  obligated entitled deemed concerned based supposed struck outnumbered complicated represented`);
/** After "by", these nouns give a means, a measure or a deadline. */
const NON_AGENT_NOUNS = createWordSet(`post mail email e-mail fax phone telephone hand cheque check card cash
  transfer debit means way virtue reason default mistake accident chance design comparison contrast use example
  mouth injection air ambulance helicopter sea road rail car train name age sex type category percent cent % half factor end date
  deadline notice agreement consent vote order reference operation method test analysis`);
const NOUNS_WITH_TO = createWordSet(
  'reaction exposure response damage change access injury allergy resistance',
);
const NEGATIVE_DETERMINERS = createWordSet('no neither none nothing nobody only few little any');

/** A passive clause, up to its participle and particle. */
export interface PassiveClause {
  group: PassiveGroup;
  subject: Span;
  lemma: string;
  /** The end of the participle and of any particle, such as "out" in "carried out". */
  verbEnd: number;
}

/** Whether a later verb shares the subject of the passive, which the active voice would take from it. */
function hasConjoinedPredicate(analysis: Analysis, { group }: Pick<PassiveClause, 'group'>): boolean {
  const { tree } = analysis;
  const startsPredicate = (index: number) => {
    const tag = tree.getTag(skipAdverbs(tree, index + 1));
    if (tree.getTag(index) === 'CC') return isFiniteTag(tag) || /^VBN?$/.test(tag);
    return (
      tree.getKey(index) === ',' && (tag === 'VBG' || tag === 'VBN') && tree.getKey(index + 1) !== 'including'
    );
  };
  return findTopLevelTokens(analysis, { start: group.end, end: tree.length }, startsPredicate).length > 0;
}

export function findPassiveClauses(analysis: Analysis): PassiveClause[] {
  const { tree, parser } = analysis;
  return findTopLevelTokens(analysis, { start: 1, end: tree.length }, (index) => tree.isVerb(index)).flatMap(
    (participle) => {
      const group = findPassiveGroup(tree, participle);
      if (!group || STATIVE_PARTICIPLES.has(tree.getKey(participle))) return [];
      const lemma = parser.findVerbLemma(tree.getKey(participle), 'VBN');
      const isRelative =
        /^(?:WDT|WP)$/.test(tree.getTag(group.start - 1)) || tree.getKey(group.start - 1) === 'that';
      const subject = isRelative
        ? { start: group.start, end: group.start }
        : findSubjectSpan(analysis, group.start, participle);
      if (
        !lemma ||
        !subject ||
        (NEGATIVE_DETERMINERS.has(tree.getKey(subject.start)) && !isUnnegatedAny(tree, subject, group))
      )
        return [];
      if (hasConjoinedPredicate(analysis, { group })) return [];
      return [
        { group, subject, lemma, verbEnd: tree.getTag(group.end) === 'RP' ? group.end + 1 : group.end },
      ];
    },
  );
}

/** "Any" keeps its meaning as an object unless the verb is negated. */
const isUnnegatedAny = (tree: Tree, subject: Span, group: Span) =>
  tree.getKey(subject.start) === 'any' && !/\b(?:not|never|cannot)\b/.test(tree.getText(group));

/** Returns the candidate spans of an agent that starts at `start`: without and with its prepositional phrases. */
function findAgentSpans(analysis: Analysis, start: number): Span[] {
  const { tree, lexicon } = analysis;
  const head = findBasePhraseEnd(tree, start) - 1;
  const isAgent =
    head >= start &&
    tree.getTag(head) !== 'CD' &&
    tree.getTag(start) !== 'VBG' &&
    !tree.isFormOf(head, NON_AGENT_NOUNS) &&
    !/sel(?:f|ves)$/.test(tree.getKey(head)) &&
    lexicon.getNounClass(tree, head) !== 'time' &&
    !/^(?:\d|\p{Sc})/u.test(tree.getKey(start));
  if (!isAgent) return [];
  const shortEnd = findNounPhraseEnd(analysis, start);
  let longEnd = shortEnd;
  while (
    /^(?:in|for|with|on|at|from|to)$/.test(tree.getKey(longEnd)) &&
    findNounPhraseEnd(analysis, longEnd + 1) !== NONE
  )
    longEnd = findNounPhraseEnd(analysis, longEnd + 1);
  const isComplete = (end: number) =>
    end >= findSentenceEnd(tree) ||
    /^[;:]$/.test(tree.getKey(end)) ||
    (tree.getKey(end) === 'that' && tree.getKey(0) === 'it') ||
    (tree.getKey(end) === ',' &&
      !/^(?:W|NN|JJ|DT|VBG)/.test(tree.getTag(end + 1)) &&
      tree.getKey(end + 1) !== 'such') ||
    (tree.getKey(end) === ',' && tree.root > end) ||
    (/^(?:IN|TO|WRB|RB|MD|VB[ZP])$/.test(tree.getTag(end)) && !/^(?:of|than|like)$/.test(tree.getKey(end)));
  const isActor =
    /^(?:person|group)$/.test(lexicon.getNounClass(tree, head) ?? '') ||
    /^(?:NNP|PRP)/.test(tree.getTag(head));
  const ends =
    longEnd === shortEnd || isActor || (tree.getKey(shortEnd) === 'to' && !tree.isFormOf(head, NOUNS_WITH_TO))
      ? [shortEnd]
      : [longEnd, shortEnd];
  return ends
    .filter((end) => end - start <= MAX_AGENT_TOKENS && isComplete(end))
    .map((end) => ({ start, end }));
}

export function getAgreement(tree: Tree, span: Span): Agreement {
  if (span.end - span.start === 1 && /^(?:i|me)$/.test(tree.getKey(span.start))) return 'first';
  return isPluralPhrase(tree, span) ? 'plural' : 'singular';
}

function getActiveVerbWords(tree: Tree, { group, lemma, verbEnd }: PassiveClause, agreement: Agreement) {
  const particle = tree.tokens.slice(group.end, verbEnd).map(({ key }) => key);
  return [...buildActiveGroup(tree, group, lemma, agreement), ...particle];
}

/** Returns the edits that put `actor` and the active verb before the subject of `clause`, which becomes the object. */
export function createActiveEdits(
  analysis: Analysis,
  clause: PassiveClause,
  actor: string[],
  agreement: Agreement,
): Edit[] {
  const { tree } = analysis;
  const { subject, group, verbEnd } = clause;
  const words = [...actor, ...getActiveVerbWords(tree, clause, agreement)];
  const verb = { start: group.start, end: verbEnd };
  if (subject.start === subject.end) return [{ ...verb, words }];
  if (subject.end - subject.start > 1 || tree.getTag(subject.start) !== 'PRP')
    return [insertBefore(analysis, subject.start, words), { ...verb, words: [] }];
  const pronoun = tree.getKey(subject.start).replace(/^i$/, 'I');
  const isExpletive =
    pronoun === 'it' && findKeys(analysis, { start: verbEnd, end: verbEnd + 7 }, /^that$/).length > 0;
  const object = isExpletive ? [] : toAccusative([pronoun]);
  const phrase = verbEnd > group.end ? words.toSpliced(-1, 0, ...object) : [...words, ...object];
  return [{ start: subject.start, end: verbEnd, words: matchInitialCase(subject.start, phrase) }];
}

export const createActiveRewrite = (edits: Edit[], capitalisedTokens: number[] = []): Restructuring => ({
  kind: 'rewrite',
  reason: ACTIVE_REASON,
  edits,
  capitalisedTokens,
});

function rewriteClause(analysis: Analysis, clause: PassiveClause, agent: Span): Restructuring[] {
  const { tree } = analysis;
  const { subject, verbEnd } = clause;
  const agreement = getAgreement(tree, agent);
  const [agentLength, objectLength] = [agent.end - agent.start, subject.end - subject.start];
  const keepsAgent =
    agentLength > Math.max(objectLength, 3) && objectLength > 0 && agent.start === verbEnd + 1;
  if (keepsAgent) {
    const object = copyWords(analysis, subject);
    if (!object || objectLength > MAX_MOVED_TOKENS || tree.getKey(agent.end) === 'that') return [];
    const words = [...getActiveVerbWords(tree, clause, agreement), ...toAccusative(object)];
    const edits = [
      { start: subject.start, end: agent.start, words: [] },
      { start: agent.end, end: agent.end, words },
    ];
    return [createActiveRewrite(edits, subject.start === 0 ? [agent.start] : [])];
  }
  const agentWords = copyWords(analysis, agent);
  if (!agentWords || agentLength > MAX_MOVED_TOKENS) return [];
  const actor = agentWords.join() === 'law' ? ['the', 'law'] : toNominative(agentWords);
  const edits = createActiveEdits(analysis, clause, actor, agreement);
  const lastEdit = edits[edits.length - 1];
  if (lastEdit.end === agent.start - 1) lastEdit.end = agent.end;
  else edits.push({ start: agent.start - 1, end: agent.end, words: [] });
  return [createActiveRewrite(edits)];
}

/** Returns the index of the "by" that follows the verb of `clause`, past at most a short complement. */
function findAgentMarker({ tree }: Analysis, { verbEnd }: PassiveClause): number {
  const marker = tree.findToken(
    { start: verbEnd, end: verbEnd + MAX_COMPLEMENT_TOKENS + 1 },
    (index) =>
      tree.getKey(index) === 'by' || tree.isBoundary(index) || /^(?:VB|MD|CC|W)/.test(tree.getTag(index)),
  );
  return tree.getKey(marker) === 'by' && !/^(?:IN|TO)$/.test(tree.getTag(marker - 1)) ? marker : NONE;
}

/** "The form must be signed by the tenant" becomes "The tenant must sign the form". */
export const rewritePassives = (analysis: Analysis): Restructuring[] =>
  findPassiveClauses(analysis).flatMap((clause) => {
    const marker = findAgentMarker(analysis, clause);
    if (marker === NONE || /^(?:only|solely|either|both)$/.test(analysis.tree.getKey(marker - 1))) return [];
    return findAgentSpans(analysis, marker + 1).flatMap((agent) => rewriteClause(analysis, clause, agent));
  });

/** "The details provided by you" becomes "The details that you provide", or "provided" in a past sentence. */
export function rewriteReducedPassives(analysis: Analysis): Restructuring[] {
  const { tree, parser } = analysis;
  const isReduced = (index: number) =>
    tree.isNoun(index - 1) &&
    /^VB[ND]$/.test(tree.getTag(index)) &&
    !STATIVE_PARTICIPLES.has(tree.getKey(index)) &&
    tree.getKey(index + 1) === 'by' &&
    /^(?:you|us)$/.test(tree.getKey(index + 2)) &&
    !/^(?:CC|,)$/.test(tree.getTag(index + 3));
  return findTopLevelTokens(analysis, { start: 1, end: tree.length }, isReduced).flatMap((start) => {
    const lemma = parser.findVerbLemma(tree.getKey(start), 'VBN');
    if (!lemma) return [];
    const actor = toNominative([tree.getKey(start + 2)]);
    const words = ['that', ...actor, conjugate(lemma, 'plural', isPastSentence(tree))];
    return [createActiveRewrite([{ start, end: start + 3, words }])];
  });
}
