import { expect, it } from 'vitest';
import { assembleCorpus, inferRole } from './corpus-files.ts';

const assembleFiles = (files) =>
  assembleCorpus(Object.entries(files).map(([name, text]) => ({ name, text, role: inferRole(name, text) })));

it.each([
  ['asset.test.orig', 'sources'],
  ['Originals.TXT', 'sources'],
  ['asset.test.simp.3', 'references'],
  ['ref2.txt', 'references'],
  ['set.CSV', 'table'],
  ['simple-model.out', 'outputs'],
  ['resource.txt', 'outputs'],
])('infers that %s has role %s', (name, role) => {
  expect(inferRole(name, 'A b.\n')).toBe(role);
});

it('joins files line by line, and keeps an empty output', () => {
  expect(assembleFiles({ 'ref.txt': 'B.\r\nD.\r\n', 'orig.txt': 'A.\nC.\n\n', 'mine.txt': '\nE.' })).toEqual({
    examples: [
      { source: 'A.', references: ['B.'] },
      { source: 'C.', references: ['D.'] },
    ],
    referenceLabel: 'Reference',
    others: [{ label: 'mine', outputs: ['', 'E.'] }],
  });
});

it('scores a system’s column as outputs, under its heading', () => {
  const { examples, others } = assembleFiles({
    'set.tsv': 'Original\tHuman\tMine\tPlain\nA b c.\tA b.\tA c.\tB c.',
  });
  expect(examples).toEqual([{ source: 'A b c.', references: ['A b.'] }]);
  expect(others).toEqual([
    { label: 'Mine', outputs: ['A c.'] },
    { label: 'Plain (column 4)', outputs: ['B c.'] },
  ]);
});

it('disambiguates a label that collides with a system or another file', () => {
  const { others } = assembleFiles({ 'set.tsv': 'A.\tB.', 'plain.txt': 'C.', 'x.txt': 'C.', 'x.out': 'C.' });
  expect(others.map(({ label }) => label)).toEqual(['plain.txt (file)', 'x.txt (file)', 'x.out (file)']);
});

it.each([
  [{ 'ref.txt': 'A.' }, 'Add the original sentences'],
  [{ 'orig.txt': 'A.', 'mine.txt': 'B.' }, 'Add the references'],
  [{ 'orig.txt': '\n' }, 'orig.txt has no sentences'],
  [{ 'orig.txt': 'A.', 'set.tsv': 'A.\tB.' }, 'orig.txt and set.tsv both hold originals'],
  [{ 'orig.txt': 'A.\n\nB.', 'ref.txt': 'A.\nB.' }, 'orig.txt, line 2: this line is empty'],
  [{ 'orig.txt': 'A.\nB.', 'ref.txt': '\nB.' }, 'ref.txt, line 1: this line is empty'],
  [{ 'orig.txt': 'A.\nB.', 'ref.txt': 'A.' }, 'ref.txt needs one line for each source: expected 2, found 1'],
  [{ 'orig.txt': 'A.\n'.repeat(5001) }, 'over 5,000 sentences'],
  [{ 'set.tsv': `A.\t${'b '.repeat(1600)}.` }, 'sentence 1 has over 3,000 characters'],
])('throws a descriptive error for invalid files: %#', (files, message) => {
  expect(() => assembleFiles(files)).toThrow(message);
});
