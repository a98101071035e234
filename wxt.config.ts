import { resolve } from 'node:path';
import { defineConfig } from 'wxt';
import { formatBuildTargets, MIN_EXTENSION_VERSIONS } from './src/delivery/browser-versions.ts';
import { SHIPPED_MODEL_DIRECTORY } from './src/node/model-files.ts';
import { SYSTEMS } from './src/systems/registry.ts';
import { omitRuntimeAssets, writeRuntimeModel } from './tools/vite/onnx-runtime.ts';

const { models, contextModels = [] } = SYSTEMS.plain;
/** The files that are copied from `public/`. */
const PUBLIC_FILES = [
  ...[...models, ...contextModels].map((name) => `models/${name}.bin`),
  'models/LICENSE.md',
  'icons/icon-192.png',
];
const ICONS = { 192: 'icons/icon-192.png' };

const BROWSER_KEYS: Record<string, object> = {
  chrome: { minimum_chrome_version: MIN_EXTENSION_VERSIONS.chrome },
  firefox: {
    browser_specific_settings: {
      gecko: {
        id: '{5f0c2f0e-7a0b-4a4e-9d3b-6c1f8a2e4b17}',
        strict_min_version: `${MIN_EXTENSION_VERSIONS.firefox}.0`,
        data_collection_permissions: { required: ['none'] },
      },
    },
  },
};

export default defineConfig({
  srcDir: 'src/extension',
  publicDir: 'src/extension/public',
  outDir: 'dist-extension',
  outDirTemplate: '{{browser}}',
  manifestVersion: 3,
  imports: false,
  zip: { artifactTemplate: 'plainsay-{{browser}}.zip', zipSources: false, compressionLevel: 1 },
  manifest: ({ browser }) => ({
    name: 'Plainsay',
    description: 'Makes the page that you are reading easier to read. Nothing leaves your device.',
    icons: ICONS,
    action: {
      default_title: 'Simplify this page, or restore it',
      default_icon: ICONS,
      ...(browser === 'firefox' && { default_area: 'navbar' }),
    },
    commands: { _execute_action: { suggested_key: { default: 'Alt+Shift+S' } } },
    permissions: ['activeTab', 'scripting'],
    // The browser itself then blocks any network request from the background script.
    content_security_policy: { extension_pages: "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'" },
    ...BROWSER_KEYS[browser],
  }),
  vite: () => ({
    plugins: [omitRuntimeAssets()],
    build: { target: formatBuildTargets(MIN_EXTENSION_VERSIONS), modulePreload: false },
  }),
  hooks: {
    async 'build:publicAssets'(_wxt, files) {
      await writeRuntimeModel(SHIPPED_MODEL_DIRECTORY);
      files.push({ absoluteSrc: resolve('LICENSE'), relativeDest: 'LICENSE' });
      for (const path of PUBLIC_FILES)
        files.push({ absoluteSrc: resolve('public', path), relativeDest: path });
    },
  },
});
