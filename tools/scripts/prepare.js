// The `prepare` script: builds the app and the library.
import { execSync } from 'node:child_process';
import { cpSync, existsSync, lstatSync, mkdirSync, readFileSync, realpathSync, unlinkSync } from 'node:fs';
import { basename, join } from 'node:path';
import './install-if-needed.js';

/**
 * For `npm install --global <git URL>`, npm 10 and 11 replace the install directory, and the dependencies already in
 * it, with a symlink to the temporary clone, which they later delete. This restores the directory and the dependencies.
 */
function restoreGlobalDirectory() {
  const { npm_config_global_prefix: prefix, npm_package_name: name } = process.env;
  if (!prefix || !name) return;
  const installDirectory = join(prefix, process.platform === 'win32' ? '' : 'lib', 'node_modules', name);
  if (!existsSync(installDirectory) || !lstatSync(installDirectory).isSymbolicLink()) return;
  if (realpathSync(installDirectory) !== realpathSync('.')) return;
  unlinkSync(installDirectory);
  mkdirSync(installDirectory);
  for (const [path, { dev }] of Object.entries(
    JSON.parse(readFileSync('package-lock.json', 'utf8')).packages,
  )) {
    if (path && !dev && existsSync(path)) cpSync(path, join(installDirectory, path), { recursive: true });
  }
}

// For a git URL, npm runs this script twice in one fresh clone: after installing, and before packing.
const isTemporaryClone = basename(process.cwd()).startsWith('git-clone');
if (!isTemporaryClone || !existsSync('dist-lib')) {
  // Output goes to standard error, since `npm pack` prints its file name on standard output.
  execSync('npm run -s build -- --logLevel error && npm run -s build:lib', {
    stdio: ['ignore', process.stderr, 'inherit'],
  });
}
if (isTemporaryClone) restoreGlobalDirectory();
