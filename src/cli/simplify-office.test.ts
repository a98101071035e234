import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, parse } from 'node:path';
import { afterAll, beforeAll, expect, it } from 'vitest';

const CASES = [
  ['docx/fixtures/symbol-font.docx', 'Take 50 μg daily.'],
  ['docx/fixtures/equation.docx', 'Take 1/2 tablet. Count 10⁶.'],
  ['docx/fixtures/strike.docx', 'The fee is £30.'],
  ['docx/fixtures/checkbox.docx', '☑ Yes ☐ No'],
  ['docx/fixtures/merged-cells.docx', 'Year 5\tDay\t£10\n\tNight\t£20\nTotal\t\t£30'],
  ['docx/fixtures/merged-cells.docx', 'Pack\tBring a coat; No phones; Sweets are allowed'],
  ['docx/fixtures/formatted.docx', '\n1. Complete the consent form'],
  ['pdf/fixtures/do-and-do-not.pdf', 'Do\tDo not\nTake paracetamol\tTake aspirin\n'],
  ['pdf/fixtures/overprinted-bold.pdf', 'Take 25 mg daily.'],
  ['pdf/fixtures/letter-spacing.pdf', 'Notify us'],
  ['pdf/fixtures/predefined-cmap.pdf', 'Do not exceed two tablets.'],
];
const directory = mkdtempSync(join(tmpdir(), 'plainsay-'));

beforeAll(() => {
  const files = new Set(CASES.map(([path]) => `src/documents/${path}`));
  const options = ['--rules-only', '--level', 'light', '--to', 'text', '--output', `${directory}/`];
  execFileSync(process.execPath, ['--import', 'tsx', 'src/cli/main.ts', 'simplify', ...files, ...options]);
});
afterAll(() => rmSync(directory, { recursive: true }));

it.each(CASES)('reads %s as %j', (path, expected) => {
  expect(readFileSync(join(directory, `${parse(path).name}.txt`), 'utf8')).toContain(expected);
});
