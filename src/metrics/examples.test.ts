import { expect, it } from 'vitest';
import { parseExamples, parseOutputs } from './examples.ts';

it('parses rows with mixed line endings, blank lines and trailing tabs', () => {
  expect(parseExamples('A b.\t"C" d.\t\r\n\r\nE f.\tG.\r', 'set.tsv')).toEqual([
    { source: 'A b.', references: ['"C" d.'] },
    { source: 'E f.', references: ['G.'] },
  ]);
});

it.each([
  ['commas and quotes', '"A, b.","Say ""c"".",D e.\n'],
  ['semicolons', 'A, b.;"Say ""c"".";D e.\n'],
  ['a title', 'Our test set\n\nA, b.\tSay "c".\tD e.\n'],
  ['a title and column names', 'Made\t2024\nOriginal\tRef 1\tRef 2\nA, b.\tSay "c".\tD e.\n'],
  ['other named columns', 'id\tSimple\tSource\tnotes\tSimple 2\n7\tSay "c".\tA, b.\t\tD e.\n'],
])('reads a table with %s', (_, text) => {
  expect(parseExamples(text, 'set')).toEqual([{ source: 'A, b.', references: ['Say "c".', 'D e.'] }]);
});

it.each([
  ['A.\tB.\nC.\tD.\tE.\n', 'set.tsv, line 2: there are 3 columns, but the first row has 2.'],
  ['A.\tB.\tC.\nD.\tE.\n', 'set.tsv, line 2: the simpler sentence is missing from column 3.'],
  ['A b.\nC d.\n', 'line 1: there is only one column'],
  ['A.\t\tC.\nD.\tE.\tF.\n', 'line 1: the simpler sentence is missing from column 2.'],
  ['\n', 'set.tsv has no sentence pairs'],
])('reports a specific error for %j', (text, message) => {
  expect(() => parseExamples(text, 'set.tsv')).toThrow(message);
});

it('keeps empty outputs but not trailing blank lines', () => {
  expect(parseOutputs('a\r\n\r\nb\r\n\r\n', 'out.txt', 3)).toEqual(['a', '', 'b']);
});

it.each([
  ['a\n', 1],
  ['a\nb\nc', 3],
])('rejects %j for two sources', (text, actualCount) => {
  expect(() => parseOutputs(text, 'out.txt', 2)).toThrow(`expected 2, found ${actualCount}.`);
});
