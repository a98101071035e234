import { PhraseSearch, type PhraseEntry } from '../tracing/phrase-search.ts';
import { decompressModel } from '../models/compression.ts';
import type { Bytes } from '../models/container.ts';
import { LanguageModel } from '../models/language-model.ts';
import { PhraseTable } from '../models/phrase-table.ts';
import { SENTENCE_END, SPECIAL_WORDS } from '../models/tables.ts';
import { MAX_MODEL_BYTES, readTrainedModel, writeTrainedModel } from '../models/trained-model.ts';
import { PbmtR } from '../systems/pbmt-r/system.ts';
import { DEFAULT_SETTINGS, type Simplification } from '../systems/simplifier.ts';
import { getTokenKeys } from '../text/tokens.ts';
import type { SentencePair } from '../training/corpus/pairs.ts';
import type { StageProgress } from '../training/progress.ts';
import type { Stage } from '../training/train.ts';
import { recordTraining, type Recording } from './training-recording.ts';

const MAX_NEXT_WORDS = 8;

export type PhraseRow = PhraseEntry & { source: string };

export interface NextWord {
  /** Missing for the end of the sentence. */
  word?: string;
  probability: number;
}

export interface TrainingResult extends Recording {
  file: Bytes;
  phraseCount: number;
}

/** The Train page's worker API. After `train`, the other methods query the trained model. */
export class Trainer {
  private trainedModel: { system: PbmtR; search: PhraseSearch; rewrites: Recording['rewrites'] } | undefined;

  private get model() {
    if (!this.trainedModel) throw new Error('Train a model first.');
    return this.trainedModel;
  }

  async train(pairs: SentencePair[], onProgress?: StageProgress<Stage>): Promise<TrainingResult> {
    const { packed, recording } = await recordTraining(pairs, onProgress);
    const language = new LanguageModel(packed.language);
    const phrases = new PhraseTable(packed['pbmt-r'], language);
    const { rewrites, used } = recording;
    this.trainedModel = {
      system: new PbmtR(language, phrases),
      search: new PhraseSearch(language, phrases),
      rewrites,
    };
    return {
      ...recording,
      file: await writeTrainedModel({ packed, pairs: used }),
      phraseCount: phrases.size,
    };
  }

  /** Returns the pairs of `query` and of some extensions of it, or the most frequent rewrites if `query` is blank. */
  findPhrases(query: string): PhraseRow[] {
    const { search, rewrites } = this.model;
    const getRows = (source: string) =>
      search.getEntries(source.split(' ')).map((entry) => ({ ...entry, source }));
    if (query.trim() === '')
      return rewrites.flatMap(({ source, target }) => getRows(source).filter((row) => row.target === target));
    const { source, longer } = search.search(query);
    return [source, ...longer].flatMap(getRows);
  }

  /** Returns the most probable words after the sentence prefix `prefix`. */
  predictNextWords(prefix: string): NextWord[] {
    const { language } = this.model.system;
    const { vocabulary } = language;
    let state = language.startState;
    for (const key of getTokenKeys(prefix)) {
      language.score(state, vocabulary.getId(key));
      state = language.state;
    }
    const getProbability = (id: number) => 10 ** language.score(state, id);
    const next: NextWord[] = [{ probability: getProbability(SENTENCE_END) }];
    for (let id = SPECIAL_WORDS.length; id < vocabulary.size; id++)
      next.push({ word: vocabulary.getWord(id), probability: getProbability(id) });
    return next.sort((a, b) => b.probability - a.probability).slice(0, MAX_NEXT_WORDS);
  }

  async simplify(sentence: string): Promise<Simplification> {
    return this.model.system.simplify(sentence, DEFAULT_SETTINGS);
  }

  /** Checks a model file, or makes one from a directory's `language.bin` and `pbmt-r.bin`, in that order. */
  async openModel(files: Bytes[]): Promise<{ file: Bytes; pairs: number }> {
    let [file] = files;
    if (files.length === 2) {
      const [language, phrases] = await Promise.all(
        files.map((part) => decompressModel(part, MAX_MODEL_BYTES)),
      );
      file = await writeTrainedModel({ packed: { language, 'pbmt-r': phrases }, pairs: 0 });
    }
    return { file, pairs: (await readTrainedModel(file)).pairs };
  }
}
