import type { Change } from '../../../text/pieces.ts';
import type { Part } from '../trees/parts.ts';
import type { Phrase } from '../trees/phrases.ts';
import type { SentenceTree } from '../trees/sentence-tree.ts';
import { SUBJECT, type SplitSite } from '../trees/split-sites.ts';
import { getRulePatterns, parseVariable, getSplitPattern, type Grammar, type TableName } from './grammar.ts';

/** An element of an output: a fixed part, or an unresolved choice. */
export type Item = Part | Choice;

/** One realisation of a phrase: unchanged, or rewritten by a rule. */
export interface Alternative {
  items: readonly Item[];
  rule?: { table: TableName; logProbability: number };
  /** For a split rule: the sentence that is added after the main one. */
  sentence?: readonly Item[];
}

/** A node of the source tree that some rule matches. Its first alternative leaves it as it is. */
export interface Choice {
  alternatives: readonly Alternative[];
}

export const isChoice = (item: Item): item is Choice => 'alternatives' in item;

/** The maximum number of rules of each kind per node, which bounds the size of the program. */
const MAX_RULES_PER_NODE = 3;
/** A pseudo-count added to each context's total, which discounts rules seen in rare contexts. */
const SMOOTHING_STRENGTH = 5;

/** Applies every matching rule to a sentence's tree, producing nested choices. */
export class ChoiceTree {
  private readonly itemCache = new Map<Phrase, readonly Item[]>();

  constructor(
    private readonly grammar: Grammar,
    private readonly tree: SentenceTree,
  ) {}

  /** Returns the items of `node`. If no rule matches it, they are the items of its children. */
  getItems(node: Phrase): readonly Item[] {
    let items = this.itemCache.get(node);
    if (items) return items;
    const children = node.children.map((child) => this.keepOrSplit(node, child));
    const unchanged =
      children.length > 0 ? ([] as Item[]).concat(...children) : [{ start: node.start, end: node.end }];
    items = buildChoice(unchanged, [
      ...this.findSyntacticAlternatives(node, children),
      ...this.findLexicalAlternatives(node),
    ]);
    this.itemCache.set(node, items);
    return items;
  }

  private keepOrSplit(parent: Phrase, child: Phrase): readonly Item[] {
    const site = this.tree.sites.get(child);
    const maySplit = site && this.tree.mayDropTogether(parent, [child]);
    return buildChoice(this.getItems(child), maySplit ? this.findSplitAlternatives(site) : []);
  }

  private scoreRule(table: TableName, context: string, outcome: string) {
    return {
      table,
      logProbability: Math.log(
        this.grammar.tables[table].getProbability(context, outcome, 0, SMOOTHING_STRENGTH),
      ),
    };
  }

  private findLexicalAlternatives(node: Phrase): Alternative[] {
    const substitutions = this.tree.findSubstitutions(this.grammar.tables.lexical, node);
    return selectTopAlternatives(
      substitutions.map(({ context, outcome, parts }) => ({
        items: parts,
        rule: this.scoreRule('lexical', context, outcome),
      })),
    );
  }

  private findSyntacticAlternatives(node: Phrase, children: readonly (readonly Item[])[]): Alternative[] {
    const byOutcome = new Map<string, Alternative>();
    // If both patterns have a rule, the more specific lexicalised one comes last and overrides the other.
    for (const pattern of children.length > 0 ? getRulePatterns(this.tree.words, node) : []) {
      for (const outcome of pattern ? this.grammar.tables.syntactic.getOutcomes(pattern) : []) {
        const items = this.applyRule(node, children, outcome.split(' '));
        if (pattern && items)
          byOutcome.set(outcome, { items, rule: this.scoreRule('syntactic', pattern, outcome) });
      }
    }
    return selectTopAlternatives([...byOutcome.values()]);
  }

  /** Instantiates the right-hand side `symbols` with `children`. Undefined if the result would be ungrammatical. */
  private applyRule(
    node: Phrase,
    children: readonly (readonly Item[])[],
    symbols: readonly string[],
  ): Item[] | undefined {
    const { tree } = this;
    const childIndices = symbols.flatMap((symbol) => parseVariable(symbol) ?? []);
    const dropped = node.children.filter((_, childIndex) => !childIndices.includes(childIndex));
    const isDroppable = (child: Phrase) =>
      tree.isOptional(child) || (child.head === node.head && !tree.sentence.touchesMarkup(child));
    if (!dropped.every(isDroppable) || !tree.mayDropTogether(node, dropped)) return undefined;
    const moves = childIndices.some((childIndex, index) => childIndex < childIndices[index - 1]);
    if (moves && !(tree.mayMove && node.children.every((child) => tree.preservesDelimiterPairs([child]))))
      return undefined;

    const change: Change = { kind: 'rewrite', reason: 'Simpler texts often build the phrase this way.' };
    const items: Item[] = [];
    let end = node.start;
    for (const symbol of symbols) {
      const childIndex = parseVariable(symbol);
      if (childIndex === undefined) {
        const words = tree.sentence.getIds([symbol]);
        if (!words) return undefined;
        items.push({ start: end, end, words, change });
      } else {
        items.push(...children[childIndex]);
        end = node.children[childIndex].end;
      }
    }
    return items;
  }

  private findSplitAlternatives(site: SplitSite): Alternative[] {
    const { tree } = this;
    const pattern = getSplitPattern(site);
    const alternatives = this.grammar.tables.split.getOutcomes(pattern).flatMap((outcome): Alternative[] => {
      const symbols = outcome.split(' ').filter(Boolean);
      const opening = symbols.map((symbol) =>
        symbol === SUBJECT ? tree.copySubject(site) : tree.sentence.getIds([symbol]),
      );
      if (opening.includes(undefined)) return [];
      const { before, after } = tree.buildSplitFrame(
        site,
        opening.flatMap((words) => words ?? []),
      );
      const sentence = [...before, ...this.getItems(site.body), ...after];
      return [{ items: [], sentence, rule: this.scoreRule('split', pattern, outcome) }];
    });
    return selectTopAlternatives(alternatives);
  }
}

const selectTopAlternatives = (alternatives: Alternative[]) =>
  alternatives
    .sort((a, b) => (b.rule?.logProbability ?? 0) - (a.rule?.logProbability ?? 0))
    .slice(0, MAX_RULES_PER_NODE);

const buildChoice = (unchanged: readonly Item[], rewrites: readonly Alternative[]): readonly Item[] =>
  rewrites.length > 0 ? [{ alternatives: [{ items: unchanged }, ...rewrites] }] : unchanged;
