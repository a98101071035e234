import { LanguageModel } from '../../../models/language-model.ts';
import { Parser } from '../../../syntax/parser.ts';
import { findEnclosures, type Enclosure } from '../../../text/enclosures.ts';
import { NEGATIVE_MODIFIERS } from '../../../text/polarity-and-modality.ts';
import type { Change } from '../../../text/pieces.ts';
import type { Span } from '../../../text/span.ts';
import type { ModelSource } from '../../registry.ts';
import type { Counts } from './counts.ts';
import { buildReplacementParts, type Part } from './parts.ts';
import { HEAD, isRequired, isPunctuation, projectPhrases, type ParsedWords, type Phrase } from './phrases.ts';
import { Sentence } from './sentence.ts';
import { findSplitSites, type SplitSite } from './split-sites.ts';
import { readTokens } from './tokens.ts';
import { getSubstitutionKey } from './substitution-key.ts';

/** Longer input is assumed to be a list or table, and is returned unchanged. */
const MAX_TREE_TOKENS = 150;

/** The models that all baseline systems share. */
export interface SharedModels {
  language: LanguageModel;
  parser: Parser;
}

export async function loadSharedModels(source: ModelSource): Promise<SharedModels> {
  const [language, syntax] = await Promise.all([source('language'), source('syntax')]);
  return { language: new LanguageModel(language), parser: new Parser(syntax) };
}

/** A sentence with its phrase tree, and the edits that keep the tree grammatical. */
export class SentenceTree {
  readonly root: Phrase;
  /** Split sites, keyed by the phrase to extract. */
  readonly sites: Map<Phrase, SplitSite>;
  /** Whether reordering is allowed. Markup cannot move with its words, so any markup disables it. */
  readonly mayMove: boolean;
  private readonly enclosures: Enclosure[];

  constructor(
    readonly sentence: Sentence,
    readonly words: ParsedWords,
  ) {
    this.root = projectPhrases(words);
    this.enclosures = findEnclosures(sentence.text, sentence.tokens).filter(({ closed }) => closed);
    this.mayMove = !sentence.touchesMarkup({ start: 0, end: words.keys.length });
    const sites = findSplitSites(words, this.root).filter((site) => this.maySplit(site));
    this.sites = new Map(sites.map((site) => [site.phrase, site]));
  }

  /** Parses `text`. Returns undefined for no tokens or more than `MAX_TREE_TOKENS`. */
  static parse(
    text: string,
    { language, parser }: SharedModels,
    commonWords?: ReadonlySet<string>,
  ): SentenceTree | undefined {
    const tokens = readTokens(text);
    if (tokens.length === 0 || tokens.length > MAX_TREE_TOKENS) return undefined;
    const words = { ...parser.parse(tokens), keys: tokens.map(({ key }) => key) };
    return new SentenceTree(new Sentence(language.vocabulary, text, tokens, commonWords), words);
  }

  /** Whether dropping only `child` leaves the sentence grammatical. */
  isOptional(child: Phrase): boolean {
    return (
      child.role !== HEAD &&
      !isRequired(child) &&
      !NEGATIVE_MODIFIERS.has(this.words.keys[child.head]) &&
      !this.sentence.touchesMarkup(child)
    );
  }

  /** Whether dropping all of `dropped` keeps brackets paired and keeps the conjunction of a list. */
  mayDropTogether({ children }: Phrase, dropped: readonly Phrase[]): boolean {
    const hasConjunction = ({ start, head }: Phrase) =>
      this.words.relations.slice(start, head).includes('cc');
    const lastItem = children.findLast((child) => child.role === 'conj' && !dropped.includes(child));
    if (
      lastItem &&
      !hasConjunction(lastItem) &&
      dropped.some((child) => child.role === 'conj' && hasConjunction(child))
    )
      return false;
    const isDroppedWithNeighbour = (child: Phrase, index: number) =>
      !isPunctuation(child) ||
      !dropped.includes(child) ||
      [children[index - 1], children[index + 1]].some(
        (other) => dropped.includes(other) && !isPunctuation(other),
      );
    return children.every(isDroppedWithNeighbour) && this.preservesDelimiterPairs(dropped);
  }

  /** Returns the substitutions for `phrase` in `table`. `context` and `outcome` are the table keys. */
  findSubstitutions(table: Counts, phrase: Phrase): { context: string; outcome: string; parts: Part[] }[] {
    const { sentence } = this;
    const context = getSubstitutionKey(this.words, phrase);
    if (context === undefined || sentence.followsMarkup.slice(phrase.start + 1, phrase.end).includes(true))
      return [];
    return table.getOutcomes(context).flatMap((outcome) => {
      const ids = outcome === '' ? undefined : sentence.getIds(outcome.split(' '));
      const change: Change = { kind: 'word', reason: 'Simpler texts often say it this way.' };
      return ids ? [{ context, outcome, parts: buildReplacementParts(sentence, phrase, ids, change) }] : [];
    });
  }

  /** Returns the word ids of a site's subject, with an indefinite article replaced by "the". */
  copySubject({ subject }: SplitSite): number[] | undefined {
    if (!subject) return undefined;
    const ids = this.sentence.ids.slice(subject.start, subject.end);
    const definite = /^an?$/.test(this.words.keys[subject.start]) && this.sentence.getIds(['the']);
    return definite ? [...definite, ...ids.slice(1)] : ids;
  }

  /** The parts that go before and after a site's body to make it a sentence that starts with `opening`. */
  buildSplitFrame(
    { phrase, body }: SplitSite,
    opening: readonly number[],
  ): { before: Part[]; after: Part[] } {
    const change: Change = { kind: 'split', reason: 'Simpler texts often start a new sentence here.' };
    const words = [this.sentence.ids[this.root.end], ...opening];
    return {
      before: buildReplacementParts(this.sentence, { start: phrase.start, end: body.start }, words, change),
      after: body.end < phrase.end ? [{ start: body.end, end: phrase.end, words: [], change }] : [],
    };
  }

  /** Concatenates `main`, then `splits` in source order, then the final punctuation. */
  assemble(main: readonly Part[], splits: readonly (readonly Part[])[]): Part[] {
    const { length } = this.words.keys;
    const finalPunctuation = this.root.end < length ? [{ start: this.root.end, end: length }] : [];
    return main.concat(...splits.toSorted((a, b) => a[0].start - b[0].start), finalPunctuation);
  }

  private maySplit({ phrase, body }: SplitSite): boolean {
    const edges = [
      { start: phrase.start, end: body.start },
      { start: body.end, end: phrase.end },
    ];
    return (
      (this.mayMove ||
        (phrase.end === this.root.end && !edges.some((edge) => this.sentence.touchesMarkup(edge)))) &&
      !this.enclosures.some(({ start, end }) => start < phrase.start && phrase.start < end) &&
      this.preservesDelimiterPairs([phrase]) &&
      this.preservesDelimiterPairs([body])
    );
  }

  /** Whether `spans` contain both delimiters or neither of each quotation and bracket. */
  preservesDelimiterPairs(spans: readonly Span[]): boolean {
    const containsToken = (token: number) => spans.some(({ start, end }) => start <= token && token < end);
    return this.enclosures.every(({ start, end }) => containsToken(start) === containsToken(end - 1));
  }
}
