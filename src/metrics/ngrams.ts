/** The id of the n-gram with no words, which is the prefix of every single word. */
export const EMPTY = 0;

/** One number for a pair of ids (Cantor's pairing). It stays a small integer in a small table. */
const computePairKey = (prefix: number, word: number) => ((prefix + word) * (prefix + word + 1)) / 2 + word;

/** How many n-grams of an order there are in `length` words. */
export const countNgrams = (length: number, order: number): number => Math.max(0, length - order + 1);

/** Assigns dense ids to n-grams, so that comparing sentences needs no string concatenation. */
export class NgramTable {
  /** By id: how many words the n-gram has. */
  readonly orders = [0];
  /** By id: the id of the n-gram less its last word. */
  readonly prefixes = [EMPTY];
  private readonly wordIds = new Map<string, number>();
  private readonly ids = new Map<number, number>();

  constructor(private readonly maxOrder: number) {}

  get size(): number {
    return this.orders.length;
  }

  /** The id of each n-gram in `words`, once for each time it occurs. Inserts new n-grams. */
  add(words: readonly string[]): number[] {
    for (const word of words) if (!this.wordIds.has(word)) this.wordIds.set(word, this.wordIds.size);
    return this.collectIds(words, true);
  }

  /** Like `add`, but skips n-grams that are not in the table. */
  find(words: readonly string[]): number[] {
    return this.collectIds(words, false);
  }

  /** Returns the number of occurrences in `ids`, indexed by id. */
  countOccurrences(ids: readonly number[]): number[] {
    const counts = new Array<number>(this.size).fill(0);
    for (const id of ids) counts[id]++;
    return counts;
  }

  private collectIds(words: readonly string[], insertsMissing: boolean): number[] {
    const wordIds = words.map((word) => this.wordIds.get(word));
    const ngramIds: number[] = [];
    for (let start = 0; start < words.length; start++) {
      let prefix = EMPTY;
      for (let order = 1; order <= this.maxOrder; order++) {
        const word = wordIds[start + order - 1];
        if (word === undefined) break;
        let id = this.ids.get(computePairKey(prefix, word));
        if (id === undefined) {
          if (!insertsMissing) break;
          this.ids.set(computePairKey(prefix, word), (id = this.size));
          this.orders.push(order);
          this.prefixes.push(prefix);
        }
        ngramIds.push(id);
        prefix = id;
      }
    }
    return ngramIds;
  }
}

/** The references of one sentence, for BLEU and NIST. Matches are clipped to the maximum count in any reference. */
export class ReferenceNgrams {
  readonly table: NgramTable;
  /** The n-gram ids of each reference, as `NgramTable.add` lists them. */
  readonly occurrences: number[][];
  private readonly clipCounts: number[];

  constructor(references: readonly (readonly string[])[], maxOrder: number) {
    this.table = new NgramTable(maxOrder);
    this.occurrences = references.map((reference) => this.table.add(reference));
    this.clipCounts = this.occurrences
      .map((ids) => this.table.countOccurrences(ids))
      .reduce((maxCounts, counts) => maxCounts.map((count, id) => Math.max(count, counts[id])));
  }

  /** Returns the ids of the n-grams of `output` that match a reference, after clipping. */
  findMatches(output: readonly string[]): number[] {
    const remainingCounts = this.clipCounts.slice();
    return this.table.find(output).filter((id) => remainingCounts[id]-- > 0);
  }
}
