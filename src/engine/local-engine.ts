import type { Document } from '../documents/model.ts';
import { inferContext, type SourceContext } from '../documents/sentences/context.ts';
import { simplifySourceSentence } from '../documents/sentences/simplify-sentence.ts';
import { openHardWords } from '../lexicon/hard-words.ts';
import { openVocabulary } from '../models/language-model.ts';
import { memoizeAsync } from '../models/memoize-async.ts';
import { UNKNOWN_WORD } from '../models/tables.ts';
import type { Plain } from '../systems/plain/system.ts';
import { SYSTEMS, type ModelName, type ModelSource, type SystemName } from '../systems/registry.ts';
import type { Settings, Simplification, Simplifier } from '../systems/simplifier.ts';
import { isHard } from '../text/annotations.ts';
import { checkDocument } from './checks/check-document.ts';
import type { SentenceChecker } from './checks/check-sentence.ts';
import type { CheckReport, SentenceCheck, SentenceToCheck } from './checks/findings.ts';
import { addRareWords } from './checks/rare-words.ts';
import type { Analysis, Engine } from './engine.ts';
import {
  resolveCheckOptions,
  resolveDocument,
  resolveOptions,
  validateSentences,
  validateText,
  type CheckOptions,
  type DocumentOptions,
  type SimplifyOptions,
} from './options.ts';
import { computeOutline, type Outline } from './outline.ts';
import { applyAnnotations, reviewWording, setHardWords, type Review, type WordLookup } from './review.ts';
import {
  createSequentialRunner,
  simplifyDocument,
  trySimplifySentence,
  type DocumentResult,
  type SentenceRunner,
} from './simplify-document.ts';

/** The time budget of one `analyseSentences` call, which bounds how long stale work delays newer work. */
const TIME_SLICE_MS = 50;
const YIELD_INTERVAL_MS = 250;

/** Wraps `simplifier` to yield to the event loop periodically, so that a busy worker still answers pings. */
function addYielding(simplifier: Simplifier): Simplifier {
  let lastYieldTime = performance.now();
  return {
    featureNames: simplifier.featureNames,
    async simplify(...args) {
      if (performance.now() - lastYieldTime > YIELD_INTERVAL_MS) {
        await new Promise((resolve) => setTimeout(resolve));
        lastYieldTime = performance.now();
      }
      return simplifier.simplify(...args);
    },
  };
}

/** Runs on the calling thread, and reads each model from `modelSource` when it is first needed. */
export class LocalEngine implements Engine {
  private readonly getModel = memoizeAsync((name: ModelName) => this.modelSource(name));

  private readonly getSystem = memoizeAsync(async (name: SystemName) => {
    const system = SYSTEMS[name];
    // The models are requested here so that they download in parallel with the system's code.
    const [simplifier] = await Promise.all([system.load(this.getModel), ...system.models.map(this.getModel)]);
    return simplifier;
  });

  private readonly getWordLookup = memoizeAsync(async (): Promise<WordLookup> => {
    const [language, lexicon] = await Promise.all([this.getModel('language'), this.getModel('lexicon')]);
    const vocabulary = openVocabulary(language);
    const getUsualForm = (word: string) => {
      const id = vocabulary.getId(word);
      return id === UNKNOWN_WORD ? undefined : vocabulary.getTruecasedWord(id);
    };
    return { isHard: openHardWords(lexicon), getUsualForm };
  });

  constructor(private readonly modelSource: ModelSource) {}

  private async getSimplifier(name: SystemName): Promise<Simplifier> {
    const system = await this.getSystem(name);
    return name === 'plain' ? addRareWords(system as Plain, await this.getWordLookup()) : system;
  }

  private async getSentenceChecker(): Promise<SentenceChecker> {
    const [{ createSentenceChecker }, plain, wordLookup] = await Promise.all([
      import('./checks/check-sentence.ts'),
      this.getSystem('plain'),
      this.getWordLookup(),
    ]);
    return createSentenceChecker((plain as Plain).models, wordLookup);
  }

  async loadSystem(options?: SimplifyOptions): Promise<void> {
    const { system, settings } = resolveOptions(options);
    await (await this.getSimplifier(system)).prepare?.(settings);
  }

  async simplify(input: string | Document, options?: DocumentOptions): Promise<DocumentResult> {
    const resolvedOptions = resolveOptions(options);
    const document = resolveDocument(input, resolvedOptions);
    const { settings, system } = resolvedOptions;
    const simplifier = await this.getSimplifier(system);
    const warning = await simplifier.prepare?.(settings).then(
      () => undefined,
      (error: Error) => `The context model did not load, so only rules were used: ${error.message}`,
    );
    const usableSettings = warning ? { ...settings, rulesOnly: true } : settings;
    const runSentences = await this.createSentenceRunner(system, usableSettings);
    const result = await simplifyDocument(simplifier, document, resolvedOptions, runSentences);
    return warning ? { ...result, warning } : result;
  }

  /** Creates the function that `simplify` applies to the sentences of a document. A subclass may distribute them. */
  async createSentenceRunner(system: SystemName, settings: Settings): Promise<SentenceRunner> {
    return createSequentialRunner(addYielding(await this.getSimplifier(system)), settings);
  }

  async simplifySentence(
    sentence: string,
    options?: SimplifyOptions,
    context?: SourceContext,
  ): Promise<Simplification> {
    validateText('sentence', sentence);
    const { system, settings } = resolveOptions(options);
    return simplifySourceSentence(
      await this.getSimplifier(system),
      sentence,
      settings,
      context ?? inferContext(sentence),
    );
  }

  async computeOutline(
    input: string | Document,
    options?: Pick<DocumentOptions, 'format'>,
  ): Promise<Outline> {
    return computeOutline(resolveDocument(input, resolveOptions(options)));
  }

  async analyseSentences(
    sentences: readonly string[],
    options?: SimplifyOptions,
    contexts?: readonly (SourceContext | undefined)[],
  ): Promise<Analysis[]> {
    validateSentences(sentences);
    const { system, settings } = resolveOptions(options);
    const { research } = SYSTEMS[system];
    const [simplifier, annotator, wordLookup] = await Promise.all([
      this.getSimplifier(system),
      this.getSimplifier('plain'),
      this.getWordLookup(),
    ]);
    const deadline = performance.now() + TIME_SLICE_MS;
    const analyses: Analysis[] = [];
    for (const [index, sentence] of sentences.entries()) {
      const context = contexts?.[index] ?? inferContext(sentence);
      const result = await trySimplifySentence(simplifier, sentence, settings, context);
      // A research system has no dictionary, so its glosses come from the rules of `plain`.
      const { annotations } = research
        ? await trySimplifySentence(annotator, sentence, { ...settings, rulesOnly: true }, context)
        : result;
      const { text, pieces } = result.candidates[result.chosen];
      const review = reviewWording(sentence, text, wordLookup, research);
      analyses.push({
        ...result,
        annotations,
        review: applyAnnotations(review, { source: sentence, pieces, annotations }),
      });
      if (performance.now() > deadline) break;
    }
    return analyses;
  }

  async reviewWording(sentence: string, output: string, options?: SimplifyOptions): Promise<Review> {
    validateText('sentence', sentence);
    validateText('output', output);
    const { system, settings } = resolveOptions(options);
    const [annotator, wordLookup] = await Promise.all([this.getSimplifier('plain'), this.getWordLookup()]);
    const [sourceAnnotations, outputAnnotations] = await Promise.all(
      [sentence, output].map(async (text) => {
        const result = await trySimplifySentence(
          annotator,
          text,
          { ...settings, rulesOnly: true },
          inferContext(text),
        );
        return result.annotations?.filter(isHard);
      }),
    );
    const review = reviewWording(sentence, output, wordLookup, SYSTEMS[system].research);
    return setHardWords(review, sourceAnnotations, outputAnnotations);
  }

  async check(input: string | Document, options?: CheckOptions): Promise<CheckReport> {
    const { checks, simplifyOptions } = resolveCheckOptions(options);
    const { settings, ...resolvedOptions } = resolveOptions(simplifyOptions);
    const document = resolveDocument(input, resolvedOptions);
    const result = await this.simplify(document, simplifyOptions);
    return checkDocument(await this.getSentenceChecker(), document, result, { ...settings, checks });
  }

  async checkSentences(
    sentences: readonly SentenceToCheck[],
    options?: SimplifyOptions,
  ): Promise<SentenceCheck[]> {
    validateSentences(sentences.map(({ text }) => text));
    const { settings } = resolveOptions(options);
    const checkSentence = await this.getSentenceChecker();
    return sentences.map((sentence) => checkSentence(sentence, settings));
  }

  /** Evicts the `trained` system, so that its next use reads the model source again. */
  async unloadUserModel(): Promise<void> {
    this.getModel.delete('trained');
    this.getSystem.delete('trained');
  }

  async dispose(): Promise<void> {
    for (const cache of [this.getModel, this.getSystem, this.getWordLookup]) cache.clear();
  }
}
