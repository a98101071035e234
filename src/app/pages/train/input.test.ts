import { describe, expect, it } from 'vitest';
import { createInput, readInputFiles, parsePastedTable } from './input.ts';
import { MAX_PAIRS } from './limits.ts';

const PAIRS = [
  { complex: 'Commence, please.', simple: 'Start, please.' },
  { complex: 'Wir erwarben Äpfel.', simple: 'Wir kauften Äpfel.' },
];
const joinSide = (side) => PAIRS.map((pair) => pair[side]).join('\r\n');
const formatRow = ({ complex, simple }) => `${complex}\t${simple}\n`;
const readFiles = (files) =>
  readInputFiles(Object.entries(files).map(([name, content]) => new File([content], name)));

describe('training pairs', () => {
  it.each([
    ['two sides, in the order given', { 'a.txt': joinSide('complex'), 'b.txt': joinSide('simple') }],
    ['two sides, by their names', { 'news.simple': joinSide('simple'), 'news.txt': joinSide('complex') }],
    ['a Windows-1252 file', { 'a.tsv': Buffer.from(PAIRS.map(formatRow).join(''), 'latin1') }],
    ['two tables', { 'a.txt': formatRow(PAIRS[0]), 'b.txt': formatRow(PAIRS[1]) }],
    ['Excel’s Unicode text', { 'a.txt': Buffer.from(`\ufeff${PAIRS.map(formatRow).join('')}`, 'utf16le') }],
  ])('are read from %s', async (_, files) => expect((await readFiles(files)).pairs).toEqual(PAIRS));

  it.each([
    [{ 'a.xlsx': 'PK' }, 'Save its sheet as CSV'],
    [{ 'a.tsv': new Uint8Array(10_000_001) }, 'over 10 MB'],
  ])('are rejected with an actionable message (%#)', (files, message) =>
    expect(readFiles(files)).rejects.toThrow(message),
  );

  it('are limited to MAX_PAIRS, with an error that names the CLI command', () => {
    const parseRows = (count) => createInput([parsePastedTable(formatRow(PAIRS[0]).repeat(count))]);
    expect(parseRows(MAX_PAIRS).pairs).toHaveLength(MAX_PAIRS);
    expect(parseRows(MAX_PAIRS + 1).problem).toMatch(/20,000 pairs.*plainsay train/);
  });
});
