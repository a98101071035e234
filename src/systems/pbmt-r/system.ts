import { Decoder, DEFAULT_SEARCH, type SearchSettings } from '../../decoder/decoder.ts';
import type { Derivation } from '../../decoder/derivation.ts';
import { OptionTable } from '../../decoder/options.ts';
import { countWithinMargin, findFarthest } from '../../decoder/rerank.ts';
import { computeWordDistance } from '../../metrics/edit-distance.ts';
import { LanguageModel } from '../../models/language-model.ts';
import { PhraseTable } from '../../models/phrase-table.ts';
import { openTrainedModel } from '../../models/trained-model.ts';
import { renderPieces } from '../../text/pieces.ts';
import { tokenize } from '../../text/tokens.ts';
import type { ModelSource } from '../registry.ts';
import type { Candidate, SentenceContext, Settings, Simplification, Simplifier } from '../simplifier.ts';
import { findEdits } from './edits.ts';
import { FEATURE_NAMES, OPTION_FEATURES } from './features.ts';
import { collectOptions } from './options.ts';
import { SourceSentence, SourceWords } from './source.ts';
import { writePieces } from './writer.ts';

/** Bounds time and memory, which are linear in sentence length. */
export const MAX_SENTENCE_TOKENS = 10_000;

/** A derivation with its output as lower-case words. */
interface Translation extends Derivation {
  output: string[];
}

interface TranslationSettings extends Partial<SearchSettings> {
  count: number;
  /** Overrides the model's weights. */
  weights?: readonly number[];
}

/** Wubben, van den Bosch and Krahmer's phrase-based translation with dissimilarity reranking (ACL 2012). */
export class PbmtR implements Simplifier {
  readonly featureNames = FEATURE_NAMES;
  private readonly options = new OptionTable(OPTION_FEATURES, { reorders: true, hasStableTags: true });

  constructor(
    readonly language: LanguageModel,
    readonly phrases: PhraseTable,
    private readonly search: SearchSettings = DEFAULT_SEARCH,
    private readonly decoder = new Decoder(language),
  ) {}

  /** Returns the n-best list for the lower-case tokens `keys`, before reranking. Used for tuning. */
  translate(keys: readonly string[], { count, weights, ...search }: TranslationSettings): Translation[] {
    const source = new SourceWords(this.language.vocabulary, keys);
    collectOptions(this.options, this.phrases, source.ids);
    return this.decoder
      .decode(this.options, weights ?? this.phrases.weights, count, { ...this.search, ...search })
      .map((derivation) => ({ ...derivation, output: derivation.words.map((word) => source.getKey(word)) }));
  }

  async simplify(
    sentence: string,
    { listSize }: Settings,
    context?: SentenceContext,
  ): Promise<Simplification> {
    const tokens = tokenize(sentence);
    if (tokens.length > MAX_SENTENCE_TOKENS) {
      throw new RangeError(
        `A sentence may have ${MAX_SENTENCE_TOKENS} words and marks at most. Split this one up.`,
      );
    }
    const source = new SourceSentence(
      this.language.vocabulary,
      sentence,
      tokens,
      this.phrases.commonWords,
      context?.boundaries,
    );
    // Style boundaries and footnote marks are reordering walls, so that they stay adjacent to their words.
    collectOptions(this.options, this.phrases, source.ids, source.followsMarkup);
    const distinctOutputs = this.decodeDistinctTexts(source, listSize);
    const distances = distinctOutputs.map(({ words }) => computeWordDistance(source.ids, words));
    const candidates = distinctOutputs.map(({ text, score, features, pieces, changes }, index): Candidate => {
      return { text, score, distance: distances[index], features, pieces, changes };
    });
    const eligibleCount = countWithinMargin(candidates, this.phrases.rerankMargin);
    return { candidates, chosen: findFarthest(distances, eligibleCount) };
  }

  /**
   * Decodes up to `listSize` distinct texts. If two word sequences render identically, retries with twice the count.
   */
  private decodeDistinctTexts(source: SourceSentence, listSize: number) {
    for (let count = listSize; ; count *= 2) {
      const derivations = this.decoder.decode(this.options, this.phrases.weights, count, this.search);
      const byText = new Map<string, ReturnType<typeof renderDerivation>>();
      for (const derivation of derivations) {
        const rendered = renderDerivation(source, derivation);
        if (!byText.has(rendered.text)) byText.set(rendered.text, rendered);
        if (byText.size === listSize) break;
      }
      if (byText.size === listSize || derivations.length < count || count > listSize)
        return [...byText.values()];
    }
  }
}

function renderDerivation(source: SourceSentence, { score, features, words, steps }: Derivation) {
  const { ids, text } = source;
  const isUnchanged = words.length === ids.length && words.every((word, index) => word === ids[index]);
  const { segments, changes } = findEdits(ids, isUnchanged ? [] : steps, source.followsMarkup);
  const pieces = isUnchanged ? [{ start: 0, end: text.length }] : writePieces(source, segments);
  return { text: renderPieces(text, pieces), score, features, words, pieces, changes };
}

export async function loadPbmtR(source: ModelSource): Promise<PbmtR> {
  const [languageFile, phraseFile] = await Promise.all([source('language'), source('pbmt-r')]);
  const language = new LanguageModel(languageFile);
  return new PbmtR(language, new PhraseTable(phraseFile, language));
}

/** The same system, on the tables that the user trained. */
export async function loadTrained(source: ModelSource): Promise<PbmtR> {
  const { packed } = openTrainedModel(await source('trained'));
  return loadPbmtR(async (name) => (name === 'language' ? packed.language : packed['pbmt-r']));
}
