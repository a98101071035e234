import type { CountModel, TreeMetadata } from '../trees/counts.ts';
import { formatProduction, type ParsedWords, type Phrase } from '../trees/phrases.ts';
import type { SplitSite } from '../trees/split-sites.ts';

export const QG_KIND = 'qg-ilp';

/**
 * The rules, each a left side (the context) and a right side (the outcome).
 *
 * - `syntactic`: a production, then its children by index and any new words. "NP NP/head PP/nmod" → "#0".
 * - `lexical`: a word or phrase, then other words. "VBD purchased" → "bought".
 * - `split`: a site, then how its own sentence opens. "which acl:relcl finite bare" → "SUBJECT".
 */
export const TABLES = ['syntactic', 'lexical', 'split'] as const;
export type TableName = (typeof TABLES)[number];

/** The summed log probability of the applied rules, their counts, and the output's margin over two targets. */
export const FEATURE_NAMES = [
  'ruleProbability',
  'syntacticRules',
  'lexicalRules',
  'splitRules',
  'wordsPerSentence',
  'syllablesPerWord',
] as const;
export type FeatureName = (typeof FEATURE_NAMES)[number];

export interface QgMetadata extends TreeMetadata {
  /** The targets: the means of the simple side of the training pairs. */
  wordsPerSentence: number;
  syllablesPerWord: number;
}

export type Grammar = CountModel<TableName, QgMetadata>;

export const formatVariable = (childIndex: number): string => `#${childIndex}`;

/** Returns the child index that the right-hand-side `symbol` denotes, or undefined if it is a word. */
export const parseVariable = (symbol: string): number | undefined =>
  /^#\d+$/.test(symbol) ? Number(symbol.slice(1)) : undefined;

/** The left sides that a node matches: its production, and that with its head word if the word is a child. */
export function getRulePatterns(
  { keys }: ParsedWords,
  node: Phrase,
): [general: string, lexicalised?: string] {
  const production = formatProduction(node);
  const hasHeadWord = node.children.some(({ head, children }) => head === node.head && children.length === 0);
  return hasHeadWord ? [production, `${production} ${keys[node.head]}`] : [production];
}

/** The left-hand side of a split rule. A non-finite site includes `agreement`, which the added verb must match. */
export const getSplitPattern = ({ boundary, constituent, isFinite, agreement }: SplitSite): string =>
  `${boundary} ${constituent}${isFinite ? '' : ` ${agreement}`}`;
