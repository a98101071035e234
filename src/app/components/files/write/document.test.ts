import { strFromU8, unzipSync } from 'fflate';
import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { applyDocumentEdits } from '../../../../documents/edited-document.ts';
import { applyEdits } from '../../../../documents/edits.ts';
import { parseText } from '../../../../documents/markdown/parse.ts';
import { readDocument } from '../../../../documents/registry.ts';
import { findSpan } from '../../../../testing/candidates.ts';
import { getEditorText } from '../edit-sets.ts';
import { writeExport } from './document.ts';

const findEdits = (text, replacements) =>
  Object.entries(replacements).map(([original, replacement]) => {
    expect(text).toContain(original);
    return { ...findSpan(text, original), text: replacement };
  });

/** Opens `bytes`, applies the user's replacements and then the simplification's, and exports in the same format. */
async function roundTrip(bytes, format, userReplacements, replacements) {
  const opened = await readDocument(bytes, format);
  const editorText = getEditorText(opened);
  const userEdits = findEdits(editorText, userReplacements);
  const isText = format === 'text' || format === 'markdown';
  const document = isText
    ? parseText(applyEdits(editorText, userEdits), format)
    : applyDocumentEdits(opened, userEdits);
  const edits = findEdits(document.text, replacements);
  const result = await writeExport({
    document,
    edits,
    format,
    source: { bytes, document: opened, userEdits },
  });
  return { ...result, bytes: Buffer.from(result.bytes), expectedText: applyEdits(document.text, edits) };
}

it.each(['utf8', 'utf16le'])('keeps the mark, line ends and spelling of a %s text file', async (encoding) => {
  const source = Buffer.from('\ufeffPrior to the ﬁrst cafe\u0301\r\nwe purchase\r\n5\u00a0g.\r\n', encoding);
  const { bytes } = await roundTrip(
    source,
    'text',
    { 'g.': 'g.\nBye.' },
    { 'Prior to': 'Before', purchase: 'buy' },
  );
  expect(bytes.toString(encoding)).toBe(
    '\ufeffBefore the ﬁrst cafe\u0301\r\nwe buy\r\n5\u00a0g.\r\nBye.\r\n',
  );
});

it('escapes the simplification in Markdown, and not what the user typed', async () => {
  const { bytes } = await roundTrip(
    Buffer.from('We purchase it.\n'),
    'markdown',
    { We: '# Title\n\n**We**' },
    { purchase: 'b*y' },
  );
  expect(String(bytes)).toBe('# Title\n\n**We** b\\*y it.\n');
});

const HTML = Buffer.from('<!-- x --><P class=a>We <b>purchase</b> it.</P><ol><li>Run <code>ls</code></ol>');

it('writes typed and simplified text into HTML, and changes no other byte', async () => {
  const { bytes, isIncomplete } = await roundTrip(
    HTML,
    'html',
    { 'it.': 'it.\nCome prior to <9.' },
    { purchase: 'buy', 'prior to': 'before' },
  );
  expect(String(bytes)).toBe(
    String(HTML).replace('purchase', 'buy').replace('it.', 'it.<br>Come before &lt;9.'),
  );
  expect(isIncomplete).toBe(false);
});

it('keeps the formatting of words that were pasted over unchanged', async () => {
  const { bytes } = await roundTrip(HTML, 'html', { 'We purchase it.': 'They purchase it.' }, {});
  expect(String(bytes)).toBe(String(HTML).replace('We', 'They'));
});

it.each([{ ls: 'dir' }, { '1.': '7.' }])(
  'reports the edit %j, which HTML cannot take',
  async (replacements) => {
    expect((await roundTrip(HTML, 'html', replacements, {})).isIncomplete).toBe(true);
  },
);

it('tracks typed and simplified text in the original Word file', async () => {
  const source = readFileSync(new URL('../../../../documents/docx/fixtures/formatted.docx', import.meta.url));
  const typed = { 'arrangements.': 'arrangements.\n\nCall us subsequently.', '£120': '£130' };
  const { bytes, isIncomplete, expectedText } = await roundTrip(source, 'docx', typed, {
    'prior to': 'before',
    subsequently: 'later',
  });
  expect((await readDocument(bytes, 'docx')).text).toBe(expectedText);
  expect(isIncomplete).toBe(false);
  const getText = (file) =>
    strFromU8(unzipSync(file)['word/document.xml'])
      .replace(/<w:ins [^>/]*>.*?<\/w:ins>/g, '')
      .replace(/<[^<>]*>/g, '');
  expect(getText(bytes)).toBe(getText(source));
});

it.each(['text', 'markdown', 'html', 'docx'])(
  'appends a glossary to a new and to an opened %s file',
  async (format) => {
    const glossary = [{ term: 'escrow', text: 'money <held> by a *third* person' }];
    const pasted = parseText('It is in escrow.');
    const { bytes } = await writeExport({ document: pasted, edits: [], format });
    const opened = await readDocument(bytes, format);
    const results = [
      await writeExport({ document: opened, edits: [], format, glossary }),
      await writeExport({
        document: opened,
        edits: [],
        format,
        glossary,
        source: { bytes, document: opened, userEdits: [] },
      }),
    ];
    for (const result of results) {
      const document = await readDocument(result.bytes, format);
      const visible = await writeExport({ document, edits: [], format: 'text' });
      expect(result.isIncomplete).toBeFalsy();
      expect(new TextDecoder().decode(visible.bytes)).toMatch(
        /^It is in escrow\.\s+Glossary\s+(?:[-•] )?escrow: money <held> by a \*third\* person\s*$/,
      );
    }
  },
);
