import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { createSegmentedDocument, getRowSpan, findSentenceIndexes } from '../browser/segmented-document.ts';
import { parseText } from '../documents/markdown/parse.ts';
import { computeOutline } from './outline.ts';

function getRows(text) {
  const { rows } = computeOutline(parseText(text));
  return rows.map((start, row) => text.slice(start, rows[row + 1]));
}

describe('an outline', () => {
  it('has a row for each paragraph or list item, however its lines are wrapped', () => {
    const wrapped = 'The tenant must keep all of the\nrooms clean. That is all.\n\n';
    expect(getRows(`# Rules\n\n${wrapped}- One\n- Two`)).toEqual([
      '# Rules\n\n',
      wrapped,
      '- One\n',
      '- Two',
    ]);
    expect(computeOutline(parseText(wrapped)).wraps).toEqual([wrapped.indexOf('\n')]);
  });

  it('keeps the rows of a table apart', () => {
    expect(getRows('| a | b |\n| c | d |\n')).toEqual(['| a | b |\n', '| c | d |\n']);
  });

  it.each([
    ['one paragraph', 'It rains. '.repeat(10_000)],
    ['one sentence', 'and it rains, '.repeat(8000)],
    ['one word', '😀'.repeat(50_000)],
    ['code', `\`\`\`\n${'let x = 1;\n'.repeat(10_000)}`],
    ['blank lines', '\n'.repeat(100_000)],
  ])('cuts a long text that is %s into short rows of whole characters', (_, text) => {
    const rows = getRows(text);
    expect(Math.max(...rows.map((row) => row.length))).toBeLessThan(6100);
    expect(rows.filter((row) => /\p{Cs}/u.test(row))).toEqual([]);
  });

  it('puts every sentence wholly inside one row', () => {
    const parts = fc.constantFrom(
      'It rains. ',
      'and so ',
      '\n',
      '\n\n',
      '- ',
      '```\n',
      '| a | b |\n',
      ' '.repeat(1500),
    );
    fc.assert(
      fc.property(fc.array(parts, { maxLength: 30 }), (chosen) => {
        const text = chosen.join('');
        const sheet = createSegmentedDocument(text, computeOutline(parseText(text)));
        sheet.rows.forEach((_, row) => {
          const span = getRowSpan(sheet, row);
          expect(span.end).toBeGreaterThanOrEqual(span.start);
          for (const index of findSentenceIndexes(sheet, span))
            expect(sheet.ends[index]).toBeLessThanOrEqual(span.end);
        });
      }),
      { seed: 1, numRuns: 300 },
    );
  });
});
