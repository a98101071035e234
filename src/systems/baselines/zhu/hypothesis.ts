import { NO_CONTEXT, type LanguageModel } from '../../../models/language-model.ts';
import type { Part } from '../trees/parts.ts';

/** A concatenation that is flattened only for complete outputs, so that a join takes constant time. */
export type Rope<Item> = readonly Item[] | { left: Rope<Item>; right: Rope<Item> };

export function flattenRope<Item>(rope: Rope<Item>, items: Item[] = []): Item[] {
  if ('left' in rope) return flattenRope(rope.right, flattenRope(rope.left, items));
  for (const item of rope) items.push(item);
  return items;
}

/** The language model's view of a sequence of words. */
export interface WordSequence {
  /** The first words, up to one fewer than the model's order. Only their scores depend on what precedes them. */
  leadingWords: readonly number[];
  wordCount: number;
  /** The log10 probability with an empty context, and the state that follows. */
  log10: number;
  state: number;
}

/** A candidate simplification of a phrase. */
export interface Hypothesis extends WordSequence {
  parts: Rope<Part>;
  /** Sentences that were split off, already complete and scored. */
  splits: readonly Rope<Part>[];
  /** In the order of `FEATURE_NAMES`. */
  features: readonly number[];
  score: number;
  /** The part of the language model feature that `parts` account for. */
  languageScore: number;
}

/** Returns the log10 probability of `words` after `state`, and leaves the next state in `language.state`. */
export function scoreWords(language: LanguageModel, words: readonly number[], state: number): number {
  let log10 = 0;
  language.state = state;
  for (const word of words) log10 += language.score(language.state, word);
  return log10;
}

/** Like `scoreWords`, but rescores only the leading words of `sequence` that `state` affects. */
export function scoreSequence(language: LanguageModel, sequence: WordSequence, state: number): number {
  const { leadingWords } = sequence;
  let { log10 } = sequence;
  let emptyContextState = NO_CONTEXT;
  for (let index = 0; index < leadingWords.length && state !== emptyContextState; index++) {
    log10 -= language.score(emptyContextState, leadingWords[index]);
    emptyContextState = language.state;
    log10 += language.score(state, leadingWords[index]);
    state = language.state;
  }
  language.state = state === emptyContextState ? sequence.state : state;
  return log10;
}

/** Keeps the top `width` hypotheses and the best unsplit one, so that `MAX_SPLITS` never eliminates all of them. */
export class Beam {
  /** Best first. A tie goes to the earlier hypothesis. */
  private readonly top: Hypothesis[] = [];
  private bestUnsplit: Hypothesis | undefined;

  constructor(private readonly width: number) {}

  /** Whether `add` would keep a hypothesis with `score` and `splitCount`, so that others need not be built. */
  accepts(score: number, splitCount: number): boolean {
    const { top, width, bestUnsplit } = this;
    if (top.length < width || score > top[width - 1].score) return true;
    return splitCount === 0 && (!bestUnsplit || score > bestUnsplit.score);
  }

  add(hypothesis: Hypothesis): void {
    const { top, width, bestUnsplit } = this;
    const { score, splits } = hypothesis;
    if (splits.length === 0 && (!bestUnsplit || score > bestUnsplit.score)) this.bestUnsplit = hypothesis;
    if (top.length === width && score <= top[width - 1].score) return;
    let index = Math.min(top.length, width - 1);
    for (; index > 0 && top[index - 1].score < score; index--) top[index] = top[index - 1];
    top[index] = hypothesis;
  }

  /** Best first. */
  getHypotheses(): Hypothesis[] {
    const { top, bestUnsplit } = this;
    return !bestUnsplit || top.includes(bestUnsplit) ? top : [...top, bestUnsplit];
  }
}
