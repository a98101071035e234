// Lets `npm start`, `npm test` and `npm pack` work on a fresh clone, or after a pull that changed the packages.
import { execSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

const read = (path) => (existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')) : {});

const isInstalled = Object.entries(read('package-lock.json').packages).every(
  ([path, { version, optional }]) => !path || optional || read(`${path}/package.json`).version === version,
);

// Without scripts, or `prepare` would call this again. The other flags undo what an outer `npm install -g`,
// `npm pack --dry-run` or NODE_ENV=production would pass down.
const INSTALL =
  'npm install --no-save --ignore-scripts --include=dev --global=false --dry-run=false --prefix .';

// Progress goes to standard error, since `npm pack` prints its file name on standard output.
if (!isInstalled) execSync(INSTALL, { stdio: ['ignore', process.stderr, 'inherit'] });
