import type { Tree } from '../../../../syntax/tree.ts';
import type { Change } from '../../../../text/pieces.ts';
import type { Span } from '../../../../text/span.ts';
import type { Analysis } from '../../analyse/analysis.ts';
import type { Edit } from '../../edits.ts';

/** A split, list, clause rewrite or drop: ordered edits that are applied atomically. */
export interface Restructuring extends Change {
  edits: Edit[];
  /** Indices of the tokens that become sentence-initial. */
  capitalisedTokens: number[];
  /** Tokens that the new words repeat, and that must therefore stay as they are. */
  repeated?: Span;
  /** Tokens that the new words repeat. A substitution inside them applies to the copy too. */
  copied?: Span;
  /** The token that the new words refer back to. */
  antecedent?: number;
  /** Distinguishes the realisations of one pattern, as a feature of the plan scorer. */
  variant?: string;
}

export type RestructuringGenerator = (analysis: Analysis) => Restructuring[];

export interface RestructuringProposal extends Restructuring {
  /** The name of the generator. */
  pattern: string;
  /** Whether a rule, which needs no model, proposes the same edits. */
  isRuleAccepted: boolean;
}

/** A set of compatible restructurings. The empty plan leaves the sentence unchanged. */
export type Plan = Restructuring[];

export function countWords(tree: Tree, { start, end }: Span): number {
  let count = 0;
  for (let index = start; index < end; index++) if (tree.tokens[index].kind !== 'symbol') count++;
  return count;
}

export const isEnclosed = ({ enclosures }: Analysis, index: number): boolean =>
  enclosures.some(({ start, end }) => index >= start && index < end);

/** Returns the tokens after `index`, excluding the final punctuation. */
export const getRemainingSpan = (tree: Tree, index: number): Span => ({
  start: index + 1,
  end: tree.length - 1,
});

/** Returns the span of `connective`, including any preceding comma. */
export const includePrecedingComma = (tree: Tree, connective: number): Span => ({
  start: tree.getKey(connective - 1) === ',' ? connective - 1 : connective,
  end: connective + 1,
});

const TWO_IDEAS_REASON = 'The sentence held two ideas, so each now has its own.';
export const SIDE_FACT_REASON = 'A side fact now has a sentence of its own.';

/** Replaces `span` with a period and `opening`. If `opening` is empty, the next token is capitalised. */
export const createSplit = (span: Span, opening: string[], reason = TWO_IDEAS_REASON): Restructuring => ({
  kind: 'split',
  reason,
  edits: [{ ...span, words: ['.', ...opening] }],
  capitalisedTokens: opening.length === 0 ? [span.end] : [],
});

/** Shorter parts would be fragments. */
const MIN_PART_WORDS = 5;

const isWord = (word: string): boolean => /[\p{L}\p{N}]/u.test(word);

/** Returns the word count of each sentence, lead-in and list item that results from `plan`. */
export function countPartWords(tree: Tree, plan: Plan): number[] {
  const counts = [0];
  let index = 0;
  for (const edit of plan.flatMap((step) => step.edits).sort((a, b) => a.start - b.start || a.end - b.end)) {
    counts[counts.length - 1] += countWords(tree, { start: index, end: edit.start });
    index = edit.end;
    for (const word of edit.words) {
      if (word === '.' || word.includes('\n')) counts.push(0);
      if (isWord(word)) counts[counts.length - 1]++;
    }
  }
  counts[counts.length - 1] += countWords(tree, { start: index, end: tree.length });
  return counts;
}

/** Whether the splits and drops of `plan` leave no fragment. List items may be of any length. */
export function meetsMinPartLength(tree: Tree, plan: Plan): boolean {
  const steps = plan.filter(({ kind }) => kind === 'split' || kind === 'drop');
  const addsSentence = steps.some(
    ({ kind, edits }) => kind === 'drop' || edits.some(({ words }) => words.includes('.')),
  );
  return !addsSentence || countPartWords(tree, steps).every((count) => count >= MIN_PART_WORDS);
}
