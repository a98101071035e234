import { ensureCapacity } from '../models/pair-index.ts';

export const NO_ARC = -1;

/**
 * The search graph: the hypotheses that survived pruning, numbered stack by stack and best first, and the arcs
 * between them. An arc extends a hypothesis by one option. Recombination gives a hypothesis several incoming arcs.
 */
export class SearchGraph {
  hypothesisCount = 0;
  /** The score of the best path to each hypothesis. */
  scores = new Float64Array(0);
  states = new Int32Array(0);
  coverageStates = new Int32Array(0);
  /** The head of each hypothesis's list of incoming arcs. Initial hypotheses have none. */
  firstArcs = new Int32Array(0);

  arcCount = 0;
  arcSources = new Int32Array(0);
  arcOptions = new Int32Array(0);
  /** The score of the best path that ends in each arc. */
  arcScores = new Float64Array(0);
  nextArcs = new Int32Array(0);

  clear(): void {
    this.hypothesisCount = 0;
    this.arcCount = 0;
  }

  addHypothesis(state: number, coverageState: number, score: number, firstArc: number): void {
    const hypothesis = this.hypothesisCount++;
    if (hypothesis === this.scores.length) {
      this.scores = ensureCapacity(this.scores, hypothesis + 1);
      this.states = ensureCapacity(this.states, hypothesis + 1);
      this.coverageStates = ensureCapacity(this.coverageStates, hypothesis + 1);
      this.firstArcs = ensureCapacity(this.firstArcs, hypothesis + 1);
    }
    this.scores[hypothesis] = score;
    this.states[hypothesis] = state;
    this.coverageStates[hypothesis] = coverageState;
    this.firstArcs[hypothesis] = firstArc;
  }

  addArc(source: number, option: number, score: number, nextArc: number): number {
    const arc = this.arcCount++;
    if (arc === this.arcScores.length) {
      this.arcSources = ensureCapacity(this.arcSources, arc + 1);
      this.arcOptions = ensureCapacity(this.arcOptions, arc + 1);
      this.arcScores = ensureCapacity(this.arcScores, arc + 1);
      this.nextArcs = ensureCapacity(this.nextArcs, arc + 1);
    }
    this.arcSources[arc] = source;
    this.arcOptions[arc] = option;
    this.arcScores[arc] = score;
    this.nextArcs[arc] = nextArc;
    return arc;
  }
}
