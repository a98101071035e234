import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { packRewrites } from '../testing/tiny-models.ts';
import { writeModel } from '../node/model-files.ts';

let directory;
beforeAll(async () => {
  directory = mkdtempSync(join(tmpdir(), 'plainsay-'));
  for (const [name, bytes] of Object.entries(packRewrites(['purchased > bought'])))
    await writeModel(directory, name, bytes);
});
afterAll(() => rmSync(directory, { recursive: true }));

const command = () => [
  '--import',
  'tsx',
  'src/cli/main.ts',
  'simplify',
  '--system',
  'pbmt-r',
  '--models',
  directory,
];

const simplify = (options, input = '') =>
  spawnSync(process.execPath, [...command(), ...options], { input, encoding: 'utf8' });

it('gives back the byte-order mark, line ends and blank lines of a file', () => {
  const file = join(directory, 'letter.txt');
  writeFileSync(file, '\ufeff# Purchased\r\n\r\n\r\n- We purchased it.  So did he.\r\n');
  expect(simplify(['--list-size', '1', file]).stdout).toBe(
    '\ufeff# Bought\r\n\r\n\r\n- We bought it.  So did he.\r\n',
  );
});

it('prints one line for each line, and one object with offsets and candidates', () => {
  const input = 'We purchased it. It broke\n\nand he purchased more\n';
  const { output, sentences } = JSON.parse(simplify(['--lines', '--json'], input).stdout);
  expect(sentences.map(({ start, end }) => input.slice(start, end))).toEqual(
    input.split('\n').filter(Boolean),
  );
  expect(output).toBe(`${sentences[0].output}\n\n${sentences[1].output}\n`);
  expect(sentences[1].candidates).toHaveLength(10);
  expect(sentences[1].candidates[0]).toMatchObject({
    text: 'and he bought more',
    score: expect.any(Number),
    distance: 1,
  });
  expect(sentences[1].candidates.map(({ text }) => text)).toContain(sentences[1].output);
});

it('prints nothing for nothing', () => {
  expect(simplify([])).toMatchObject({ status: 0, stdout: '' });
});

it.each([
  ['UTF-16 with no mark', [], Buffer.from('cafe', 'utf16le'), 'not text'],
  ['too long a text', [], 'a'.repeat(2_000_001), 'over 2 million characters'],
  ['a missing file', ['missing.txt'], '', 'Cannot read missing.txt'],
  ['an impossible list size', ['--list-size', '101'], '', 'from 1 to 100'],
  ['terms that the system would not protect', ['--protect', 'purchased'], '', 'cannot protect'],
])('refuses %s', (_, options, input, message) => {
  expect(simplify(options, input)).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringContaining(message),
  });
});

it('ends quietly when its reader closes the pipe', async () => {
  const child = spawn(process.execPath, command());
  child.stdout.destroy();
  child.stdin.end('He purchased it.');
  const [errors, [status]] = await Promise.all([text(child.stderr), once(child, 'exit')]);
  expect({ errors, status }).toEqual({ errors: '', status: 0 });
});

it('prints each line before standard input ends', async () => {
  const child = spawn(process.execPath, [...command(), '--lines', '--list-size', '1']);
  for (const count of [1, 2]) {
    child.stdin.write(`We purchased ${count}.\n`);
    expect(String(await once(child.stdout, 'data'))).toBe(`We bought ${count}.\n`);
  }
  child.stdin.end();
  expect(await once(child, 'exit')).toEqual([0, null]);
});

it('streams lines past the size limit, over their own file, and with JSON offsets into the whole input', () => {
  const [file, jsonFile] = [join(directory, 'long.txt'), join(directory, 'long.json')];
  const input = `We purchased it.\r\n${`${' '.repeat(50_000)}\n`.repeat(25)}`.repeat(3);
  const expected = input.replaceAll('purchased', 'bought');
  const options = ['--lines', '--list-size', '1', file, '--output'];
  writeFileSync(file, input);
  expect(simplify([...options, jsonFile, '--json'])).toMatchObject({ status: 0, stderr: '' });
  const { output, sentences, edits } = JSON.parse(readFileSync(jsonFile, 'utf8'));
  expect(output === expected).toBe(true);
  expect(sentences.map(({ start, end }) => input.slice(start, end))).toEqual(
    Array(3).fill('We purchased it.'),
  );
  expect(edits.map(({ start, end }) => input.slice(start, end))).toEqual(Array(3).fill('purchased'));
  expect(simplify([...options, file, '--force']).status).toBe(0);
  expect(readFileSync(file, 'utf8') === expected).toBe(true);
});

it('keeps the output file if a later line is unreadable', () => {
  const file = join(directory, 'kept.txt');
  writeFileSync(file, 'previous output');
  const { status } = simplify(['--lines', '--output', file], `We purchased it.${'\n'.repeat(100_000)}\0`);
  expect([status, readFileSync(file, 'utf8')]).toEqual([1, 'previous output']);
});
