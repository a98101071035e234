import fc from 'fast-check';
import { strFromU8, unzipSync } from 'fflate';
import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import {
  createField,
  createParagraph as p,
  createRun as r,
  createWordFile,
} from '../../testing/word-files.ts';
import { applyEdits } from '../edits.ts';
import { readDocument } from '../registry.ts';
import { createDocx } from './index.ts';
import { readDocx } from './read.ts';
import { writeDocx } from './write.ts';
import { WordPackage } from './package.ts';

const loadFixture = (name) => readFileSync(new URL(`fixtures/${name}`, import.meta.url));
const getXml = (bytes, name = 'document') => strFromU8(unzipSync(bytes)[`word/${name}.xml`]);

function findEdits({ text }, replacements) {
  return Object.entries(replacements).map(([original, replacement]) => {
    expect(text).toContain(original);
    return {
      start: text.indexOf(original),
      end: text.indexOf(original) + original.length,
      text: replacement,
    };
  });
}

function replaceText(source, replacements, options) {
  const document = readDocx(source);
  return writeDocx(source, document, findEdits(document, replacements), options);
}

/** Does what Reject All does to the changes of Plainsay. */
function rejectChanges(bytes) {
  const xml = getXml(bytes)
    .replace(/<w:ins [^>]*"Plainsay"[^>/]*>.*?<\/w:ins>/g, '')
    .replace(/<w:del [^>]*"Plainsay"[^>]*\/>/g, '')
    .replace(/<w:del [^>]*"Plainsay"[^>]*>(.*?)<\/w:del>/g, (_, runs) => runs.replaceAll('w:delText', 'w:t'))
    .replace(/<w:ins [^>]*"Plainsay"[^>]*\/>/g, '<w:del/>');
  return new WordPackage(bytes).replaceParts(new Map([['word/document.xml', xml]]));
}

/** The text, the block attributes, and the styles of each character. */
function getStructure(bytes) {
  const { text, blocks } = readDocx(bytes);
  const getStyles = ({ start, end, styles = [], href }) => `${styles}${href};`.repeat(end - start);
  return {
    text,
    blocks: blocks.map(({ runs, ...block }) => ({ ...block, styles: runs.map(getStyles).join('') })),
  };
}

describe('writeDocx', () => {
  const formatted = loadFixture('formatted.docx');

  it('returns the source if there are no edits', () => {
    expect(replaceText(formatted, {})).toBe(formatted);
  });

  it('changes only the edited run, and keeps its formatting', () => {
    const output = replaceText(formatted, { 'prior to': 'before' });
    const original = '<w:r><w:rPr><w:bCs /><w:b /></w:rPr><w:t xml:space="preserve">prior to</w:t></w:r>';
    const expected = `<w:del>${original.replaceAll(/w:t\b/g, 'w:delText')}</w:del><w:ins>${original.replace('prior to', 'before')}</w:ins>`;
    expect(getXml(output).replace(/ w:id="\d+" w:author="Plainsay" w:date="[^"]+"/g, '')).toBe(
      getXml(formatted).replace(original, expected),
    );
    const getOtherParts = (bytes) =>
      Object.entries(unzipSync(bytes)).filter(([name]) => name !== 'word/document.xml');
    expect(getOtherParts(output)).toEqual(getOtherParts(formatted));
  });

  it('accepts to the edited text and rejects to the original, for any edits of prose', () => {
    const document = readDocx(formatted);
    const structure = getStructure(formatted);
    const arbitraryEdit = fc.tuple(fc.nat(), fc.nat(30), fc.constantFrom('x', 'a & <b>', '😀'));
    const property = fc.property(
      fc.array(arbitraryEdit, { maxLength: document.blocks.length, size: 'max' }),
      (specifications) => {
        const edits = specifications.map(([offset, length, text], index) => {
          const block = document.blocks[index];
          const limit = block.runs.find(({ role }) => role === 'locked')?.start ?? block.end;
          const start = block.start + (offset % (limit - block.start + 1));
          return { start, end: Math.min(start + length, limit), text };
        });
        const tracked = writeDocx(formatted, document, edits);
        const applied = writeDocx(formatted, document, edits, { trackChanges: false });
        const collapseSpaces = (text) => text.replace(/ +/g, ' ');
        expect(collapseSpaces(readDocx(tracked).text)).toBe(collapseSpaces(applyEdits(document.text, edits)));
        expect(readDocx(applied).text).toBe(applyEdits(document.text, edits));
        expect(getXml(applied)).not.toContain('Plainsay');
        expect(getStructure(rejectChanges(tracked))).toEqual(structure);
      },
    );
    fc.assert(property, { seed: 1, numRuns: 20, endOnFailure: true });
  });

  it('keeps new text inside a link, and text that is added after the link outside it', () => {
    const source = createWordFile(p(`<w:hyperlink>${r('obtain it')}</w:hyperlink>`));
    const output = writeDocx(source, readDocx(source), [
      { start: 0, end: 6, text: 'get' },
      { start: 9, end: 9, text: ' now' },
    ]);
    expect(getXml(output)).toMatch(/<w:hyperlink>.*>get<.*<\/w:hyperlink>.*> now</);
  });

  it("splits another author's insertion instead of nesting in it", () => {
    const source = createWordFile(p(`<w:ins w:id="1" w:author="Ann">${r('We utilise it')}</w:ins>`));
    const xml = getXml(replaceText(source, { utilise: 'use' }));
    expect(xml.match(/<\/?w:(?:ins|del)\b/g).join('')).toBe(
      '<w:ins<w:del</w:del</w:ins<w:ins</w:ins<w:ins</w:ins',
    );
    expect(new Set(xml.match(/w:id="\d+"/g)).size).toBe(4);
  });

  it('edits a note, and keeps a reference and a field that an edit repeats', () => {
    const content = `${r('Purchase')}<w:r><w:footnoteReference w:id="2"/></w:r>${createField('REF a', r(' 4 '))}${r('items')}`;
    const source = createWordFile(p(content), {
      footnotes: `<w:footnote w:id="2">${p(r(' Prior to noon'))}</w:footnote>`,
    });
    const output = replaceText(source, { 'Purchase[1] 4 items': 'Buy[1] 4 things', 'Prior to': 'Before' });
    expect(readDocx(output).text).toBe('Buy[1] 4 things\n\n[1] Before noon');
    expect(getXml(output)).toContain(
      `<w:r><w:footnoteReference w:id="2"/></w:r>${createField('REF a', r(' 4 '))}`,
    );
  });

  it('maps offsets through entities, soft hyphens and ligatures', () => {
    const source = createWordFile(p(r('A &amp; B com\u00admence ﬁve 5\u00a0g')));
    const output = replaceText(source, { commence: 'start', ive: 'our' });
    expect(readDocx(output).text).toBe('A & B start four 5 g');
    expect(getXml(rejectChanges(output)).replace(/<[^<>]*>/g, '')).toBe(
      'A &amp; B com\u00admence ﬁve 5\u00a0g',
    );
  });

  it('keeps the first letter of a replaced word in its drop cap', () => {
    const source = createWordFile(p(r('P'), '<w:framePr w:dropCap="drop"/>') + p(r('rior to it')));
    const xml = getXml(replaceText(source, { 'Prior to': 'Before' }, { trackChanges: false }));
    expect(xml.replaceAll('</w:p>', '|').replace(/<[^<>]*>/g, '')).toBe('B|efore it|');
  });

  describe.each([true, false])('with trackChanges=%s', (trackChanges) => {
    const source = createWordFile(
      p(r('One; two.'), '<w:jc w:val="center"/>') + p('') + p(r('Three; four.'), '<w:sectPr/>'),
    );

    it.each([
      [{ '; t': '.\nT', '; f': '.\n\nF' }, 'One.\n\nTwo.\n\nThree.\n\nFour.'],
      [{ '.\n\nT': ', t' }, 'One; two, three; four.'],
      [{ 'One; two.\n\n': '' }, 'Three; four.'],
      [{ '\n\n': '\nNew.\n' }, 'One; two.\n\nNew.\n\nThree; four.'],
    ])('splits and merges paragraphs for %j', (replacements, expected) => {
      const output = replaceText(source, replacements, { trackChanges });
      expect(readDocx(output).text).toBe(expected);
      expect(getXml(output).match(/<w:sectPr/g)).toHaveLength(1);
      expect(readDocx(rejectChanges(output)).text).toBe(trackChanges ? readDocx(source).text : expected);
    });
  });

  it('drops characters that XML forbids', () => {
    expect(readDocx(replaceText(createWordFile(p(r('a'))), { a: 'b\u0001\ud800😀' })).text).toBe('b😀');
  });

  it('rejects overlapping edits', () => {
    const edits = [
      { start: 0, end: 5, text: '' },
      { start: 3, end: 6, text: '' },
    ];
    expect(() => writeDocx(formatted, readDocx(formatted), edits)).toThrow('start=3, end=6');
  });
});

describe('createDocx', () => {
  it.each(['formatted.docx', 'merged-cells.docx', 'terms.docx'])(
    'reproduces the blocks of %s',
    async (name) => {
      const document = { ...readDocx(loadFixture(name)), format: 'html' };
      const copy = readDocx(await createDocx(document, []));
      expect(copy.text).toBe(document.text);
      expect(copy.blocks.map(({ cell }) => cell)).toEqual(document.blocks.map(({ cell }) => cell));
    },
  );

  it('omits markup, joins wrapped lines and tracks edits', async () => {
    const markdown =
      '# Fees\n\nPay **prior to** the\nvisit &amp; see [the rules](https://example.org/).\n\n3. Purchase it\n4. Go\n';
    const document = await readDocument(new TextEncoder().encode(markdown), 'markdown');
    const output = await createDocx(
      document,
      findEdits(document, { 'prior to': 'before', 'the\nvisit': 'we go', Purchase: 'Buy' }),
    );
    const { text, blocks } = readDocx(output);
    expect(text).toBe('Fees\n\nPay before we go & see the rules.\n\n3. Buy it\n4. Go');
    expect(blocks.map(({ kind }) => kind)).toEqual(['heading', 'paragraph', 'list-item', 'list-item']);
    expect(blocks[1].runs[1].styles).toEqual(['bold']);
    expect(blocks[1].runs.at(-2).href).toBe('https://example.org/');
    expect(readDocx(rejectChanges(output)).text).toBe(
      'Fees\n\nPay prior to the visit & see the rules.\n\n3. Purchase it\n4. Go',
    );
  });
});
