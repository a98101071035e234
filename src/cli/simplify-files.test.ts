import { spawnSync } from 'node:child_process';
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { strFromU8, unzipSync } from 'fflate';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { convertDocument } from '../documents/convert/convert.ts';
import { readDocument } from '../documents/registry.ts';
import { planJobs, separateFileNames } from './simplify-jobs.ts';

const FIXTURES = 'src/documents/fixtures';
const directory = mkdtempSync(join(tmpdir(), 'plainsay-'));
const getPath = (...names) => join(directory, ...names);
const readOutput = (...names) => readFileSync(getPath(...names), 'utf8');
const run = (...args) =>
  spawnSync(process.execPath, ['--import', 'tsx', 'src/cli/main.ts', ...args], { encoding: 'utf8' });

beforeAll(() => {
  cpSync(FIXTURES, getPath('input'), { recursive: true });
  const files = readdirSync(FIXTURES)
    .filter((name) => /\.(?:txt|md|html)$/.test(name))
    .map((name) => getPath('input', name));
  expect(run('simplify', ...files, '--output', getPath('own/'))).toMatchObject({ status: 0, stderr: '' });
  expect(run('simplify', ...files, '--to', 'text', '--output', getPath('text/'))).toMatchObject({
    status: 0,
  });
}, 120_000);
afterAll(() => rmSync(directory, { recursive: true }));

it.each([
  ['del', 'The fee is £30. Take ¹/₂ tablet. Take 1¹⁄₂. 10^(0.5) and 2^(n). Take 1/2 tablet.'],
  ['rowspan', 'Drug\tAge\tDose\nAlpha\tAdult\t20 mg\n\tChild\t5 mg'],
  ['hidden', 'Your claim is approved.'],
  ['form-rows', 'Fees\n\nLate fee\t£40\nKey\t£5'],
  ['blocks', 'First part\n\nSecond part\n\nThird\n\nFourth\n\nFifth\n\nSixth\n\nSeventh\n\nYes No'],
  ['list-numbers', '4. Pay.\n5. Sign.\na. One\ng. Seven\n2. x\n1. y'],
])('reads %s.html as a browser shows it, and returns it unchanged', (name, expected) => {
  expect(readOutput('text', `${name}.txt`)).toBe(`${expected}\n`);
  expect(readOutput('own', `${name}.html`)).toBe(readOutput('input', `${name}.html`));
});

it.each([
  ['style-and-script.html', 'Tell us before May &amp; ', [/^.*<p class="additional">/, /<\/p><script>[^]*/]],
  ['markup.md', 'status: terminated', [/^---[^]*\[above\]\(#[^)]*\)/, /<code>terminate the process<\/code>/]],
  [
    'notes.md',
    '# Information about the tenancy',
    [
      /^---[^]*?---/,
      /\]\(https.*?"\)/,
      /See \[additional assistance\]/,
      /\]\[purchase\]/,
      /`commence --additional`/,
      /```sh[^]*purchase\n/,
    ],
  ],
])('changes only the prose of %s', (name, expected, lockedPatterns) => {
  const [input, output] = [readOutput('input', name), readOutput('own', name)];
  expect(output).toContain(expected);
  for (const pattern of lockedPatterns) expect(output).toContain(pattern.exec(input)[0]);
});

it('lets the lead-in govern each list item', () => {
  const output = readOutput('own', 'list-lead-in.txt');
  expect(output.match(/, and /g)).toHaveLength(3);
  expect(output).toContain('You will need a:\n- sufficient deposit');
});

it('returns a row of spaced dots', () => {
  expect(readOutput('own', 'spaced-dots.txt')).toBe(readOutput('input', 'spaced-dots.txt'));
});

it.each([
  ['windows-1252.txt', 'Take ½ a tablet (50 µg).'],
  ['utf-16.txt', 'Zoë must'],
])('prints the same for %s as for UTF-8', (name, expected) => {
  const bytes = readFileSync(getPath('input', name));
  const punctuation = { '\x92': '’', '\x93': '“', '\x94': '”', '\x96': '–' };
  const text =
    bytes[0] === 0xff
      ? bytes.toString('utf16le', 2)
      : bytes.toString('latin1').replace(/[\x92-\x96]/g, (byte) => punctuation[byte]);
  writeFileSync(getPath('utf-8.txt'), text);
  const { stdout } = run('simplify', getPath('input', name), getPath('utf-8.txt'));
  expect(stdout).toContain(expected);
  expect(stdout).toBe(`${stdout.slice(0, stdout.length >> 1)}\n${stdout.slice(0, stdout.length >> 1)}`);
});

it('prints one object for each file, with offsets into its text, and carries on after a missing file', () => {
  const { status, stdout, stderr } = run(
    'simplify',
    '--json',
    'missing.md',
    getPath('input', 'boundaries.txt'),
    getPath('input', 'notes.md'),
  );
  const [boundaries, notes] = stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect({ status, stderr }).toEqual({
    status: 1,
    stderr: expect.stringContaining('Cannot read missing.md'),
  });
  expect(boundaries.sentences).toHaveLength(2);
  expect(notes.output).toBe(readOutput('own', 'notes.md'));
  for (const { start, end, source } of notes.sentences)
    expect(readOutput('input', 'notes.md').slice(start, end)).toBe(source);
});

it.each([
  [[], true],
  [['--apply'], false],
])('converts to Word with %j, keeping the structure', async (options, isTracked) => {
  const output = getPath('notes.docx');
  expect(run('simplify', getPath('input', 'notes.md'), '--output', output, ...options).status).toBe(0);
  const bytes = readFileSync(output);
  const markdown = convertDocument(await readDocument(bytes, 'docx'), [], 'markdown');
  expect(strFromU8(unzipSync(bytes)['word/document.xml']).includes('<w:ins ')).toBe(isTracked);
  expect(markdown).toMatch(/^# Information about the tenancy$[^]*^1\. Keep the receipt[^]*^\| Rent \|/m);
});

it('prints its version', () => {
  expect(run('--version').stdout.trim()).toBe(JSON.parse(readFileSync('package.json', 'utf8')).version);
});

it.each([
  [[], ['notify', 'a.txt'], ['a.txt'], ['notify']],
  [[], ['notify', 'prior to', 'a.docx', 'b.md'], ['a.docx', 'b.md'], ['notify', 'prior to']],
  [[], ['notify', 'Node.js', 'e.g.', 'LICENSE'], [], ['notify', 'Node.js', 'e.g.', 'LICENSE']],
  [['a.txt'], ['notify', 'README.md'], ['a.txt'], ['notify', 'README.md']],
])('separates the files %j from --protect %j', (fileArguments, protect, files, terms) => {
  expect(separateFileNames(fileArguments, protect)).toEqual({ files, terms });
});

describe('the destination', () => {
  it.each([
    ['a.md', {}, 'markdown'],
    ['a.docx', {}, 'text'],
    ['a.tex', {}, 'text'],
    ['a.pdf', { output: 'b.docx' }, 'docx'],
    ['a.docx', { output: 'b/' }, 'docx'],
    ['a.html', { output: 'b.md', to: 'text' }, 'text'],
  ])('of %s with %j is in %s', (file, options, outputFormat) => {
    expect(planJobs([file], options)).toMatchObject([{ outputFormat }]);
  });

  it.each([
    [['a.txt'], { output: './a.txt' }, 'overwrite the input'],
    [['a.txt', 'b.txt'], { output: 'c.txt' }, 'Several inputs'],
    [['a.txt'], { output: 'a.pdf' }, 'Cannot write PDF'],
    [['a.txt'], { to: 'docx' }, 'needs --output'],
    [['a.html'], { lines: true }, '--lines needs'],
  ])('of %j is refused with %j', (files, options, message) => {
    expect(() => planJobs(files, options)).toThrow(message);
  });

  it('may be a link to the input only with --force', () => {
    const [input, output] = [getPath('input', 'notes.md'), getPath('link.md')];
    symlinkSync(input, output);
    expect(() => planJobs([input], { output })).toThrow('--force');
    expect(planJobs([input], { output, force: true })).toMatchObject([{ outputPath: output }]);
  });
});
