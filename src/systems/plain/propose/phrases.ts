import { isFiniteTag, isPluralNoun } from '../../../syntax/clause.ts';
import { NONE, type Tree } from '../../../syntax/tree.ts';
import type { Span } from '../../../text/span.ts';
import { createWordSet } from '../../../text/word-set.ts';
import type { Analysis } from '../analyse/analysis.ts';
import { isEnclosed } from './plans/restructuring.ts';

/* Phrase boundaries from tags alone, which are more reliable than arcs in a long sentence. */

export const SUBORDINATORS = createWordSet(
  'if unless when whenever where because although though while whether once that until before after since',
);
const SINGULAR_QUANTIFIERS = createWordSet('each every one either neither');
const PARTITIVES = createWordSet('some many most all any several few both number majority none');

const isDeterminer = (tree: Tree, index: number) => /^(?:DT|PDT|PRP\$)$/.test(tree.getTag(index));
const isNominal = (tree: Tree, index: number) => /^(?:NN|CD|FW|ADD)/.test(tree.getTag(index));

/** Whether the token can precede the head of its noun phrase. */
function isPremodifier(tree: Tree, index: number): boolean {
  const tag = tree.getTag(index);
  if (/^VB[NG]$/.test(tag))
    return /^(?:NN|JJ)/.test(tree.getTag(index + 1)) && /^(?:amod|compound)$/.test(tree.getRelation(index));
  if (tag.startsWith('RB'))
    return /^(?:JJ|VBN)/.test(tree.getTag(index + 1)) && isPremodifier(tree, index + 1);
  return /^(?:JJ|POS|\$)/.test(tag) || isNominal(tree, index);
}

/** Returns the end of the noun phrase at `start` without its postmodifiers, or `NONE` if none starts there. */
export function findBasePhraseEnd(tree: Tree, start: number): number {
  if (tree.getTag(start) === 'PRP') return start + 1;
  let index = start;
  while (isDeterminer(tree, index)) index++;
  let end = index > start && /^(?:this|these|those|all|both)$/.test(tree.getKey(index - 1)) ? index : NONE;
  for (; isPremodifier(tree, index); index++) if (isNominal(tree, index)) end = index + 1;
  return end;
}

/** Returns the start of the base noun phrase that ends before token `end`. */
export function findBasePhraseStart(tree: Tree, end: number): number {
  let start = end;
  if (tree.getTag(end - 1) === 'PRP') return end - 1;
  while (isPremodifier(tree, start - 1)) start--;
  while (isDeterminer(tree, start - 1)) start--;
  return start;
}

/** Like `findBasePhraseEnd`, but includes "of" phrases, conjoined noun phrases and brackets. */
export function findNounPhraseEnd({ tree, enclosures }: Analysis, start: number): number {
  let end = findBasePhraseEnd(tree, start);
  while (end !== NONE) {
    const bracket = enclosures.find((enclosure) => enclosure.start === end && enclosure.kind === 'bracket');
    const isLinked = /^(?:of|and|or|&)$/.test(tree.getKey(end));
    const next = bracket?.end ?? (isLinked ? findBasePhraseEnd(tree, end + 1) : NONE);
    const startsClause = tree.getTag(end) === 'CC' && isFiniteTag(tree.getTag(next));
    if (next === NONE || startsClause) break;
    end = next;
  }
  return end;
}

/** Whether the noun phrase `span` takes a plural verb. */
export function isPluralPhrase(tree: Tree, span: Span): boolean {
  const baseEnd = Math.max(findBasePhraseEnd(tree, span.start), span.start + 1);
  const head = baseEnd - 1;
  if (SINGULAR_QUANTIFIERS.has(tree.getKey(span.start))) return false;
  if (tree.getKey(baseEnd) === 'of' && PARTITIVES.has(tree.getKey(head)))
    return isPluralPhrase(tree, { start: baseEnd + 1, end: span.end });
  if (baseEnd < span.end && tree.getKey(baseEnd) === 'and') return true;
  if (baseEnd < span.end && tree.getKey(baseEnd) === 'or')
    return isPluralPhrase(tree, { start: baseEnd + 1, end: span.end });
  return isPluralNoun(tree, head) || /^(?:us|them|staff)$/.test(tree.getKey(head));
}

/** Returns the index of the final punctuation, or the token count if there is none. */
export const findSentenceEnd = (tree: Tree): number =>
  /^[.;:!?]$/.test(tree.getKey(tree.length - 1)) ? tree.length - 1 : tree.length;

/** Returns the indices in `span`, outside quotations and brackets, that satisfy `predicate`. */
export function findTopLevelTokens(
  analysis: Analysis,
  { start, end }: Span,
  predicate: (index: number) => boolean,
): number[] {
  const indices: number[] = [];
  for (let index = start; index < end; index++)
    if (predicate(index) && !isEnclosed(analysis, index)) indices.push(index);
  return indices;
}

export const findFiniteVerbs = (analysis: Analysis, span: Span): number[] =>
  findTopLevelTokens(analysis, span, (index) => isFiniteTag(analysis.tree.getTag(index)));

export const findKeys = (analysis: Analysis, span: Span, pattern: RegExp): number[] =>
  findTopLevelTokens(analysis, span, (index) => pattern.test(analysis.tree.getKey(index)));

/** Returns the first token from `index` on that is not an adverb. */
export function skipAdverbs(tree: Tree, index: number): number {
  while (tree.getTag(index).startsWith('RB')) index++;
  return index;
}
