import { strFromU8, unzipSync, zipSync } from 'fflate';
import { truncateSync, writeFileSync } from 'node:fs';
import {
  getButton,
  expectSimplified,
  openFile,
  getOriginalEditor,
  pasteText,
  exportFile,
  getSimplifiedRegion,
} from './support/flows.ts';
import { expect, test } from './support/test.ts';
import { readFileFixture, createUniqueSentence } from './support/texts.ts';
import { dropFiles } from './support/transfer.ts';

test.use({ serviceWorkers: 'block' });
test.beforeEach(({ page }) => page.goto('./'));

test('each kind of file opens, by the button or by a drop', async ({ page }) => {
  for (const [name, content, text] of [
    ['terms.docx', readFileFixture('terms.docx'), '4.2 Clause 4.1 does not apply'],
    ['notes.txt', '\ufeffThe ﬁrst cafe\u0301.\r\n', 'The first café.'],
    ['terms.pdf', readFileFixture('terms.pdf'), 'in writing and shall subsequently permit'],
    [
      'page.html',
      Buffer.from('<meta charset="windows-1252"><p>Caf\xe9 \x93open\x94', 'latin1'),
      'Café “open”',
    ],
  ] as const) {
    await openFile(page, name, content);
    await expect(getOriginalEditor(page)).toContainText(text);
  }

  const sentence = createUniqueSentence();
  await dropFiles(page, { 'notes.md': sentence }, getOriginalEditor(page));
  await expect(getOriginalEditor(page)).toHaveText(sentence);
  await expectSimplified(page, sentence);
});

test('a file that cannot be opened gets its cause named, and the text stays', async ({ page }, testInfo) => {
  await pasteText(page, 'Keep me.');
  for (const [name, content, cause] of [
    ['locked.pdf', readFileFixture('locked.pdf'), 'locked with a password'],
    ['scan.pdf', readFileFixture('scan.pdf'), 'probably a scan'],
    ['binary.txt', Buffer.from([1, 0, 0, 255]), 'not text'],
    ['photo.jpg', 'x', 'cannot open .jpg files'],
    ['long.txt', 'a '.repeat(1_000_001), '2 million characters'],
    [
      'packed.docx',
      Buffer.from(zipSync({ 'word/document.xml': new Uint8Array(51e6) }, { level: 1 })),
      'unpacks to over 50 MB',
    ],
  ] as const) {
    await openFile(page, name, content);
    await expect(page.getByRole('alert')).toContainText(cause);
  }

  const large = testInfo.outputPath('large.txt');
  writeFileSync(large, '');
  truncateSync(large, 51e6);
  await page.locator('input[type=file]').setInputFiles(large);
  await expect(page.getByRole('alert')).toContainText('is over 50 MB');
  await expect(getOriginalEditor(page)).toHaveText('Keep me.');
});

test('copy, downloads and print all give the same output, with markup as text', async ({ page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  const markup = '=1+1 <img src=x> The zygote is small.';
  await pasteText(page, `${createUniqueSentence()}\n\n${markup}`);
  const text = String(await exportFile(page, /^Text/));
  const [output] = text.split('\n');
  await expect(getSimplifiedRegion(page)).toContainText(output);
  expect(text).toContain(markup);

  await getButton(page, 'Copy').click();
  await expect(page.getByText('Copied')).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(text);
  expect(String(await exportFile(page, /^Markdown/))).toBe(text.replace('<img', '&lt;img'));
  expect(JSON.parse(String(await exportFile(page, /JSON/))).output).toBe(text);
  expect(String(await exportFile(page, /CSV/))).toContain(`,'${markup}`);
  const word = strFromU8(unzipSync(await exportFile(page, /^Word/))['word/document.xml']);
  expect(word).toMatch(/<w:del .*<w:ins .*&lt;img src=x&gt;/);

  await page.evaluate(() => (window.print = () => (document.title = 'Printing')));
  await getButton(page, 'Save or print').click();
  await getButton(page, 'Print side by side').click();
  await expect(page).toHaveTitle('Printing');
  await page.emulateMedia({ media: 'print' });
  await expect(getOriginalEditor(page)).toBeHidden();
  await expect(page.getByRole('cell')).toHaveText([/prior to/, output, markup, markup]);
  await expect(page.getByRole('term').filter({ hasText: 'zygote' })).toBeVisible();
});

test('Ctrl+P prints the whole text side by side, with wrapped lines joined', async ({ page }) => {
  await pasteText(page, 'The council will care-\nfully read the\nform prior to noon.');
  await page.evaluate(() => (window.print = () => (document.title = 'Printing')));
  await page.keyboard.press('ControlOrMeta+p');
  await expect(page).toHaveTitle('Printing');
  const printed = await page.locator('.print-sheet td').last().textContent();
  expect(printed?.trim()).toBe('The council will carefully read the form before noon.');
});
