import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { loadPbmtR } from '../systems/pbmt-r/system.ts';
import { DEFAULT_SETTINGS } from '../systems/simplifier.ts';
import { createFileModelSource } from '../node/model-files.ts';
import { formatProgress } from './training/progress-display.ts';

describe('the train command', () => {
  let directory, first;
  const resolvePath = (name) => join(directory, name);
  const train = (...options) =>
    spawnSync(process.execPath, ['--import', 'tsx', 'src/cli/main.ts', 'train', ...options], {
      encoding: 'utf8',
    });
  async function best(model) {
    const system = await loadPbmtR(createFileModelSource(resolvePath(model)));
    return (await system.simplify('They purchased a car.', DEFAULT_SETTINGS)).candidates[0];
  }

  beforeAll(() => {
    directory = mkdtempSync(join(tmpdir(), 'plainsay-'));
    const rows = ['We purchased a car.', 'They purchased a house.', 'I purchased `a ||| b` today.'];
    writeFileSync(
      resolvePath('pairs.tsv'),
      rows.map((row) => `${row}\t${row.replace('purchased', 'bought')}\r\n`).join(''),
    );
    first = train(
      resolvePath('pairs.tsv'),
      '--out',
      resolvePath('model'),
      '--export-moses',
      resolvePath('moses'),
      '--timings',
    );
  });
  afterAll(() => rmSync(directory, { recursive: true }));

  it('shows its progress, and writes a model that simplifies', async () => {
    expect(first.stderr).toMatch(/Kept 3 pairs[^]*\d% +Aligning words/);
    expect((await best('model')).text).toBe('They bought a car.');
  });

  it('accounts for its CPU time by stage', () => {
    const seconds = [...first.stderr.matchAll(/ ([\d.]+) CPU s$/gm)].map(([, value]) => Number(value));
    const total = seconds.pop();
    expect(seconds).toHaveLength(8);
    expect(Math.abs(seconds.reduce((sum, value) => sum + value) - total)).toBeLessThan(0.41);
    expect(first.stderr).toMatch(/^Peak memory +[\d.]+ MB$/m);
  });

  it('builds the same model again from the Moses files that it wrote', async () => {
    expect(train('--from-moses', resolvePath('moses'), '--out', resolvePath('imported')).status).toBe(0);
    const [original, imported] = [await best('model'), await best('imported')];
    expect(imported.text).toBe(original.text);
    expect(imported.score).toBeCloseTo(original.score, 2);
  });

  it('writes the same model as one file, which serves pbmt-r alone', async () => {
    expect(train(resolvePath('pairs.tsv'), '--out', resolvePath('one/my.plainsay')).status).toBe(0);
    expect(await best('one/my.plainsay')).toEqual(await best('model'));
    await expect(createFileModelSource(resolvePath('one/my.plainsay'))('syntax')).rejects.toThrow(
      'Add --system pbmt-r',
    );
    expect(train(resolvePath('pairs.tsv'), '--out', resolvePath('one/my.plainsay')).stderr).toContain(
      'add --force',
    );
  });

  it('names the columns that it uses, and takes them as options', () => {
    expect(first.stderr).toContain('originals: column 1; simpler versions: column 2.');
    const { stderr } = train(
      resolvePath('pairs.tsv'),
      '--out',
      resolvePath('reversed'),
      '--source-column',
      '2',
      '--header',
    );
    expect(stderr).toMatch(
      /originals: column 2 "We bought a car\."; simpler versions: column 1[^]*Kept 2 pairs/,
    );
  });

  it('does not overwrite a model without --force', () => {
    const before = readFileSync(resolvePath('model/language.bin'));
    expect(train(resolvePath('pairs.tsv'), '--out', resolvePath('model'), '--order', '2').stderr).toContain(
      'add --force',
    );
    expect(readFileSync(resolvePath('model/language.bin'))).toEqual(before);
  });

  it('fails with the file and line of a bad row', () => {
    writeFileSync(resolvePath('bad.tsv'), 'We purchased it.\tWe bought it.\nNo second column.\n');
    const { status, stderr } = train(resolvePath('bad.tsv'), '--out', resolvePath('bad'));
    expect(stderr).toContain('bad.tsv, line 2');
    expect(status).toBe(1);
  });
});

it('estimates the remaining time from the elapsed time', () => {
  expect(formatProgress('Aligning', 0.25, 10_000)).toBe(' 25%  Aligning, about 30 s left');
  expect(formatProgress('Aligning', 0.1, 60_000)).toBe(' 10%  Aligning, about 9 min left');
  expect(formatProgress('Aligning', 0, 5)).toBe('  0%  Aligning');
});
