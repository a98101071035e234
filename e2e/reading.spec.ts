import type { Page } from '@playwright/test';
import { expectAccessible, expectNoHorizontalOverflow, expectNoViolation } from './support/accessibility.ts';
import { PHONE } from './support/browser.ts';
import {
  getButton,
  getCandidatesTable,
  getOriginalEditor,
  getSimplifiedRegion,
  openFile,
  pasteText,
} from './support/flows.ts';
import { stallContextModel } from './support/rules-only.ts';
import { mockSpeech } from './support/speech.ts';
import { expect, test } from './support/test.ts';
import { createParagraphs, SENTENCE } from './support/texts.ts';
import { dropFiles } from './support/transfer.ts';

test.use({ serviceWorkers: 'block', locale: 'en-GB' });
test.beforeEach(({ site }) => stallContextModel(site));

const ZYGOTE_GLOSS = 'the first cell of a new living thing';
const getSentence = (page: Page, name: RegExp) => getSimplifiedRegion(page).getByRole('button', { name });
const getFontSize = (locator) =>
  locator.evaluate((element) => parseFloat(getComputedStyle(element).fontSize));
const selectOption = (page: Page, group: string, name: string) =>
  page.getByRole('radiogroup', { name: group }).getByRole('radio', { name, exact: true }).check();

async function visitReadingView(page: Page, text: string): Promise<void> {
  await page.goto('./');
  await pasteText(page, text);
  await getButton(page, 'Reading view').press('Enter');
  await expect(getSimplifiedRegion(page)).toContainText('before the meeting');
}

test('the reading view explains words, shows originals by keyboard and keeps its options', async ({
  page,
}) => {
  await visitReadingView(page, `${SENTENCE} The zygote is small. A zygote grows.`);
  await expect(page.getByRole('heading', { name: 'Reading view' })).toBeFocused();
  await expect(getOriginalEditor(page)).toBeHidden();
  await expect(getSimplifiedRegion(page)).toContainText(
    `The zygote (${ZYGOTE_GLOSS}) is small. A zygote grows.`,
  );

  const originals = page.getByRole('group', { name: 'Original sentence' });
  await getSentence(page, /^Sign/).press('Enter');
  await expect(originals).toContainText(SENTENCE);
  await page.keyboard.press('Escape');
  await getSentence(page, /grows/).click();
  await expect(originals).toContainText(`zygote: ${ZYGOTE_GLOSS}`);

  const normalSize = await getFontSize(getSimplifiedRegion(page));
  await getButton(page, 'Options').click();
  await selectOption(page, 'Text size', 'Largest');
  await selectOption(page, 'Spacing', 'Widest');
  await expectAccessible(page);
  await page.getByLabel('Explain hard words in the text').uncheck();
  await page.reload();
  await expect(getSimplifiedRegion(page)).toContainText('The zygote is small.');
  expect(await getFontSize(getSimplifiedRegion(page))).toBeGreaterThan(1.4 * normalSize);
  await expect(getSimplifiedRegion(page)).not.toHaveCSS('letter-spacing', 'normal');

  await getButton(page, 'Back').press('Enter');
  await expect(getButton(page, 'Reading view')).toBeFocused();
});

test('reading aloud selects a voice by locale and follows the sentence', async ({ page }) => {
  const createVoice = (name, lang) => ({ name, lang, voiceURI: name, localService: true, default: true });
  await mockSpeech(page, [createVoice('Samantha', 'en-US'), createVoice('Daniel', 'en-GB')]);
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await visitReadingView(page, createParagraphs(30));
  const spokenSentence = getSimplifiedRegion(page).locator('[aria-current]');
  const expectSpoken = (voice, formNumber) =>
    expect
      .poll(() => page.evaluate('spoken.at(-1)'))
      .toMatch(new RegExp(`^${voice}: Form ${formNumber} must be signed before`));

  await getButton(page, 'Read aloud').click();
  for (let formNumber = 1; formNumber < 20; formNumber++) {
    await expectSpoken('Daniel', formNumber);
    await page.evaluate('endUtterance()');
  }
  await expect(spokenSentence).toContainText('Form 20 ');
  await expect(spokenSentence).toBeInViewport({ ratio: 1 });

  await getButton(page, 'Pause').click();
  await page.evaluate('endUtterance()');
  await expect(spokenSentence).toContainText('Form 20 ');
  await getButton(page, 'Previous sentence').click();
  await expectSpoken('Daniel', 19);

  await getButton(page, 'Options').click();
  await page.getByLabel('Voice').selectOption('Samantha');
  await selectOption(page, 'Speech', 'Slow');
  await expectSpoken('Samantha', 19);
  expect(await page.evaluate('speechRate')).toBeLessThan(1);
  await page.keyboard.press('Escape');

  await getSentence(page, /^Form 30 /).click();
  await getButton(page, 'Read from here').click();
  await expectSpoken('Samantha', 30);
  await getButton(page, 'Stop reading').press('Enter');
  await expect(getButton(page, 'Read aloud')).toBeFocused();
  await expect(spokenSentence).toHaveCount(0);
});

test('a long text scrolls with the page to its end, rendering only a part', async ({ page }) => {
  await visitReadingView(page, createParagraphs(600));
  await expect(async () => {
    await page.keyboard.press('End');
    await expect(getSentence(page, /^Form 600 .* before/)).toBeInViewport({ timeout: 1000 });
  }).toPass();
  expect(await getSimplifiedRegion(page).getByRole('button').count()).toBeLessThan(60);
});

test.describe('at 360 px', () => {
  test.use({ viewport: PHONE });

  test('the reading view follows a paste or a file, and no result is in a scroll box', async ({ page }) => {
    const getHiddenHeight = () =>
      getSimplifiedRegion(page).evaluate((region) => region.scrollHeight - region.clientHeight);
    await page.goto('./');
    await pasteText(page, `${createParagraphs(20)}\n\n${'x'.repeat(200)}`);
    await expect(getSentence(page, /^Form 20 .* before/)).toBeVisible();
    await expect(getOriginalEditor(page)).toBeHidden();
    expect(await getHiddenHeight()).toBe(0);
    await expectNoHorizontalOverflow(page);
    await expectNoViolation(page);

    await page.goBack();
    await expect(getOriginalEditor(page)).toContainText('Form 1 must be signed prior to');
    await expect(getSimplifiedRegion(page)).toContainText('Form 20');
    await expect.poll(getHiddenHeight).toBe(0);

    await openFile(page, 'letter.txt', SENTENCE);
    await expect(getSentence(page, /^Sign the form before/)).toBeVisible();
    await getButton(page, 'Start a new text').click();
    await expect(getOriginalEditor(page)).toBeFocused();
    await getButton(page, 'Bring it back').click();
    await expect(getOriginalEditor(page)).toHaveText(SENTENCE);
  });

  test('notices stay on screen, and neither a status nor an empty text changes the header', async ({
    page,
    context,
  }) => {
    await context.grantPermissions(['clipboard-write']);
    await page.goto('./');
    await pasteText(page, createParagraphs(20));
    await getButton(page, 'Back').click();
    await getButton(page, '10-best list').scrollIntoViewIfNeeded();
    await dropFiles(page, { 'photo.png': 'x' });
    await expect(page.getByRole('alert')).toBeInViewport({ ratio: 1 });
    await getButton(page, 'Dismiss').click();

    const header = page.locator('.pane-head').last();
    const { height } = await header.boundingBox();
    await getButton(page, 'Copy').click();
    await expect(header.getByText(/Copied|Getting it ready/)).toBeInViewport({ ratio: 1 });
    expect((await header.boundingBox()).height).toBe(height);

    await getButton(page, 'Clear').click();
    await getButton(page, 'Copy').click();
    await expect(page.getByRole('alert')).toContainText('There is no text yet.');
    const emptyHeader = await header.boundingBox();
    expect(emptyHeader.height).toBe(height);
    const placeholder = await page.getByText('The easier version will appear here.').boundingBox();
    expect(placeholder.y).toBeGreaterThanOrEqual(emptyHeader.y + height);
  });
});

test('"Largest" enlarges the 10-best list', async ({ page }) => {
  await page.goto('./');
  const cells = [
    getCandidatesTable(page).locator('.wording').first(),
    getCandidatesTable(page).locator('td.score').first(),
  ];
  const normalSizes = await Promise.all(cells.map(getFontSize));
  await getButton(page, 'Settings').click();
  await selectOption(page, 'Text size', 'Largest');
  await getButton(page, 'Done').click();
  for (const [index, cell] of cells.entries())
    expect(await getFontSize(cell)).toBeGreaterThan(1.4 * normalSizes[index]);
  await expectNoHorizontalOverflow(page);
  await page.setViewportSize(PHONE);
  await expectNoHorizontalOverflow(page);
});
