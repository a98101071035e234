import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import {
  createField,
  createParagraph as p,
  createRun as r,
  createWordFile,
} from '../../testing/word-files.ts';
import { MAX_FILE_BYTES } from '../limits.ts';
import { readDocument } from '../registry.ts';

const loadFixture = (name) => readFileSync(new URL(`fixtures/${name}`, import.meta.url));
const readFixture = (name) => readDocument(loadFixture(name), 'docx');
const readBody = (body, parts) => readDocument(createWordFile(body, parts), 'docx');
const getText = (document, { start, end }) => document.text.slice(start, end);
const getRunTexts = (document, predicate) =>
  document.blocks.flatMap(({ runs }) => runs.filter(predicate).map((run) => getText(document, run)));
const SUPERSCRIPT = '<w:vertAlign w:val="superscript"/>';

describe('saved files', () => {
  it.each([
    ['symbol-font.docx', 'Take 50 μg daily.'],
    ['equation.docx', 'Take 1/2 tablet. Count 10⁶.'],
    ['strike.docx', 'The fee is £30.'],
    ['checkbox.docx', '☑ Yes ☐ No'],
  ])('reads %s', async (name, expected) => {
    expect((await readFixture(name)).text).toBe(expected);
  });

  it('keeps each value of merged cells under its own heading', async () => {
    const document = await readFixture('merged-cells.docx');
    expect(document.text).toContain('The fee is £75. Take one tablet.');
    expect(document.text).toContain('Pupil\t\tCost\nYear 5\tDay\t£10\n\tNight\t£20\nTotal\t\t£30');
    const getCell = (text) => document.blocks.find((block) => getText(document, block) === text).cell;
    expect(getCell('Pupil')).toMatchObject({ columnSpan: 2, isHeader: true });
    expect(getCell('Year 5')).toMatchObject({ rowSpan: 2, isHeader: false });
  });

  it('reads headings, lists, styles and links', async () => {
    const document = await readFixture('formatted.docx');
    expect(
      document.blocks.slice(0, 8).map(({ kind, level, marker }) => [kind, level, marker].join()),
    ).toEqual([
      'heading,1,',
      'paragraph,,',
      'heading,2,',
      'list-item,0,•',
      'list-item,0,•',
      'list-item,1,•',
      'heading,2,',
      'list-item,0,1.',
    ]);
    expect(getRunTexts(document, ({ styles }) => styles?.includes('italic'))).toEqual(['sufficient']);
    expect(getRunTexts(document, ({ styles }) => styles?.includes('bold'))).toContain('prior to');
    expect(getRunTexts(document, ({ href }) => href?.startsWith('http'))).toHaveLength(1);
  });

  it('computes automatic clause numbers', async () => {
    const { blocks, text } = await readFixture('terms.docx');
    expect(blocks.flatMap(({ marker }) => marker ?? [])).toEqual(['4.', '4.1', '4.2', '(a)', '(b)']);
    expect(text).toContain('20 m²');
  });

  it.each([
    ['another prefix', (xml) => xml.replaceAll('xmlns:w=', 'xmlns:ns0=').replace(/(?<=[</ ])w:/g, 'ns0:')],
    [
      'the default namespace',
      (xml) => xml.replace(/xmlns:w=("[^"]*")/, '$& xmlns=$1').replace(/(?<=<\/?)w:/g, ''),
    ],
    [
      'the strict namespace',
      (xml) =>
        xml.replace(
          /schemas\.openxmlformats\.org\/wordprocessingml\/2006/,
          'purl.oclc.org/ooxml/wordprocessingml',
        ),
    ],
  ])('reads a file that uses %s', async (_, transform) => {
    const entries = unzipSync(loadFixture('formatted.docx'));
    entries['word/document.xml'] = strToU8(transform(strFromU8(entries['word/document.xml'])));
    expect((await readDocument(zipSync(entries), 'docx')).text).toBe(
      (await readFixture('formatted.docx')).text,
    );
  });
});

describe('inline content', () => {
  const math = (xml) => `<m:oMath>${xml}</m:oMath>`;
  const m = (name, text) => `<m:${name}><m:r><m:t>${text}</m:t></m:r></m:${name}>`;
  const checkBox = (state) =>
    createField('FORMCHECKBOX', '', `<w:ffData><w:checkBox>${state}</w:checkBox></w:ffData>`);

  it.each([
    [
      'tracked changes',
      `<w:del>${r('old')}</w:del><w:ins>${r('new')}</w:ins><w:moveFrom>${r('x')}</w:moveFrom>`,
      'new',
    ],
    ['hidden text', r('a ') + r('b', '<w:vanish/>') + r(' c', '<w:vanish w:val="0"/>'), 'a c'],
    [
      'a decimal exponent in three runs',
      r('10') + ['0', '.', '5'].map((text) => r(text, SUPERSCRIPT)).join(''),
      '10^(0.5)',
    ],
    ['an ordinal', r('1') + r('st', SUPERSCRIPT), '1st'],
    ['a subscript', r('B') + r('12', '<w:vertAlign w:val="subscript"/>'), 'B₁₂'],
    ['a number raised by position', r('10') + r('3', '<w:position w:val="8"/>'), '10³'],
    ['a mixed number', r('1') + math(`<m:f>${m('num', '1')}${m('den', '2')}</m:f>`), '1 1/2'],
    ['a compound fraction', math(`<m:f>${m('num', 'a+b')}${m('den', '2c')}</m:f>`), '(a+b)/(2c)'],
    ['a root', math(`<m:rad>${m('deg', '3')}${m('e', '27')}</m:rad>`), '³√27'],
    ['a matrix', math(`<m:m><m:mr>${m('e', '1')}${m('e', '2')}</m:mr></m:m>`), '[equation]'],
    [
      'an embedded equation',
      '<w:r><w:object><o:OLEObject ProgID="Equation.3"/></w:object></w:r>',
      '[equation]',
    ],
    [
      'an image',
      `${r('See ')}<w:r><w:drawing><wp:docPr descr="A map"/><a:blip/></w:drawing></w:r>`,
      'See [image: A map]',
    ],
    ['a symbol of an unknown font', '<w:r><w:sym w:font="Other" w:char="F041"/></w:r>', '[symbol]'],
    [
      'legacy check boxes',
      checkBox('<w:default w:val="0"/><w:checked/>') + checkBox('<w:default w:val="0"/>'),
      '☒☐',
    ],
    [
      'a field nested in an instruction',
      createField('IF ', r('yes')).replace('<w:r><w:instrText>', `${createField('REF a', r('1'))}$&`),
      'yes',
    ],
    [
      'ligatures, soft hyphens and combining accents',
      r('ﬁ\u00adne cafe\u0301 5\u00a0g &amp;'),
      'fine café 5 g &',
    ],
  ])('reads %s', async (_, content, expected) => {
    expect((await readBody(p(content))).text).toBe(expected);
  });

  it('inherits hidden and symbol formatting from styles', async () => {
    const styles =
      '<w:style w:styleId="A"><w:rPr><w:vanish/></w:rPr></w:style><w:style w:styleId="B"><w:basedOn w:val="A"/></w:style>' +
      '<w:style w:styleId="S"><w:rPr><w:rFonts w:ascii="Symbol"/></w:rPr></w:style>';
    const content =
      r('x', '<w:rStyle w:val="B"/>') + r('m', '<w:rStyle w:val="S"/><w:rFonts w:hint="default"/>');
    expect((await readBody(p(content), { styles })).text).toBe('μ');
  });

  it('locks generated text, but not the text of links and free-text controls', async () => {
    const control = (type, text) =>
      `<w:sdt><w:sdtPr>${type}</w:sdtPr><w:sdtContent>${r(text)}</w:sdtContent></w:sdt>`;
    const content =
      createField('REF a', r('ref')) +
      createField('HYPERLINK "https://example.org"', r('link')) +
      control('<w:dataBinding/>', 'bound') +
      control('', 'free');
    const document = await readBody(p(content));
    expect(getRunTexts(document, ({ role }) => role === 'locked')).toEqual(['ref', 'bound']);
    expect(getRunTexts(document, ({ href }) => href === 'https://example.org')).toEqual(['link']);
  });
});

describe('blocks', () => {
  it.each([
    ['a drop cap', '<w:framePr w:dropCap="drop"/>'],
    ['a deleted paragraph mark', '<w:rPr><w:del/></w:rPr>'],
    ['a hidden paragraph mark', '<w:rPr><w:vanish/></w:rPr>'],
  ])('joins paragraphs at %s', async (_, properties) => {
    expect((await readBody(p(r('O'), properties) + p(r('nce.')))).text).toBe('Once.');
  });

  it('reads a text box once, and notes last', async () => {
    const box = `<w:pict><w:txbxContent>${p(r('Box'))}</w:txbxContent></w:pict>`;
    const content = `${r('Text')}<w:r><w:endnoteReference w:id="4"/><w:footnoteReference w:id="4"/><mc:AlternateContent><mc:Choice>${box}</mc:Choice><mc:Fallback>${box}</mc:Fallback></mc:AlternateContent></w:r>`;
    const { text } = await readBody(p(content), {
      footnotes: `<w:footnote w:id="4">${p(r(' Foot'))}</w:footnote>`,
      endnotes: `<w:endnote w:id="4">${p(r('End'))}</w:endnote>`,
    });
    expect(text).toBe('Text[i][1]\n\nBox\n\n[1] Foot\n\n[i] End');
  });

  it('finds a heading by its outline level', async () => {
    const styles = '<w:style w:styleId="Part"><w:pPr><w:outlineLvl w:val="1"/></w:pPr></w:style>';
    const { blocks } = await readBody(p(r('A'), '<w:pStyle w:val="Part"/>'), { styles });
    expect(blocks[0]).toMatchObject({ kind: 'heading', level: 2 });
  });

  const item = (id, level = 0) => `<w:numPr><w:ilvl w:val="${level}"/><w:numId w:val="${id}"/></w:numPr>`;
  const level = (index, start, format, extra = '') =>
    `<w:lvl w:ilvl="${index}"><w:start w:val="${start}"/><w:numFmt w:val="${format}"/>${extra}<w:lvlText w:val="%${index + 1}."/></w:lvl>`;
  const list = (id, extra = '') => `<w:num w:numId="${id}"><w:abstractNumId w:val="7"/>${extra}</w:num>`;
  async function readMarkers(levels, paragraphProperties) {
    const restart = '<w:lvlOverride w:ilvl="0"><w:startOverride w:val="1"/></w:lvlOverride>';
    const { blocks } = await readBody(
      paragraphProperties.map((properties) => p(r('x'), properties)).join(''),
      {
        numbering: `<w:abstractNum w:abstractNumId="7">${levels}</w:abstractNum>${list(1)}${list(2, restart)}`,
        styles: `<w:style w:styleId="Clause"><w:pPr>${item(1)}</w:pPr></w:style>`,
      },
    );
    return blocks.map(({ marker = '_' }) => marker).join(' ');
  }

  it('counts through styles and interruptions, and restarts at an override', async () => {
    const properties = ['<w:pStyle w:val="Clause"/>', '', item(1), item(2), item(2)];
    expect(await readMarkers(level(0, 3, 'upperRoman'), properties)).toBe('III. _ IV. I. II.');
  });

  it.each([
    ['', '1. a. 2. a.'],
    ['<w:lvlRestart w:val="0"/>', '1. a. 2. b.'],
  ])('restarts a sublevel according to "%s"', async (restart, expected) => {
    const levels = level(0, 1, 'decimal') + level(1, 1, 'lowerLetter', restart);
    expect(await readMarkers(levels, [item(1), item(1, 1), item(1), item(1, 1)])).toBe(expected);
  });
});

describe('refused files', () => {
  it.each([
    ['encrypted', Buffer.from('d0cf11e0a1b11ae1', 'hex'), 'locked with a password'],
    ['truncated', loadFixture('terms.docx').subarray(0, 3000), 'damaged'],
    ['another kind of archive', zipSync({ 'a.txt': strToU8('a') }), 'not the kind of file'],
    ['only an image', createWordFile(p('<w:r><w:drawing><a:blip/></w:drawing></w:r>')), 'no text'],
  ])('names the cause if the file is %s', async (_, bytes, cause) => {
    await expect(readDocument(bytes, 'docx')).rejects.toThrow(cause);
  });

  it('refuses a file that inflates past the limit, or understates its size', async () => {
    const file = Buffer.from(
      createWordFile(p(r(Array.from({ length: 30_000 }, (_, index) => index).join()))),
    );
    const sizeOffset = file.indexOf('PK\x01\x02') + 24;
    file.writeUInt32LE(MAX_FILE_BYTES + 1, sizeOffset);
    await expect(readDocument(file, 'docx')).rejects.toThrow('unpacks to over 50 MB');
    file.writeUInt32LE(1000, sizeOffset);
    await expect(readDocument(file, 'docx')).rejects.toThrow('damaged');
  });
});
