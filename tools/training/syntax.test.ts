import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { TINY_TEXT, TINY_TREEBANK } from '../../src/testing/tiny-treebank.ts';

describe('the syntax commands', () => {
  let directory;
  const resolvePath = (name) => join(directory, name);
  const run = (...words) =>
    spawnSync(process.execPath, ['--import', 'tsx', 'tools/training/main.ts', ...words], {
      encoding: 'utf8',
    });
  const train = (treebank) =>
    run(
      'train-syntax',
      resolvePath(treebank),
      '--held-out',
      resolvePath('trees'),
      '--text',
      resolvePath('text'),
      '--out',
      resolvePath('model'),
    );

  beforeAll(() => {
    directory = mkdtempSync(join(tmpdir(), 'plainsay-'));
    writeFileSync(resolvePath('trees'), TINY_TREEBANK);
    writeFileSync(resolvePath('text'), TINY_TEXT.join('\n'));
    expect(train('trees').stderr).toContain('Wrote');
  });
  afterAll(() => rmSync(directory, { recursive: true }));

  it('score the model that they trained', () => {
    expect(run('score-syntax', resolvePath('trees'), '--models', resolvePath('model')).stdout).toMatch(
      /UAS +(?:9\d|100)\.\d%/,
    );
  });

  it('keep an earlier model unless forced', () => {
    const before = readFileSync(resolvePath('model/syntax.bin'));
    expect(train('trees')).toMatchObject({ status: 1, stderr: expect.stringContaining('--force') });
    expect(readFileSync(resolvePath('model/syntax.bin')).equals(before)).toBe(true);
  });

  it('reject a file with no trees', () => {
    expect(train('text')).toMatchObject({ status: 1, stderr: expect.stringContaining('holds no trees') });
  });
});
