import type { Page } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { SYSTEM_NAMES } from '../src/systems/registry.ts';
import { expectAccessible } from './support/accessibility.ts';
import { getButton, confirmClearEverything, getLink, visitUntilReady } from './support/flows.ts';
import { expect, test } from './support/test.ts';
import { downloadFrom, dropFiles } from './support/transfer.ts';

const SENTENCE_COUNT = 4;

const readFixture = (name: string) => readFileSync(`src/app/pages/study/fixtures/v1.${name}.json`, 'utf8');
const getHeading = (page: Page, name: string) => page.getByRole('heading', { name, exact: true });
const getRatingRadio = (page: Page, scale: string, value: number) =>
  page.getByRole('radiogroup', { name: scale }).getByRole('radio', { name: String(value) });

async function startRating(page: Page, study: string, name: string): Promise<void> {
  await expect(getButton(page, 'Choose files')).toBeVisible();
  await dropFiles(page, { 'class.study.json': study });
  await page.getByRole('textbox', { name: 'Your name or code' }).fill(name);
  await getButton(page, 'Start rating').click();
  await expect(page.getByRole('heading', { name: /^Sentence 1 of/ })).toBeVisible();
}

/** Returns synthetic ratings determined by `text` and `rater`, so the expected means can be computed. */
const generateRatings = (text: string, rater: number) =>
  [1, 2, 3].map((scale) => 1 + ((text.length * scale + rater) % 5));

/** Rates `count` items with the keyboard. Returns their texts in display order. */
async function rateItems(page: Page, count: number, rater: number): Promise<string[]> {
  const ratedTexts: string[] = [];
  while (ratedTexts.length < count) {
    const text = (await page.locator('.rated-pair:focus .rated-text').textContent()) ?? '';
    ratedTexts.push(text);
    await page.keyboard.type(`${generateRatings(text, rater).join('')}\n`);
  }
  return ratedTexts;
}

test('a teacher and three raters run a whole study, offline', async ({ page, browser, site }) => {
  test.slow();
  // The teacher's device is also the first rater's, and the other two raters share one.
  const secondDevice = await (await browser.newContext({ baseURL: site.url })).newPage();
  for (const device of [page, secondDevice]) await visitUntilReady(device);
  await site.stop();
  for (const device of [page, secondDevice]) {
    await device.reload();
    await getLink(device, 'Study').click();
  }

  await getButton(page, 'Draw sentences').click();
  await expect(page.getByText('It has 20 sentences')).toBeVisible();
  // More sentences would increase the run time without adding coverage.
  await page.getByRole('textbox', { name: 'Sentences to draw' }).fill(String(SENTENCE_COUNT));
  await getButton(page, 'Draw sentences').click();
  await expect(page.getByText(`It has ${SENTENCE_COUNT} sentences`)).toBeVisible();
  const file = await downloadFrom(getButton(page, 'Save the study file'));
  const study: { systems: string[]; sentences: { outputs: string[]; references: string[] }[] } = JSON.parse(
    file.text,
  );
  expect(study.sentences).toHaveLength(SENTENCE_COUNT);
  expect(study.systems).toHaveLength(SYSTEM_NAMES.length);
  const texts = study.sentences.map(({ outputs, references }) => [...outputs, references[0]]);

  const submissions: Record<string, string> = {};
  const orders = new Set<string>();
  for (const [rater, device] of [page, secondDevice, secondDevice].entries()) {
    await getLink(device, 'Rate').click();
    await startRating(device, file.text, `Rater ${rater}`);
    const ratedTexts = await rateItems(device, 5, rater);
    for (const system of study.systems) await expect(device.getByRole('main')).not.toContainText(system);
    if (rater === 0)
      submissions['early.json'] = (await downloadFrom(getButton(device, 'Save my ratings so far'))).text;
    await device.reload();
    await expect(getHeading(device, `Sentence 6 of ${texts.flat().length}`)).toBeVisible();
    ratedTexts.push(...(await rateItems(device, texts.flat().length - 5, rater)));
    expect(ratedTexts.toSorted()).toEqual(texts.flat().toSorted());
    orders.add(ratedTexts.join());
    const { name, text } = await downloadFrom(getButton(device, 'Save my ratings'));
    submissions[name] = text;
    await getButton(device, 'Change rater or study').click();
  }
  expect(orders.size).toBe(3);
  await secondDevice.context().close();

  await getLink(page, 'Results').click();
  await expect(page.getByText('No ratings yet.')).toBeVisible();
  await dropFiles(page, {
    ...submissions,
    'again.json': submissions['simplification-study.rater-1.ratings.json'],
    'last-year.json': readFixture('a.ratings'),
    'essay.txt': 'Dear teacher',
  });
  await expect(page.getByText('3 of 7 files counted.')).toBeVisible();
  await expect(page.getByRole('list', { name: 'Files left out' }).getByRole('listitem')).toHaveText([
    /early\.json.*rated 5 of.*Partial/,
    /again\.json.*Duplicate/,
    /last-year\.json.*Made-up study.*Foreign/,
    /essay\.txt.*Unreadable/,
  ]);

  await page.reload();
  const means = page.getByRole('table', { name: 'Mean ratings' }).locator('tbody td:first-of-type');
  const computeMeanFluency = (system: number) =>
    texts
      .flatMap((row) => [0, 1, 2].map((rater) => generateRatings(row[system], rater)[0]))
      .reduce((a, b) => a + b) /
    (3 * SENTENCE_COUNT);
  await expect(means).toContainText(texts[0].map((_, system) => computeMeanFluency(system).toFixed(2)));
  await expect(page.getByRole('table', { name: 'Repeated-measures ANOVA' })).toContainText(
    'Overall (corrected)',
  );
  await expect(page.getByText(`This test needs at least ${texts[0].length} raters.`)).toBeVisible();
  const ratingsCsv = await downloadFrom(getButton(page, 'Save every rating as CSV'));
  expect(ratingsCsv.text.trim().split('\n')).toHaveLength(1 + 3 * texts.flat().length);
  await expectAccessible(page);
});

test.describe('with the files of version 1', () => {
  test.use({ serviceWorkers: 'block' });

  test('the statistics match the values computed by R', async ({ page }) => {
    await page.goto('./#/study?results');
    await expect(page.getByText('No ratings yet.')).toBeVisible();
    await dropFiles(
      page,
      Object.fromEntries(['a', 'b', 'c'].map((rater) => [rater, readFixture(`${rater}.ratings`)])),
    );
    await expect(page.getByText('Add the study file of “Made-up study”.')).toHaveCount(3);
    await dropFiles(page, { 'study.json': readFixture('study') });

    const getLastRowCells = (name: string) =>
      page.getByRole('table', { name }).getByRole('row').last().getByRole('cell');
    await expect(getLastRowCells('Repeated-measures ANOVA')).toHaveText([
      '112.41',
      '2',
      '4',
      '< 0.001',
      '0.98',
    ]);
    await expect(getLastRowCells('Mauchly’s test')).toHaveText(['0.657', '0.42', '2', '0.811', '0.745']);
    await expect(getLastRowCells('Pairs of systems: overall')).toHaveText(['0.48', /\d/, '0.289', 'No']);
    await page
      .getByRole('radiogroup', { name: 'Ratings of' })
      .getByRole('radio', { name: 'Fluency' })
      .check();
    await expect(page.getByText('Outputs with a higher BLEU got higher fluency ratings.')).toBeVisible();
    await expect(page.getByRole('img', { name: 'Fluency and BLEU' }).locator('circle')).toHaveCount(6);
  });

  test('requires all three scales, supports going back, and clears the stored ratings', async ({ page }) => {
    await page.goto('./#/study?rate');
    await startRating(page, readFixture('study'), 'Rater D');
    await getRatingRadio(page, 'Fluency', 4).check();
    await getButton(page, 'Next').click();
    await expect(getHeading(page, 'Sentence 1 of 9')).toBeVisible();
    await getRatingRadio(page, 'Adequacy', 2).check();
    await getRatingRadio(page, 'Simplicity', 5).check();
    await expectAccessible(page);
    await getButton(page, 'Next').click();
    await expect(getRatingRadio(page, 'Adequacy', 2)).not.toBeChecked();
    await getButton(page, 'Back').click();
    await expect(getRatingRadio(page, 'Adequacy', 2)).toBeChecked();
    await getButton(page, 'Change rater or study').click();
    await expectAccessible(page);

    // Clears the data from another page, where the study module is not loaded.
    await getLink(page, 'Simplify').click();
    await page.reload();
    await getButton(page, 'Settings').click();
    const stored = page.getByRole('row', { name: 'Your studies and ratings' });
    await expect(stored).toContainText('Stored');
    await confirmClearEverything(page);
    await expect(stored).toContainText('Nothing');
    await getButton(page, 'Done').click();
    await getLink(page, 'Study').click();
    await getLink(page, 'Rate').click();
    await expect(page.getByText('the study file that you were sent')).toBeVisible();
  });

  test('digits rate the scales after one that was clicked', async ({ page }) => {
    await page.goto('./#/study?rate');
    await startRating(page, readFixture('study'), 'Rater D');
    await getRatingRadio(page, 'Fluency', 4).click();
    await page.keyboard.type('25');
    for (const [scale, point] of Object.entries({ Fluency: 4, Adequacy: 2, Simplicity: 5 }))
      await expect(getRatingRadio(page, scale, point)).toBeChecked();
    await page.keyboard.press('Enter');
    await expect(getHeading(page, 'Sentence 2 of 9')).toBeVisible();
  });

  test('a stored study can be saved again after a reload', async ({ page }) => {
    await page.goto('./#/study?rate');
    await startRating(page, readFixture('study'), 'Rater D');
    await getLink(page, 'Make a study').click();
    await page.reload();
    const { text } = await downloadFrom(getButton(page, /^Save again: Made-up study/));
    expect(JSON.parse(text)).toEqual(JSON.parse(readFixture('study')));
  });

  test('warns the rater when a localStorage write fails', async ({ page }) => {
    await page.addInitScript(() => {
      Storage.prototype.setItem = () => {
        throw new DOMException('Full', 'QuotaExceededError');
      };
    });
    await page.goto('./#/study?rate');
    await startRating(page, readFixture('study'), 'Rater D');
    await expect(page.getByRole('alert')).toContainText('Save your ratings as a file');
  });

  test('warns when fewer sentences were edited than requested', async ({ page }) => {
    await page.goto('./#/study');
    await expect(page.getByRole('checkbox')).toHaveCount(SYSTEM_NAMES.length);
    for (const system of await page.getByRole('checkbox').all()) await system.uncheck();
    await getButton(page, 'Draw sentences').click();
    await expect(page.getByRole('alert')).toHaveText('Choose at least one system.');
    await dropFiles(page, { 'set.tsv': 'A b c.\tA b.\nD e f.\tD e.\n', 'mine.txt': 'A c.\nD e f.\n' });
    await expect(page.getByText('2 sentences, each with 1 reference.')).toBeVisible();
    await getButton(page, 'Draw sentences').click();
    await expect(page.getByText('Every system edited only 1 sentence, not 20.')).toBeVisible();
    await page.getByText('Read the sentences').click();
    await expectAccessible(page);
  });
});
