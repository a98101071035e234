import type { Page } from '@playwright/test';
import { strFromU8, unzipSync } from 'fflate';
import { expectAccessible } from './support/accessibility.ts';
import { chooseResearchMethod, getButton, getSimplifiedRegion, visitWithText } from './support/flows.ts';
import { printPages } from './support/print.ts';
import { failContextModel } from './support/rules-only.ts';
import { expect, test } from './support/test.ts';
import { RESEARCH_SENTENCE } from './support/texts.ts';
import { downloadFrom } from './support/transfer.ts';

test.use({ serviceWorkers: 'block' });
test.beforeEach(({ site }) => failContextModel(site));

const SENTENCE = 'Sign the form prior to the lesson.';
const TEXT = `${SENTENCE} The tenant must pay on the first day.\n\nZygotes are too small for us to see. The land-\nlord has a key to the door.`;

const getPreview = (page: Page) => page.getByRole('region', { name: 'Preview' });

async function openHandout(page: Page): Promise<void> {
  await getButton(page, 'Save or print').press('Enter');
  await getButton(page, 'Make a handout').press('Enter');
  await expect(getPreview(page)).toBeVisible();
}

async function saveAsWord(page: Page): Promise<string> {
  const { name, bytes } = await downloadFrom(getButton(page, 'Save as Word'));
  expect(name).toBe('handout.docx');
  return strFromU8(unzipSync(bytes)['word/document.xml']);
}

test('the target reader decides what is replaced, marked and explained, and is kept', async ({ page }) => {
  await visitWithText(page, TEXT);
  const hardWords = getSimplifiedRegion(page).locator('.hard');
  await expect(page.getByRole('combobox', { name: 'Reader' })).toHaveValue('B1');
  await expect(hardWords).toHaveText(['tenant', 'Zygotes', 'landlord']);
  await page.getByRole('combobox', { name: 'Reader' }).selectOption('B2');
  await page.reload();
  await expect(hardWords).toHaveText(['Zygotes']);
  await expect(getSimplifiedRegion(page)).toContainText(SENTENCE);
  await openHandout(page);
  await expect(page.getByRole('textbox', { name: /^Meaning of/ })).toHaveCount(1);
});

test('a handout has the edited glossary, exercises and a key, in print and in Word', async ({ page }) => {
  await visitWithText(page, TEXT);
  await openHandout(page);
  await page.getByRole('textbox', { name: 'Title' }).fill('Homes <b>& keys');
  await page.getByLabel('Meaning of tenant').fill('someone who rents');
  await page.getByRole('checkbox', { name: 'zygotes' }).uncheck();
  await page.getByLabel('Another word').fill('window');
  await page.keyboard.press('Enter');
  await expect(page.getByText('“window” is not in the simplified text')).toBeVisible();
  await page.getByLabel('Another word').fill('lesson');
  await page.getByLabel('Its meaning').fill('a time to talk');
  await page.keyboard.press('Enter');
  await page.getByLabel('Gap-fill exercise').check();
  await page.getByLabel('Matching exercise').check();
  await page.reload();
  await expect(getPreview(page)).toContainText('tenant: someone who rents');
  await expect(getPreview(page).locator('.handout-text strong')).toHaveText(['lesson', 'tenant', 'landlord']);
  await expectAccessible(page);

  const pages = await printPages(page);
  expect(pages).toHaveLength(3);
  expect(pages[0]).toMatch(/Homes<b>&keys.*beforethelesson.*Glossary.*landlord:.*lesson:atimetotalk/);
  expect(pages[0]).not.toMatch(/priorto|zygotes:/);
  expect(pages[1]).toMatch(/The_+mustpay.*Matchthewords/);
  const letter = /([a-c])\.someonewhorents/.exec(pages[1])[1];
  expect(pages[2]).toMatch(new RegExp(`^Answerkey.*tenant:${letter}`));

  const xml = await saveAsWord(page);
  expect(xml.match(/<w:pageBreakBefore/g)).toHaveLength(2);
  expect(xml).not.toMatch(/<w:(?:ins|del) |prior to/);
  const wordText = xml.replace(/<[^<>]*>/g, '');
  for (const expected of [
    'Homes &lt;b&gt;&amp; keys',
    'before the lesson',
    'The landlord has',
    `tenant: ${letter}`,
  ])
    expect(wordText).toContain(expected);

  await page.getByLabel('Answer key').uncheck();
  await expect(getPreview(page)).not.toContainText('Answer key');
});

test('every printout of a research method has its warning', async ({ page }) => {
  const warning = 'Aresearchmethod:donotrelyonit.';
  await visitWithText(page, RESEARCH_SENTENCE);
  expect((await printPages(page))[0]).not.toContain(warning);
  await chooseResearchMethod(page);
  expect((await printPages(page))[0]).toContain(warning);
  await getButton(page, 'Reading view').click();
  expect((await printPages(page))[0]).toContain(warning);
  await openHandout(page);
  expect((await printPages(page))[0]).toContain(warning);
  expect(await saveAsWord(page)).toContain('A research method: do not rely on it.');
});
