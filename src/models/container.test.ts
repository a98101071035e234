import { expect, it } from 'vitest';
import { compressModel, decompressModel } from './compression.ts';
import { ModelError, openContainer, packContainer } from './container.ts';

const contents = {
  kind: 'example',
  facts: { name: 'é' },
  arrays: { bytes: Uint8Array.of(1, 2, 3), scores: Float32Array.of(0.5, -2), none: new Uint16Array() },
};
const packed = packContainer(contents);

it('round-trips a container through gzip, and opens its arrays in place', async () => {
  const bytes = await decompressModel(await compressModel(packed));
  const opened = openContainer(bytes, 'example');
  expect(opened).toEqual(contents);
  expect(opened.arrays.scores.buffer).toBe(bytes.buffer);
});

it('detects corruption of any byte and truncation at any length', () => {
  packed.forEach((byte, index) => {
    expect(() => openContainer(packed.with(index, byte ^ 4), 'example')).toThrow(ModelError);
    expect(() => openContainer(packed.slice(0, index), 'example')).toThrow(ModelError);
  });
});

it('rejects a non-model file, a newer format and another model kind with specific messages', async () => {
  const htmlBytes = new TextEncoder().encode('<!doctype html><title>Not found</title>');
  expect(() => openContainer(htmlBytes, 'example')).toThrow('not a Plainsay model');
  await expect(decompressModel(htmlBytes)).rejects.toThrow('not a Plainsay model');
  expect(() => openContainer(packed.with(8, 99), 'example')).toThrow(/format 99.*Update/);
  expect(() => openContainer(packed, 'language')).toThrow(/"example".*"language"/);
});

it('decompresses a multi-slice file, and rejects truncation or a wrong size field', async () => {
  const large = Uint8Array.from(
    { length: 700_000 },
    (_, index) => Math.imul(index, index * 2654435761) >>> 13,
  );
  const file = await compressModel(large);
  expect(Buffer.compare(await decompressModel(file), large)).toBe(0);
  for (const corruptFile of [
    file.subarray(0, 0),
    file.subarray(0, -9),
    file.with(-2, 0),
    file.with(-2, 99),
  ]) {
    await expect(decompressModel(corruptFile)).rejects.toThrow('damaged or cut short');
  }
});
