import type { LanguageModel } from '../models/language-model.ts';
import { EMPTY_PHRASE, MAX_TARGET_WORDS, type PhraseTable } from '../models/phrase-table.ts';
import { OPTION_FEATURES } from '../systems/pbmt-r/features.ts';
import { getTokenKeys } from '../text/tokens.ts';

export interface PhraseEntry {
  target: string;
  count: number;
  targetGivenSource: number;
  sourceGivenTarget: number;
}

export interface PhraseMatches {
  source: string;
  /** Sorted by descending `targetGivenSource`. */
  entries: PhraseEntry[];
  /** The most frequent phrases that extend `source` by one word. */
  longer: string[];
  /** Pairs in the whole table. */
  tableSize: number;
}

const MAX_EXTENSIONS = 5;

/** Looks phrases up by their words. */
export class PhraseSearch {
  constructor(
    private readonly language: LanguageModel,
    private readonly table: PhraseTable,
  ) {}

  search(query: string): PhraseMatches {
    const keys = getTokenKeys(query);
    const source = keys.join(' ');
    const longer = this.getFrequentNextWords(this.find(keys)).map((word) => `${source} ${word}`.trim());
    return { source, entries: this.getEntries(keys), longer, tableSize: this.table.size };
  }

  getEntries(keys: readonly string[]): PhraseEntry[] {
    const { vocabulary } = this.language;
    const ids = keys.map((key) => vocabulary.getId(key));
    const target = new Int32Array(MAX_TARGET_WORDS);
    const getProbability = (pair: number, name: (typeof OPTION_FEATURES)[number]) =>
      Math.exp(this.table.getScore(pair, OPTION_FEATURES.indexOf(name)));
    return this.getPairIds(this.find(keys))
      .map((pair) => ({
        target: Array.from(target.subarray(0, this.table.readTarget(pair, ids, 0, target)), (id) =>
          vocabulary.getWord(id),
        ).join(' '),
        count: this.table.getTrainingCount(pair),
        targetGivenSource: getProbability(pair, 'targetGivenSource'),
        sourceGivenTarget: getProbability(pair, 'sourceGivenTarget'),
      }))
      .sort((a, b) => b.targetGivenSource - a.targetGivenSource);
  }

  private find(keys: readonly string[]): number {
    const { vocabulary } = this.language;
    return keys.reduce(
      (phrase, key) => (phrase < 0 ? phrase : this.table.extend(phrase, vocabulary.getId(key))),
      EMPTY_PHRASE,
    );
  }

  private getPairIds(phrase: number): number[] {
    if (phrase < 0) return [];
    const first = this.table.getFirstPair(phrase);
    return Array.from({ length: this.table.getPairCount(phrase) }, (_, index) => first + index);
  }

  private getFrequentNextWords(phrase: number): string[] {
    if (phrase <= EMPTY_PHRASE) return [];
    const getTrainingCount = (word: number) =>
      this.getPairIds(this.table.extend(phrase, word)).reduce(
        (sum, pair) => sum + this.table.getTrainingCount(pair),
        0,
      );
    return Array.from(this.table.getNextWords(phrase), (word) => ({ word, count: getTrainingCount(word) }))
      .filter(({ count }) => count > 0)
      .sort((a, b) => b.count - a.count)
      .slice(0, MAX_EXTENSIONS)
      .map(({ word }) => this.language.vocabulary.getWord(word));
  }
}
