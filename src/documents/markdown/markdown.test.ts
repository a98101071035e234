import { HtmlRenderer, Parser } from 'commonmark';
import { tests as examples } from 'commonmark-spec';
import { describe, expect, it } from 'vitest';
import { simplifyDocument } from '../../engine/simplify-document.ts';
import { DEFAULT_SETTINGS } from '../../systems/simplifier.ts';
import { createSwapper } from '../../testing/word-swapper.ts';
import { readDocument, writeDocument } from '../registry.ts';
import { parseText } from './parse.ts';

const simplify = async (text, simplifier, format = 'markdown') =>
  (await simplifyDocument(simplifier, parseText(text, format), { settings: DEFAULT_SETTINGS })).output;

/** The reference parser's tree, without prose. */
function getShape(markdown) {
  const shape = [];
  const walker = new Parser().parse(markdown).walker();
  for (let event; (event = walker.next());) {
    const { type, literal, destination, title, level, info } = event.node;
    if (type !== 'text') shape.push([type, event.entering, literal, destination, title, level, info]);
  }
  return shape;
}

describe('the CommonMark examples', () => {
  const sources = examples.map(({ markdown }) => markdown.replaceAll('→', '\t'));

  it('come back byte for byte without edits', async () => {
    expect(sources.length).toBeGreaterThan(600);
    for (const source of sources) {
      const bytes = new TextEncoder().encode(source);
      const document = await readDocument(bytes, 'markdown');
      const { edits } = await simplifyDocument(createSwapper(/[a-z]+/g, String), document, {
        settings: DEFAULT_SETTINGS,
      });
      expect(await writeDocument(bytes, document, edits)).toEqual(bytes);
    }
  });

  it.each(['word', 'two words', 'a*b_c`d[e](f) <g> &amp; |h\\i', '1. # - a'])(
    'keep their parse trees when each word becomes %j',
    async (replacement) => {
      const changedShapes = [];
      let editedCount = 0;
      for (const source of sources) {
        const output = await simplify(
          source,
          createSwapper(/[a-z]+/gi, () => replacement),
        );
        if (output !== source) editedCount++;
        if (JSON.stringify(getShape(output)) !== JSON.stringify(getShape(source)))
          changedShapes.push([source, output]);
      }
      expect(changedShapes).toEqual([]);
      expect(editedCount).toBeGreaterThan(350);
    },
  );
});

describe.each(['text', 'markdown'])('in %s, with "old" becoming "new"', (format) => {
  it.each([
    '---\ntitle: old\n---\nAn ⟦old⟧ one.',
    '\ufeff+++\r\ntitle = "old"\r\n+++\r\n# ⟦old⟧\r\n',
    'An **⟦old⟧** [⟦old⟧](old "old") ![old](old) `old` <kbd>old</kbd> <i class="old">⟦old⟧</i>.',
    'See [old], [old][] and [⟦old⟧][old], but [an ⟦old⟧ one].\n\n[old]: /old',
    '[An [⟦old⟧] one](old)',
    '# The old one\n\n# An ⟦old⟧ two\n\n[⟦old⟧](#the-old-one)',
    '{old} {{ old }} ${old} %(old)s %OLD% [^old] \\ref{old} \\cite[old]{a {old} b} $old$, $5 ⟦old⟧ $6',
    '- ⟦old⟧\n  ```\n  old\n  ```\n> ⟦old⟧\n> ⟦old⟧',
    '| ⟦old⟧ | b | \r\n|---|---| \r\n| `old` | ⟦old⟧ |',
    'It is ~~old~~ ⟦old⟧.<!-- old -->',
  ])('%j', async (marked) => {
    const output = await simplify(
      marked.replace(/[⟦⟧]/g, ''),
      createSwapper(/old/gi, () => 'new'),
      format,
    );
    expect(output).toBe(marked.replaceAll('⟦old⟧', 'new'));
  });
});

it('takes indented text and HTML blocks for prose only in plain text', async () => {
  const [source, swapper] = ['    old\n\n<div>\nold\n</div>', createSwapper(/old/g, () => 'new')];
  expect(await simplify(source, swapper)).toBe(source);
  expect(await simplify(source, swapper, 'text')).toBe(source.replaceAll('old', 'new'));
});

it.each([
  ['spans a delimiter', 'Come prior **to** it.', /prior to/g, 'before', 'Come prior **to** it.'],
  ['empties emphasis', 'A **very** big one.', /very/g, '', 'A **very** big one.'],
  ['puts a space inside a delimiter', 'A **very big** one.', /very/g, '', 'A **very big** one.'],
  ['ends a sentence after a link', '[Go](a) and rest.', /(?<=Go) and/g, '. Then', '[Go](a). Then rest.'],
  ['inserts after emphasis', '*Go* now', /(?<=Go)/g, ',', '*Go*, now'],
  ['inserts before emphasis', 'So *go* now', /(?=go)/g, 'please ', 'So please *go* now'],
  ['spans an entity', 'Come prior&nbsp;to it.', /prior\sto/g, 'before', 'Come before it.'],
  ['spans a quoted line end', '> Come prior\n> to it.', /prior\sto/g, 'before', '> Come before it.'],
  ['exposes a bullet', 'So - it is.', /So /g, '', '\\- it is.'],
  ['completes a list number', '1990, and so on', /, and/g, '. And', '1990\\. And so on'],
])('keeps the markup valid when an edit %s', async (_, source, pattern, replacement, expected) => {
  expect(
    await simplify(
      source,
      createSwapper(pattern, () => replacement),
    ),
  ).toBe(expected);
});

it('renders inserted syntax as text', async () => {
  const output = await simplify(
    'An old one.',
    createSwapper(/old/g, () => '<b>*a*</b> [b](c)'),
  );
  expect(new HtmlRenderer().render(new Parser().parse(output))).toBe(
    '<p>An &lt;b&gt;*a*&lt;/b&gt; [b](c) one.</p>\n',
  );
});

it.each(['[a](', 'a* ', '> ', '- ', '{', '<b>'])('parses a long run of %j', (unit) => {
  const text = `${unit.repeat(10_000)}a`;
  expect(parseText(text, 'markdown').blocks.at(-1).end).toBe(text.length);
});
