import type { LanguageModel } from '../models/language-model.ts';
import { ensureCapacity } from '../models/pair-index.ts';
import { REORDERING_SCORE_COUNT } from '../models/phrase-table.ts';
import { SENTENCE_END } from '../models/tables.ts';
import { AFTER, DISCONTINUOUS, MONOTONE, getOrientation, SWAP } from './features.ts';
import { NO_ARC, SearchGraph } from './graph.ts';
import type { OptionTable } from './options.ts';
import {
  countCoveredTokens,
  getNextOrientation,
  getLastEnd,
  getLastStart,
  getLowBitMask,
  packCoverageState,
  getCoverageWindow,
} from './coverage-state.ts';
import { Stack } from './stack.ts';
import type { WeightedOptions } from './weighted-options.ts';

export const NO_GOAL = -1;
const UNREACHABLE = -1;

/** Stack decoding: stack `n` holds the hypotheses that cover `n` source tokens. */
export class Search {
  readonly graph: SearchGraph;
  /** Stack `n` is the hypotheses from `stackStarts[n]` to `stackStarts[n + 1]`. */
  stackStarts = new Int32Array(0);

  private limit = 0;
  private discardsEarly = false;
  /**
   * For each orientation, the coverage state after the current span, and the cost of the distortion that it implies.
   */
  private readonly nextCoverageStates = new Int32Array(3);
  private readonly jumpCosts = new Float64Array(3);

  constructor(
    private readonly language: LanguageModel,
    private readonly weighted: WeightedOptions,
    readonly stack = new Stack(new SearchGraph()),
  ) {
    this.graph = stack.graph;
  }

  /** Builds the graph, and returns the hypothesis in which all complete derivations end. */
  run(options: OptionTable, beam: number, threshold: number, distortionLimit: number): number {
    const { graph, stack } = this;
    const { length } = options;
    const stackStarts = (this.stackStarts = ensureCapacity(this.stackStarts, length + 2));
    this.limit = options.reorders ? distortionLimit : 0;
    this.discardsEarly = threshold < Infinity;
    stack.configure(beam, threshold);
    graph.clear();
    graph.addHypothesis(this.language.startState, packCoverageState(0, 0, 0, MONOTONE), 0, NO_ARC);
    if (this.limit > 0)
      graph.addHypothesis(this.language.startState, packCoverageState(0, 0, 0, DISCONTINUOUS), 0, NO_ARC);
    stackStarts[1] = graph.hypothesisCount;

    for (let covered = 1; covered <= length; covered++) {
      // Expands the best hypothesis of every earlier stack first, so that `pruningBound` rises early.
      for (let rank = 0, hasMore = true; hasMore; rank++) {
        hasMore = false;
        for (let size = Math.min(covered, options.maxSpanLength); size > 0; size--) {
          const hypothesis = stackStarts[covered - size] + rank;
          if (hypothesis >= stackStarts[covered - size + 1]) continue;
          this.expand(options, hypothesis, covered - size, size);
          hasMore = true;
        }
      }
      stack.close();
      stackStarts[covered + 1] = graph.hypothesisCount;
    }
    return stackStarts[length] < graph.hypothesisCount ? stackStarts[length] : NO_GOAL;
  }

  /** Tries each span of `size` tokens that may follow a hypothesis. Positions count from its first gap. */
  private expand(options: OptionTable, hypothesis: number, covered: number, size: number): void {
    const { limit } = this;
    const coverageState = this.graph.coverageStates[hypothesis];
    const window = getCoverageWindow(coverageState);
    const lastStart = getLastStart(coverageState);
    const lastEnd = getLastEnd(coverageState);
    const nextOrientation = getNextOrientation(coverageState);
    const firstGap = covered - countCoveredTokens(window);
    const maxEnd = Math.min(limit, options.nextWalls[firstGap] - firstGap);
    const from = nextOrientation === MONOTONE ? lastEnd : nextOrientation === SWAP ? lastStart - size : 0;
    const to = nextOrientation === DISCONTINUOUS ? limit : from;
    for (let start = Math.max(from, 0); start <= to; start++) {
      const end = start + size;
      // As in Moses, an option must leave the first gap within one jump.
      if (firstGap + end > options.length || (start > 0 && end > maxEnd) || start - lastEnd > limit) break;
      if (
        window & (getLowBitMask(size) << start) ||
        getOrientation(lastStart, lastEnd, start, end) !== nextOrientation
      )
        continue;
      this.extend(options, hypothesis, firstGap, firstGap + start, firstGap + end);
    }
  }

  /** Extends `hypothesis` by each option of the span [`start`, `end`), and adds the results to the stack. */
  private extend(
    options: OptionTable,
    hypothesis: number,
    firstGap: number,
    start: number,
    end: number,
  ): void {
    const { graph, language, stack, weighted, nextCoverageStates, jumpCosts } = this;
    const span = weighted.getSpanIndex(start, end);
    const first = weighted.spanStarts[span];
    const last = weighted.spanStarts[span + 1];
    if (first === last) return;

    const coverageState = graph.coverageStates[hypothesis];
    const jump = Math.abs(start - firstGap - getLastEnd(coverageState));
    const base = graph.scores[hypothesis] - weighted.distortionWeight * jump;
    let window = getCoverageWindow(coverageState);
    if (start > firstGap) window |= getLowBitMask(end - start) << (start - firstGap);
    else for (; firstGap < end || window & 1; firstGap++) window >>>= 1;
    const futureScore = weighted.estimateFutureScore(firstGap, window);
    if (futureScore === -Infinity) return;

    const { words, wordStarts } = options;
    const { sorted, optimisticScores, scores, reordering, languageWeight } = weighted;
    for (let rank = first; rank < last; rank++) {
      const option = sorted[rank];
      if (this.discardsEarly && base + optimisticScores[option] + futureScore < stack.pruningBound) {
        stack.pruned = true;
        return;
      }
      if (rank === first)
        this.computeNextOrientations(
          window,
          start - firstGap,
          end - firstGap,
          options.nextWalls[firstGap] - firstGap,
        );

      let state = graph.states[hypothesis];
      let log10 = 0;
      for (let index = wordStarts[option]; index < wordStarts[option + 1]; index++, state = language.state) {
        log10 += language.score(state, words[index]);
      }
      const row = option * REORDERING_SCORE_COUNT;
      const score =
        base + scores[option] + reordering[row + getNextOrientation(coverageState)] + languageWeight * log10;

      if (firstGap === options.length) {
        stack.addHypothesis(
          0,
          0,
          score + languageWeight * language.score(state, SENTENCE_END),
          0,
          hypothesis,
          option,
        );
        continue;
      }
      for (let orientation = MONOTONE; orientation <= DISCONTINUOUS; orientation++) {
        if (nextCoverageStates[orientation] === UNREACHABLE) continue;
        const orientedScore = score + reordering[row + AFTER + orientation];
        stack.addHypothesis(
          state,
          nextCoverageStates[orientation],
          orientedScore,
          futureScore - jumpCosts[orientation],
          hypothesis,
          option,
        );
      }
    }
  }

  /** Computes the orientations that can follow an option. Positions are relative to the new first gap. */
  private computeNextOrientations(window: number, start: number, end: number, wall: number): void {
    const { nextCoverageStates, jumpCosts } = this;
    const { distortionWeight, jumpCost } = this.weighted;
    const uncoveredMask =
      ~window & getLowBitMask(Math.min(wall, Math.max(1, Math.min(this.limit, end + this.limit + 1))));
    const monotone = end >= 0 ? uncoveredMask & (1 << end) : 0;
    const swap = start > 0 ? uncoveredMask & (1 << (start - 1)) : 0;
    const swapStart = swap ? start : 0;
    nextCoverageStates[MONOTONE] = monotone ? packCoverageState(window, end, 0, MONOTONE) : UNREACHABLE;
    nextCoverageStates[SWAP] = swap ? packCoverageState(window, end, swapStart, SWAP) : UNREACHABLE;
    nextCoverageStates[DISCONTINUOUS] =
      uncoveredMask & ~monotone & ~swap
        ? packCoverageState(window, end, swapStart, DISCONTINUOUS)
        : UNREACHABLE;

    // Without the pending distortion cost, hypotheses that skip ahead would displace the others. The minimum is a swap
    // of two words: distortions of 1, 2 and 1.
    const pendingDistortionCost =
      distortionWeight * (window === 0 && end === 0 ? 4 : Math.abs(end) + (end > 0 ? 1 : 0));
    // Two more jumps, back and onward, each scored by the options on both its sides.
    const returnJumpCost = end >= 0 ? 4 * jumpCost : 0;
    jumpCosts[MONOTONE] = window === 0 ? 0 : pendingDistortionCost + returnJumpCost;
    jumpCosts[SWAP] = jumpCosts[DISCONTINUOUS] = pendingDistortionCost + jumpCost + returnJumpCost;
  }
}
