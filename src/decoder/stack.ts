import { PairIndex, ensureCapacity } from '../models/pair-index.ts';
import { NO_ARC, type SearchGraph } from './graph.ts';
import { sortByKey } from './sort.ts';

/** The hypotheses that cover the same number of tokens, recombined and pruned on insertion. */
export class Stack {
  /** The minimum estimate that survives pruning. It increases monotonically until `close`. */
  pruningBound = -Infinity;
  /** Whether any hypothesis has been pruned since `configure`. */
  pruned = false;

  private beam = 0;
  private threshold = 0;
  /** Hypotheses with equal language-model and coverage states have equal future scores, and are recombined. */
  private readonly hypotheses = new PairIndex();
  private scores = new Float64Array(0);
  /** Score so far plus future score. */
  private estimates = new Float64Array(0);
  private firstArcs = new Int32Array(0);
  private ranking = new Int32Array(0);
  /** The highest `beam` estimates at insertion, in descending order. */
  private topEstimates = new Float64Array(0);

  constructor(readonly graph: SearchGraph) {}

  configure(beam: number, threshold: number): void {
    this.beam = beam;
    this.threshold = threshold;
    this.pruned = false;
  }

  /** Adds the extension of hypothesis `source` by `option`, unless its estimate is below `pruningBound`. */
  addHypothesis(
    state: number,
    coverageState: number,
    score: number,
    futureScore: number,
    source: number,
    option: number,
  ): void {
    const estimate = score + futureScore;
    if (estimate < this.pruningBound) {
      this.pruned = true;
      return;
    }
    const count = this.hypotheses.size;
    const id = this.hypotheses.add(state, coverageState);
    if (id === count) this.initialiseHypothesis(id, estimate);
    this.firstArcs[id] = this.graph.addArc(source, option, score, this.firstArcs[id]);
    if (score > this.scores[id]) {
      this.scores[id] = score;
      this.estimates[id] = estimate;
      this.pruningBound = Math.max(this.pruningBound, estimate - this.threshold);
    }
  }

  /** Moves the unpruned hypotheses into the graph, best first, and empties the stack. */
  close(): void {
    const { hypotheses, ranking, estimates } = this;
    let count = 0;
    for (let id = 0; id < hypotheses.size; id++)
      if (estimates[id] >= this.pruningBound) ranking[count++] = id;
    sortByKey(ranking, 0, count, estimates);
    count = Math.min(count, this.beam);
    for (let rank = 0; rank < count; rank++) {
      const id = ranking[rank];
      this.graph.addHypothesis(
        hypotheses.firsts[id],
        hypotheses.seconds[id],
        this.scores[id],
        this.firstArcs[id],
      );
    }
    this.pruned ||= count < hypotheses.size;
    hypotheses.clear();
    this.pruningBound = -Infinity;
  }

  private initialiseHypothesis(id: number, estimate: number): void {
    if (id === this.scores.length) {
      this.scores = ensureCapacity(this.scores, id + 1);
      this.estimates = ensureCapacity(this.estimates, id + 1);
      this.firstArcs = ensureCapacity(this.firstArcs, id + 1);
      this.ranking = ensureCapacity(this.ranking, id + 1);
      this.topEstimates = ensureCapacity(this.topEstimates, id + 1);
    }
    this.scores[id] = -Infinity;
    this.firstArcs[id] = NO_ARC;

    const { topEstimates } = this;
    const last = Math.min(id, this.beam - 1);
    let index = last;
    for (; index > 0 && topEstimates[index - 1] < estimate; index--)
      topEstimates[index] = topEstimates[index - 1];
    topEstimates[index] = estimate;
    if (last === this.beam - 1) this.pruningBound = Math.max(this.pruningBound, topEstimates[last]);
  }
}
