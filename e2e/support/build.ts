import { execFileSync, execSync } from 'node:child_process';
import { resolve } from 'node:path';

/** The directory of the production build under test. */
export const DIST = resolve(process.env.PLAINSAY_DIST ?? 'dist');

/** Builds into `outDir` in a child process, isolated from the test runner's module loader. */
export function buildApp(outputDirectory: string, publicDirectory = 'public'): void {
  const options = JSON.stringify({
    logLevel: 'warn',
    publicDir: publicDirectory,
    build: { outDir: outputDirectory },
  });
  const script = `import('vite').then(({ build }) => build(${options}))`;
  execFileSync(process.execPath, ['--eval', script], { stdio: 'inherit' });
}

export const EXTENSION_DIST = resolve('dist-extension');

export const buildExtension = (): void =>
  void execSync('npm run -s build:extension', { stdio: ['ignore', 'ignore', 'inherit'] });
