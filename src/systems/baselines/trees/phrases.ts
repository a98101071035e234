import type { Structure } from '../../../syntax/parse.ts';
import type { Span } from '../../../text/span.ts';

/** A dependency parse with its lower-case words. */
export interface ParsedWords extends Structure {
  keys: readonly string[];
}

/** A constituent, as a span of tokens. A single word has no children. */
export interface Phrase extends Span {
  /** NP, VP, S and so on; for a word, its tag; for punctuation, the mark. */
  category: string;
  /** Its dependency relation to its parent's head, or `HEAD` if it holds that head. */
  role: string;
  /** The token that heads it. */
  head: number;
  children: readonly Phrase[];
}

export const HEAD = 'head';

/** Dependents attach to their head in layers, innermost first. Each non-empty layer forms one phrase. */
const LAYER = {
  base: 0,
  modified: 1,
  listed: 2,
  preposition: 3,
  predicate: 4,
  predicates: 5,
  clause: 6,
  subordinate: 7,
  clauses: 8,
  edges: 9,
};

const CATEGORY_BY_LAYER = new Map([
  [LAYER.preposition, 'PP'],
  [LAYER.predicate, 'VP'],
  [LAYER.predicates, 'VP'],
  [LAYER.clause, 'S'],
  [LAYER.subordinate, 'SBAR'],
  [LAYER.clauses, 'S'],
]);
const CATEGORY_BY_TAG: Partial<Record<string, string>> = { VB: 'VP', JJ: 'ADJP', RB: 'ADVP' };

export const isSubject = (relation: string): boolean => /^(?:[nc]subj|expl)/.test(relation);
/** Whether a phrase's parent would be ungrammatical without it. */
export const isRequired = ({ role }: Phrase): boolean =>
  /^(?:[nc]subj|expl|i?obj|[cx]comp|cop|aux|case|mark|cc|det|nummod|fixed|flat|goeswith|compound:prt|nmod:poss)/.test(
    role,
  );
export const isPunctuation = ({ role }: Phrase): boolean => role === 'punct';
export const getLabel = ({ category, role }: Phrase): string => `${category}/${role}`;

/** A node and the labels of its children, such as "S NP/nsubj VP/head". */
export const formatProduction = (parent: Phrase, children = parent.children): string =>
  `${parent.category} ${children.map(getLabel).join(' ')}`;

/** Appends `phrase` and its descendants to `phrases` in pre-order. */
export function collectPhrases(phrase: Phrase, phrases: Phrase[] = []): Phrase[] {
  phrases.push(phrase);
  for (const child of phrase.children) collectPhrases(child, phrases);
  return phrases;
}

/**
 * Returns the heads with each parenthetical's closing comma attached to that parenthetical, so that both are kept or
 * dropped together. The parser often attaches the comma to a neighbour.
 */
function reattachClosingCommas({ keys, heads, relations }: ParsedWords): number[] {
  const spans = keys.map((_, token) => ({ start: token, end: token + 1 }));
  keys.forEach((_, token) => {
    for (let ancestor = heads[token]; ancestor >= 0; ancestor = heads[ancestor]) {
      spans[ancestor].start = Math.min(spans[ancestor].start, token);
      spans[ancestor].end = Math.max(spans[ancestor].end, token + 1);
    }
  });
  const reattachedHeads = [...heads];
  spans.forEach(({ start, end: comma }, parenthetical) => {
    if (!/^(?:appos|acl)/.test(relations[parenthetical]) || keys[start] !== ',' || keys[comma] !== ',')
      return;
    const owner = heads[comma];
    const opensNext = owner > comma && /^(?:conj|parataxis|appos|acl|advcl)/.test(relations[owner]);
    if (!opensNext && !heads.includes(comma)) reattachedHeads[comma] = parenthetical;
  });
  return reattachedHeads;
}

class Projection {
  readonly dependents: number[][];

  constructor(private readonly words: ParsedWords) {
    this.dependents = words.keys.map(() => []);
    reattachClosingCommas(words).forEach((head, token) => this.dependents[head]?.push(token));
  }

  buildPhrase(head: number): Phrase {
    const { keys, tags, relations } = this.words;
    const dependents = this.dependents[head];
    const before = this.groupByLayer(head, dependents.filter((token) => token < head).reverse());
    const after = this.groupByLayer(
      head,
      dependents.filter((token) => token > head),
    );
    const category = relations[head] === 'punct' ? keys[head] : tags[head].replace(/^(NNP?)S$/, '$1');
    let phrase: Phrase = { start: head, end: head + 1, category, role: HEAD, head, children: [] };
    for (let layer = 0; dependents.length > 0 && layer <= LAYER.edges; layer++) {
      if (!before[layer] && !after[layer]) continue;
      const children = [...(before[layer] ?? []).reverse(), phrase, ...(after[layer] ?? [])];
      phrase = {
        start: children[0].start,
        end: children[children.length - 1].end,
        category: this.getCategory(layer, phrase, keys[children[0].start]),
        role: HEAD,
        head,
        children,
      };
    }
    phrase.role = relations[head];
    return phrase;
  }

  private getCategory(layer: number, inner: Phrase, firstWord: string): string {
    if (layer === LAYER.preposition && firstWord === 'of') return 'PP-of';
    const headCategory = CATEGORY_BY_TAG[this.words.tags[inner.head].slice(0, 2)] ?? 'NP';
    if (layer !== LAYER.edges) return CATEGORY_BY_LAYER.get(layer) ?? headCategory;
    if (firstWord === '(') return 'PRN';
    return (inner.children.length > 0 ? inner.category : headCategory) + (firstWord === ',' ? ',' : '');
  }

  /** The phrases of one side's dependents, nearest first, by layer. A farther one is never in an earlier layer. */
  private groupByLayer(head: number, dependents: readonly number[]): (Phrase[] | undefined)[] {
    const layers: Phrase[][] = [];
    let layer = 0;
    dependents.forEach((token, index) => {
      // Punctuation takes the layer of the phrase that it separates from the head.
      const owner = dependents.find(
        (other, otherIndex) => otherIndex >= index && this.words.relations[other] !== 'punct',
      );
      const dependentLayer =
        owner === undefined
          ? LAYER.edges
          : owner < head
            ? this.getLeftLayer(head, owner)
            : this.getRightLayer(head, owner);
      layer = Math.max(layer, dependentLayer);
      (layers[layer] ??= []).push(this.buildPhrase(token));
    });
    return layers;
  }

  private getLeftLayer(head: number, token: number): number {
    const relation = this.words.relations[token];
    if (relation === 'cc') return LAYER.edges;
    if (relation === 'case') return LAYER.preposition;
    if (relation === 'mark') return this.words.tags[token] === 'TO' ? LAYER.predicate : LAYER.subordinate;
    if (/^(?:det|amod|compound|nummod|nmod)/.test(relation) || !this.isPredicate(head)) return LAYER.base;
    if (relation === 'advmod' && token === head - 1 && this.words.tags[head].startsWith('JJ'))
      return LAYER.base;
    return /^(?:aux|cop|advmod)/.test(relation) ? LAYER.predicate : LAYER.clause;
  }

  private getRightLayer(head: number, token: number): number {
    const relation = this.words.relations[token];
    if (/^(?:flat|fixed|compound|nummod|goeswith|case)$/.test(relation)) return LAYER.base;
    if (relation === 'conj') {
      if (!this.isPredicate(head) || !this.isPredicate(token)) return LAYER.listed;
      return this.hasDependent(token, isSubject) ? LAYER.clauses : LAYER.predicates;
    }
    if (/^(?:nmod|acl|appos|amod)/.test(relation) || !this.isPredicate(head)) return LAYER.modified;
    return relation === 'parataxis' ? LAYER.clauses : LAYER.predicate;
  }

  private isPredicate(token: number): boolean {
    return (
      this.words.tags[token].startsWith('VB') ||
      this.hasDependent(token, (relation) => relation === 'cop' || isSubject(relation))
    );
  }

  private hasDependent(head: number, predicate: (relation: string) => boolean): boolean {
    return this.dependents[head].some((token) => predicate(this.words.relations[token]));
  }
}

/** The phrase tree of a parse that has at least one word. Final punctuation is excluded: no rule rewrites it. */
export function projectPhrases(words: ParsedWords): Phrase {
  const projection = new Projection(words);
  const last = words.keys.length - 1;
  if (/^[.!?]$/.test(words.keys[last]) && projection.dependents[last].length === 0)
    projection.dependents[words.heads[last]]?.pop();
  return projection.buildPhrase(words.heads.indexOf(-1));
}

/** `phrase` without the words outside `span`, which must hold its head. Untouched subtrees are shared. */
export function trimPhrase(phrase: Phrase, span: Span): Phrase {
  if (phrase.start >= span.start && phrase.end <= span.end) return phrase;
  const children = phrase.children
    .filter(({ start, end }) => end > span.start && start < span.end)
    .map((child) => trimPhrase(child, span));
  if (children.length === 1) return children[0];
  return { ...phrase, start: children[0].start, end: children[children.length - 1].end, children };
}
