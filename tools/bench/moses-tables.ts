import { mkdirSync } from 'node:fs';
import { createFileModelSource } from '../../src/node/model-files.ts';
import { writeMosesDirectory } from '../../src/cli/training/moses-directory.ts';
import { loadPbmtR } from '../../src/systems/pbmt-r/system.ts';
import { getTokenKeys } from '../../src/text/tokens.ts';
import { readTestSentences } from './texts.ts';
import { unpackNgrams, unpackPairs } from './unpack.ts';

/** Returns the tokenised test sentences, the input of both decoders. */
export const readTestTokens = (): string[][] => readTestSentences().map(getTokenKeys);

/** Writes the shipped `pbmt-r` model as Moses's text files, with the tables filtered to the test sentences. */
export async function writeShippedTables(directory: string): Promise<string> {
  const { language, phrases } = await loadPbmtR(createFileModelSource());
  const { vocabulary } = language;
  const sentences = readTestTokens().map((keys) => keys.map((key) => vocabulary.getId(key)));
  mkdirSync(directory);
  await writeMosesDirectory(directory, {
    words: Array.from({ length: vocabulary.size }, (_, id) => vocabulary.getWord(id)),
    ngrams: unpackNgrams(await createFileModelSource()('language')),
    pairs: unpackPairs(phrases, sentences),
    weights: phrases.weights,
  });
  return directory;
}
