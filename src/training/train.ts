import type { Example } from '../metrics/examples.ts';
import type { Bytes } from '../models/container.ts';
import { LanguageModel, openVocabulary } from '../models/language-model.ts';
import {
  packLanguageModel,
  type LanguageQuantisationSteps,
  type LanguageTables,
} from '../models/pack-language-model.ts';
import {
  packPhraseTable,
  replacePhraseMetadata,
  type PhraseQuantisationSteps,
} from '../models/pack-phrase-table.ts';
import { PhraseTable, type PhraseMetadata } from '../models/phrase-table.ts';
import type { PhrasePair } from '../models/tables.ts';
import type { PackedModel } from '../models/trained-model.ts';
import { UNTUNED_WEIGHTS } from '../systems/pbmt-r/features.ts';
import { PbmtR } from '../systems/pbmt-r/system.ts';
import { alignCorpus, type Iteration } from './alignment/align.ts';
import { findCommonWords } from './corpus/common-words.ts';
import { encodeCorpus, type Corpus } from './corpus/corpus.ts';
import { filterPairs, type FilteredPairs } from './corpus/filter.ts';
import { trainLanguageModel } from './language-model/language-model.ts';
import { linkCorpus, type AlignedCorpus } from './alignment/links.ts';
import { DEFAULT_OPTIONS, MAX_SMALL_MODEL_PAIRS, type TrainingOptions } from './options.ts';
import type { SentencePair } from './corpus/pairs.ts';
import { trainPhraseTable } from './phrases/phrase-table.ts';
import {
  createStageTracker,
  NOOP_PROGRESS,
  type Progress,
  type STAGE_LABELS,
  type StageProgress,
} from './progress.ts';
import { splitHeldOut, tuneRerankMargin } from './tuning/tune-margin.ts';
import { tunePbmtR } from './tuning/tune-pbmt-r.ts';
import type { TuningRound } from './tuning/tune.ts';

export interface TrainingData {
  pairs: readonly SentencePair[];
  /** Whole documents in the simple style, for the language model. */
  texts?: readonly string[];
  /** A packed language model to use instead of training one. The phrase table gets its vocabulary. */
  language?: Bytes;
  /** If omitted or empty, the model has Moses's default weights. */
  tuningSets?: readonly (readonly Example[])[];
}

export type Stage = keyof typeof STAGE_LABELS;

export interface TrainingListener {
  onProgress?: StageProgress<Stage>;
  /** Called before `onIteration`, whose pair indices refer to `filtered.pairs`. */
  onFiltered?: (filtered: FilteredPairs, corpus: Corpus) => void;
  onIteration?: (iteration: Iteration) => void;
  onAligned?: (corpus: AlignedCorpus) => void;
  onPhrases?: (counts: { kept: number; extracted: number }) => void;
  onRound?: (round: TuningRound) => void;
}

/** A model before it is packed. */
export interface ModelTables extends LanguageTables, Omit<PhraseMetadata, 'languageChecksum'> {
  pairs: readonly PhrasePair[];
}

export function packModel(
  tables: ModelTables,
  languageSteps?: LanguageQuantisationSteps,
  phraseSteps?: PhraseQuantisationSteps,
): PackedModel {
  const language = packLanguageModel(tables, languageSteps);
  return {
    language,
    'pbmt-r': packPhraseTable({ ...tables, language: new LanguageModel(language) }, phraseSteps),
  };
}

function listWords(language: Bytes): string[] {
  const vocabulary = openVocabulary(language);
  return Array.from({ length: vocabulary.size }, (_, id) => vocabulary.getWord(id));
}

/** Estimates the seconds of each stage. Only the ratios matter. */
function estimateCosts(
  { pairs, texts = [], tuningSets = [], language }: TrainingData,
  rounds: number,
): Record<Stage, number> {
  const pairMegabytes =
    pairs.reduce((sum, { complex, simple }) => sum + complex.length + simple.length, 0) / 1e6;
  const textMegabytes = texts.reduce((sum, { length }) => sum + length, 0) / 1e6;
  const sourceCount = new Set(tuningSets.flat().map(({ source }) => source)).size;
  return {
    words: 0.17 * (pairMegabytes + textMegabytes),
    alignment: 1.5 * pairMegabytes,
    phrases: 0.8 * pairMegabytes,
    language: language ? 0 : 0.19 * (pairMegabytes / 2 + textMegabytes),
    packing: 0.8 * pairMegabytes,
    tuning: 0.01 * sourceCount * (rounds + 0.5),
  };
}

function openSystem(packed: PackedModel): PbmtR {
  const language = new LanguageModel(packed.language);
  return new PbmtR(language, new PhraseTable(packed['pbmt-r'], language));
}

/** Runs every stage but tuning. */
function trainUntuned(
  data: TrainingData,
  options: TrainingOptions,
  listener: TrainingListener = {},
  startStage: (stage: Stage) => Progress = () => NOOP_PROGRESS,
) {
  const fixedWords = data.language && listWords(data.language);
  const corpus = encodeCorpus(data.pairs, data.texts, startStage('words'), fixedWords);
  const words = fixedWords ?? corpus.words.slice(0, options.maxWords);
  const filtered = filterPairs(corpus.pairs);
  listener.onFiltered?.(filtered, corpus);
  if (filtered.rows.length === 0) {
    throw new Error(
      'No pair is usable. Each should be one sentence and a simpler version in the same language, with spaces between words.',
    );
  }

  const { symmetric } = alignCorpus(filtered.pairs, listener, startStage('alignment'));
  const aligned = linkCorpus(filtered.pairs, symmetric);
  listener.onAligned?.(aligned);
  const isGuarded = !options.unguarded && filtered.rows.length <= MAX_SMALL_MODEL_PAIRS;
  const { pairs, extracted } = trainPhraseTable(
    aligned,
    { ...options, words, requiresAlignedEdges: isGuarded },
    startStage('phrases'),
  );
  listener.onPhrases?.({ kept: pairs.length, extracted });

  const simpleText = [corpus.text, filtered.pairs.target];
  const languageProgress = startStage('language');
  const ngrams = data.language
    ? []
    : trainLanguageModel(simpleText, { ...options, vocabularySize: words.length }, languageProgress);

  startStage('packing');
  const tables: ModelTables = { words, casings: corpus.casings, ngrams, pairs, weights: UNTUNED_WEIGHTS };
  const packedLanguage = data.language ?? packLanguageModel(tables);
  const language = new LanguageModel(packedLanguage);
  tables.commonWords = findCommonWords(words, corpus.oftenLowerCase, language.vocabulary);
  const packed = { language: packedLanguage, 'pbmt-r': packPhraseTable({ ...tables, language }) };
  return { tables, packed, isGuarded, usedPairs: filtered.rows.map((row) => data.pairs[row]) };
}

/** Tunes the rerank margin on some of `pairs`, with a model trained on others. Too few pairs give a margin of 0. */
async function tuneMarginOnHeldOut(
  pairs: readonly SentencePair[],
  options: TrainingOptions,
): Promise<number> {
  const split = splitHeldOut(pairs);
  if (!split) return 0;
  const { packed } = trainUntuned({ pairs: split.pairs }, options);
  return tuneRerankMargin(openSystem(packed), [split.examples], options.bleuFloor);
}

/** Trains `pbmt-r` and its language model. The same data and options always give the same bytes. */
export async function train(
  data: TrainingData,
  overrides: Partial<TrainingOptions> = {},
  listener: TrainingListener = {},
): Promise<{ tables: ModelTables; packed: PackedModel; used: number }> {
  const options = { ...DEFAULT_OPTIONS, ...overrides };
  const startStage = createStageTracker(estimateCosts(data, options.rounds), listener.onProgress);
  const { tables, packed, isGuarded, usedPairs } = trainUntuned(data, options, listener, startStage);
  const { tuningSets = [] } = data;
  const setMetadata = (metadata: Partial<PhraseMetadata>) => {
    Object.assign(tables, metadata);
    packed['pbmt-r'] = replacePhraseMetadata(packed['pbmt-r'], metadata);
  };

  // Tuning runs on the packed model, so that the weights suit its rounded scores.
  if (tuningSets.length > 0) {
    const tuneOptions = { ...options, onRound: listener.onRound };
    const { weights } = await tunePbmtR(openSystem(packed), tuningSets, tuneOptions, startStage('tuning'));
    setMetadata({ weights });
    if (isGuarded)
      setMetadata({
        rerankMargin: await tuneRerankMargin(openSystem(packed), tuningSets, options.bleuFloor),
      });
  } else if (isGuarded) {
    startStage('tuning');
    setMetadata({ rerankMargin: await tuneMarginOnHeldOut(usedPairs, options) });
  }
  return { tables, packed, used: usedPairs.length };
}
