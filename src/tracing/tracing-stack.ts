import { SearchGraph } from '../decoder/graph.ts';
import { getNextOrientation } from '../decoder/coverage-state.ts';
import { Stack } from '../decoder/stack.ts';
import type { TracedHypothesis, TracedStack } from './explanation.ts';

/** The maximum number of recombined, and of pruned, hypotheses listed per stack. There can be thousands. */
const MAX_DISCARDED_HYPOTHESES = 12;

interface Insertion {
  /** Hypotheses with the same key recombine. */
  key: string;
  wasAdmitted: boolean;
  hypothesis: TracedHypothesis;
}

const getRecombinationKey = (state: number, coverageState: number) => `${state} ${coverageState}`;

function summariseDiscarded(discarded: TracedHypothesis[]) {
  discarded.sort((a, b) => b.score + b.futureScore - (a.score + a.futureScore));
  return { count: discarded.length, best: discarded.slice(0, MAX_DISCARDED_HYPOTHESES) };
}

/** A stack that records the status of each hypothesis, without affecting the search. */
export class TracingStack extends Stack {
  /** The trace of the latest search. */
  trace = { beam: 0, stacks: [] as TracedStack[] };
  private insertions: Insertion[] = [];
  /** Each graph hypothesis's rank in its stack. The empty hypotheses have none. */
  private ranks: number[] = [];

  constructor() {
    super(new SearchGraph());
  }

  override configure(beam: number, threshold: number): void {
    super.configure(beam, threshold);
    this.trace = { beam, stacks: [] };
    this.ranks = [];
  }

  override addHypothesis(
    state: number,
    coverageState: number,
    score: number,
    futureScore: number,
    source: number,
    option: number,
  ): void {
    const { arcCount } = this.graph;
    super.addHypothesis(state, coverageState, score, futureScore, source, option);
    this.insertions.push({
      key: getRecombinationKey(state, coverageState),
      wasAdmitted: this.graph.arcCount > arcCount,
      hypothesis: {
        parent: this.ranks[source] ?? 0,
        option,
        nextOrientation: getNextOrientation(coverageState),
        score,
        futureScore,
      },
    });
  }

  override close(): void {
    const { graph } = this;
    const first = graph.hypothesisCount;
    super.close();
    const keptRanks = new Map<string, number>();
    for (let index = first; index < graph.hypothesisCount; index++) {
      this.ranks[index] = index - first;
      keptRanks.set(getRecombinationKey(graph.states[index], graph.coverageStates[index]), index - first);
    }
    this.trace.stacks.push(groupByStatus(this.insertions, keptRanks));
    this.insertions = [];
  }
}

function groupByStatus(
  insertions: readonly Insertion[],
  keptRanks: ReadonlyMap<string, number>,
): TracedStack {
  const bestByKey = new Map<string, TracedHypothesis>();
  for (const { key, wasAdmitted, hypothesis } of insertions) {
    if (wasAdmitted && hypothesis.score > (bestByKey.get(key)?.score ?? -Infinity))
      bestByKey.set(key, hypothesis);
  }
  const kept: TracedHypothesis[] = [];
  const recombined: TracedHypothesis[] = [];
  const pruned: TracedHypothesis[] = [];
  for (const { key, wasAdmitted, hypothesis } of insertions) {
    const rank = keptRanks.get(key);
    if (wasAdmitted && bestByKey.get(key) !== hypothesis)
      recombined.push({ ...hypothesis, recombinedRank: rank });
    else if (wasAdmitted && rank !== undefined) kept[rank] = hypothesis;
    else pruned.push(hypothesis);
  }
  return {
    kept: { count: kept.length, best: kept },
    recombined: summariseDiscarded(recombined),
    pruned: summariseDiscarded(pruned),
  };
}
