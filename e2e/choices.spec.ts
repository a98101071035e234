import type { Page } from '@playwright/test';
import {
  getButton,
  getCandidatesTable,
  getCard,
  getOriginalEditor,
  pasteText,
  getSimplifiedRegion,
  visitWithText,
} from './support/flows.ts';
import { expect, test } from './support/test.ts';

test.use({ serviceWorkers: 'block' });

const TEXT =
  'Staff will commence the work on the roof of the hall prior to June, and the people in the flats will purchase approximately ten new chairs.';
const getMark = (page: Page, name: string | RegExp) =>
  getSimplifiedRegion(page).getByRole('button', { name, exact: true });

/** Selects a row that keeps "purchase", types over "prior to", and undoes the change of "approximately". */
async function makeChoices(page: Page): Promise<void> {
  await visitWithText(page, TEXT);
  await getCandidatesTable(page)
    .getByRole('row')
    .filter({ hasText: /before June\. .*purchase about/ })
    .first()
    .getByRole('radio')
    .check();
  await getMark(page, 'before').click();
  await getCard(page).getByLabel('Your own words').fill('ahead of');
  await getButton(page, 'Use').click();
  await getMark(page, 'about').click();
  await getButton(page, 'Undo change').click();
  await expectChoices(page);
}

const expectChoices = (page: Page) =>
  expect(getSimplifiedRegion(page)).toContainText(/ahead of.*purchase approximately/);

test('choices survive “Never change this”', async ({ page }) => {
  await makeChoices(page);
  await getMark(page, /^(start|begin)$/).click();
  await getButton(page, 'Never change this').click();
  await expect(getSimplifiedRegion(page)).toContainText(/commence.*June\. The/);
  await expectChoices(page);
});

test('choices survive the split switch', async ({ page }) => {
  await makeChoices(page);
  for (const expected of ['June, and the', 'June. The']) {
    await page.getByRole('checkbox', { name: 'Split long sentences' }).click();
    await expect(getSimplifiedRegion(page).locator('.pending')).toHaveCount(0);
    await expect(getSimplifiedRegion(page)).toContainText(expected);
    await expectChoices(page);
  }
});

test('typed text and undone changes survive moving through the list', async ({ page }) => {
  await makeChoices(page);
  const radios = await getCandidatesTable(page).getByRole('radio').all();
  await radios[0].check();
  for (const radio of radios) {
    await expect(radio).toBeChecked();
    await expect(getSimplifiedRegion(page)).toContainText(/ahead of.*approximately/);
    await page.keyboard.press('ArrowDown');
  }
});

test('choices survive the correction of another word, typed or pasted, and a reload', async ({ page }) => {
  await makeChoices(page);
  await getOriginalEditor(page).press('ControlOrMeta+Home');
  for (let count = 0; count < 'Staff'.length; count++) await page.keyboard.press('Delete');
  await page.keyboard.type('Builders');
  await expect(getSimplifiedRegion(page)).toContainText('Builders will');
  await expectChoices(page);
  await pasteText(page, TEXT.replace('Staff', 'Builders').replace('roof', 'garden wall'));
  await expect(getSimplifiedRegion(page)).toContainText('garden wall');
  await expectChoices(page);
  await page.reload();
  await expectChoices(page);
});

test('choices can be undone and redone by button and by keyboard', async ({ page }) => {
  await makeChoices(page);
  await getButton(page, 'Undo').click();
  await expect(getSimplifiedRegion(page)).toContainText(/ahead of.*purchase about/);
  await page.keyboard.press('ControlOrMeta+z');
  await expect(getSimplifiedRegion(page)).toContainText(/before.*purchase about/);
  await page.keyboard.press('ControlOrMeta+z');
  await expect(getSimplifiedRegion(page)).toContainText('buy about');
  await expect(getButton(page, 'Undo')).toBeDisabled();

  await getButton(page, 'Redo').click();
  await page.keyboard.press('ControlOrMeta+Shift+z');
  await page.keyboard.press('Control+y');
  await expectChoices(page);

  // In the editor, the same keys undo typing.
  await getOriginalEditor(page).press('ControlOrMeta+End');
  await page.keyboard.type(' Bye.');
  await page.keyboard.press('ControlOrMeta+z');
  await expect(getOriginalEditor(page)).toHaveText(TEXT);
  await expectChoices(page);
});
