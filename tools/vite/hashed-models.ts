import { readdirSync, readFileSync, renameSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import type { Plugin } from 'vite';
import { fingerprint, type ModelFile } from '../../src/browser/cache/model-file.ts';
import { writeRuntimeModel } from './onnx-runtime.ts';

function listModels(directory: string, isBuild: boolean): ModelFile[] {
  const files = readdirSync(directory).filter((file) => file.endsWith('.bin'));
  return files.sort().map((file) => {
    const name = basename(file, '.bin');
    const bytes = readFileSync(join(directory, file));
    const hash = fingerprint(bytes);
    const path = isBuild ? `models/${name}.${hash}.bin` : `models/${file}?${hash}`;
    return { name, path, hash, size: bytes.length };
  });
}

/** Adds a content hash to each model's file name, and defines the build's model list as `__MODELS__`. */
export function createHashedModelsPlugin(): Plugin {
  let directory: string;
  let models: ModelFile[];
  return {
    name: 'plainsay:hashed-models',
    async config({ publicDir }, { command }) {
      const isBuild = command === 'build';
      directory = resolve(publicDir || 'public', 'models');
      await writeRuntimeModel(directory);
      models = listModels(directory, isBuild);
      return { define: { __MODELS__: JSON.stringify(models), __APP_ROOT__: isBuild ? '"../"' : '"/"' } };
    },
    configureServer(server) {
      server.watcher.on('all', (_event, file) => {
        if (dirname(resolve(file)) === directory) void server.restart();
      });
    },
    writeBundle({ dir = '' }) {
      for (const { name, path } of models) renameSync(join(dir, 'models', `${name}.bin`), join(dir, path));
    },
  };
}
