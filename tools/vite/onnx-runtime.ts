import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Plugin } from 'rolldown';
import { decompressModel } from '../../src/models/compression.ts';
import { createFileModelSource, writeModel } from '../../src/node/model-files.ts';

const ASSET_URL = /new \w+\("ort[\w.-]+",\s*import\.meta\.url\)/g;

/**
 * Writes `runtime.bin` to `directory` from the installed ONNX Runtime, unless it is current. The package ships this
 * file, since the built app expects its exact bytes and gzip output differs between Node versions.
 */
export async function writeRuntimeModel(directory: string): Promise<void> {
  const container = await createFileModelSource()('runtime');
  const existing = await readFile(join(directory, 'runtime.bin'))
    .then((file) => decompressModel(file))
    .catch(() => undefined);
  if (!existing || Buffer.compare(existing, container) !== 0)
    await writeModel(directory, 'runtime', container);
}

/** Removes ONNX Runtime's references to its own .wasm and thread scripts, so that no bundler emits those files. */
export const omitRuntimeAssets = (): Plugin => ({
  name: 'plainsay:omit-runtime-assets',
  transform: {
    order: 'pre',
    filter: { id: /[\\/]onnxruntime-web[\\/]/ },
    handler: (code) => code.replace(ASSET_URL, 'new URL("about:blank")'),
  },
});
