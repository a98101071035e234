import type { CountModel, TreeMetadata } from '../trees/counts.ts';
import { getLabel, formatProduction, type Phrase } from '../trees/phrases.ts';
import type { SplitSite } from '../trees/split-sites.ts';

export const ZHU_KIND = 'zhu';

/** `splitAnyLength` and `keep` are coarser tables, which `split` and `drop` fall back on. */
export const TABLES = [
  'split',
  'splitAnyLength',
  'completion',
  'drop',
  'keep',
  'reorder',
  'substitute',
] as const;
export type TableName = (typeof TABLES)[number];

/** The natural logs of the derivation's probability and of the language model's, then counts. */
export const FEATURE_NAMES = [
  'operations',
  'languageModel',
  'words',
  'splits',
  'drops',
  'substitutions',
] as const;
export type FeatureName = (typeof FEATURE_NAMES)[number];

export interface ZhuMetadata extends TreeMetadata {
  /** The mean number of tokens in a simple sentence. */
  simpleLength: number;
}

export type ZhuModel = CountModel<TableName, ZhuMetadata>;

/** One decision in a derivation: its probability, and the table cells that training increments for it. */
export interface Operation {
  probability: number;
  cells: [table: TableName, context: string, outcome: string][];
}

/** How a split-off phrase is completed to a sentence. */
interface Completion {
  keepsBoundary: boolean;
  copiesSubject: boolean;
}

/** The outcome of a substitution that leaves a phrase to its children, or a word as it is. */
export const UNCHANGED = '';

/** The pseudo-count of the back-off distribution. */
const SMOOTHING_STRENGTH = 5;
const MAX_LENGTH_RATIO = 4;
/** The prior probability of each operation. */
const PRIOR = { split: 0.2, keep: 0.8, reorder: 0.01, substitute: 0.01 };

const formatBoolean = (value: boolean) => (value ? 'yes' : 'no');

/** P(split | boundary word, constituent, length relative to a simple sentence). */
export function scoreSplit(
  { tables, facts }: ZhuModel,
  site: SplitSite,
  length: number,
  isSplit: boolean,
): Operation {
  const siteKey = `${site.boundary} ${site.constituent}`;
  const context = `${siteKey} ${Math.min(MAX_LENGTH_RATIO, Math.ceil(length / facts.simpleLength))}`;
  const outcome = formatBoolean(isSplit);
  const prior = tables.splitAnyLength.getProbability(
    siteKey,
    outcome,
    isSplit ? PRIOR.split : 1 - PRIOR.split,
    SMOOTHING_STRENGTH,
  );
  return {
    probability: tables.split.getProbability(context, outcome, prior, SMOOTHING_STRENGTH),
    cells: [
      ['split', context, outcome],
      ['splitAnyLength', siteKey, outcome],
    ],
  };
}

/** The completions that a site allows. A body with no subject must get one. */
export const listCompletions = ({ hasBoundaryWord, subject }: SplitSite): Completion[] =>
  (hasBoundaryWord ? [false, true] : [false]).map((keepsBoundary) => ({
    keepsBoundary,
    copiesSubject: subject !== undefined,
  }));

/** P(keep the boundary word, copy the subject | boundary word, constituent). */
export function scoreCompletion({ tables }: ZhuModel, site: SplitSite, completion: Completion): Operation {
  const context = `${site.boundary} ${site.constituent}`;
  const outcome = `${formatBoolean(completion.keepsBoundary)} ${formatBoolean(completion.copiesSubject)}`;
  return {
    probability: tables.completion.getProbability(context, outcome, 1 / 4, 1),
    cells: [['completion', context, outcome]],
  };
}

/** P(kept children | node and child labels). It backs off to independent keep probabilities per child. */
export function scoreDrop({ tables }: ZhuModel, parent: Phrase, kept: readonly Phrase[]): Operation {
  const cells: Operation['cells'] = [];
  let [prior, outcome] = [1, ''];
  for (const child of parent.children) {
    const isKept = kept.includes(child);
    outcome += Number(isKept);
    if (child.head === parent.head) continue;
    const context = `${parent.category} ${getLabel(child)}`;
    prior *= tables.keep.getProbability(
      context,
      formatBoolean(isKept),
      isKept ? PRIOR.keep : 1 - PRIOR.keep,
      SMOOTHING_STRENGTH,
    );
    cells.push(['keep', context, formatBoolean(isKept)]);
  }
  const context = formatProduction(parent);
  cells.push(['drop', context, outcome]);
  return { probability: tables.drop.getProbability(context, outcome, prior, SMOOTHING_STRENGTH), cells };
}

/** P(permutation | node and the labels of the children that stay). `order` lists indices into `kept`. */
export function scoreReorder(
  { tables }: ZhuModel,
  parent: Phrase,
  kept: readonly Phrase[],
  order: readonly number[],
): Operation {
  const [context, outcome] = [formatProduction(parent, kept), order.join(' ')];
  const prior = order.every((childIndex, index) => childIndex === index) ? 1 - PRIOR.reorder : PRIOR.reorder;
  return {
    probability: tables.reorder.getProbability(context, outcome, prior, SMOOTHING_STRENGTH),
    cells: [['reorder', context, outcome]],
  };
}

/** Returns the identity permutation of `kept`, then the permutations observed in training. */
export function listPermutations({ tables }: ZhuModel, parent: Phrase, kept: readonly Phrase[]): number[][] {
  const orders = new Set([
    [...kept.keys()].join(' '),
    ...tables.reorder.getOutcomes(formatProduction(parent, kept)),
  ]);
  return [...orders].map((order) => order.split(' ').map(Number));
}

/** P(new | old), for a word or a phrase. */
export function scoreSubstitution({ tables }: ZhuModel, substitutionKey: string, outcome: string): Operation {
  const prior = outcome === UNCHANGED ? 1 - PRIOR.substitute : PRIOR.substitute;
  return {
    probability: tables.substitute.getProbability(substitutionKey, outcome, prior, SMOOTHING_STRENGTH),
    cells: [['substitute', substitutionKey, outcome]],
  };
}

/** Returns all subsets of `items`, starting with the empty set. */
export const listSubsets = <Item>(items: readonly Item[]): Item[][] =>
  items.reduce<Item[][]>(
    (subsets, item) => [...subsets, ...subsets.map((subset) => [...subset, item])],
    [[]],
  );
