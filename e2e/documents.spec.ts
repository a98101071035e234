import type { Page } from '@playwright/test';
import { strFromU8, unzipSync } from 'fflate';
import { readDocument } from '../src/documents/registry.ts';
import { expectNoHorizontalOverflow, expectNoViolation } from './support/accessibility.ts';
import { PHONE } from './support/browser.ts';
import { openFixture, readTable } from './support/documents.ts';
import {
  getButton,
  getCandidatesTable,
  clearEverything,
  getOriginalEditor,
  pasteText,
  pasteAtCursor,
  exportFile,
  getSimplifiedRegion,
} from './support/flows.ts';
import { expect, test } from './support/test.ts';
import { readFileFixture } from './support/texts.ts';

test.use({ serviceWorkers: 'block' });
test.beforeEach(({ page }) => page.goto('./'));

const getXml = (bytes: Buffer, name = 'document') => strFromU8(unzipSync(bytes)[`word/${name}.xml`]);

/** The size and, as text, the content of every record of the opened-file database. */
const readFileRecords = (page: Page) =>
  page.evaluate(async () => {
    const opening = indexedDB.open('plainsay / opened files');
    await new Promise((resolve) => (opening.onsuccess = resolve));
    const reading = opening.result.transaction('files').objectStore('files').getAll();
    await new Promise((resolve) => (reading.onsuccess = resolve));
    opening.result.close();
    return reading.result.map((record: { ciphertext: ArrayBuffer }[]) =>
      record.map(({ ciphertext }) => new TextDecoder().decode(ciphertext)).join(),
    );
  });

async function expectWordLayout(page: Page): Promise<void> {
  await expect(getSimplifiedRegion(page).getByRole('heading')).toHaveCount(3);
  await expect(getSimplifiedRegion(page).getByRole('listitem')).toHaveCount(6);
  await expect(getSimplifiedRegion(page).getByRole('columnheader')).toHaveCount(3);
  await expect(getSimplifiedRegion(page).getByRole('strong').filter({ hasText: 'before' })).toHaveCount(1);
  await expect(getSimplifiedRegion(page).getByRole('emphasis')).toHaveCount(1);
  await expect(getSimplifiedRegion(page)).not.toContainText(/[|*#]/);
}

test('a Word file keeps its layout in both panes, on a phone and in print', async ({ page }) => {
  await openFixture(page, 'formatted.docx');
  await expectWordLayout(page);
  await expect(getOriginalEditor(page).locator('.heading-line')).toHaveCount(3);
  await expect(getOriginalEditor(page).locator('.table-cell').first()).toHaveText('Item');
  await expectNoViolation(page);
  await page.setViewportSize(PHONE);
  await expectNoHorizontalOverflow(page);

  await page.evaluate(() => (window.print = () => (document.title = 'Printing')));
  await page.keyboard.press('ControlOrMeta+p');
  await expect(page).toHaveTitle('Printing');
  await page.emulateMedia({ media: 'print' });
  await expect(page.getByRole('heading', { name: 'Procedure' })).toHaveCount(2);
  await expect(page.getByRole('cell', { name: '£35.50', exact: true })).toHaveCount(2);
});

test('a Word file comes back with the user’s edits and the changes, also after a reload', async ({
  page,
}) => {
  await openFixture(page, 'formatted.docx');
  await getOriginalEditor(page).press('ControlOrMeta+Home');
  await page.keyboard.press('End');
  await page.keyboard.type(' in 2027\n\nCome prior to noon.');
  await page.reload();
  await expect(getSimplifiedRegion(page)).toContainText('Come before noon.');
  await expect(getSimplifiedRegion(page).getByRole('heading').first()).toContainText('in 2027');

  const tracked = await exportFile(page, /^Word/);
  expect(getXml(tracked)).toMatch(/<w:del .*>prior to<.*<w:ins .*>before</);
  expect(getXml(tracked, 'styles')).toBe(getXml(readFileFixture('formatted.docx'), 'styles'));
  const applied = await exportFile(page, /^Changes applied/);
  expect(getXml(applied)).not.toMatch(/<w:(?:ins|del) /);
  for (const bytes of [tracked, applied])
    expect((await readDocument(bytes, 'docx')).text).toMatch(/in 2027\n\nCome before noon\.\n\nParents/);

  expect(String(await exportFile(page, /^Markdown/))).toMatch(
    /^# \w.*2027\n\nCome before[^]*\*\*before\*\*[^]*\n\| Transport \| £35\.50 \|/,
  );
  expect(String(await exportFile(page, /^Web page/))).toMatch(/<h1[^]*<ol>[^]*<td>£35\.50<\/td>/);
});

test('undo and “Bring it back” restore the file with its text', async ({ page }) => {
  await openFixture(page, 'formatted.docx');
  await getOriginalEditor(page).press('ControlOrMeta+a');
  await page.keyboard.type('Gone.');
  await expect(getSimplifiedRegion(page).getByRole('heading')).toHaveCount(0);
  await page.keyboard.press('ControlOrMeta+z');
  await expectWordLayout(page);
  await getButton(page, 'Clear').click();
  await getButton(page, 'Bring it back').click();
  await expectWordLayout(page);
  await expect.poll(() => readFileRecords(page)).toHaveLength(1);
  await page.reload();
  await expectWordLayout(page);
});

test('a stored file is unreadable outside its tab, and is deleted with its text', async ({
  page,
  context,
}) => {
  await openFixture(page, 'hidden.html');
  await expect.poll(() => readFileRecords(page)).toHaveLength(1);
  const otherTab = await context.newPage();
  await otherTab.goto('./');
  expect(String(await readFileRecords(otherTab))).not.toContain('claim');
  expect(await otherTab.evaluate(() => JSON.stringify([localStorage, sessionStorage]))).not.toMatch(
    /claim|"key/,
  );
  await getButton(page, 'Clear').click();
  await expect.poll(() => readFileRecords(page)).toHaveLength(0);

  await getButton(page, 'Bring it back').click();
  await expect.poll(() => readFileRecords(page)).toHaveLength(1);
  await clearEverything(otherTab);
  expect(await readFileRecords(otherTab)).toHaveLength(0);
});

test('an edit that the opened file cannot hold is offered in a new file', async ({ page }) => {
  await openFixture(page, 'style-and-script.html');
  await getOriginalEditor(page).press('ControlOrMeta+End');
  await page.keyboard.type(' now');
  await exportFile(page, /^Web page/);
  const download = page.waitForEvent('download');
  await getButton(page, 'Save a new file').click();
  const chunks = await (await (await download).createReadStream()).toArray();
  expect(chunks.join('')).toContain('terminate the process now');
});

test('pasted HTML tables and Markdown are shown with their structure', async ({ page }) => {
  const html = '<table><tr><th>Step<th>When<tr><td>Pay<td>It is due <b>prior to</b> noon.</table>';
  const expected = [
    ['Step', 'When'],
    ['Pay', 'It is due before noon.'],
  ];
  await pasteText(page, 'Step\tWhen\nPay\tIt is due prior to noon.', html);
  await expect.poll(() => readTable(page)).toEqual(expected);

  await pasteText(page, '# Rules\n\n- Pay **prior to** *noon*.\n- See [the map](https://example.org/).');
  await expect(getSimplifiedRegion(page).getByRole('heading')).toHaveText('Rules');
  await expect(getSimplifiedRegion(page).getByRole('listitem')).toHaveText([
    '• Pay before noon.',
    '• See the map.',
  ]);
  await expect(getSimplifiedRegion(page).getByRole('strong')).toHaveText('before');
  await expect(getCandidatesTable(page)).not.toContainText('*');

  await pasteAtCursor(page, 'Step\tWhen', html);
  await expect.poll(() => readTable(page)).toEqual(expected);
  await expect(getSimplifiedRegion(page).getByRole('heading')).toHaveText('Rules');
});
