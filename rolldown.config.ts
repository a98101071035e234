import { readFileSync } from 'node:fs';
import { defineConfig, type Plugin } from 'rolldown';
import manifest from './package.json' with { type: 'json' };
import { omitRuntimeAssets } from './tools/vite/onnx-runtime.ts';

/* Builds the library and the CLI. Each output directory is as deep as src/node, so relative model paths stay valid. */

const matchPackages = (names: string[]) => names.map((name) => new RegExp(`^${name}(?:/|$)`));

/** The PDF reader locates its CMap archive relative to its own module. */
const emitCMaps: Plugin = {
  name: 'plainsay:emit-cmaps',
  transform(_, id) {
    if (!/[\\/]pdf[\\/]cmaps\.ts$/.test(id)) return;
    this.emitFile({ type: 'asset', fileName: 'cmaps.zip', source: readFileSync(id.replace(/ts$/, 'zip')) });
  },
};

export default defineConfig([
  {
    platform: 'node',
    plugins: [emitCMaps],
    input: { index: 'src/index.ts', cli: 'src/cli/main.ts', worker: 'src/cli/parallel/worker.ts' },
    external: matchPackages(Object.keys(manifest.dependencies)),
    output: {
      dir: 'dist-lib/node',
      cleanDir: true,
      banner: ({ name, isEntry }) => (isEntry && name === 'cli' ? '#!/usr/bin/env node' : ''),
    },
  },
  { input: 'src/browser/index.ts', output: { file: 'dist-lib/browser/index.js' } },
  // One file with its dependencies inlined: a development server does not convert CommonJS for a package's worker.
  {
    input: 'workers/library.ts',
    plugins: [emitCMaps, omitRuntimeAssets()],
    output: { file: 'dist-lib/browser/plainsay-worker.js', codeSplitting: false },
  },
]);
