import Papa from 'papaparse';
import { describe, expect, it } from 'vitest';
import { createSegmentedDocument } from '../../../../browser/segmented-document.ts';
import { parseText } from '../../../../documents/markdown/parse.ts';
import { computeOutline } from '../../../../engine/outline.ts';
import { writeCsv, writeJson } from './candidates.ts';
import { preparePastedMarkdown } from './markdown.ts';

/** An export in which "commence" becomes "start". */
function createExport(text) {
  const document = createSegmentedDocument(text, computeOutline(parseText(text)));
  const results = document.sources.map((source) => {
    const output = source.replace('commence', 'start');
    const candidates = [
      { text: source, score: -1.5, distance: 0 },
      { text: output, score: -2, distance: 1 },
    ];
    return { analysis: { candidates, chosen: 1 }, wording: { text: output } };
  });
  return { document, results, edits: [] };
}

describe('preparePastedMarkdown', () => {
  it.each([
    ['# Title\n\n- We **start**.\n- Done.\n', '# Title\n\n- We **start**.\n- Done.\n'],
    ['Hi <img src=x> and <!-- this -->', 'Hi &lt;img src=x> and &lt;!-- this -->'],
    ['<div>\n\n`a <b>` and ` <i>\n\n```\n<p>\n```', '&lt;div>\n\n`a <b>` and ` &lt;i>\n\n```\n<p>\n```'],
    ['\\<b> \\\\<b> 1 < 2 <https://example.org>', '\\<b> \\\\&lt;b> 1 < 2 <https://example.org>'],
    ['Bring:\n• Food\n• Water', 'Bring:  \n• Food  \n• Water'],
  ])('for %j keeps the layout and shows tags as text', (text, markdown) => {
    expect(preparePastedMarkdown(text)).toBe(markdown);
  });
});

describe('candidates', () => {
  const parseRows = (text) =>
    Papa.parse(writeCsv(createExport(text)), { header: true, skipEmptyLines: true }).data;

  it('have a CSV row each, with scores left as numbers', () => {
    const [original, output] = ['We commence, "now".', 'We start, "now".'];
    const shared = { sentence: '1', original, output };
    expect(parseRows(original)).toEqual([
      { ...shared, rank: '1', candidate: original, score: '-1.5', distance: '0', picked: 'false' },
      { ...shared, rank: '2', candidate: output, score: '-2', distance: '1', picked: 'true' },
    ]);
  });

  it.each([
    ['=SUM(A1) and\nmore', "'=SUM(A1) and more"],
    ['+1', "'+1"],
    ['-1+A1', "'-1+A1"],
    ['@A1', "'@A1"],
    ['a;=A1', "a;'=A1"],
  ])('like %j cannot become formulas', (text, cell) => {
    expect(parseRows(text)[0]).toMatchObject({ original: cell, candidate: cell, output: cell });
  });

  it('in JSON come with the output that the reader chose', () => {
    const document = createExport('Hello. We commence.');
    document.results[1].wording.text = 'We go.';
    document.edits = [{ start: 10, end: 18, text: 'go' }];
    expect(JSON.parse(writeJson(document))).toMatchObject({
      version: 1,
      output: 'Hello. We go.',
      sentences: [
        {},
        {
          start: 7,
          end: 19,
          output: 'We go.',
          chosen: 1,
          candidates: [{ score: -1.5 }, { text: 'We start.' }],
        },
      ],
    });
  });
});
