import { UNKNOWN_WORD } from '../../../models/tables.ts';
import type { Vocabulary } from '../../../models/vocabulary.ts';
import type { Span } from '../../../text/span.ts';
import type { Token } from '../../../text/tokens.ts';
import { SourceSentence } from '../../pbmt-r/source.ts';

/** A source sentence for the baseline systems. */
export class Sentence extends SourceSentence {
  /** The keys that determine spacing. Treebank tokens get a key with no attachment rule, so they stay spaced. */
  override readonly keys: readonly string[];

  constructor(
    private readonly modelVocabulary: Vocabulary,
    text: string,
    tokens: readonly Token[],
    commonWords: ReadonlySet<string> = new Set(),
  ) {
    super(modelVocabulary, text, tokens, commonWords);
    this.keys = tokens.map(({ key, start, end }) => {
      const isEscape = /^[()"]$/.test(key) && end - start > 1;
      const isLooseClitic = /^(?:'\w|n't)/.test(key) && text[start - 1] === ' ';
      return isEscape || isLooseClitic ? ` ${key}` : key;
    });
  }

  /** Returns the ids of `words`, or undefined if any is out of vocabulary. */
  getIds(words: readonly string[]): number[] | undefined {
    const ids = words.map((word) => this.modelVocabulary.getId(word));
    return ids.includes(UNKNOWN_WORD) ? undefined : ids;
  }

  /** Whether markup or a footnote mark is inside or adjacent to a span, so that removing the span would orphan it. */
  touchesMarkup({ start, end }: Span): boolean {
    const startsWithMarkup = start === 0 && /\S/.test(this.text.slice(0, this.tokens[0].start));
    return startsWithMarkup || this.followsMarkup.slice(start, end + 1).includes(true);
  }
}
