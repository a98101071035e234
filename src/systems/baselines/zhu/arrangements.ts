import { formatProduction, isPunctuation, type Phrase } from '../trees/phrases.ts';
import type { SentenceTree } from '../trees/sentence-tree.ts';
import { listPermutations, listSubsets, scoreDrop, scoreReorder, type ZhuModel } from './model.ts';

/** The children of a phrase that stay, in output order. */
export interface Arrangement {
  childIndices: readonly number[];
  dropCount: number;
  /** Of the drop and the permutation together. */
  logProbability: number;
}

/** The probability of dropping a set of children, and the arrangements of the rest, starting with source order. */
interface Drop {
  probability: number;
  arrangements: Arrangement[];
}

/** With more optional children than this, they are tried one at a time. */
const MAX_COMBINED_CHILDREN = 5;
const MAX_DROP_SUBSETS = 6;
/** Less probable permutations are alignment noise, which the language model may still score highly. */
const MIN_REORDER_PROBABILITY = 0.15;
const MAX_CACHED_PRODUCTIONS = 10_000;
/** Exceeds the number of children of any phrase. */
const CHILD_INDEX_RADIX = 256;

/** Lists the ways to drop and reorder a phrase's children. Scores depend only on the production, so they are cached. */
export class ArrangementTable {
  private readonly dropsByProduction = new Map<string, Map<number, Drop>>();

  constructor(private readonly model: ZhuModel) {}

  /** Returns the arrangements that keep every child, then those of the `MAX_DROP_SUBSETS` most probable drops. */
  listArrangements(tree: SentenceTree, parent: Phrase): Arrangement[] {
    const { children } = parent;
    const cache = this.getDropCache(formatProduction(parent));
    const getDrop = (dropped: readonly Phrase[]) => {
      const key = dropped.reduce((key, child) => key * CHILD_INDEX_RADIX + children.indexOf(child) + 1, 0);
      let drop = cache.get(key);
      if (!drop) cache.set(key, (drop = this.scoreArrangements(parent, dropped)));
      return drop;
    };
    const optional = children.filter((child) => tree.isOptional(child));
    const subsets =
      optional.length <= MAX_COMBINED_CHILDREN
        ? listSubsets(optional).slice(1)
        : optional.filter((child) => !isPunctuation(child)).map((child) => [child]);
    const drops = subsets
      .filter((dropped) => tree.mayDropTogether(parent, dropped))
      .map(getDrop)
      .sort((a, b) => b.probability - a.probability);

    const allowed: Arrangement[] = [];
    const isMovable = (index: number) => tree.mayMove && tree.preservesDelimiterPairs([children[index]]);
    for (const { arrangements } of [getDrop([]), ...drops.slice(0, MAX_DROP_SUBSETS)]) {
      if (arrangements.length > 1 && arrangements[0].childIndices.every(isMovable))
        allowed.push(...arrangements);
      else allowed.push(arrangements[0]);
    }
    return allowed;
  }

  private getDropCache(production: string): Map<number, Drop> {
    const { dropsByProduction } = this;
    if (dropsByProduction.size > MAX_CACHED_PRODUCTIONS) dropsByProduction.clear();
    let cache = dropsByProduction.get(production);
    if (!cache) dropsByProduction.set(production, (cache = new Map<number, Drop>()));
    return cache;
  }

  private scoreArrangements(parent: Phrase, dropped: readonly Phrase[]): Drop {
    const { model } = this;
    const kept = parent.children.filter((child) => !dropped.includes(child));
    const { probability } = scoreDrop(model, parent, kept);
    const arrangements = listPermutations(model, parent, kept).flatMap((order, rank) => {
      const reorder = scoreReorder(model, parent, kept, order).probability;
      if (rank > 0 && reorder < MIN_REORDER_PROBABILITY) return [];
      return {
        childIndices: order.map((keptIndex) => parent.children.indexOf(kept[keptIndex])),
        dropCount: dropped.filter((child) => !isPunctuation(child)).length,
        logProbability: Math.log(probability * reorder),
      };
    });
    return { probability, arrangements };
  }
}
