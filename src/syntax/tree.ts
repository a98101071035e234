import type { Span } from '../text/span.ts';
import type { Token } from '../text/tokens.ts';
import { getBaseForms } from './inflect.ts';
import type { Parse } from './parse.ts';

/** The sentinel index for an absent token. Every accessor accepts it. */
export const NONE = -1;

/** A parsed sentence with the queries that rules use. Tokens are identified by index. */
export class Tree {
  readonly length: number;
  readonly root: number;
  private readonly dependents: number[][];
  private readonly lemmaCache: (string[] | undefined)[];

  constructor(
    readonly source: string,
    readonly tokens: readonly Token[],
    readonly parse: Parse,
  ) {
    this.length = tokens.length;
    this.root = parse.heads.indexOf(NONE);
    this.lemmaCache = new Array<undefined>(tokens.length);
    this.dependents = tokens.map(() => []);
    parse.heads.forEach((head, index) => head !== NONE && this.dependents[head].push(index));
  }

  private isInRange(index: number): boolean {
    return index >= 0 && index < this.length;
  }

  getKey(index: number): string {
    return this.isInRange(index) ? this.tokens[index].key : '';
  }

  getTag(index: number): string {
    return this.isInRange(index) ? this.parse.tags[index] : '';
  }

  getRelation(index: number): string {
    return this.isInRange(index) ? this.parse.relations[index] : '';
  }

  getHead(index: number): number {
    return this.isInRange(index) ? this.parse.heads[index] : NONE;
  }

  isVerb(index: number): boolean {
    return this.getTag(index).startsWith('VB');
  }

  isNoun(index: number): boolean {
    return this.getTag(index).startsWith('NN');
  }

  /** Whether `index` is punctuation or out of range. */
  isBoundary(index: number): boolean {
    return (
      !this.isInRange(index) ||
      (this.tokens[index].kind === 'symbol' && !/[\p{Sc}%&]/u.test(this.getKey(index)))
    );
  }

  /** The token's key and the base forms that its tag allows. */
  getLemmas(index: number): readonly string[] {
    if (!this.isInRange(index)) return [];
    return (this.lemmaCache[index] ??= getBaseForms(this.getKey(index), this.getTag(index)));
  }

  isFormOf(index: number, words: ReadonlySet<string> | string): boolean {
    const lemmas = this.getLemmas(index);
    return typeof words === 'string' ? lemmas.includes(words) : lemmas.some((lemma) => words.has(lemma));
  }

  /** Dependents from left to right: all, or those with one of the given relations. */
  getChildren(index: number, ...relations: string[]): readonly number[] {
    if (!this.isInRange(index)) return [];
    const dependents = this.dependents[index];
    return relations.length === 0
      ? dependents
      : dependents.filter((child) => relations.includes(this.getRelation(child)));
  }

  findChild(index: number, ...relations: string[]): number {
    for (const child of this.getChildren(index))
      if (relations.includes(this.getRelation(child))) return child;
    return NONE;
  }

  /** The tokens of the phrase that `index` heads, without punctuation at its edges. */
  getPhraseSpan(index: number): Span {
    const findEdge = (side: 0 | -1) => {
      let current = index;
      for (;;) {
        const next = this.getChildren(current)
          .filter((child) => this.getRelation(child) !== 'punct')
          .at(side);
        if (next === undefined || (side === 0 ? next > current : next < current)) return current;
        current = next;
      }
    };
    return { start: findEdge(0), end: findEdge(-1) + 1 };
  }

  /** The source text of a span of tokens. */
  getText({ start, end }: Span): string {
    return start < end ? this.source.slice(this.tokens[start].start, this.tokens[end - 1].end) : '';
  }

  /** The source text between a token and the one before it. */
  getGapBefore(index: number): string {
    const start = index > 0 ? this.tokens[index - 1].end : 0;
    return this.source.slice(start, this.isInRange(index) ? this.tokens[index].start : undefined);
  }

  /** Returns the first token index in the span that satisfies `predicate`, or `NONE`. */
  findToken({ start, end }: Span, predicate: (index: number) => boolean): number {
    for (let index = Math.max(start, 0); index < Math.min(end, this.length); index++) {
      if (predicate(index)) return index;
    }
    return NONE;
  }

  /** Whether `span` contains a token whose key is in `keys`. */
  containsKey(span: Span, keys: ReadonlySet<string>): boolean {
    return this.findToken(span, (index) => keys.has(this.getKey(index))) !== NONE;
  }
}
