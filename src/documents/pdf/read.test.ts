import { readFileSync } from 'node:fs';
import { deflateSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { createPdfFile, drawLines, drawRule, drawText } from '../../testing/pdf-files.ts';
import { MAX_FILE_BYTES } from '../limits.ts';
import { readDocument } from '../registry.ts';

const loadFixture = (name) => readFileSync(new URL(`fixtures/${name}`, import.meta.url));
const readFixture = (name) => readDocument(loadFixture(name), 'pdf');
const readPages = (...contents) => readDocument(createPdfFile(contents), 'pdf');
const readText = async (...contents) => (await readPages(...contents)).text;

describe('saved files', () => {
  it.each([
    ['overprinted-bold.pdf', 'Take 25 mg daily.\n\nWarning'],
    ['letter-spacing.pdf', 'Notify us prior to May.'],
    ['predefined-cmap.pdf', 'First line in Helvetica.\n\nDo not exceed two tablets.'],
  ])('reads %s', async (name, expected) => {
    expect((await readFixture(name)).text).toBe(expected);
  });

  it('puts aspirin under "Do not"', async () => {
    const { text, blocks } = await readFixture('do-and-do-not.pdf');
    expect(text).toContain('Do\tDo not\nTake paracetamol\tTake aspirin\nWalk every day\tDrive for two weeks');
    expect(blocks[0].kind).toBe('heading');
    expect(blocks[2].cell).toMatchObject({ row: 0, column: 1, isHeader: true });
  });

  it('gives the same words as the Word file that it was printed from', async () => {
    const word = await readDocument(loadFixture('../../docx/fixtures/terms.docx'), 'docx');
    const getBlocks = ({ text, blocks }) =>
      blocks.map(({ marker, start, end }) => [marker, text.slice(start, end)]);
    expect(getBlocks(await readFixture('terms.pdf'))).toEqual(getBlocks(word));
  });

  it('leaves the source bytes usable', async () => {
    const bytes = new Uint8Array(loadFixture('terms.pdf'));
    await readDocument(bytes, 'pdf');
    expect(bytes.length).toBe(loadFixture('terms.pdf').length);
  });
});

describe('glyphs', () => {
  it.each([
    ['a raised digit', drawText('10', 72, 92) + drawText('6', 83.2, 88, { size: 7 }), '10⁶'],
    [
      'a raised digit of full size',
      drawText('Up to 10', 72, 92) + drawText('6', 109.8, 92, { state: '4 Ts' }),
      'Up to 10⁶',
    ],
    ['a lowered digit', drawText('B', 72, 92) + drawText('12', 78.7, 94, { size: 7 }), 'B₁₂'],
    [
      'a note number drawn last',
      drawText('Copy', 72, 92) + drawText('it now.', 102, 92) + drawText('2', 95.4, 88, { size: 7 }),
      'Copy² it now.',
    ],
    [
      'the Symbol font',
      drawText('50', 72, 92) + drawText('m', 86, 92, { font: 'S' }) + drawText('g', 91.8, 92),
      '50 µg',
    ],
    ['struck-out text', drawText('Pay 50 30', 72, 92) + drawRule(92, 89, 103.2, 89), 'Pay 30'],
    ['underlined text', drawText('Pay 50 30', 72, 92) + drawRule(92, 93, 103.2, 93), 'Pay 50 30'],
    ['letter spacing without spaces', 'BT /R 10 Tf 3 Tc 72 700 Td [(Notify) -300 (us)] TJ ET', 'Notify us'],
    [
      'one-letter words without spaces',
      'BT /R 10 Tf 72 700 Td [(for) -300 (a) -300 (C) -300 (file)] TJ ET',
      'for a C file',
    ],
    ['evenly spaced digits', drawText('1234', 72, 92, { state: '4 Tc' }), '1 2 3 4'],
    [
      'a drop cap',
      drawText('O', 72, 104, { size: 26 }) + drawLines(['nce upon a time there was a', 'dog.'], 94),
      'Once upon a time there was a dog.',
    ],
    [
      'a bullet drawn as a shape',
      `62 701 m 64 703 l 62 705 l 60 703 l f ${drawText('Rest', 72, 92)}`,
      '• Rest',
    ],
    ['rotated text', 'BT /R 10 Tf 0 1 -1 0 100 100 Tm (Read this) Tj ET', 'Read this'],
    ['text off the page', drawText('Seen', 72, 92) + drawText('Cropped', 72, -50), 'Seen'],
    [
      'drawn tick boxes',
      `72 699 9 9 re S 130 699 9 9 re S ${drawRule(130, 84, 139, 93)}${drawText('Yes', 85, 92)}${drawText('No', 143, 92)}`,
      '☐ Yes ☒ No',
    ],
  ])('reads %s', async (_, content, expected) => {
    expect((await readText(content)).normalize('NFC').replace('μ', 'µ')).toBe(expected);
  });

  it('reads filled form fields beside their labels', async () => {
    const createField = (x, entries) =>
      `<</Type/Annot/Subtype/Widget/T(f${x})/Rect[${x} 697 ${x + 40} 711]${entries}>>`;
    const fields =
      createField(105, '/FT/Tx/V(Ann Lee)') +
      createField(210, '/FT/Btn/V/Yes/AS/Yes/AP<</N<</Yes<<>>>>>>') +
      createField(300, '/FT/Tx/F 2/V(Hidden)');
    const file = createPdfFile(
      [drawText('Name:', 72, 92) + drawText('Agreed:', 170, 92)],
      `/Annots[${fields}]`,
    );
    expect((await readDocument(file, 'pdf')).text).toBe('Name: Ann Lee Agreed: ☑');
  });
});

describe('columns and tables', () => {
  const LEFT = [
    'You must tell the office at once if',
    'you move to a new home or if you',
    'change your name, so that we can',
    'write to you about the rent that is',
  ];
  const RIGHT = [
    'due and about any repairs that we',
    'plan to make to the building in the',
    'year that follows the date of your',
    'lease.',
  ];
  const drawRows = (rows, step = 16) =>
    rows
      .map((cells, row) =>
        cells
          .map((text, column) => drawLines(text.split('\n'), 72 + column * 180, 130 + row * step))
          .join(''),
      )
      .join('');

  it.each([
    ['column by column', drawLines(LEFT, 72, 130) + drawLines(RIGHT, 252, 130)],
    [
      'line by line',
      drawRows(
        LEFT.map((line, index) => [line, RIGHT[index]]),
        12,
      ),
    ],
  ])('reads columns of prose that are drawn %s', async (_, content) => {
    expect(await readText(drawText('Rules', 72, 92, { size: 16 }) + content)).toBe(
      `Rules\n\n${[...LEFT, ...RIGHT].join(' ')}`,
    );
  });

  it('reads a table without rules, with wrapped and empty cells', async () => {
    const rows = [
      ['Do', 'Do not'],
      ['Keep the wound clean and dry\nfor the first week', 'Drive a car or ride a bicycle\nfor two weeks'],
      ['', 'Swim'],
      ['Rest', 'Smoke'],
    ];
    expect(
      await readText(drawText('Read this.', 72, 92) + drawRows(rows, 30) + drawText('Thanks.', 72, 260)),
    ).toBe(
      'Read this.\n\nDo\tDo not\nKeep the wound clean and dry for the first week\tDrive a car or ride a bicycle for two weeks\n\tSwim\nRest\tSmoke\n\nThanks.',
    );
  });

  it('reads a table with a narrow gutter and vertically centered cells', async () => {
    const content =
      drawText('Do', 72, 130) +
      drawText('Do not', 213, 130) +
      drawLines(['Keep the wound clean and dry', 'for a week after you go home', 'from the ward.'], 72, 146) +
      drawText('Drive a car.', 213, 158) +
      drawText('Walk every day.', 72, 192) +
      drawLines(['Take aspirin unless your', 'doctor tells you to.'], 213, 186);
    expect(await readText(content)).toBe(
      'Do\tDo not\nKeep the wound clean and dry for a week after you go home from the ward.\tDrive a car.\nWalk every day.\tTake aspirin unless your doctor tells you to.',
    );
  });

  it('finishes one set of columns before the next', async () => {
    const [left, right] = [
      [...LEFT, ...LEFT],
      [...LEFT, ...RIGHT],
    ];
    const drawSection = (y) => drawLines(left, 72, y) + drawLines(right, 252, y);
    const section = [...left, ...right].join(' ');
    expect(await readText(drawSection(130) + drawSection(240))).toBe(`${section}\n\n${section}`);
  });

  it('reads a table that is drawn column by column', async () => {
    expect(await readText(drawLines(['Age', '6', '12']) + drawLines(['Dose', '5 ml', '10 ml'], 200))).toBe(
      'Age\tDose\n6\t5 ml\n12\t10 ml',
    );
  });

  it('takes row spans from the rules', async () => {
    const rules =
      [70, 250, 400].map((x) => drawRule(x, 118, x, 166)).join('') +
      [118, 134, 166].map((y) => drawRule(70, y, 400, y)).join('') +
      drawRule(250, 150, 400, 150);
    const { text, blocks } = await readPages(
      rules +
        drawRows([
          ['Year', 'Cost'],
          ['Five', '10'],
          ['', '20'],
        ]),
    );
    expect(text).toBe('Year\tCost\nFive\t10\n\t20');
    expect(blocks[2].cell.rowSpan).toBe(2);
  });
});

describe('paragraphs', () => {
  it('reads nested lists under their lead-in', async () => {
    const drawItem = (marker, text, x, y) => drawText(marker, x, y) + drawText(text, x + 20, y);
    const { text, blocks } = await readPages(
      drawText('Do not take it if:', 72, 92) +
        drawItem('1.', 'you are ill, or', 72, 104) +
        drawItem('2.', 'you take:', 72, 116) +
        drawItem('\\225', 'aspirin', 92, 128),
    );
    expect(text).toBe('Do not take it if:\n\n1. you are ill, or\n2. you take:\n  • aspirin');
    expect(blocks.map(({ leadInIndex }) => leadInIndex)).toEqual([undefined, 0, 0, 2]);
  });

  it('keeps a running head once, and out of the sentence that crosses the page', async () => {
    const text = await readText(
      drawLines([
        'Report 1',
        '',
        'We met the builders on Monday. We',
        'talked for an hour and then agreed to',
      ]) + drawText('Page 1 of 2', 72, 760),
      drawLines(['Report 2', '', 'pay the first half of their latest', 'bill.']) +
        drawText('Page 2 of 2', 72, 760),
    );
    expect(text).toBe(
      'Report 1\n\nWe met the builders on Monday. We talked for an hour and then agreed to pay the first half of their latest bill.',
    );
  });

  it('keeps numbers at the foot of pages that are not page numbers', async () => {
    const drawPage = (amount) => drawText('You owe:', 72, 700) + drawText(amount, 72, 760);
    expect(await readText(drawPage('250'), drawPage('90'))).toMatch(/250[^]*90/);
  });

  it('does not read double spacing as paragraph breaks', async () => {
    expect(await readText(drawLines(['We agreed to', 'pay the', 'bill.', '', 'Thanks.'], 72, 92, 23))).toBe(
      'We agreed to pay the bill.\n\nThanks.',
    );
  });

  it('removes the line numbers of a transcript', async () => {
    const lines = Array.from({ length: 20 }, () => 'and then the witness went on');
    const numbers = lines.map((_, index) => String(index + 1));
    expect(await readText(drawLines(numbers, 40) + drawLines(lines))).toBe(lines.join(' '));
  });

  it.each([
    [['We will re-', 'view it.'], 'We will review it.'],
    [['It is well-', 'known.'], 'It is well-known.'],
    [['To re-sign, you re-', 'sign here.'], 'To re-sign, you re-sign here.'],
    [['For all pre-', 'and post-tests.'], 'For all pre- and post-tests.'],
    [
      ['You should take this medicine for between 10-', '14 days.'],
      'You should take this medicine for between 10-14 days.',
    ],
  ])('resolves the line-end hyphen in %j', async (lines, expected) => {
    expect(await readText(drawLines(lines))).toBe(expected);
  });

  it('marks a page that has no text', async () => {
    expect(await readText(drawLines(['One.']), '', drawLines(['Three.']))).toBe(
      'One.\n\n[Page 2 has no text. It may be blank, or a scan.]\n\nThree.',
    );
  });
});

describe('refused files', () => {
  it.each([
    ['encrypted', loadFixture('locked.pdf'), 'locked with a password'],
    ['a scan', loadFixture('scan.pdf'), 'probably a scan'],
    ['not a PDF', Buffer.from('<html>Sign in</html>'), 'not the kind of file'],
  ])('names the cause if the file is %s', async (_, bytes, cause) => {
    await expect(readDocument(bytes, 'pdf')).rejects.toThrow(cause);
  });

  it('refuses a file that inflates past the limit, not counting images', async () => {
    const deflated = deflateSync(Buffer.alloc(MAX_FILE_BYTES + 1), { level: 1 });
    const addStream = (entries) =>
      Buffer.concat(
        [loadFixture('terms.pdf'), `99 0 obj<<${entries}>>stream\n`, deflated, '\nendstream'].map((part) =>
          Buffer.from(part),
        ),
      );
    await expect(readDocument(addStream('/Filter/FlateDecode'), 'pdf')).rejects.toThrow(
      'unpacks to over 50 MB',
    );
    expect((await readDocument(addStream('/Subtype/Image'), 'pdf')).text).toContain(
      'Terms for the café flat',
    );
  });
});
