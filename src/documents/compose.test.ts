import { describe, expect, it } from 'vitest';
import { emboldenSpans, surroundDocument } from './compose.ts';
import { convertDocument } from './convert/convert.ts';
import { parseText } from './markdown/parse.ts';

const parseMarkdown = (text) => parseText(text, 'markdown');

describe('surroundDocument', () => {
  it('shifts the edits of the body, and keeps adjacent tables apart', () => {
    const body = {
      document: parseMarkdown('| Old |\n| - |\n| x |'),
      edits: [{ start: 2, end: 5, text: 'New' }],
    };
    const after = parseMarkdown('| Word |\n| - |\n| y |');
    const { document, edits } = surroundDocument([parseMarkdown('# Title')], body, [after]);
    const html = convertDocument(document, edits, 'html');
    expect(html).toMatch(/Title<\/h1>[^]*New[^]*Word/);
    expect(html.match(/<table/g)).toHaveLength(2);
  });
});

describe('emboldenSpans', () => {
  it('splits prose runs at the spans, and leaves code alone', () => {
    const document = parseMarkdown('One two `six` ten');
    const blocks = emboldenSpans(document.blocks, [
      { start: 4, end: 7 },
      { start: 9, end: 12 },
    ]);
    expect(convertDocument({ ...document, blocks }, [], 'html')).toContain(
      'One <strong>two</strong> <code>six</code> ten',
    );
  });
});
