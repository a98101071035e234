import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, relative, resolve, sep } from 'node:path';
import { build, type Plugin, type ResolvedConfig } from 'vite';
import { VERSION_TAG, WORKER_SCRIPT, type Shell } from '../../src/app/offline/shell.ts';

const sha256 = (content: Buffer | string) => createHash('sha256').update(content);

/** Lists every built file except the models, which are stored in IndexedDB. */
function listShell(directory: string): Shell['files'] {
  return readdirSync(directory, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile() && !entry.name.startsWith('.'))
    .map((entry) => relative(directory, join(entry.parentPath, entry.name)).replaceAll(sep, '/'))
    .filter((path) => !path.startsWith('models/'))
    .sort()
    .map((path) => ({
      path,
      integrity: `sha256-${sha256(readFileSync(join(directory, path))).digest('base64')}`,
    }));
}

/** Writes the version, which is a hash of the whole build, into the page. */
function stampVersion(directory: string): string {
  const version = sha256(JSON.stringify(listShell(directory)))
    .digest('hex')
    .slice(0, 12);
  const page = join(directory, 'index.html');
  const tag = `<meta name="${VERSION_TAG}" content="${version}">`;
  writeFileSync(page, readFileSync(page, 'utf8').replace('</head>', `${tag}</head>`));
  return version;
}

/** Builds the service worker last, when the list of files to precache is known. */
export function createOfflineShellPlugin(): Plugin {
  let config: ResolvedConfig;
  return {
    name: 'plainsay:offline-shell',
    configResolved(resolved) {
      config = resolved;
    },
    async writeBundle({ dir = '' }) {
      const shell: Shell = { version: stampVersion(dir), files: listShell(dir) };
      await build({
        configFile: false,
        publicDir: false,
        logLevel: 'warn',
        define: {
          ...config.define,
          __SHELL__: JSON.stringify(shell),
          __APP_ROOT__: '"./"',
          'import.meta.url': 'location.href',
        },
        build: {
          outDir: dir,
          emptyOutDir: false,
          lib: {
            entry: resolve(config.root, 'src/app/offline/service-worker.ts'),
            name: 'plainsay',
            formats: ['iife'],
            fileName: () => WORKER_SCRIPT,
          },
        },
      });
    },
  };
}
