import {
  getRulePatterns,
  parseVariable,
  getSplitPattern,
  formatVariable,
} from '../../../systems/baselines/qg-ilp/grammar.ts';
import type { Counts } from '../../../systems/baselines/trees/counts.ts';
import {
  isRequired,
  isPunctuation,
  collectPhrases,
  projectPhrases,
  type Phrase,
} from '../../../systems/baselines/trees/phrases.ts';
import { findSplitSites, SUBJECT, type SplitSite } from '../../../systems/baselines/trees/split-sites.ts';
import type { Span } from '../../../text/span.ts';
import { isPunctuationKey, type AlignedTrees } from '../trees/aligned-trees.ts';
import type { ParsedPair } from '../trees/parse-pairs.ts';

/** A syntactic rule may add a few words with these tags. Any other new word is new content, not structure. */
const ADDED_TAG = /^(?:IN|TO|DT|WDT)$/;
const MAX_ADDED_WORDS = 2;
/** Allowed prefixes of a split-off sentence: its subject, with a connective before it and a verb after it. */
const PREFIX_PATTERNS = {
  finite: new RegExp(`^(?:(?:and|but|so|then|however ,)(?: |$))?(?:${SUBJECT}(?: also| then)?)?$`),
  other: new RegExp(`^${SUBJECT} (?:is|are|was|were)(?: also)?$`),
};
/** The minimum fraction of linked words that must be in the sentence that a split assigns them to. */
const MIN_SPLIT_AGREEMENT = 0.85;

const containsSpan = (outer: Span, inner: Span) => outer.start <= inner.start && inner.end <= outer.end;

/** Returns the right-hand side that rewrites `node` as the target span `aligned`, if one exists. */
function buildRightHandSide(trees: AlignedTrees, node: Phrase, aligned: Span): string[] | undefined {
  const { keys, tags } = trees.target;
  const images = node.children.map((child) => trees.projectSpan(child));
  if (node.children.some((child, childIndex) => !images[childIndex] && trees.getLinks(child).length > 0))
    return undefined;
  const unusedPunctuation = new Set(
    [...node.children.keys()].filter((childIndex) => isPunctuation(node.children[childIndex])),
  );
  const symbols: string[] = [];
  let added = 0;
  for (let index = aligned.start; index < aligned.end; index++) {
    const childIndex = images.findIndex((image) => image?.start === index);
    if (childIndex >= 0) {
      symbols.push(formatVariable(childIndex));
      index = (images[childIndex]?.end ?? 0) - 1;
    } else if (isPunctuationKey(keys[index])) {
      const mark = [...unusedPunctuation].find((other) => node.children[other].category === keys[index]);
      if (mark !== undefined && unusedPunctuation.delete(mark)) symbols.push(formatVariable(mark));
    } else if (ADDED_TAG.test(tags[index]) && ++added <= MAX_ADDED_WORDS) symbols.push(keys[index]);
    else return undefined;
  }
  return symbols;
}

/** Whether `symbols` does more than delete punctuation, and retains every required child. */
function isRewrite({ children }: Phrase, symbols: readonly string[]): boolean {
  const isRetained = (childIndex: number) => symbols.includes(formatVariable(childIndex));
  const unchanged = children.flatMap((child, childIndex) =>
    isRetained(childIndex) || !isPunctuation(child) ? [formatVariable(childIndex)] : [],
  );
  return (
    symbols.length > 0 &&
    symbols.join() !== unchanged.join() &&
    children.every((child, childIndex) => isRetained(childIndex) || !isRequired(child))
  );
}

/** Aligns each source node with the lowest target node that contains all its links, and counts the resulting rule. */
export function countSyntacticRules(trees: AlignedTrees, { targets }: ParsedPair, rules: Counts): void {
  const targetNodes = collectPhrases(projectPhrases(targets[0]));
  for (const node of collectPhrases(trees.root)) {
    if (node.children.length === 0 || trees.getLinks(node).length === 0) continue;
    const image = trees.projectSpan(node);
    const aligned = image && targetNodes.findLast((other) => containsSpan(other, image));
    const symbols =
      (aligned && trees.isAlignedWithin(aligned, node) && buildRightHandSide(trees, node, aligned)) || [];
    const keepsHead = symbols.includes(
      formatVariable(node.children.findIndex(({ head }) => head === node.head)),
    );
    const outcome = isRewrite(node, symbols) ? symbols.join(' ') : undefined;
    const [general, lexicalised] = getRulePatterns(trees.source, node);
    // Head deletion and word insertion depend on the head word: "located in" but not "born in".
    const addsWords = symbols.some((symbol) => parseVariable(symbol) === undefined);
    rules.add(general, keepsHead && !addsWords ? outcome : undefined);
    if (lexicalised) rules.add(lexicalised, keepsHead || node.role === 'acl' ? outcome : undefined);
  }
}

function getValidPrefix(trees: AlignedTrees, site: SplitSite): string | undefined {
  const { consistent, inconsistent, moved } = trees.measureSplitAgreement(site);
  const prefix =
    moved > 0 && consistent / (consistent + inconsistent) >= MIN_SPLIT_AGREEMENT
      ? trees.getSecondSentencePrefix(site)
      : undefined;
  if (!prefix || prefix.includes(SUBJECT) !== (site.subject !== undefined)) return undefined;
  return PREFIX_PATTERNS[site.isFinite ? 'finite' : 'other'].test(prefix.join(' '))
    ? prefix.join(' ')
    : undefined;
}

/** Counts, for each split site, the prefix of the second simple sentence if the split occurred there. */
export function countSplitRules(trees: AlignedTrees, rules: Counts): void {
  for (const site of findSplitSites(trees.source, trees.root))
    rules.add(getSplitPattern(site), trees.isSplit ? getValidPrefix(trees, site) : undefined);
}
