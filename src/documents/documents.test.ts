import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { simplifyDocument } from '../engine/simplify-document.ts';
import { createEngine } from '../index.ts';
import { SYSTEM_NAMES } from '../systems/registry.ts';
import { DEFAULT_SETTINGS } from '../systems/simplifier.ts';
import { createSwapper } from '../testing/word-swapper.ts';
import { convertDocument } from './convert/convert.ts';
import { exportDocument } from './export.ts';
import { readDocument } from './registry.ts';

const encode = (text) => new TextEncoder().encode(text);
const read = (text, format) => readDocument(encode(text), format);
const getLockedTexts = ({ text, blocks }) =>
  blocks
    .flatMap(({ runs }) => runs)
    .flatMap(({ role, start, end }) => (role === 'prose' ? [] : text.slice(start, end)));
const getNumbers = (text) => text.match(/\d+(?:\.\d+)?/g) ?? [];

const PROSE = [
  'you must notify us',
  'prior to',
  'approximately 12.5 mg',
  'we purchased 30 items',
  ', and it is sufficient',
  '. However, we',
  '{additional}',
];
const MARKDOWN = {
  inlines: [
    '**additional 7**',
    '[obtain assistance](/purchase)',
    '`terminate 40`',
    '_commence_',
    '<kbd>purchase</kbd>',
  ],
  blocks: ['@.', '# @', '- @', '> @.', '| a | b |\n|-|-|\n| 8 | @ |', '```\n@\n```'],
};
const GRAMMARS = {
  text: MARKDOWN,
  markdown: MARKDOWN,
  html: {
    inlines: [
      '<b>additional 7</b>',
      '<a href="/purchase">obtain assistance</a>',
      '<code>terminate 40</code>',
      '&amp;',
    ],
    blocks: ['<p>@.</p>', '<h2>@</h2>', '<ul><li>@</ul>', '<table><tr><td>8<td>@</table>', '<pre>@</pre>'],
  },
};

function generateSource({ inlines, blocks }) {
  const content = fc.array(fc.constantFrom(...PROSE, ...inlines), { minLength: 1, maxLength: 6 });
  const block = fc
    .tuple(fc.constantFrom(...blocks), content)
    .map(([template, parts]) => template.replace('@', `Then ${parts.join(' ')}`));
  return fc.array(block, { minLength: 1, maxLength: 3 }).map((parts) => parts.join('\n\n'));
}

describe.each(Object.keys(GRAMMARS))('any %s document', async (format) => {
  const engine = await createEngine();

  /** Checks the locked runs and placeholders, and returns the texts before and after. */
  async function simplifyAndCheck(source, simplify) {
    const document = await read(source, format);
    const { edits } = await simplify(document);
    const output = await readDocument(
      await exportDocument(document, edits, format, { source: encode(source) }),
      format,
    );
    expect(getLockedTexts(output).join('')).toBe(getLockedTexts(document).join(''));
    expect(output.text.match(/\{\w*\}/g)).toEqual(document.text.match(/\{\w*\}/g));
    return { document, edits };
  }
  const assertProperty = (numRuns, check) =>
    fc.assert(fc.asyncProperty(generateSource(GRAMMARS[format]), check), { seed: 1, numRuns });

  it('keeps its locked runs when a system rewrites every word', () =>
    assertProperty(100, async (source) => {
      const swapper = createSwapper(/[a-z]+(?: [a-z]+)?/gi, () => 'word');
      await simplifyAndCheck(source, (document) =>
        simplifyDocument(swapper, document, { settings: DEFAULT_SETTINGS }),
      );
    }));

  it.each(SYSTEM_NAMES)('keeps its locked runs with %s', { timeout: 120_000 }, (system) =>
    assertProperty(15, async (source) => {
      const { document, edits } = await simplifyAndCheck(source, (document) =>
        engine.simplify(document, { system }),
      );
      if (system !== 'plain') return;
      for (const target of ['text', 'markdown', 'html']) {
        const converted = await read(convertDocument(document, edits, target), target);
        expect(getNumbers(converted.text)).toEqual(getNumbers(document.text));
      }
    }),
  );
});

describe('conversion', () => {
  const SOURCE =
    '# Title\n\nA **bold** [link](/a) and `code` \\<b\\>.\n\n3. One\n   - Two\n4. Three\n\n| A | B |\n| --- | --- |\n|  | 1\\|2 |\n';
  const getStructure = ({ blocks }) =>
    blocks.map(({ kind, level, marker, cell }) => [kind, level, marker, cell]);

  it('keeps headings, lists, tables and links from Markdown to HTML and back', async () => {
    const markdown = await read(SOURCE, 'markdown');
    const html = await read(convertDocument(markdown, [], 'html'), 'html');
    expect(getStructure(html)).toEqual(getStructure(markdown));
    expect(convertDocument(html, [], 'markdown').replace('One\n\n', 'One\n')).toBe(SOURCE);
    expect(convertDocument(markdown, [], 'text')).toBe(
      'Title\n\nA bold link and code <b>.\n\n3. One\n  • Two\n4. Three\n\nA\tB\n\t1|2\n',
    );
  });

  it('keeps tags in plain text as text, and drops a link to a script', async () => {
    const document = await read('Type <script>a</script> or 2*3*4 [here](javascript:a).', 'text');
    expect(convertDocument(document, [], 'html')).toContain(
      '<p>Type &lt;script&gt;a&lt;/script&gt; or 2*3*4 here.</p>',
    );
  });

  it('merges no words or numbers across raw HTML in Markdown', async () => {
    const document = await read('10<sup>6</sup> £~~50~~30\n\n<div><p>One</p><p>Two</p></div>', 'markdown');
    expect(convertDocument(document, [], 'text')).toBe('10⁶ £30\n\nOne\nTwo\n');
  });
});

it.each([
  ['Windows-1252', 'latin1', 'Take 50 \xb5g \x96 old', 'Take 50 µg – old'],
  ['UTF-16', 'utf16le', '\ufeffZoë old', 'Zoë old'],
])('reads and writes text in %s', async (_, encoding, written, expected) => {
  const source = new Uint8Array(Buffer.from(written, encoding));
  const document = await readDocument(source, 'text');
  const replaceLastWord = async (text) =>
    Buffer.from(
      await exportDocument(document, [{ start: expected.length - 3, end: expected.length, text }], 'text', {
        source,
      }),
    );
  expect(document.text).toBe(expected);
  expect((await replaceLastWord('née')).toString(encoding)).toBe(written.replace('old', 'née'));
  expect((await readDocument(await replaceLastWord('≥'), 'text')).text).toContain(
    expected.replace('old', '≥'),
  );
});
