import type { Page } from '@playwright/test';
import { strFromU8, unzipSync } from 'fflate';
import { expectAccessible } from './support/accessibility.ts';
import {
  exportFile,
  getButton,
  getSimplifiedRegion,
  openFile,
  pasteText,
  visitUntilReady,
  visitWithText,
  waitUntilIdle,
} from './support/flows.ts';
import { failContextModel } from './support/rules-only.ts';
import { expect, test } from './support/test.ts';
import { chooseFiles } from './support/transfer.ts';

const getOutputEditor = (page: Page) => page.getByRole('textbox', { name: 'Edit the simplified text' });
const getFigures = (page: Page) => page.getByRole('group', { name: 'After' });

test.describe('with rules only', () => {
  test.use({ serviceWorkers: 'block' });
  test.beforeEach(({ site }) => failContextModel(site));

  test('free edits reach the figures, the marks and the tracked changes, and survive a reload', async ({
    page,
  }) => {
    await visitWithText(page, 'Come at six.\n\nBring a pen.\n\nThank you.\n\nThank you.');
    await getButton(page, 'Edit and check').press('Enter');
    const editor = getOutputEditor(page);
    await editor.press('ControlOrMeta+Home');
    for (const key of [
      'ArrowDown',
      'ArrowDown',
      'Shift+ArrowDown',
      'Shift+ArrowDown',
      'Delete',
      'ControlOrMeta+End',
      'Backspace',
    ])
      await page.keyboard.press(key);
    await page.keyboard.type(' for the zorvathic cat.');
    await expect(editor.locator('.hard')).toHaveText(['zorvathic']);
    await expect(getFigures(page)).toContainText('9% hard words');
    const expected = 'Come at six.\n\nThank you.\n\nThank you for the zorvathic cat.';
    expect(String(await exportFile(page, /^Text/))).toBe(expected);
    const xml = strFromU8(unzipSync(await exportFile(page, /^Word with tracked/))['word/document.xml']);
    expect(xml).toMatch(/<w:delText[^>]*>Bring a pen\.<.*<w:ins .*for the zorvathic cat/s);

    await editor.press('ControlOrMeta+z');
    await expect(editor).not.toContainText('cat.');
    await editor.press('ControlOrMeta+y');
    await page.reload();
    await expect(getSimplifiedRegion(page).locator('del')).toHaveText('Bring a pen.');
    await getSimplifiedRegion(page).locator('.hard').click();
    await expect(page.getByRole('dialog')).toContainText('“zorvathic” is a rare word');
  });

  test('typed Markdown is saved as written', async ({ page }) => {
    await page.goto('./');
    await openFile(page, 'notes.md', '- Come at six.\n- Bring a pen.\n');
    await expect(getSimplifiedRegion(page)).toContainText('Bring a pen.');
    await getButton(page, 'Edit and check').click();
    await getOutputEditor(page).press('ControlOrMeta+Home');
    await page.keyboard.press('End');
    await page.keyboard.insertText('\n- See **the** [map](map.png).');
    expect(String(await exportFile(page, /\.md/))).toBe(
      '- Come at six.\n- See **the** [map](map.png).\n- Bring a pen.\n',
    );
  });

  test('review mode picks, skips and applies to all by keyboard', async ({ page }) => {
    await visitWithText(page, 'We like the zebra. We like the yak. They like zebras.');
    await getButton(page, 'My words').click();
    await chooseFiles(getButton(page, 'Import a list'), {
      'words.csv': 'Word,Replace with\nzebra,horse\nyak,cow\n',
    });
    await expect(page.getByText('Added 2 words')).toBeVisible();
    await getButton(page, 'Done').click();
    await expect(getSimplifiedRegion(page)).toContainText('They like horses.');
    await waitUntilIdle(page);
    await getButton(page, 'Edit and check').click();
    await page.getByLabel('Include the changes already made').check();
    const options = page.getByRole('listbox');
    await expect(page.getByText('Suggestion 1 of 3')).toBeVisible();
    await expectAccessible(page);
    await options.press('ArrowRight');
    await expect(options).toHaveAccessibleName('Wordings for “yak”');
    await page.keyboard.press('ArrowLeft');
    for (let step = 0; step < 5; step++) await page.keyboard.press('ArrowDown');
    await expect(options.getByRole('option', { selected: true })).toContainText('Put the original back');
    await page.keyboard.press('a');
    await expect(getOutputEditor(page)).toHaveText('We like the zebra. We like the cow. They like zebras.');
    await expect(options).toBeFocused();
    await page.keyboard.press('Enter');
    await expect(page.getByText('That was the last suggestion.')).toBeVisible();
    await page.keyboard.press('ControlOrMeta+z');
    await expect(getOutputEditor(page)).toHaveText('We like the horse. We like the cow. They like horses.');
  });
});

test('the report leads to each finding and follows the edits, offline', async ({ page, site }) => {
  await visitUntilReady(page);
  await site.stop();
  await page.reload();
  await pasteText(page, 'Come at six. Ask the DWP for a pen.');
  await getButton(page, 'Edit and check').click();
  await page.getByRole('radio', { name: 'Report' }).check();
  await expect(page.getByText('fails 1 of 5 checks for a reader at level B1')).toBeVisible();
  await page.locator('summary', { hasText: 'Unexplained acronyms' }).press('Enter');
  await expect(page.getByText('“Minimize abbreviations”')).toBeVisible();
  await expectAccessible(page);
  await getButton(page, 'Sentence 2: DWP').press('Enter');
  await page.keyboard.type('school');
  await expect(getOutputEditor(page)).toHaveText('Come at six. Ask the school for a pen.');
  await expect(page.getByText('passes for a reader at level B1')).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(page.getByRole('radio', { name: 'Report' })).toBeFocused();
  await getButton(page, 'My words').click();
  await chooseFiles(getButton(page, 'Import a list'), { 'words.txt': 'pen' });
  await expect(getButton(page, 'Remove pen')).toBeVisible();
});
