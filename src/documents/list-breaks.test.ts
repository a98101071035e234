import { strFromU8, unzipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { simplifyDocument } from '../engine/simplify-document.ts';
import { DEFAULT_SETTINGS } from '../systems/simplifier.ts';
import { createUneditedResult } from '../systems/unedited.ts';
import { createCandidate } from '../testing/candidates.ts';
import { createParagraph as p, createRun as r, createWordFile } from '../testing/word-files.ts';
import { exportDocument } from './export.ts';
import { readDocument } from './registry.ts';

const SENTENCE = 'Bring pens, ink and paper.';
const LIST = ['list', [' pens', ':\n- pens'], [', ', '\n- '], [' and ', ', and\n- ']];

/** Lists the items of `SENTENCE` wherever its context allows, and suggests a rewrite. */
const lister = {
  featureNames: [],
  async simplify(sentence, _settings, { allowsLists = true }) {
    if (sentence !== SENTENCE || !allowsLists) return createUneditedResult(sentence, []);
    const suggestion = createCandidate(sentence, ['rewrite', ['Bring', 'Take']]);
    return { candidates: [createCandidate(sentence, LIST)], chosen: 0, suggestedCandidates: [suggestion] };
  },
};

async function simplifyFile(contents, format, options = {}) {
  const source = typeof contents === 'string' ? new TextEncoder().encode(contents) : contents;
  const document = await readDocument(source, format);
  const result = await simplifyDocument(lister, document, { settings: DEFAULT_SETTINGS, ...options });
  const write = (target = format, writeOptions = {}) =>
    exportDocument(document, result.edits, target, { source, ...writeOptions });
  return { result, write, writeText: async (target) => strFromU8(await write(target)) };
}

const getOutline = async (bytes, format) => {
  const { text, blocks } = await readDocument(bytes, format);
  return blocks.map(
    ({ kind, level, start, end }) => `${kind === 'list-item' ? level : 'p'} ${text.slice(start, end)}`,
  );
};
const getXml = (bytes, name) => strFromU8(unzipSync(bytes)[name]);

const NUMBERING =
  '<w:abstractNum w:abstractNumId="0"><w:lvl w:ilvl="0"><w:start w:val="1"/><w:lvlText w:val="%1."/><w:pPr><w:ind w:left="500"/></w:pPr></w:lvl></w:abstractNum>' +
  '<w:num w:numId="1"><w:abstractNumId w:val="0"/></w:num>';
const NUMBERED = '<w:numPr><w:ilvl w:val="0"/><w:numId w:val="1"/></w:numPr>';

describe('a list in an edit', () => {
  it.each([
    ['text', `Hi. ${SENTENCE} Go.`, 'Hi. Bring:\n- pens\n- ink, and\n- paper.\n\nGo.'],
    [
      'text',
      `${SENTENCE}\r\nThank you.\r\n`,
      'Bring:\r\n- pens\r\n- ink, and\r\n- paper.\r\n\r\nThank you.\r\n',
    ],
    ['markdown', `${SENTENCE}\nGo.`, 'Bring:\n\n- pens\n- ink, and\n- paper.\n\nGo.'],
    ['markdown', `> ${SENTENCE}\n> Go.`, '> Bring:\n>\n> - pens\n> - ink, and\n> - paper.\n>\n> Go.'],
    [
      'markdown',
      `1. ${SENTENCE} Go.\n2. Sit.`,
      '1. Bring:\n   - pens\n   - ink, and\n   - paper.\n\n   Go.\n2. Sit.',
    ],
    ['markdown', `(a) ${SENTENCE}\n(b) Sit.`, '(a) Bring:\n  - pens\n  - ink, and\n  - paper.\n\n(b) Sit.'],
    ['markdown', 'Bring pens, **ink** and paper.', 'Bring:\n\n- pens\n- **ink**, and\n- paper.'],
    [
      'html',
      `<p id="a" class="b"><span>${SENTENCE} Go.</span></p>`,
      '<p id="a" class="b"><span>Bring:</span></p>\n<ul>\n<li><span>pens</span></li>\n<li><span>ink, and</span></li>\n<li><span>paper.</span></li>\n</ul>\n<p class="b"><span>Go.</span></p>',
    ],
    [
      'html',
      `<p>${SENTENCE}</p><hr>`,
      '<p>Bring:</p>\n<ul>\n<li>pens</li>\n<li>ink, and</li>\n<li>paper.</li>\n</ul><hr>',
    ],
    [
      'html',
      `<ol><li>${SENTENCE}</li></ol>`,
      '<ol><li>Bring:\n<ul>\n<li>pens</li>\n<li>ink, and</li>\n<li>paper.</li>\n</ul></li></ol>',
    ],
  ])('is written as %s into %j', async (format, source, expected) => {
    expect(await (await simplifyFile(source, format)).writeText()).toBe(expected);
  });

  it.each([
    ['a heading', `# ${SENTENCE}`],
    ['a table cell', `| A | B |\n| - | - |\n| ${SENTENCE} | x |`],
    ['emphasis', 'Bring **pens, ink** and paper.'],
    ['a link', 'Bring [pens, ink](https://example.com) and paper.'],
    ['the lead-in of a list', `${SENTENCE}\n\n- Sit.`],
    ['a line', SENTENCE, { lines: true }],
  ])('is not made in %s', async (_, source, options) => {
    expect((await simplifyFile(source, 'markdown', options)).result.output).toBe(source);
  });

  const sources = {
    markdown: `${SENTENCE} Go.\n\n1. ${SENTENCE}\n2. Sit.`,
    html: `<p>${SENTENCE} Go.<ol><li>${SENTENCE}<li>Sit.</ol>`,
    docx: createWordFile(p(r(`${SENTENCE} Go.`)) + p(r(SENTENCE), NUMBERED) + p(r('Sit.'), NUMBERED), {
      numbering: NUMBERING,
    }),
  };
  const pairs = Object.keys(sources).flatMap((from) =>
    ['text', 'markdown', 'html', 'docx'].map((to) => [from, to]),
  );
  it.each(pairs)('keeps its structure from %s to %s', async (from, to) => {
    const bytes = await (await simplifyFile(sources[from], from)).write(to);
    expect(await getOutline(bytes, to)).toEqual([
      ...['p Bring:', '0 pens', '0 ink, and', '0 paper.', 'p Go.'],
      ...['0 Bring:', '1 pens', '1 ink, and', '1 paper.', '0 Sit.'],
    ]);
  });

  it('tracks the paragraph properties that it changes in Word, and numbers no continuation', async () => {
    const source = createWordFile(p(r(`${SENTENCE} Go.`), NUMBERED), { numbering: NUMBERING });
    const { write } = await simplifyFile(source, 'docx');
    const lastParagraph = getXml(await write(), 'word/document.xml')
      .split('<w:p>')
      .at(-1);
    expect(lastParagraph).toContain(
      '<w:numId w:val="0"/></w:numPr><w:ind w:left="500" w:hanging="0"/><w:pPrChange',
    );
    expect(lastParagraph).toContain(`<w:pPr>${NUMBERED}</w:pPr></w:pPrChange>`);
    expect(getXml(await write('docx', { trackChanges: false }), 'word/document.xml')).not.toMatch(
      /pPrChange|<w:ins/,
    );
  });

  it('adds a numbering part to a Word file that has none', async () => {
    const bytes = await (await simplifyFile(createWordFile(p(r(SENTENCE))), 'docx')).write();
    expect(await getOutline(bytes, 'docx')).toEqual(['p Bring:', '0 pens', '0 ink, and', '0 paper.']);
    expect(getXml(bytes, 'word/_rels/document.xml.rels')).toContain('Target="numbering.xml"');
  });
});

it('lists suggested candidates under the whole sentence, with its markup', async () => {
  const source = 'Bring pens, **ink** and paper.';
  const { result } = await simplifyFile(source, 'markdown');
  expect(result.sentences[0].suggestions).toEqual([
    { term: source, start: 0, end: source.length, replacements: ['Take pens, **ink** and paper.'] },
  ]);
});
