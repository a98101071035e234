import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, it } from 'vitest';

const directory = mkdtempSync(join(tmpdir(), 'plainsay-rivals-'));
afterAll(() => rmSync(directory, { recursive: true }));

const runScript = (script, args, input = '') =>
  spawnSync(process.execPath, ['--import', 'tsx', script, ...args], { encoding: 'utf8', input });

it('trains and tunes models that simplify can use, and will not overwrite them', { timeout: 120_000 }, () => {
  const [pairs, out] = [join(directory, 'pairs.tsv'), join(directory, 'models')];
  const rows = ['farmer', 'teacher', 'doctor', 'king'].flatMap((person) =>
    ['house', 'boat', 'horse'].map(
      (thing) => `The ${person} saw a ${thing}.\tThe ${person} noticed a ${thing}.`,
    ),
  );
  writeFileSync(pairs, rows.join('\n'));

  const training = runScript('tools/training/main.ts', [
    'train-rivals',
    pairs,
    '--tune',
    pairs,
    '--out',
    out,
  ]);
  expect(training.stderr).toContain('Tuned qg-ilp to SARI');
  expect(
    runScript('src/cli/main.ts', ['simplify', '--system', 'zhu', '--models', out], 'We saw it.').stdout,
  ).toBe('We noticed it.');
  expect(runScript('tools/training/main.ts', ['train-rivals', pairs, '--out', out]).stderr).toContain(
    'add --force',
  );
});
