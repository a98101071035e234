import { expect, test } from '@playwright/test';
import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { build, createServer, preview } from 'vite';
import { DIST } from './support/build.ts';

const [, README_EXAMPLE] =
  /```js\n(import \{ createEngine[^]*?)```/.exec(readFileSync('README.md', 'utf8')) ?? [];
/** The example states what it prints in a trailing comment. */
const [, EXPECTED_OUTPUT] = /console\.log\(output\); \/\/ (.*)/.exec(README_EXAMPLE) ?? [];

let temporaryDirectory: string;
let projectDirectory: string;

const runCommand = (command: string, args: string[], cwd = projectDirectory, input = '') =>
  execFileSync(command, args, { cwd, input, encoding: 'utf8' }).trim();

/** Packs a copy without scripts, since `prepare` would rebuild the app while other tests serve it. */
function packPackage(): string {
  runCommand('npm', ['run', '-s', 'build:lib'], '.');
  const stagingDirectory = join(temporaryDirectory, 'staging');
  const manifest = JSON.parse(readFileSync('package.json', 'utf8'));
  for (const path of manifest.files.filter((path: string) => !path.startsWith('!'))) {
    cpSync(path === 'dist' ? DIST : path, join(stagingDirectory, path), { recursive: true });
  }
  writeFileSync(join(stagingDirectory, 'package.json'), JSON.stringify({ ...manifest, scripts: undefined }));
  return join(stagingDirectory, runCommand('npm', ['pack', '--silent'], stagingDirectory));
}

test.describe.configure({ mode: 'default' });

test.beforeAll(() => {
  temporaryDirectory = mkdtempSync(join(tmpdir(), 'plainsay-package-'));
  projectDirectory = join(temporaryDirectory, 'project');
  mkdirSync(projectDirectory);
  const files = {
    'package.json': '{ "type": "module" }',
    'example.js': README_EXAMPLE,
    'index.html': '<script type="module" src="./example.js"></script>',
    'typed.ts': `${README_EXAMPLE}\n// @ts-expect-error\nawait engine.simplify('', { level: 'hard' });`,
  };
  for (const [name, text] of Object.entries(files)) writeFileSync(join(projectDirectory, name), text);
  runCommand('npm', ['install', '--prefer-offline', '--no-audit', '--no-fund', packPackage()]);
});

test.afterAll(() => rmSync(temporaryDirectory, { recursive: true }));

test('the installed package runs the README example in Node', () => {
  expect(runCommand(process.execPath, ['example.js'])).toBe(EXPECTED_OUTPUT);
});

test('the installed command simplifies standard input', () => {
  const output = runCommand(
    'npm',
    ['exec', '--no', '--', 'plainsay', 'simplify'],
    projectDirectory,
    'Pay prior to noon.',
  );
  expect(output).toBe('Pay before noon.');
});

test('the installed types accept the README example and reject an invalid option', () => {
  const options = ['--noEmit', '--strict', '--module', 'nodenext', '--target', 'es2022', 'typed.ts'];
  expect(runCommand(process.execPath, [resolve('node_modules/typescript/bin/tsc'), ...options])).toBe('');
});

for (const mode of ['development', 'production']) {
  test(`a Vite project with no configuration runs the README example in ${mode}`, async ({ page }) => {
    const address = { host: '127.0.0.1', port: 0 };
    const config = { root: projectDirectory, logLevel: 'error', server: address, preview: address } as const;
    if (mode === 'production') await build(config);
    const server =
      mode === 'production' ? await preview(config) : await (await createServer(config)).listen();
    try {
      const messages: string[] = [];
      page.on('console', (message) => messages.push(message.text()));
      page.on('pageerror', (error) => messages.push(error.message));
      await page.goto(server.resolvedUrls?.local[0] ?? '');
      await expect.poll(() => messages, { timeout: 60_000 }).toContain(EXPECTED_OUTPUT);
    } finally {
      await server.close();
    }
  });
}
