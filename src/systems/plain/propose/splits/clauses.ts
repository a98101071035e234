import { least } from 'd3-array';
import { AUXILIARIES, isFiniteTag, RELATIVE_PRONOUNS } from '../../../../syntax/clause.ts';
import { NONE, type Tree } from '../../../../syntax/tree.ts';
import type { Span } from '../../../../text/span.ts';
import type { Analysis } from '../../analyse/analysis.ts';
import { findTopLevelTokens } from '../phrases.ts';
import { isEnclosed } from '../plans/restructuring.ts';

/** The subject and finite verb of a clause, which a new sentence may repeat. */
export interface Clause {
  subject: number;
  /** The subject's tokens, without any aside that follows them. */
  subjectSpan: Span;
  verb: number;
}

const MAX_SUBJECT_TOKENS = 16;

/** Returns the indexes of the tokens outside brackets and quotations that satisfy `predicate`. */
export const findOuterTokens = (analysis: Analysis, predicate: (index: number) => boolean): number[] =>
  findTopLevelTokens(analysis, { start: 0, end: analysis.tree.length }, predicate);

export const skipAdverb = (tree: Tree, index: number): number =>
  tree.getTag(index) === 'RB' && !/^(?:not|n't|never)$/.test(tree.getKey(index)) ? index + 1 : index;

/** Returns the keys of the `count` tokens from `start`, each followed by a space, for matching by regular expression. */
export const joinKeys = (tree: Tree, start: number, count = 6): string =>
  tree.tokens.slice(start, start + count).reduce((text, { key }) => `${text}${key} `, '');

/** Returns the first token of the semicolon-delimited section that contains `index`, after any "whereas". */
export function findSectionStart(analysis: Analysis, index: number): number {
  const { tree } = analysis;
  const start =
    1 +
    tree.tokens.findLastIndex(
      ({ key }, other) => other < index && key === ';' && !isEnclosed(analysis, other),
    );
  return tree.getKey(start) === 'whereas' ? start + (tree.getKey(start + 1) === ',' ? 2 : 1) : start;
}

/** The tagger often takes a past tense for a participle, and a present tense for a base form. */
const mayBeFinite = (tree: Tree, index: number): boolean =>
  isFiniteTag(tree.getTag(index)) ||
  (/^VBN?$/.test(tree.getTag(index)) &&
    tree.findChild(index, 'nsubj') !== NONE &&
    tree.findChild(index, ...AUXILIARIES, 'mark') === NONE);

/** Whether a subject and then a finite verb follow `start`, by the tags alone. */
export function startsClause(analysis: Analysis, start: number): boolean {
  const { tree } = analysis;
  let [hasNominal, relativeCount] = [false, 0];
  if (/^(?:W|CC|MD|VB[DPZ]?$)/.test(tree.getTag(start)) && !/^(?:when|where)$/.test(tree.getKey(start)))
    return false;
  for (let index = start, count = 0; index < tree.length && count < MAX_SUBJECT_TOKENS; index++) {
    if (isEnclosed(analysis, index)) continue;
    const tag = tree.getTag(index);
    count++;
    if (tree.getKey(index) === ';') break;
    if (/^W(?:DT|P)/.test(tag)) relativeCount++;
    if (mayBeFinite(tree, index) && relativeCount-- <= 0) return hasNominal;
    hasNominal ||= /^(?:NN|PRP$|EX|CD|DT|VBG|JJ)/.test(tag);
  }
  return false;
}

function countAncestors(tree: Tree, index: number): number {
  return tree.getHead(index) === NONE ? 0 : 1 + countAncestors(tree, tree.getHead(index));
}

function createClause(tree: Tree, subject: number, verb: number, sectionStart: number): Clause {
  const { start, end } = tree.getPhraseSpan(subject);
  const aside = tree.findToken({ start: subject, end }, (index) => /^[(,]$/.test(tree.getKey(index)));
  const subjectSpan = {
    start: Math.max(start, sectionStart),
    end: Math.min(aside === NONE ? end : aside, verb),
  };
  return { subject, subjectSpan, verb };
}

/** Returns the clauses that a new sentence at `index` may continue: the main clause, then any later coordinate one. */
export function findPrecedingClauses(analysis: Analysis, index: number): Clause[] {
  const { tree } = analysis;
  const sectionStart = findSectionStart(analysis, index);
  const verbs = findOuterTokens(
    analysis,
    (verb) => verb > sectionStart && verb < index && mayBeFinite(tree, verb),
  );
  const clauses = verbs.flatMap((verb) => {
    const head = AUXILIARIES.includes(tree.getRelation(verb)) ? tree.getHead(verb) : verb;
    const subject = tree.findChild(head, 'nsubj', 'nsubj:pass', 'expl');
    const isUsable =
      subject >= sectionStart && subject < verb && !RELATIVE_PRONOUNS.has(tree.getKey(subject));
    return isUsable ? { head, clause: createClause(tree, subject, verb, sectionStart) } : [];
  });
  const main = least(clauses, ({ head }) => countAncestors(tree, head));
  if (!main) {
    // The parse has failed, so the first noun stands for the subject.
    const noun = tree.findToken(
      { start: sectionStart, end: verbs.at(0) ?? 0 },
      (other) => /^(?:NN|PRP$)/.test(tree.getTag(other)) && !tree.isNoun(other + 1),
    );
    return noun === NONE ? [] : [createClause(tree, noun, verbs[0], sectionStart)];
  }
  const last = clauses.findLast(
    ({ head }) => head > main.head && /^(?:conj|parataxis|ccomp)$/.test(tree.getRelation(head)),
  );
  return last ? [main.clause, last.clause] : [main.clause];
}

export const isPastClause = (tree: Tree, { verb }: Clause): boolean => /^VB[DN]$/.test(tree.getTag(verb));

export function selectBeForm(isPast: boolean, isPlural: boolean): string {
  return [
    ['is', 'are'],
    ['was', 'were'],
  ][Number(isPast)][Number(isPlural)];
}
