import type { Tree } from '../syntax/tree.ts';
import { createWordSet } from '../text/word-set.ts';
import { MAX_PATTERN_WORDS, type NounClass, type Rule } from './rule.ts';

export interface CompiledLexicon {
  rules: Rule[];
  terms: string[];
  /** The class of each noun's commonest sense. */
  nouns: Map<string, NounClass>;
  easyWords: Set<string>;
}

const PERSONAL_PRONOUNS =
  createWordSet(`i me you he him she her we us who whom someone anyone everyone somebody
  anybody everybody nobody yourself himself herself myself ourselves people staff police personnel`);

function appendValue<T>(index: Map<string, T[]>, key: string, value: T): void {
  const values = index.get(key);
  if (values) values.push(value);
  else index.set(key, [value]);
}

/** Rule numbers by each word of one other slot that they need, or by "". */
export type RulesBySecondaryWord = Map<string, number[]>;

/** Numbers rules by their place. Hundreds of phrases are built on "be" or "in", so their longest other word narrows them down. */
export function indexByHead(rules: readonly Rule[]): Map<string, RulesBySecondaryWord> {
  const index = new Map<string, RulesBySecondaryWord>();
  rules.forEach(({ pattern, head }, ruleId) => {
    let secondaryWords = [''];
    pattern.forEach(({ words, optional }, index) => {
      if (index !== head && !optional && words[0].length > secondaryWords[0].length) secondaryWords = words;
    });
    for (const word of pattern[head].words) {
      const bySecondaryWord = index.get(word) ?? new Map<string, number[]>();
      index.set(word, bySecondaryWord);
      for (const secondaryWord of secondaryWords) appendValue(bySecondaryWord, secondaryWord, ruleId);
    }
  });
  return index;
}

/** Where a lexicon looks things up. It asks for the same ones many times. */
export interface LexiconStore {
  terms: readonly string[];
  getRuleIndex(word: string): RulesBySecondaryWord | undefined;
  getRule(ruleId: number): Rule;
  getNounClass(noun: string): NounClass | undefined;
}

/** The store of rules that are in memory, as they are while being written. */
export function createMemoryStore({ rules, terms, nouns }: CompiledLexicon): LexiconStore {
  const index = indexByHead(rules);
  return {
    terms,
    getRuleIndex: (word) => index.get(word),
    getRule: (ruleId) => rules[ruleId],
    getNounClass: (noun) => nouns.get(noun),
  };
}

/** The compiled rules, indexed for matching. */
export class Lexicon {
  /** The words of each fixed term, by its last word. */
  readonly terms = new Map<string, string[][]>();

  constructor(private readonly store: LexiconStore) {
    for (const words of store.terms.map((term) => term.split(' ')))
      appendValue(this.terms, words[words.length - 1], words);
  }

  /** The rules whose pattern may match with its head at a token. */
  findCandidateRules(tree: Tree, head: number): Rule[] {
    const found: Rule[] = [];
    for (const lemma of tree.getLemmas(head)) {
      const bySecondaryWord = this.store.getRuleIndex(lemma);
      if (!bySecondaryWord) continue;
      const singleWordRuleIds = bySecondaryWord.get('');
      this.collectRules(singleWordRuleIds, found);
      if (singleWordRuleIds && bySecondaryWord.size === 1) continue;
      const end = Math.min(head + MAX_PATTERN_WORDS, tree.length);
      for (let index = Math.max(head - MAX_PATTERN_WORDS + 1, 0); index < end; index++)
        this.collectRules(bySecondaryWord.get(tree.getKey(index)), found);
    }
    return found;
  }

  private collectRules(ruleIds: readonly number[] | undefined, found: Rule[]): void {
    if (!ruleIds) return;
    for (const ruleId of ruleIds) {
      const rule = this.store.getRule(ruleId);
      if (!found.includes(rule)) found.push(rule);
    }
  }

  getNounClass(tree: Tree, index: number): NounClass | undefined {
    if (PERSONAL_PRONOUNS.has(tree.getKey(index))) return 'person';
    if (/^\p{Sc}/u.test(tree.getKey(index))) return 'money';
    if (!tree.isNoun(index)) return undefined;
    return tree
      .getLemmas(index)
      .map((lemma) => this.store.getNounClass(lemma))
      .findLast(Boolean);
  }
}
