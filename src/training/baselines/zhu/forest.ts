import type { Counts } from '../../../systems/baselines/trees/counts.ts';
import type { Operation, TableName } from '../../../systems/baselines/zhu/model.ts';

/** A partial derivation of a pair: its operations and its child childNodes. */
export interface Hyperedge {
  operations: readonly Operation[];
  /** The log likelihood ratio of the simple words against the unigram model. */
  evidence: number;
  childNodes: readonly ForestNode[];
}

/** A node of the packed forest of a pair's derivations, with one hyperedge per alternative. */
export class ForestNode {
  /** The log of the summed probability of all its derivations. */
  readonly inside: number;
  private readonly insides: number[];

  constructor(private readonly hyperedges: readonly Hyperedge[]) {
    this.insides = hyperedges.map(
      ({ operations, evidence, childNodes }) =>
        evidence +
        operations.reduce((sum, { probability }) => sum + Math.log(probability), 0) +
        childNodes.reduce((sum, { inside }) => sum + inside, 0),
    );
    const best = Math.max(...this.insides);
    this.inside = best + Math.log(this.insides.reduce((sum, inside) => sum + Math.exp(inside - best), 0));
  }

  /** The outside pass: adds each operation's posterior to `tables`. `weight` is this node's posterior. */
  accumulateCounts(tables: Record<TableName, Counts>, weight = 1): void {
    const weights = new Map<ForestNode, number>();
    this.hyperedges.forEach(({ operations, childNodes }, index) => {
      const posterior = weight * Math.exp(this.insides[index] - this.inside);
      if (posterior < MIN_POSTERIOR) return;
      for (const { cells } of operations)
        for (const [table, context, outcome] of cells) tables[table].add(context, outcome, posterior);
      for (const node of childNodes) weights.set(node, (weights.get(node) ?? 0) + posterior);
    });
    for (const [node, posterior] of weights) node.accumulateCounts(tables, posterior);
  }
}

const MIN_POSTERIOR = 1e-3;
