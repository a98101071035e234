import { NO_CONTEXT, type LanguageModel } from '../models/language-model.ts';
import { ensureCapacity } from '../models/pair-index.ts';
import { REORDERING_SCORE_COUNT } from '../models/phrase-table.ts';
import { AFTER, DISCONTINUOUS, FEATURE, MONOTONE } from './features.ts';
import { ESTIMATE, OPTIMISTIC_SCORE, OptionScoreCache, SCORE } from './option-score-cache.ts';
import type { OptionTable } from './options.ts';
import { sortByKey } from './sort.ts';

/** The fraction of the first word's context-free cost that is assumed to remain in an option's best context. */
const FIRST_WORD_COST_RATIO = 0.5;

/** The values precomputed for an option table before the search: weighted scores and future costs. */
export class WeightedOptions {
  /** Turns the language model's log10 into weighted natural logs. */
  languageWeight = 0;
  distortionWeight = 0;
  /** The mean score loss of a discontinuous orientation relative to a monotone one. */
  jumpCost = 0;
  /** Each option's score, excluding the language model and reordering. */
  scores = new Float64Array(0);
  reordering = new Float64Array(0);
  /** An approximate upper bound on the score that each option adds to a hypothesis. */
  optimisticScores = new Float64Array(0);
  /** Options by span, by descending optimistic score: span `s` has those from `spanStarts[s]` to `spanStarts[s + 1]`. */
  sorted = new Int32Array(0);
  spanStarts = new Int32Array(0);

  private length = 0;
  private maxSpanLength = 1;
  /** For each span, its best option's score with no context. */
  private spanEstimates = new Float64Array(0);
  /** For each token, the best sum of estimates from there to the end. */
  private tailEstimates = new Float64Array(0);
  private readonly gapEstimates = new Float64Array(32);
  private readonly cache = new OptionScoreCache();

  constructor(private readonly language: LanguageModel) {}

  prepare(options: OptionTable, weights: ArrayLike<number>): void {
    const { length, maxSpanLength, size } = options;
    const spanCount = length * maxSpanLength;
    this.length = length;
    this.maxSpanLength = maxSpanLength;
    this.languageWeight = weights[FEATURE.languageModel] * Math.LN10;
    this.distortionWeight = options.reorders ? weights[FEATURE.distortion] : 0;
    this.scores = ensureCapacity(this.scores, size);
    this.optimisticScores = ensureCapacity(this.optimisticScores, size);
    this.sorted = ensureCapacity(this.sorted, size);
    this.reordering = ensureCapacity(this.reordering, size * REORDERING_SCORE_COUNT);
    this.spanStarts = ensureCapacity(this.spanStarts, spanCount + 1).fill(0, 0, spanCount + 1);
    this.spanEstimates = ensureCapacity(this.spanEstimates, spanCount).fill(-Infinity, 0, spanCount);

    this.cache.prepare(options, weights);
    for (let option = 0; option < size; option++) this.scoreOption(options, option, weights);
    this.groupBySpan(options);
    this.estimateTails();
    this.estimateJumpCost();
  }

  getSpanIndex(start: number, end: number): number {
    return start * this.maxSpanLength + end - start - 1;
  }

  /** Estimates the score of the tokens left uncovered by `firstGap` and `window`. */
  estimateFutureScore(firstGap: number, window: number): number {
    let future = 0;
    let start = firstGap;
    while (window !== 0) {
      const gap = 31 - Math.clz32(window & -window);
      if (gap > 0) future += this.estimateGap(start, gap);
      window >>>= gap + 1;
      start += gap + 1;
    }
    return future + this.tailEstimates[start];
  }

  private scoreOption(options: OptionTable, option: number, weights: ArrayLike<number>): void {
    const { cache, reordering } = this;
    const row = option * REORDERING_SCORE_COUNT;
    for (let index = 0; index < REORDERING_SCORE_COUNT; index++) {
      reordering[row + index] = options.reorders
        ? weights[FEATURE.reordering + index] * options.reordering[row + index]
        : 0;
    }
    const line = cache.getLine(options.tags[option]);
    if (!cache.claimLine(line, options.tags[option])) this.computeScores(options, option, weights, line);
    this.scores[option] = cache.lines[line + SCORE];
    this.optimisticScores[option] = cache.lines[line + OPTIMISTIC_SCORE];
    const span = this.getSpanIndex(options.starts[option], options.ends[option]);
    this.spanEstimates[span] = Math.max(this.spanEstimates[span], cache.lines[line + ESTIMATE]);
    this.spanStarts[span]++;
  }

  /** Writes the scores of `option` to the cache line at `line`. */
  private computeScores(
    options: OptionTable,
    option: number,
    weights: ArrayLike<number>,
    line: number,
  ): void {
    const { language } = this;
    const { featureCount, features, wordStarts, words } = options;
    const firstWord = wordStarts[option];
    const wordCount = wordStarts[option + 1] - firstWord;
    let score = weights[FEATURE.phrasePenalty] - weights[FEATURE.wordPenalty] * wordCount;
    for (let index = 0, first = weights.length - featureCount; index < featureCount; index++) {
      score += weights[first + index] * features[option * featureCount + index];
    }
    const row = option * REORDERING_SCORE_COUNT;
    let estimate = score + this.reordering[row + MONOTONE] + this.reordering[row + AFTER + MONOTONE];
    let contextBonus = 0;
    for (let index = 0, state = NO_CONTEXT; index < wordCount; index++, state = language.state) {
      const wordScore = this.languageWeight * language.score(state, words[firstWord + index]);
      if (index === 0) contextBonus = Math.max(0, -wordScore * (1 - FIRST_WORD_COST_RATIO));
      estimate += wordScore;
    }
    const { lines } = this.cache;
    lines[line + SCORE] = score;
    lines[line + ESTIMATE] = estimate;
    lines[line + OPTIMISTIC_SCORE] = estimate + contextBonus;
  }

  /** A counting sort, for which `scoreOption` has stored each span's count in `spanStarts`. */
  private groupBySpan({ size, starts, ends }: OptionTable): void {
    const { spanStarts, sorted } = this;
    const spanCount = this.length * this.maxSpanLength;
    for (let span = 0; span < spanCount; span++) spanStarts[span + 1] += spanStarts[span];
    for (let option = size - 1; option >= 0; option--) {
      sorted[--spanStarts[this.getSpanIndex(starts[option], ends[option])]] = option;
    }
    for (let span = 0; span < spanCount; span++) {
      const from = spanStarts[span];
      if (spanStarts[span + 1] - from > 1)
        sortByKey(sorted, from, spanStarts[span + 1], this.optimisticScores);
    }
  }

  /** Fills `best[i]` with the best sum of estimates for the tokens from `start + i` to `start + length`. */
  private estimateRange(start: number, length: number, best: Float64Array): void {
    best[length] = 0;
    for (let from = length - 1; from >= 0; from--) {
      best[from] = -Infinity;
      for (let to = Math.min(length, from + this.maxSpanLength); to > from; to--) {
        best[from] = Math.max(
          best[from],
          this.spanEstimates[this.getSpanIndex(start + from, start + to)] + best[to],
        );
      }
    }
  }

  private estimateTails(): void {
    this.tailEstimates = ensureCapacity(this.tailEstimates, this.length + 1);
    this.estimateRange(0, this.length, this.tailEstimates);
  }

  private estimateGap(start: number, length: number): number {
    this.estimateRange(start, length, this.gapEstimates);
    return this.gapEstimates[0];
  }

  private estimateJumpCost(): void {
    let loss = 0;
    for (let token = 0; token < this.length; token++) {
      const span = this.getSpanIndex(token, token + 1);
      if (this.spanStarts[span] === this.spanStarts[span + 1]) continue;
      const row = this.sorted[this.spanStarts[span]] * REORDERING_SCORE_COUNT;
      loss += this.reordering[row + MONOTONE] - this.reordering[row + DISCONTINUOUS];
    }
    this.jumpCost = loss > 0 ? loss / this.length : 0;
  }
}
