import { spawnSync } from 'node:child_process';
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { hasShared, sharedPath } from '../testing/shared.ts';
import { SHIPPED_MODEL_DIRECTORY } from '../node/model-files.ts';

it.each([
  ['language.bin', 4.5],
  ['pbmt-r.bin', 6],
])('%s is within %d MB', (name, megabytes) => {
  expect(statSync(join(SHIPPED_MODEL_DIRECTORY, name)).size / 1e6).toBeLessThanOrEqual(megabytes);
});

describe.skipIf(!hasShared)('the shipped pbmt-r', () => {
  it.each([
    ['asset', 34.7],
    ['turk', 38.1],
  ])('passes the published PBMT-R on %s', (set, sari) => {
    const file = sharedPath(`corpora/eval/${set}.test.tsv`);
    const command = ['--import', 'tsx', 'src/cli/main.ts', 'evaluate', file, '--system', 'pbmt-r', '--json'];
    const report = JSON.parse(spawnSync(process.execPath, command, { encoding: 'utf8' }).stdout);
    expect(report.sari).toBeGreaterThanOrEqual(sari);
    expect(report.bleu).toBeGreaterThanOrEqual(78);
    expect(report.fullLists).toBeGreaterThanOrEqual(0.98);
  });
});
