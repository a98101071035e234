import { countSyllables } from '../../../metrics/syllables.ts';
import { computeWeightedSum, type Output } from '../trees/candidates.ts';
import { getWordIds, type Part } from '../trees/parts.ts';
import type { SentenceTree } from '../trees/sentence-tree.ts';
import { MIN_SENTENCE_TOKENS } from '../trees/split-sites.ts';
import { isChoice, type Alternative, type Choice, type Item } from './choices.ts';
import { FEATURE_NAMES, type FeatureName, type QgMetadata } from './grammar.ts';
import { createGroup, createVariable, enumerateSolutions, type Group, type Variable } from './solver.ts';

/** The minimum ratio of output words to source words. */
const MIN_KEPT_WORD_RATIO = 0.5;
const MAX_CACHED_WORDS = 50_000;

const syllableCounts = new Map<string, number>();

/** Returns the syllable count of `key`, or undefined if it is not a word. */
function getSyllableCount(key: string): number | undefined {
  if (syllableCounts.size > MAX_CACHED_WORDS) syllableCounts.clear();
  let count = syllableCounts.get(key);
  if (count === undefined && isWord(key)) syllableCounts.set(key, (count = countSyllables(key)));
  return count;
}

/**
 * The integer linear program, with a binary variable for each alternative of each choice. A choice selects exactly one
 * alternative if its parent alternative is selected, and none otherwise. So a dropped node has no selected descendants,
 * and a split-off sentence appears exactly when its phrase is removed from the main sentence.
 */
export class Program {
  private readonly groups = new Map<Choice, Group>();
  private readonly features = new Map<Variable, number[]>();
  private readonly rootChoice: Choice;

  constructor(
    private readonly facts: QgMetadata,
    private readonly tree: SentenceTree,
    items: readonly Item[],
  ) {
    this.rootChoice = { alternatives: [{ items }] };
  }

  /** Up to `count` solutions, best first. If the solver finds none, yields the unchanged sentence. */
  *generateSolutions(count: number): Generator<Output> {
    const { words } = this.countWordsAndSyllables([{ start: 0, end: this.tree.root.end }]);
    const minWordCount = Math.max(
      Math.ceil(words * MIN_KEPT_WORD_RATIO),
      Math.min(words, MIN_SENTENCE_TOKENS),
    );
    let solutionCount = 0;
    for (const selected of enumerateSolutions(this.getGroup(this.rootChoice).variables[0], minWordCount)) {
      yield this.buildOutput(selected);
      if (++solutionCount === count) break;
    }
    if (solutionCount === 0) yield this.buildOutput(new Set());
  }

  /** Returns the variables of `choice`. The first call creates them and those of its descendants. */
  private getGroup(choice: Choice): Group {
    let group = this.groups.get(choice);
    if (group) return group;
    group = createGroup(
      choice.alternatives.map((alternative) => this.buildVariable(alternative, choice === this.rootChoice)),
    );
    this.groups.set(choice, group);
    return group;
  }

  private buildVariable({ items, rule, sentence }: Alternative, isRoot: boolean): Variable {
    const allItems = sentence ? [...items, ...sentence] : items;
    const { words, syllables } = this.countWordsAndSyllables(
      allItems.filter((item): item is Part => !isChoice(item)),
    );
    const values: Record<FeatureName, number> = {
      ruleProbability: rule?.logProbability ?? 0,
      syntacticRules: Number(rule?.table === 'syntactic'),
      lexicalRules: Number(rule?.table === 'lexical'),
      splitRules: Number(rule?.table === 'split'),
      wordsPerSentence: this.facts.wordsPerSentence * Number(sentence !== undefined || isRoot) - words,
      syllablesPerWord: this.facts.syllablesPerWord * words - syllables,
    };
    const features = FEATURE_NAMES.map((name) => values[name]);
    const groups = allItems.filter(isChoice).map((choice) => this.getGroup(choice));
    const variable = createVariable(
      computeWeightedSum(features, this.facts.weights),
      words,
      sentence ? 1 : 0,
      groups,
    );
    this.features.set(variable, features);
    return variable;
  }

  private countWordsAndSyllables(parts: readonly Part[]): { words: number; syllables: number } {
    const { sentence } = this.tree;
    const counts = { words: 0, syllables: 0 };
    for (const id of getWordIds(sentence, parts)) {
      const syllableCount = getSyllableCount(sentence.getKey(id));
      if (syllableCount === undefined) continue;
      counts.words++;
      counts.syllables += syllableCount;
    }
    return counts;
  }

  /** Builds the output of `selected`. A choice with no selected alternative leaves its phrase unchanged. */
  private buildOutput(selected: ReadonlySet<Variable>): Output {
    const features = FEATURE_NAMES.map(() => 0);
    const splits: Part[][] = [];
    const resolveParts = (items: readonly Item[], parts: Part[] = []): Part[] => {
      for (const item of items) {
        if (!isChoice(item)) {
          parts.push(item);
          continue;
        }
        const { variables } = this.getGroup(item);
        const index = Math.max(
          0,
          variables.findIndex((variable) => selected.has(variable)),
        );
        this.features.get(variables[index])?.forEach((value, feature) => (features[feature] += value));
        const alternative = item.alternatives[index];
        if (alternative.sentence) splits.push(resolveParts(alternative.sentence));
        resolveParts(alternative.items, parts);
      }
      return parts;
    };
    const parts = this.tree.assemble(resolveParts([this.rootChoice]), splits);
    return { parts, features, score: computeWeightedSum(features, this.facts.weights) };
  }
}

export const isWord = (key: string): boolean => /^[\p{L}\p{N}]/u.test(key);
