import { expect, it } from 'vitest';
import { writeTable } from '../app/components/files/write/csv.ts';
import { listWordListRows, parseWordList, WORD_LIST_HEADINGS } from './word-list-file.ts';
import { mergeWordLists } from './word-list.ts';

const WORD_LIST = {
  protectedTerms: ['tenant'],
  replacements: [{ from: 'GP', to: 'doctor' }],
  explanations: [{ term: 'tenant', text: 'you, or your family' }],
};

it('reads back an exported list, including cells that look like formulas', () => {
  const wordList = { ...WORD_LIST, replacements: [{ from: '+', to: '=or "over"; café' }] };
  expect(parseWordList(writeTable(WORD_LIST_HEADINGS, listWordListRows(wordList)))).toEqual(wordList);
});

it.each([
  ['semicolons', 'Word;Keep;Replace with;Explanation\nGP;;doctor;\ntenant;yes;;you, or your family\n'],
  [
    'tabs and other column order',
    'EXPLANATION\treplace_with\tNotes\tword\tkeep\r\n\tdoctor\tagreed\tGP\tno\r\nyou, or your family\t\t\ttenant\tTRUE',
  ],
  [
    'a title and empty rows',
    'House style,,,\n\nWord,Keep,Replace with,Explanation\nGP,,doctor,\n,,,\ntenant,x,,"you, or your family"',
  ],
])('reads a table with %s', (_, text) => {
  expect(parseWordList(text)).toEqual(WORD_LIST);
});

it('protects each term of a plain list', () => {
  expect(parseWordList('tenant\n\nprior to\n').protectedTerms).toEqual(['tenant', 'prior to']);
});

it.each([
  ['GP,doctor\n', 'words.csv, line 1: the headings are missing'],
  ['Word,Swap\nGP,doctor\n', 'line 1: "Swap" is not a known heading'],
  ['Word,Keep\nGP,perhaps\n', 'line 2: "Keep" must be yes, no or empty, but is "perhaps"'],
  ['Word,Keep,Replace with\nGP,yes,doctor\n', 'line 2: "GP" cannot be both kept and replaced'],
  ['Word,Replace with\nGP,doctor\n,nurse\n', 'line 3: the "Word" cell is empty'],
  ['Word,Explanation\nGP,a doctor,nurse\n', 'line 2: a cell has no heading'],
  ['word\n'.repeat(5002), 'more than 5000 lines'],
])('rejects an invalid table: %#', (text, message) => {
  expect(() => parseWordList(text, 'words.csv')).toThrow(message);
});

it('lets a later entry override an earlier one for the same term', () => {
  const added = { protectedTerms: ['gp'], replacements: [{ from: 'Tenants', to: 'renter' }] };
  expect(mergeWordLists(WORD_LIST, added)).toEqual({ ...WORD_LIST, ...added });
});
