import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { loadTrained } from '../systems/pbmt-r/system.ts';
import { DEFAULT_SETTINGS } from '../systems/simplifier.ts';
import { train } from '../training/train.ts';
import { compressModel, decompressModel } from './compression.ts';
import { packContainer } from './container.ts';
import { readTrainedModel, writeTrainedModel } from './trained-model.ts';

/** Users have files in this format, so the fixture is never regenerated. A new version adds another fixture. */
const VERSION_1 = readFileSync('src/models/fixtures/version-1.plainsay');

const { packed } = await train({
  pairs: [{ complex: 'We will commence now.', simple: 'We will start now.' }],
});
const createModelFile = (kind, facts, arrays) => compressModel(packContainer({ kind, facts, arrays }));

describe('the file of a trained model', () => {
  it('opens in version 1, and simplifies', async () => {
    expect((await readTrainedModel(VERSION_1)).pairs).toBe(3);
    const system = await loadTrained(() => decompressModel(VERSION_1));
    const [best] = (await system.simplify('They purchased a car.', DEFAULT_SETTINGS)).candidates;
    expect(best.text).toBe('They bought a car.');
  });

  it('round-trips a model', async () => {
    const model = { packed, pairs: 1 };
    expect(await readTrainedModel(await writeTrainedModel(model))).toEqual(model);
  });

  it.each([
    ['text', async () => new TextEncoder().encode('Hard.\tEasy.'), 'not a Plainsay model'],
    ['another gzipped file', () => compressModel(new Uint8Array(99)), 'not a Plainsay model'],
    ['a truncated file', async () => VERSION_1.subarray(0, -20), 'cut short'],
    [
      'a changed byte',
      async () => compressModel((await decompressModel(VERSION_1)).with(900, 77)),
      'damaged',
    ],
    ['one part alone', () => compressModel(packed.language), 'holds a "language" model'],
    [
      'a newer version',
      () => createModelFile('trained', { version: 2 }, packed),
      'version 2.*Update Plainsay',
    ],
    [
      'a missing part',
      () => createModelFile('trained', { version: 1 }, { language: packed.language }),
      'damaged',
    ],
    [
      'the parts of two models',
      async () => {
        const { language } = (await readTrainedModel(VERSION_1)).packed;
        return writeTrainedModel({ packed: { ...packed, language }, pairs: 1 });
      },
      'belongs to another language model',
    ],
  ])('rejects %s with the reason', async (_, createFile, reason) => {
    await expect(readTrainedModel(await createFile())).rejects.toThrow(new RegExp(reason));
  });

  it('stops decompressing at maxBytes', async () => {
    const file = await compressModel(new Uint8Array(3e6));
    await expect(decompressModel(file, 2e6)).rejects.toThrow('unpacks to over 2 MB');
  });
});
