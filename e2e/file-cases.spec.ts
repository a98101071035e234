import type { Page } from '@playwright/test';
import { decodeText, getEncoding } from '../src/documents/encoding.ts';
import { openFixture, readTable } from './support/documents.ts';
import { exportFile, getSimplifiedRegion } from './support/flows.ts';
import { expect, test } from './support/test.ts';
import { readFileFixture } from './support/texts.ts';

/* Each fixture stands for a kind of file that a flat text extraction misreads. */

test.use({ serviceWorkers: 'block' });

type Check = (page: Page, source: Buffer) => Promise<unknown>;

const showsText =
  (...expected: (string | RegExp)[]): Check =>
  async (page) => {
    const text = (await getSimplifiedRegion(page).innerText()).replace(/\s+/g, ' ').trim();
    for (const pattern of expected) expect.soft(text).toMatch(pattern);
  };

const showsTable =
  (expected: (string | RegExp)[][], tableIndex = 0): Check =>
  async (page) => {
    const matchers = expected.map((row) =>
      row.map((cell) => (typeof cell === 'string' ? cell : expect.stringMatching(cell))),
    );
    expect.soft((await readTable(page, tableIndex)).slice(0, expected.length)).toEqual(matchers);
  };

/** The download in the file's own format still has each of `unchanged`, and matches `changed`. */
const exportsOnlyProse =
  (choice: RegExp, changed: RegExp, ...unchanged: string[]): Check =>
  async (page, source) => {
    const output = String(await exportFile(page, choice));
    expect(output).toMatch(changed);
    for (const text of unchanged) {
      expect(String(source)).toContain(text);
      expect(output).toContain(text);
    }
  };

const keepsEncoding =
  (expected: RegExp): Check =>
  async (page, source) => {
    const output = await exportFile(page, /^Text/);
    expect(getEncoding(output)).toBe(getEncoding(source));
    expect(decodeText(output)).toMatch(expected);
  };

const CASES: Record<string, Record<string, Check[]>> = {
  Word: {
    'symbol-font.docx': [showsText(/50 [μµ]g/)],
    'equation.docx': [showsText(/Take (?:1\/2|½) tablet/, '10⁶')],
    'strike.docx': [showsText(/^The fee is £30\.$/)],
    'checkbox.docx': [showsText(/[☒☑] Yes [☐□] No/)],
    'merged-cells.docx': [
      showsTable([
        ['Pupil', 'Pupil', 'Cost'],
        ['Year 5', 'Day', '£10'],
        ['Year 5', 'Night', '£20'],
        ['Total', 'Total', '£30'],
      ]),
      showsTable(
        [
          ['Task', 'Steps'],
          ['Pack', /^Bring a coat\n+No phones\n+Sweets/],
        ],
        1,
      ),
    ],
    'formatted.docx': [
      showsTable([
        ['Item', 'Cost', /information/],
        [/./, '£120', /before/],
        ['Transport', '£35.50', /8 am/],
        ['Insurance', '', /^We will/],
      ]),
      async (page) => expect((await exportFile(page, /^Word/)).includes('word/footnotes.xml')).toBe(true),
    ],
  },
  HTML: {
    'del.html': [showsText('£30.', '10^(0.5)', /Take (?:1\/2|½) tablet\.$/, /^(?!.*(?:5030|100\.5|\b12\b))/)],
    'rowspan.html': [
      showsTable([
        ['Drug', 'Age', 'Dose'],
        ['Alpha', 'Adult', '20 mg'],
        ['Alpha', 'Child', '5 mg'],
      ]),
    ],
    'hidden.html': [showsText(/^Your claim is approved\.$/)],
    'form-rows.html': [
      showsTable([
        ['Late fee', '£40'],
        ['Key', '£5'],
      ]),
    ],
    'blocks.html': [showsText('First part Second part Third Fourth Fifth', 'Seventh Yes No')],
    'list-numbers.html': [showsText(/^4\. Pay\. 5\. Sign\. a\. One g\. Seven 2\. x 1\. y$/)],
    'style-and-script.html': [
      exportsOnlyProse(
        /^Web page/,
        /before.*May &amp; buy/,
        '<style>.additional { color: red }</style></head><body><p class="additional">',
        '// terminate the process\nconst total = purchase + additional;',
        '<pre>terminate the process</pre>',
      ),
    ],
  },
  PDF: {
    'do-and-do-not.pdf': [
      showsTable([
        ['Do', 'Do not'],
        ['Take paracetamol', 'Take aspirin'],
      ]),
    ],
    'overprinted-bold.pdf': [showsText('Take 25 mg')],
    'letter-spacing.pdf': [showsText(/^(?:Notify|Tell) us before May/)],
    'predefined-cmap.pdf': [showsText(/Do not .* two tablets\./)],
  },
  'text and Markdown': {
    'windows-1252.txt': [
      showsText('O’Neill', '£9.90', 'before the “pre-op”', '½ a tablet (50 µg)'),
      keepsEncoding(/£9\.90.*before the “pre-op”/),
    ],
    'utf-16.txt': [showsText('Zoë', 'café before May'), keepsEncoding(/^Zoë.*café before May/)],
    'markup.md': [
      exportsOnlyProse(
        /^Markdown/,
        /Type (?!$)/,
        '---\nstatus: terminated\ntags: [assistance, purchase]\n---',
        'the [additional information].\n\n[additional information]: https://example.org/a',
        '{additional}',
        '\\ref{additional}',
        '## Obtaining additional assistance\n',
        '(#obtaining-additional-assistance)',
        '<code>terminate the process</code>',
      ),
    ],
    'notes.md': [
      exportsOnlyProse(
        /^Markdown/,
        /_before_/,
        '---\ntitle: Additional information\nrequire: approximately\n---',
        '(https://ex.org/purchase/additional-assistance "additional")',
        '[additional assistance] and [the terms][purchase]',
        '`commence --additional`',
        'echo "commence prior to"',
        '    indented code: commence prior to purchase',
        '[purchase]: https://ex.org/purchase',
      ),
      showsText(/^(?!.*[*|#])/),
    ],
    'list-lead-in.txt': [
      showsText(
        'disease, and your doctor',
        'days, and the rash',
        'children, and doctors',
        /^(?!.*a: • enough)/,
      ),
    ],
    'boundaries.txt': [(page) => expect(getSimplifiedRegion(page).locator('.sentence')).toHaveCount(2)],
    'spaced-dots.txt': [showsText(/^Contents \. \. \./)],
  },
};

for (const [kind, cases] of Object.entries(CASES)) {
  test(`${kind} files give their expected results`, async ({ page }) => {
    test.slow();
    await page.goto('./');
    for (const [name, checks] of Object.entries(cases)) {
      await test.step(name, async () => {
        await openFixture(page, name);
        for (const check of checks) await check(page, readFileFixture(name));
      });
    }
  });
}
