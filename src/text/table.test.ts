import fc from 'fast-check';
import Papa from 'papaparse';
import { describe, expect, it } from 'vitest';
import { readTable } from './table.ts';

const readCells = (text) => readTable(text, 'table.csv').map(({ cells }) => cells);

describe('readTable', () => {
  it('round-trips sentences in any spreadsheet export format', () => {
    const word = fc.constantFrom('we', 'go,', 'now;', '"stop"', '1,000', "it's", 'été');
    const sentence = fc.array(word, { minLength: 1, maxLength: 6 }).map((words) => `${words.join(' ')} on.`);
    const table = fc.array(fc.tuple(sentence, sentence), { minLength: 1, maxLength: 5 });
    const style = fc.record({
      delimiter: fc.constantFrom('\t', ';', ','),
      newline: fc.constantFrom('\n', '\r\n', '\r'),
      quotes: fc.boolean(),
    });
    fc.assert(
      fc.property(table, style, (rows, style) => {
        expect(readCells(Papa.unparse(rows, style))).toEqual(rows);
      }),
      { seed: 1, numRuns: 500 },
    );
  });

  it.each([';', '\t', '; '])('detects the separator %j when every row contains a comma', (separator) => {
    const rows = [
      ['Well, depart.', 'Go.'],
      ['Commence, please.', 'Start.'],
    ];
    expect(readCells(rows.map((row) => row.join(separator)).join('\n'))).toEqual(rows);
  });

  it('allows spaces around quoted cells', () => {
    expect(readCells('"Well, depart." , "Go, then."')).toEqual([['Well, depart.', 'Go, then.']]);
  });

  it('ignores a code fence', () => {
    expect(readTable('```csv\nDepart.,Go.\n```', 'table.csv')).toEqual([
      { line: 2, cells: ['Depart.', 'Go.'] },
    ]);
  });

  it('reports line numbers across blank rows and multi-line cells', () => {
    expect(readTable(',,\n,"One\r\ntwo.",Three.\n\n,Four.,Five.\n', 'table.csv')).toEqual([
      { line: 2, cells: ['One two.', 'Three.'] },
      { line: 5, cells: ['Four.', 'Five.'] },
    ]);
  });

  it('does not join the rows between two unpaired quotation marks', () => {
    expect(readCells('"Depart.\tGo.\nCease.\tStop."')).toHaveLength(2);
  });

  it.each([
    ['an unclosed quotation mark', 'Depart.,Go.\n\n"Cease.,Stop.\nCommence.,Start.', 'line 3: a cell starts'],
    ['a comma that may be a sentence’s own', 'Depart.,Go.\nIf it rains, we stay.', 'line 2: a ","'],
  ])('reports the line of %s', (_, text, message) => expect(() => readCells(text)).toThrow(message));
});
