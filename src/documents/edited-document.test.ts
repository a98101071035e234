import fc from 'fast-check';
import { expect, it } from 'vitest';
import { applyDocumentEdits } from './edited-document.ts';
import { applyEdits } from './edits.ts';
import { readHtml } from './html/read.ts';

const document = readHtml(
  '<h1>Fees</h1><p>Pay <b>now</b> with <code>cash</code></p><ol><li>One<li>Two</ol>' +
    '<table><tr><th>A<th>B<th>C<tr><td>a<td><td>c</table><p>End',
);

function applyReplacement(original, replacement, side = 'replace') {
  const index = document.text.indexOf(original);
  const [start, end] = [side === 'after' ? index + original.length : index, index + original.length];
  return applyDocumentEdits(document, [{ start, end, text: replacement }]);
}

const describeBlocks = ({ text, blocks }) =>
  blocks.map(({ kind, marker, cell, start, end }) =>
    [kind, marker, cell && `${cell.row},${cell.column}`, text.slice(start, end)].filter(Boolean).join('|'),
  );
const findRun = ({ text, blocks }, words) =>
  blocks.flatMap(({ runs }) => runs).find(({ start, end }) => text.slice(start, end) === words);

it('keeps the blocks when there are no edits', () => {
  expect(describeBlocks(applyDocumentEdits(document, []))).toEqual(describeBlocks(document));
});

it.each([
  ['splits a block at a typed line end', ['Fees', '\nNew', 'after'], ['heading|Fees', 'paragraph|New']],
  ['merges blocks at a deleted line end', ['\n\nPay', ' to pay'], ['heading|Fees to pay now with cash']],
  ['drops a deleted block', ['Fees\n\n', ''], ['paragraph|Pay now with cash']],
  ['adds a typed list item', ['Two', '\n3. Three', 'after'], ['list-item|2.|Two', 'list-item|3.|Three']],
  ['follows an edited marker', ['2.', 'b)'], ['list-item|b)|Two']],
  ['adds text typed on a blank line', ['Fees\n', 'Note', 'after'], ['paragraph|Note']],
  ['fills an empty cell', ['a\t', 'b', 'after'], ['paragraph|1,1|b', 'paragraph|1,2|c']],
])('%s', (_, replacement, expected) => {
  expect(describeBlocks(applyReplacement(...replacement))).toEqual(expect.arrayContaining(expected));
});

it('extends a bold run, and never a locked one', () => {
  expect(findRun(applyReplacement('now', '!', 'after'), 'now!').styles).toEqual(['bold']);
  expect(findRun(applyReplacement('cash', ' today', 'after'), ' today').role).toBe('prose');
});

it('puts all visible text in a block or marker, with runs that tile each block', () => {
  const offsets = fc.array(fc.nat(document.text.length), { maxLength: 8 });
  const insertions = fc.infiniteStream(fc.constantFrom('', 'x', ' y ', '\n', '\nz\n', '\t', '\n- w'));
  const property = fc.property(offsets, insertions, (unsorted, texts) => {
    const sorted = unsorted.toSorted((a, b) => a - b);
    const edits = [];
    for (let index = 1; index < sorted.length; index += 2)
      if (sorted[index - 1] !== edits.at(-1)?.end)
        edits.push({ start: sorted[index - 1], end: sorted[index], text: texts.next().value });
    const { text, blocks } = applyDocumentEdits(document, edits);
    expect(text).toBe(applyEdits(document.text, edits));
    const displayed = blocks.map(({ marker = '', start, end }) => marker + text.slice(start, end)).join('');
    expect(displayed.replace(/\s/g, '')).toBe(text.replace(/\s/g, ''));
    for (const { start, end, runs } of blocks)
      expect(runs.map((run) => text.slice(run.start, run.end)).join('')).toBe(text.slice(start, end));
  });
  fc.assert(property, { seed: 1, numRuns: 2000 });
});
