import { SentenceIds } from '../../models/sentence-ids.ts';
import type { Vocabulary } from '../../models/vocabulary.ts';
import type { Span } from '../../text/span.ts';
import { isCapitalised, type Token } from '../../text/tokens.ts';
import { createWordSet } from '../../text/word-set.ts';

export const TERMINATORS = createWordSet('. ! ?');
/** Capitalised in the middle of a sentence only in a title or after a heading. */
const FUNCTION_WORDS = createWordSet('a an the and or of in on at to for by with is are was it');

/** The word ids of a sentence, with the reverse mapping from id to key. */
export class SourceWords {
  readonly ids: number[];
  private readonly keysById = new Map<number, string>();

  constructor(
    private readonly vocabulary: Vocabulary,
    readonly keys: readonly string[],
    isVerbatim: (index: number) => boolean = () => false,
  ) {
    const ids = new SentenceIds(vocabulary);
    this.ids = keys.map((key, index) => {
      const id = isVerbatim(index) ? ids.getUnknownId(key) : ids.getId(key);
      this.keysById.set(id, key);
      return id;
    });
  }

  getKey(id: number): string {
    let key = this.keysById.get(id);
    if (key === undefined) this.keysById.set(id, (key = this.vocabulary.getWord(id)));
    return key;
  }
}

/** A source sentence with the casing and markup data needed to render its outputs. */
export class SourceSentence extends SourceWords {
  /** For each token, whether a style boundary or a footnote mark lies between it and the one before. */
  readonly followsMarkup: boolean[];
  readonly startsWithCapital: boolean;
  private readonly firstWord: number;
  protected readonly isAllCapitals: boolean;

  constructor(
    private readonly words: Vocabulary,
    readonly text: string,
    readonly tokens: readonly Token[],
    private readonly commonWords: ReadonlySet<string>,
    boundaries: readonly number[] = [],
  ) {
    super(
      words,
      tokens.map(({ key }) => key),
      (index) => tokens[index].kind === 'verbatim',
    );
    this.followsMarkup = tokens.map(
      (token, index) =>
        index > 0 &&
        (/\S/.test(text.slice(this.getGapStart(index), token.start)) ||
          boundaries.some((offset) => this.getGapStart(index) <= offset && offset <= token.start)),
    );
    this.firstWord = tokens.findIndex(({ kind }) => kind !== 'symbol');
    const first = tokens.at(this.firstWord);
    this.startsWithCapital = first?.kind !== 'word' || first.text !== first.key;
    this.isAllCapitals = !/\p{Ll}/u.test(text) && /\p{Lu}{2}.{0,500} \p{Lu}{2}/u.test(text);
  }

  /** Where the gap before a token starts. */
  getGapStart(index: number): number {
    return index > 0 ? this.tokens[index - 1].end : 0;
  }

  /** Whether the token at `index` is sentence-initial. A quotation can contain several sentences. */
  opensSentence(index: number): boolean {
    return index === this.firstWord || (index > 0 && TERMINATORS.has(this.keys[index - 1]));
  }

  /** Returns the non-initial form of word `id`: its casing in this sentence, or else in the training text. */
  getSurfaceForm(id: number): string {
    const index = this.ids.findIndex((other, index) => other === id && !this.opensSentence(index));
    if (index >= 0) return this.tokens[index].text;
    const first = this.tokens[this.ids.indexOf(id)]?.text;
    if (first !== undefined && (id >= this.words.size || !isCapitalised(first) || /.\p{Lu}/u.test(first)))
      return first;
    return this.isAllCapitals ? this.getKey(id).toUpperCase() : this.words.getTruecasedWord(id);
  }

  /**
   * Returns the non-initial forms of `words`, which replace the tokens of `span`. A function word, or one of
   * `commonWords`, keeps a capital only as part of a name.
   */
  getSurfaceForms(words: readonly number[], { start, end }: Span): string[] {
    const forms = words.map((id) => this.getSurfaceForm(id));
    if (this.isAllCapitals || forms.every((form, index) => form === this.getKey(words[index]))) return forms;
    const replacesName = this.tokens
      .slice(start, end)
      .some(({ text }, offset) => isCapitalised(text) && !this.opensSentence(start + offset));
    return forms.map((form, index) => {
      const key = this.getKey(words[index]);
      if (form === key) return form;
      if (FUNCTION_WORDS.has(key)) return this.ids.slice(start, end).includes(words[index]) ? form : key;
      const isNextToCapital = [forms[index - 1], forms[index + 1]].some(
        (other = '') => isCapitalised(other) && other !== 'I',
      );
      // A word that is in this sentence may be a copy of a name, as in a repeated subject.
      const isName = replacesName || isNextToCapital || this.ids.includes(words[index]);
      return this.commonWords.has(key) && !isName ? key : form;
    });
  }
}
