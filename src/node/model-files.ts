import { readFile, stat, writeFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { packRuntime } from '../context/model-file.ts';
import { compressModel, decompressModel } from '../models/compression.ts';
import type { Bytes } from '../models/container.ts';
import { readTrainedModel } from '../models/trained-model.ts';
import type { ModelName, ModelSource } from '../systems/registry.ts';

export const SHIPPED_MODEL_DIRECTORY = fileURLToPath(new URL('../../public/models', import.meta.url));

const RUNTIME_FILE = 'onnxruntime-web/ort-wasm-simd-threaded.wasm';

async function readTrainedModelPart(path: string, name: ModelName): Promise<Bytes> {
  if (name !== 'language' && name !== 'pbmt-r')
    throw new Error(`${path} holds only a pbmt-r model. Add --system pbmt-r.`);
  return (await readTrainedModel(await readFile(path))).packed[name];
}

/** Reads models from `path`: a directory of `.bin` files, or one `.plainsay` file. */
export const createFileModelSource =
  (path: string = SHIPPED_MODEL_DIRECTORY): ModelSource =>
  async (name) => {
    if (name === 'runtime')
      return packRuntime(await readFile(createRequire(import.meta.url).resolve(RUNTIME_FILE)));
    if ((await stat(path)).isFile()) return readTrainedModelPart(path, name);
    return decompressModel(await readFile(join(path, `${name}.bin`)));
  };

export async function writeModel(directory: string, name: ModelName, container: Bytes): Promise<void> {
  await writeFile(join(directory, `${name}.bin`), await compressModel(container));
}
