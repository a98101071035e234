import { Dictionary } from '../../lexicon/dictionary.ts';
import { openLexicon } from '../../lexicon/lexicon-file.ts';
import { Lexicon } from '../../lexicon/lexicon.ts';
import { LanguageModel } from '../../models/language-model.ts';
import { memoizeAsync } from '../../models/memoize-async.ts';
import { Parser } from '../../syntax/parser.ts';
import { tokenize } from '../../text/tokens.ts';
import type { ModelSource } from '../registry.ts';
import type { SentenceContext, Settings, Simplification, Simplifier } from '../simplifier.ts';
import { createUneditedResult } from '../unedited.ts';
import { sliceSegment, type AnalysisModels, type Segment } from './analyse/analysis.ts';
import { toSentenceCase } from './analyse/capitals.ts';
import { isEnglishProse } from './analyse/english.ts';
import { analyseLeadIn, prependLeadIn } from './analyse/lead-in.ts';
import { findSegmentBoundaries, MAX_SENTENCE_TOKENS, splitLongSentence } from './analyse/segments.ts';
import { simplifyWithParties } from './parties/simplify-with-parties.ts';
import { Pipeline, type PlanScope, type ScoringMode } from './pipeline.ts';
import { CONTEXT_PROVIDERS, proposeRuleReplacements } from './propose/providers.ts';
import { CONTEXT_GENERATORS } from './propose/restructurings.ts';
import { NgramScorer } from './score/ngram-scorer.ts';
import { mergeSegmentResults, toUpperCaseResult, type SegmentResult } from './select/merge.ts';
import type { Tracer } from './tracer.ts';
import { FEATURE_NAMES, TUNING, type Tuning } from './tuning.ts';

export interface PlainModels extends AnalysisModels {
  /** Loads the context model on first use. Without it, every call behaves as if `rulesOnly` were set. */
  loadContextMode?: () => Promise<ScoringMode>;
}

const SUBSTITUTIONS_ONLY: PlanScope = { allowsPlans: false, allowsLists: false };

/** The default system: the paper's decoder and reranker, given only options that are safe in their context. */
export class Plain implements Simplifier {
  readonly featureNames = FEATURE_NAMES;
  private readonly pipeline: Pipeline;
  private readonly rulesOnlyMode: ScoringMode;

  constructor(
    readonly models: PlainModels,
    tuning: Tuning = TUNING,
    tracer?: Tracer,
  ) {
    this.pipeline = new Pipeline(models, tuning, tracer);
    this.rulesOnlyMode = {
      providers: [proposeRuleReplacements],
      generators: {},
      scorer: new NgramScorer(models.language, tuning),
    };
  }

  async prepare(settings: Settings): Promise<void> {
    await this.getScoringMode(settings);
  }

  async simplify(text: string, settings: Settings, context: SentenceContext = {}): Promise<Simplification> {
    return simplifyWithParties(this.models, text, settings, context, (sentence, sentenceContext) =>
      this.simplifySentence(sentence, settings, sentenceContext),
    );
  }

  private async simplifySentence(
    text: string,
    settings: Settings,
    { locked = [], boundaries = [], leadIn, allowsLists = true }: SentenceContext,
  ): Promise<Simplification> {
    const sentence: Segment = { text, tokens: tokenize(text), locked, boundaries };
    const { governsItem = false, prefixTokens = [] } = leadIn ? analyseLeadIn(leadIn, text) : {};
    const starts = [0, ...findSegmentBoundaries(text, sentence.tokens)];
    if (starts.length === 1 && prefixTokens.length === 0)
      return this.simplifySegment(sentence, settings, { allowsPlans: !governsItem, allowsLists });
    const results: SegmentResult[] = [];
    for (const [index, start] of starts.entries()) {
      const part = sliceSegment(sentence, { start, end: starts.at(index + 1) ?? text.length });
      const segment = index === 0 && prefixTokens.length > 0 ? prependLeadIn(prefixTokens, part) : part;
      // A list runs to the end of the sentence.
      const scope = { allowsPlans: !governsItem, allowsLists: allowsLists && index === starts.length - 1 };
      const result = await this.simplifySegment(segment, settings, scope);
      results.push({ ...result, start: start + part.text.length - segment.text.length });
    }
    return mergeSegmentResults(text, results);
  }

  private async getScoringMode({ rulesOnly }: Settings): Promise<ScoringMode> {
    return (!rulesOnly && (await this.models.loadContextMode?.())) || this.rulesOnlyMode;
  }

  private async simplifySegment(
    segment: Segment,
    settings: Settings,
    scope: PlanScope,
  ): Promise<Simplification> {
    const { text, tokens } = segment;
    const sentenceCase = toSentenceCase(text);
    if (sentenceCase) {
      const recased = { ...segment, text: sentenceCase, tokens: tokenize(sentenceCase) };
      return toUpperCaseResult(text, await this.simplifySegment(recased, settings, scope));
    }
    if (tokens.length > MAX_SENTENCE_TOKENS) return this.simplifyLongSegment(segment, settings);
    const wordCount = tokens.filter(({ kind }) => kind !== 'symbol').length;
    if (wordCount === 0 || !isEnglishProse(text, tokens)) return createUneditedResult(text, FEATURE_NAMES);
    // A single word has no context to show its sense, so only the user's replacements change it.
    if (wordCount === 1)
      return this.pipeline.run(
        segment,
        settings,
        { ...this.rulesOnlyMode, providers: [] },
        SUBSTITUTIONS_ONLY,
      );
    return this.pipeline.run(segment, settings, await this.getScoringMode(settings), scope);
  }

  /** A part is not a whole sentence, so it gets substitutions only. */
  private async simplifyLongSegment(segment: Segment, settings: Settings): Promise<Simplification> {
    const partSettings: Settings = { ...settings, level: settings.level === 'light' ? 'light' : 'standard' };
    const results: SegmentResult[] = [];
    for (const { isTooLong, ...span } of splitLongSentence(segment.text, segment.tokens)) {
      const part = sliceSegment(segment, span);
      const result = isTooLong
        ? createUneditedResult(part.text, FEATURE_NAMES)
        : await this.simplifySegment(part, partSettings, SUBSTITUTIONS_ONLY);
      results.push({ ...result, start: span.start });
    }
    return mergeSegmentResults(segment.text, results);
  }
}

export async function loadPlainModels(source: ModelSource): Promise<PlainModels> {
  const [language, syntax, lexicon, dictionary] = await Promise.all([
    source('language'),
    source('syntax'),
    source('lexicon'),
    source('dictionary'),
  ]);
  const languageModel = new LanguageModel(language);
  return {
    language: languageModel,
    parser: new Parser(syntax),
    lexicon: new Lexicon(openLexicon(lexicon)),
    dictionary: new Dictionary(dictionary),
    loadContextMode: memoizeAsync(async () => {
      const { loadContextScorer } = await import('./score/context-scorer.ts');
      return {
        providers: CONTEXT_PROVIDERS,
        generators: CONTEXT_GENERATORS,
        scorer: await loadContextScorer(source, languageModel),
      };
    }),
  };
}

export const loadPlain = async (source: ModelSource): Promise<Plain> =>
  new Plain(await loadPlainModels(source));
