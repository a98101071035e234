import type { Page } from '@playwright/test';
import { expect } from './test.ts';
import { createUniqueSentence, RESEARCH_SENTENCE } from './texts.ts';
import { chooseFiles, downloadFrom } from './transfer.ts';

export const getOriginalEditor = (page: Page) => page.getByRole('textbox', { name: 'Original text' });
export const getSimplifiedRegion = (page: Page) => page.getByRole('region', { name: 'Simplified text' });
export const getCandidatesTable = (page: Page) => page.getByRole('table', { name: '10-best list' });
export const getCard = (page: Page) => page.getByRole('dialog');
export const getChanges = (page: Page) => getSimplifiedRegion(page).locator('.changed[role=button]');
export const getOfflineStatus = (page: Page) => page.getByRole('status').filter({ hasText: 'Ready offline' });
export const getButton = (page: Page, name: string | RegExp) =>
  page.getByRole('button', { name, exact: true });
export const getLink = (page: Page, name: string) => page.getByRole('link', { name, exact: true });
export const getMethodSelect = (page: Page) => page.getByRole('combobox', { name: 'Method' });

/** Replaces the editor's content with `text` by dispatching a `paste` event. */
export async function pasteText(page: Page, text: string, html = ''): Promise<void> {
  await getOriginalEditor(page).press('ControlOrMeta+a');
  await pasteAtCursor(page, text, html);
}

export async function pasteAtCursor(page: Page, text: string, html = ''): Promise<void> {
  await getOriginalEditor(page).evaluate(
    (editor, [text, html]) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData('text/plain', text);
      if (html) clipboardData.setData('text/html', html);
      editor.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }));
    },
    [text, html],
  );
}

/** Waits until the models are loaded and no visible sentence is pending. */
export async function waitUntilIdle(page: Page): Promise<void> {
  await expect(page.getByRole('progressbar', { name: 'Loading' })).toBeHidden();
  await expect(page.getByRole('group', { name: 'After' })).toBeVisible();
  await expect(getSimplifiedRegion(page).locator('.pending')).toHaveCount(0);
  await expect(page.getByText('More to come')).toBeHidden();
}

/** Opens the page and simplifies `text`, whose first word must be unchanged in the output. */
export async function visitWithText(page: Page, text: string): Promise<void> {
  await page.goto('./');
  await pasteText(page, text);
  await expect(getSimplifiedRegion(page)).toContainText(/\w+/.exec(text)?.[0] ?? text);
  await waitUntilIdle(page);
}

export async function chooseResearchMethod(page: Page): Promise<void> {
  await getMethodSelect(page).selectOption('pbmt-r');
  await expect(page.getByText('A research method')).toBeVisible();
  await waitUntilIdle(page);
}

/** Asserts that the code and the model of `pbmt-r` load and produce 10 candidates. */
export async function expectResearchMethodAvailable(page: Page): Promise<void> {
  await pasteText(page, RESEARCH_SENTENCE);
  await expect(getSimplifiedRegion(page)).toContainText('village');
  await chooseResearchMethod(page);
  await expect(getCandidatesTable(page).getByRole('radio')).toHaveCount(10);
}

export async function expectSimplified(page: Page, sentence: string): Promise<void> {
  const roomLabel = /room \d+/.exec(sentence)?.[0] ?? sentence;
  await expect(getCandidatesTable(page)).toContainText(roomLabel);
  await expect(getSimplifiedRegion(page)).toContainText(`${roomLabel} before`);
}

export async function expectEngineResponsive(page: Page): Promise<void> {
  const sentence = createUniqueSentence();
  await pasteText(page, sentence);
  await expectSimplified(page, sentence);
}

/** A first visit loads the context model and then stores every model, which can exceed the default timeout. */
const OFFLINE_READY_TIMEOUT_MS = 90_000;

export async function visitUntilReady(page: Page): Promise<void> {
  await page.goto('./');
  await expect(getOfflineStatus(page)).toBeVisible({ timeout: OFFLINE_READY_TIMEOUT_MS });
}

/** Clicks the "Save or print" menu item that matches `menuItem`. Returns the downloaded bytes. */
export async function exportFile(page: Page, menuItem: RegExp): Promise<Buffer> {
  await getButton(page, 'Save or print').click();
  return (await downloadFrom(getButton(page, menuItem))).bytes;
}

export const openFile = (page: Page, name: string, content: Buffer | string): Promise<void> =>
  chooseFiles(getButton(page, 'Open a file'), { [name]: content });

/** Clicks "Clear everything" in the open settings, and confirms. */
export async function confirmClearEverything(page: Page): Promise<void> {
  await getButton(page, 'Clear everything').click();
  await getButton(page, 'Yes, clear everything').click();
  await expect(page.getByText('Everything is cleared.')).toBeVisible();
}

export async function clearEverything(page: Page): Promise<void> {
  await getButton(page, 'Settings').click();
  await confirmClearEverything(page);
  await getButton(page, 'Done').click();
}
