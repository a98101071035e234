import type { Page } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { expectNoViolation } from './support/accessibility.ts';
import {
  getButton,
  clearEverything,
  getLink,
  getOriginalEditor,
  getSimplifiedRegion,
  visitWithText,
} from './support/flows.ts';
import { expect, test } from './support/test.ts';
import { SENTENCE } from './support/texts.ts';
import { goToStep, trainModel } from './support/training.ts';
import { downloadFrom, dropFiles } from './support/transfer.ts';

test.use({ serviceWorkers: 'block' });

const RELEASED = JSON.parse(readFileSync('src/app/storage/fixtures/storage-0.1.0.json', 'utf8'));
const getConfirmation = (page: Page) => page.getByRole('alertdialog');

type Entries = Record<string, string>;

async function visitWithStorage(page: Page, url: string, entries: Record<string, Entries>, path = './') {
  await page.goto(url);
  await page.evaluate((entries) => {
    Object.assign(localStorage, entries.localStorage);
    Object.assign(sessionStorage, entries.sessionStorage);
  }, entries);
  await page.goto(path);
}

async function addProtectedTerm(page: Page, term: string): Promise<void> {
  await getButton(page, 'My words').click();
  await page.getByLabel('Words to keep').fill(term);
  await page.keyboard.press('Enter');
}

test('work stored by version 0.1.0 opens, and is named before it is cleared', async ({ page, site }) => {
  await visitWithStorage(page, site.otherAppUrl, RELEASED);
  for (const expected of [
    RELEASED.simplifiedText.split('\n')[0],
    'prior to the meeting',
    'ahead of noon',
    'The bill',
  ])
    await expect(getSimplifiedRegion(page)).toContainText(expected);

  await getButton(page, 'Settings').click();
  await getButton(page, 'Clear everything').click();
  for (const expected of ['Your text', '2 words', '1 replacement', '“Made-up study”', '1 rater', '2 files'])
    await expect(getConfirmation(page)).toContainText(expected);
  await expectNoViolation(page);
  await expect(getButton(page, 'Cancel')).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(getButton(page, 'Clear everything')).toBeFocused();
  expect(await page.evaluate(() => ({ ...localStorage }))).toMatchObject(RELEASED.localStorage);
});

test('an unreadable entry is reported, and kept until the user downloads it', async ({ page, site }) => {
  const [key, content] = ['plainsay / preferences', '{"version":1,"value":{"protectedTerms":["tenan'];
  const readEntry = () => page.evaluate((key) => localStorage.getItem(key), key);
  await visitWithStorage(page, site.otherAppUrl, { localStorage: { [key]: content } });
  await expect(page.getByRole('alert')).toContainText('could not read all of your saved settings');
  await page.getByRole('radio', { name: 'Light' }).check();
  expect(await readEntry()).toBe(content);
  expect((await downloadFrom(getButton(page, 'Download them and start again'))).text).toBe(content);
  expect(await readEntry()).toContain('light');
});

test('“Remove all” asks first, and leaves the files of other studies', async ({ page, site }) => {
  await visitWithStorage(page, site.otherAppUrl, RELEASED, './#/study?results');
  const ratings = JSON.parse(readFileSync('src/app/pages/study/fixtures/v1.c.ratings.json', 'utf8'));
  await expect(page.getByText('2 of 2 files counted')).toBeVisible();
  await dropFiles(page, { 'other.json': JSON.stringify({ ...ratings, study: { id: 'x', title: 'Other' } }) });
  await getButton(page, 'Remove all').click();
  await expect(getConfirmation(page)).toContainText('Remove 2 files from “Made-up study”?');
  await getButton(page, 'Cancel').click();
  await expect(page.getByText('2 of 3 files counted')).toBeVisible();
  await getButton(page, 'Remove all').click();
  await getButton(page, 'Yes, remove them').click();
  await expect(page.getByText('0 of 1 file counted')).toBeVisible();
  await expect(getButton(page, 'Remove other.json')).toBeVisible();
});

test('clearing reaches an open tab, and a tab that has navigated away', async ({ page, context, site }) => {
  const [openTab, awayTab] = [await context.newPage(), await context.newPage()];
  for (const tab of [openTab, awayTab]) await visitWithText(tab, SENTENCE);
  await awayTab.goto(site.otherAppUrl);
  await page.goto('./');
  await clearEverything(page);

  await expect(getSimplifiedRegion(openTab)).toHaveText('');
  await getOriginalEditor(openTab).press('ControlOrMeta+z');
  await awayTab.goBack();
  for (const tab of [openTab, awayTab]) {
    await expect(getOriginalEditor(tab)).toBeVisible();
    await expect(tab.locator('body')).not.toContainText('Sign the form');
    expect(await tab.evaluate(() => JSON.stringify(sessionStorage))).not.toContain('Sign the form');
  }
});

test('Back does not restore a linked sentence after clearing', async ({ page }) => {
  const sentence = page.getByRole('textbox', { name: 'Sentence' });
  await page.goto('./#/how-it-works');
  await sentence.fill('My private sentence.');
  await getButton(page, 'Copy link').click();
  await expect(page).toHaveURL(/\?/);
  await getLink(page, 'Simplify').click();
  await clearEverything(page);
  await page.goBack();
  await expect(page).toHaveURL(/how-it-works$/);
  await expect(sentence).not.toHaveValue(/private/);
});

for (const isGranted of [true, false]) {
  test(`storing work requests persistent storage (granted: ${isGranted})`, async ({ page }) => {
    await page.addInitScript(
      `window.requestCount = 0; navigator.storage.persist = async () => (requestCount++, ${isGranted});`,
    );
    await visitWithText(page, SENTENCE);
    await page.getByRole('radio', { name: 'Strong' }).check();
    expect(await page.evaluate('requestCount')).toBe(0);
    await addProtectedTerm(page, 'tenancy');
    await expect(getButton(page, 'Remove tenancy')).toBeVisible();
    expect(await page.evaluate('requestCount')).toBe(1);
    await expect(page.getByText('Safari does so after seven days')).toBeVisible({ visible: !isGranted });
  });
}

test('a reload asks first while a trained model is not kept', async ({ page }) => {
  await page.goto('./#/train');
  await trainModel(page);
  await goToStep(page, 'Model');
  await expect(page.getByText('it is lost when you reload')).toBeVisible();
  const prompt = page.waitForEvent('dialog');
  await page.evaluate(() => void setTimeout(() => location.reload()));
  expect((await prompt).type()).toBe('beforeunload');
  await (await prompt).dismiss();

  await getButton(page, 'Keep on this device').click();
  await expect(page.getByRole('region', { name: 'Kept on this device' })).toBeVisible();
  page.on('dialog', () => expect(false, 'a prompt for a kept model').toBe(true));
  await page.reload();
  await goToStep(page, 'Model');
  await expect(page.getByRole('region', { name: 'Kept on this device' })).toBeVisible();
});
