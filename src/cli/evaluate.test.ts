import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';

let directory;
beforeAll(() => {
  directory = mkdtempSync(join(tmpdir(), 'plainsay-'));
  writeFileSync(join(directory, 'set.tsv'), '\ufeffWe purchased a new car.\tWe bought a new car.\r\n');
});
afterAll(() => rmSync(directory, { recursive: true }));

const plainsay = (options, input = '') =>
  spawnSync(process.execPath, ['--import', 'tsx', 'src/cli/main.ts', ...options], {
    input,
    encoding: 'utf8',
  });
const evaluate = (options, input) => plainsay(['evaluate', join(directory, 'set.tsv'), ...options], input);

it('prints a table', () => {
  const { stdout } = evaluate(['--outputs', '-'], 'We bought a new car.\n');
  expect(stdout).toMatch(/^SARI +100\.00$/m);
  expect(stdout).toMatch(/^Unedited +0\.0%$/m);
});

it('prints JSON', () => {
  const { stdout } = evaluate(['--outputs', '-', '--json'], 'We purchased a new car.\n');
  expect(JSON.parse(stdout)).toMatchObject({ sentences: 1, add: 0, delete: 0, unedited: 1 });
});

it('scores a system as it scores what `simplify` prints for it', () => {
  const system = ['--system', 'pbmt-r'];
  const outputs = plainsay(['simplify', ...system, '--lines'], 'We purchased a new car.\n').stdout;
  const expected = JSON.parse(evaluate(['--outputs', '-', '--json'], outputs).stdout);
  expect(expected.unedited).toBe(0);
  expect(JSON.parse(evaluate([...system, '--json']).stdout)).toEqual({ ...expected, fullLists: 1 });
});

describe('a table with a label column and a system’s column', () => {
  const evaluateTable = (...options) => {
    const path = join(directory, 'wide.csv');
    const rows = [
      'Source,Sentence,Reference,Simplified',
      'Wikipedia,We purchased a new car.,We bought a new car.,We got a new car.',
    ];
    writeFileSync(path, rows.join('\n'));
    return plainsay(['evaluate', path, '--json', ...options], 'We got a new car.');
  };

  it('names the columns that it uses, and scores one of them', () => {
    const { stdout, stderr } = evaluateTable('--output-column', 'simplified');
    expect(stderr).toContain(
      'originals: column 2 "Sentence"; simpler versions: column 3 "Reference"; outputs: column 4 "Simplified"; not used: column 1 "Source"; lines skipped as headings: 1.',
    );
    expect(JSON.parse(stdout).bleu).toBeLessThan(60);
  });

  it('takes the columns as options, and warns if the outputs are a reference', () => {
    const { stdout, stderr } = evaluateTable(
      '--outputs',
      '-',
      '--source-column',
      '3',
      '--reference-columns',
      '4',
    );
    expect(stderr).toMatch(
      /originals: column 3 "Reference"; simpler versions: column 4 "Simplified"; not[^]*same as a column/,
    );
    expect(JSON.parse(stdout).bleu).toBeCloseTo(100);
  });

  it('lists the columns if an option names none of them', () => {
    expect(evaluateTable('--output-column', 'Mine')).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('has no column "Mine". It has column 1 "Source"'),
    });
  });
});

it('asks what to score when it is given neither a system nor outputs', () => {
  expect(evaluate([])).toMatchObject({ status: 1, stderr: expect.stringContaining('--system NAME or') });
});
