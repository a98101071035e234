import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import { formatBuildTargets, MIN_APP_VERSIONS } from './src/delivery/browser-versions.ts';
import { createBrowserCheckPlugin } from './tools/vite/browser-check.ts';
import { createHashedModelsPlugin } from './tools/vite/hashed-models.ts';
import { createOfflineShellPlugin } from './tools/vite/offline-shell.ts';
import { omitRuntimeAssets } from './tools/vite/onnx-runtime.ts';
import { createPageHeadPlugin } from './tools/vite/page-head.ts';

const WORKER_ENTRY = /[\\/](?:workers[\\/][\w-]+|worker)\.ts$/;

export default defineConfig({
  // Relative addresses let one build work under any base path.
  base: './',
  plugins: [
    react(),
    createHashedModelsPlugin(),
    omitRuntimeAssets(),
    createPageHeadPlugin(),
    createBrowserCheckPlugin(),
    createOfflineShellPlugin(),
  ],
  // Only a worker imports it, and its late discovery would reload the page.
  optimizeDeps: { exclude: ['onnxruntime-web'] },
  worker: {
    format: 'es',
    plugins: () => [omitRuntimeAssets()],
    // Safari runs a worker's script again if a lazy chunk imports it, so shared code must live elsewhere.
    rolldownOptions: {
      output: {
        // Chromium then compiles a worker's script in one pass, which beats doing so function by function.
        postBanner: '//# allFunctionsCalledOnLoad',
        codeSplitting: {
          groups: [{ name: 'shared', tags: ['$initial'], test: (id) => !WORKER_ENTRY.test(id) }],
        },
      },
    },
  },
  build: {
    outDir: process.env.PLAINSAY_DIST ?? 'dist',
    emptyOutDir: true,
    target: formatBuildTargets(MIN_APP_VERSIONS),
    rolldownOptions: { checks: { pluginTimings: false } },
    reportCompressedSize: false,
    // The largest chunk is the PDF reader, which loads only when a PDF is opened.
    chunkSizeWarningLimit: 2000,
  },
});
