import { expect, it } from 'vitest';
import { fillWithCopies, renderPieces } from './pieces.ts';

const SOURCE = '“We”  purchased\r\nit 🎉';
const applyEdits = (replacements) => renderPieces(SOURCE, fillWithCopies(SOURCE.length, replacements));

it('returns unedited text byte for byte', () => {
  expect(applyEdits([])).toBe(SOURCE);
});

it('replaces, inserts and drops, for edits in any order', () => {
  const edits = [
    { start: 17, end: 20, text: '' },
    { start: 6, end: 15, text: 'bought' },
    { start: 6, end: 6, text: 'then ' },
  ];
  expect(applyEdits(edits)).toBe('“We”  then bought\r\n🎉');
});

it('can reorder and repeat parts of the source', () => {
  const [first, second] = [
    { start: 0, end: 1 },
    { start: 1, end: 2 },
  ];
  expect(renderPieces('ab', [second, first, second])).toBe('bab');
});
