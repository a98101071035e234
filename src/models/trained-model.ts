import { compressModel, decompressModel } from './compression.ts';
import { ModelError, openContainer, packContainer, type Bytes } from './container.ts';
import { LanguageModel } from './language-model.ts';
import { PhraseTable } from './phrase-table.ts';

const KIND = 'trained';
/** The version of the metadata and embedded models. The container format is versioned separately. */
const VERSION = 1;

export const TRAINED_EXTENSION = '.plainsay';
/** Well above the largest model that the default training limits produce, and safe to allocate in a browser tab. */
export const MAX_MODEL_BYTES = 200_000_000;

/** The containers for `language.bin` and `pbmt-r.bin`. */
export type PackedModel = Record<'language' | 'pbmt-r', Bytes>;

/** A user-trained model, stored as one file. */
interface TrainedModel {
  packed: PackedModel;
  /** The number of training sentence pairs, or 0 if unknown. */
  pairs: number;
}

export const writeTrainedModel = ({ packed, pairs }: TrainedModel): Promise<Bytes> =>
  compressModel(packContainer({ kind: KIND, facts: { version: VERSION, pairs }, arrays: packed }));

function openEmbeddedModels(container: Bytes): TrainedModel {
  const { facts, arrays } = openContainer<{ version: number; pairs: number }, PackedModel>(container, KIND);
  if (facts.version !== VERSION) {
    throw new ModelError(
      `This model file has version ${facts.version}, but this Plainsay reads version ${VERSION}. Update Plainsay.`,
    );
  }
  // The constructors verify each embedded container and that the language checksum matches.
  new PhraseTable(arrays['pbmt-r'], new LanguageModel(arrays.language));
  return { packed: arrays, pairs: Number(facts.pairs) };
}

/** Throws a `ModelError` with the reason unless `container` is a complete model that this version reads. */
export function openTrainedModel(container: Bytes): TrainedModel {
  try {
    return openEmbeddedModels(container);
  } catch (cause) {
    if (cause instanceof ModelError) throw cause;
    throw new ModelError('This model file is damaged. Download or train it again.', { cause });
  }
}

export const readTrainedModel = async (file: Bytes): Promise<TrainedModel> =>
  openTrainedModel(await decompressModel(file, MAX_MODEL_BYTES));
