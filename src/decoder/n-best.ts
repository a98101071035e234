import { PairIndex, ensureCapacity } from '../models/pair-index.ts';
import { NO_ARC, type SearchGraph } from './graph.ts';
import type { OptionTable } from './options.ts';

/** A path-list link that has not been computed yet. It is zero, so that `fill` resets the lists. */
const PENDING = 0;
/** A link past the last path. */
export const NO_PATH = -1;
const EMPTY_PREFIX = -1;

/**
 * The best paths through a search graph that yield distinct outputs, found lazily (after Huang and Chiang 2005).
 *
 * Each hypothesis has a list of its best paths, extended only on demand. Two paths to one hypothesis that yield
 * the same words lead to the same outputs, so the list skips the lower-scoring one. This is exact, and
 * avoids enumerating the many derivations of each output.
 *
 * Entry `h + 1` is the head of hypothesis `h`'s list, and later entries are paths.
 */
export class DistinctPaths {
  private entryCount = 0;
  private nexts = new Int32Array(0);
  /** The score gap between each path and the best path to its hypothesis. */
  private losses = new Float64Array(0);
  private prefixes = new Int32Array(0);
  private arcs = new Int32Array(0);
  private parents = new Int32Array(0);
  /** The last entry of each hypothesis's list. */
  private tails = new Int32Array(0);
  /** For each arc, the last of its source's paths that it has extended, or `PENDING`. */
  private cursors = new Int32Array(0);
  /** Output prefixes, as a trie of words. */
  private readonly prefixTrie = new PairIndex();
  private readonly seenPrefixes = new PairIndex();
  private readonly pendingHypotheses: number[] = [];

  constructor(private readonly graph: SearchGraph) {}

  /** Clears the state of the previous search. */
  reset(): void {
    const { hypothesisCount, arcCount } = this.graph;
    this.entryCount = hypothesisCount + 1;
    this.ensureEntryCapacity();
    this.nexts.fill(PENDING, 0, this.entryCount);
    this.tails = ensureCapacity(this.tails, hypothesisCount);
    for (let hypothesis = 0; hypothesis < hypothesisCount; hypothesis++)
      this.tails[hypothesis] = hypothesis + 1;
    this.cursors = ensureCapacity(this.cursors, arcCount).fill(PENDING, 0, arcCount);
    this.prefixTrie.clear();
    this.seenPrefixes.clear();
  }

  /** Returns the next best path to `goal` with a new output, or `NO_PATH`. */
  findNextPath(goal: number, options: OptionTable): number {
    const last = this.tails[goal];
    // An explicit stack, since the recursion depth would equal the sentence length.
    const { pendingHypotheses } = this;
    if (this.nexts[last] === PENDING) pendingHypotheses.push(goal);
    while (pendingHypotheses.length > 0) {
      const dependency = this.extendPathList(pendingHypotheses[pendingHypotheses.length - 1], options);
      if (dependency < 0) pendingHypotheses.pop();
      else pendingHypotheses.push(dependency);
    }
    return this.nexts[last];
  }

  getLoss(path: number): number {
    return this.losses[path];
  }

  /** A path's options in output order. */
  getOptions(path: number): number[] {
    const options: number[] = [];
    for (; this.arcs[path] !== NO_ARC; path = this.parents[path])
      options.push(this.graph.arcOptions[this.arcs[path]]);
    return options.reverse();
  }

  /** Appends one link to the path list of `hypothesis` and returns -1, or returns a hypothesis to extend first. */
  private extendPathList(hypothesis: number, options: OptionTable): number {
    const { firstArcs, nextArcs, arcSources, arcScores, arcOptions, scores } = this.graph;
    const { cursors, nexts, losses } = this;
    if (firstArcs[hypothesis] === NO_ARC) {
      this.append(hypothesis, 0, EMPTY_PREFIX, NO_ARC, NO_PATH);
      this.nexts[this.tails[hypothesis]] = NO_PATH;
      return -1;
    }
    for (;;) {
      let bestArc = NO_ARC;
      let bestScore = -Infinity;
      for (let arc = firstArcs[hypothesis]; arc !== NO_ARC; arc = nextArcs[arc]) {
        let score = arcScores[arc];
        if (cursors[arc] !== PENDING) {
          const next = nexts[cursors[arc]];
          if (next === NO_PATH) continue;
          // A pending path scores no higher than its predecessor.
          score -= losses[next === PENDING ? cursors[arc] : next];
        }
        // A tie goes to the arc that the search made first, which is the later in the list.
        if (score >= bestScore) {
          bestArc = arc;
          bestScore = score;
        }
      }
      if (bestArc === NO_ARC) {
        nexts[this.tails[hypothesis]] = NO_PATH;
        return -1;
      }

      const source = arcSources[bestArc];
      const parent = nexts[cursors[bestArc] === PENDING ? source + 1 : cursors[bestArc]];
      if (parent === PENDING) return source;
      cursors[bestArc] = parent;
      const option = arcOptions[bestArc];
      let prefix = this.prefixes[parent];
      for (let index = options.wordStarts[option]; index < options.wordStarts[option + 1]; index++) {
        prefix = this.prefixTrie.add(prefix, options.words[index]);
      }
      const seenCount = this.seenPrefixes.size;
      if (this.seenPrefixes.add(hypothesis, prefix) === seenCount) {
        this.append(hypothesis, scores[hypothesis] - bestScore, prefix, bestArc, parent);
        return -1;
      }
    }
  }

  private append(hypothesis: number, loss: number, prefix: number, arc: number, parent: number): void {
    const path = this.entryCount++;
    if (path >= this.nexts.length) this.ensureEntryCapacity();
    this.nexts[path] = PENDING;
    this.losses[path] = loss;
    this.prefixes[path] = prefix;
    this.arcs[path] = arc;
    this.parents[path] = parent;
    this.nexts[this.tails[hypothesis]] = path;
    this.tails[hypothesis] = path;
  }

  private ensureEntryCapacity(): void {
    this.nexts = ensureCapacity(this.nexts, this.entryCount);
    this.losses = ensureCapacity(this.losses, this.entryCount);
    this.prefixes = ensureCapacity(this.prefixes, this.entryCount);
    this.arcs = ensureCapacity(this.arcs, this.entryCount);
    this.parents = ensureCapacity(this.parents, this.entryCount);
  }
}
