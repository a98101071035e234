import { isPunctuation, type Phrase } from '../../../systems/baselines/trees/phrases.ts';
import { findSplitSites, SUBJECT, type SplitSite } from '../../../systems/baselines/trees/split-sites.ts';
import { getSubstitutionKey } from '../../../systems/baselines/trees/substitution-key.ts';
import * as operations from '../../../systems/baselines/zhu/model.ts';
import type { ZhuModel } from '../../../systems/baselines/zhu/model.ts';
import type { AlignedTrees } from '../trees/aligned-trees.ts';
import { ForestNode, type Hyperedge } from './forest.ts';

/*
 * The derivations of a pair. Word links constrain the search, and EM resolves the remaining ambiguity: the split
 * position, whether a phrase with a spurious link was dropped, and whether a word or its whole phrase was
 * substituted. Simple words that no operation generates come from a unigram model, relative to which evidence is
 * measured.
 */

/** The log probabilities that a retained word has no link, or links to a word that is in no table. */
const UNLINKED = Math.log(0.1);
const UNLISTED = Math.log(0.01);
/** The log probabilities that a word is in the wrong sentence for a split, and that a split matches no site. */
const MISPLACED = Math.log(0.05);
const OTHER_SPLIT = Math.log(0.001);
/** A child whose absolute inside score is below this threshold is tried both retained and dropped. */
const AMBIGUITY_THRESHOLD = 5;
const MAX_AMBIGUOUS_CHILDREN = 3;

/** Returns the negative log unigram probability of a simple word. */
export type Surprisal = (word: string) => number;

function scoreSiteCompletion(model: ZhuModel, trees: AlignedTrees, site: SplitSite) {
  const prefix = trees.getSecondSentencePrefix(site);
  if (!prefix) return [];
  const keepsBoundary = site.hasBoundaryWord && prefix.includes(site.boundary);
  return [
    operations.scoreCompletion(model, site, { keepsBoundary, copiesSubject: prefix.includes(SUBJECT) }),
  ];
}

/** Builds the forest of possible split positions, including no split. */
export function buildSplitForest(model: ZhuModel, trees: AlignedTrees): ForestNode {
  const sites = findSplitSites(trees.source, trees.root).filter(({ isFinite }) => isFinite);
  const scoreSplitAt = (chosen?: SplitSite) =>
    sites.map((site) => operations.scoreSplit(model, site, trees.source.keys.length, site === chosen));
  const hyperedges: Hyperedge[] = [
    { operations: scoreSplitAt(), evidence: trees.isSplit ? OTHER_SPLIT : 0, childNodes: [] },
  ];
  for (const site of trees.isSplit ? sites : []) {
    const { inconsistent, moved } = trees.measureSplitAgreement(site);
    if (moved === 0) continue;
    const used = [...scoreSplitAt(site), ...scoreSiteCompletion(model, trees, site)];
    hyperedges.push({ operations: used, evidence: inconsistent * MISPLACED, childNodes: [] });
  }
  return new ForestNode(hyperedges);
}

/** Returns the indices of `kept` in target order, or in source order if their links interleave. */
function getTargetOrder(trees: AlignedTrees, kept: readonly Phrase[]): number[] {
  const links = kept.map((child) => trees.getLinks(child));
  const indices = [...kept.keys()];
  if (links.some(({ length }) => length === 0)) return indices;
  const order = indices.toSorted((a, b) => links[a][0] - links[b][0]);
  const isDisjoint = order.every(
    (childIndex, index) =>
      index === 0 || Math.max(...links[order[index - 1]]) < Math.min(...links[childIndex]),
  );
  return isDisjoint ? order : indices;
}

/** Builds the forest of drops, reorderings and substitutions for a sentence that was not split. */
export function buildRewriteForest(
  model: ZhuModel,
  trees: AlignedTrees,
  getSurprisal: Surprisal,
): ForestNode {
  const { source, target } = trees;

  function keepWord(word: Phrase): Hyperedge {
    const key = source.keys[word.head];
    const links = trees.targetLinks[word.head].map((to) => target.keys[to]);
    let evidence = links.includes(key)
      ? getSurprisal(key)
      : links.length > 0
        ? getSurprisal(links[0]) + UNLISTED
        : UNLINKED;
    if (isPunctuation(word)) evidence = 0;
    return { operations: [], evidence, childNodes: [] };
  }

  function restructure(parent: Phrase): Hyperedge[] {
    const { children } = parent;
    const nodes = new Map(children.map((child) => [child, buildNode(child)]));
    const getInsideScore = (child: Phrase) => nodes.get(child)?.inside ?? 0;
    const optional = children.filter((child) => child.head !== parent.head && !isPunctuation(child));
    const ambiguous = optional
      .filter((child) => Math.abs(getInsideScore(child)) < AMBIGUITY_THRESHOLD)
      .slice(0, MAX_AMBIGUOUS_CHILDREN);
    const alwaysDropped = optional.filter((child) => getInsideScore(child) < 0 && !ambiguous.includes(child));
    return operations.listSubsets(ambiguous).map((subset) => {
      const dropped = [...alwaysDropped, ...subset];
      // Punctuation has no links, so it is retained or dropped with the phrase that it delimits.
      const getDelimitedPhrase = (child: Phrase, index: number) =>
        isPunctuation(child) ? children[child.head < parent.head ? index - 1 : index + 1] : child;
      const kept = children.filter(
        (child, index) => child.head === parent.head || !dropped.includes(getDelimitedPhrase(child, index)),
      );
      const used = [operations.scoreDrop(model, parent, kept)];
      if (kept.length > 1)
        used.push(operations.scoreReorder(model, parent, kept, getTargetOrder(trees, kept)));
      return { operations: used, evidence: 0, childNodes: kept.flatMap((child) => nodes.get(child) ?? []) };
    });
  }

  function buildNode(phrase: Phrase): ForestNode {
    const hyperedges = phrase.children.length > 0 ? restructure(phrase) : [keepWord(phrase)];
    const substitutionKey = getSubstitutionKey(source, phrase);
    const substitutes =
      substitutionKey === undefined ? undefined : model.tables.substitute.rows.get(substitutionKey)?.outcomes;
    if (substitutionKey === undefined || !substitutes) return new ForestNode(hyperedges);
    const unchanged = operations.scoreSubstitution(model, substitutionKey, operations.UNCHANGED);
    const all = hyperedges.map((hyperedge): Hyperedge => ({
      ...hyperedge,
      operations: [...hyperedge.operations, unchanged],
    }));
    const outcome = trees.getSubstitute(phrase);
    if (outcome && substitutes.has(outcome)) {
      const evidence = outcome.split(' ').reduce((sum, word) => sum + getSurprisal(word), 0);
      all.push({
        operations: [operations.scoreSubstitution(model, substitutionKey, outcome)],
        evidence,
        childNodes: [],
      });
    }
    return new ForestNode(all);
  }

  return buildNode(trees.root);
}
