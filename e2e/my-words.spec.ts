import type { Page } from '@playwright/test';
import {
  getButton,
  getCandidatesTable,
  getCard,
  getChanges,
  getLink,
  getSimplifiedRegion,
  pasteText,
  visitWithText,
} from './support/flows.ts';
import { failContextModel } from './support/rules-only.ts';
import { expect, test } from './support/test.ts';
import { chooseFiles, downloadFrom } from './support/transfer.ts';

test.use({ serviceWorkers: 'block' });
test.beforeEach(({ site }) => failContextModel(site));

/** Types `values` by field label into My words, and closes it without pressing Add. */
async function typeAndClose(page: Page, values: Record<string, string>): Promise<void> {
  await getButton(page, 'My words').click();
  for (const [label, value] of Object.entries(values))
    await page.getByLabel(label, { exact: true }).fill(value);
  await getButton(page, 'Done').click();
}

test('My words keeps typed entries, overrides a card choice, and is exported and imported', async ({
  page,
}) => {
  await visitWithText(page, 'Please ask your GP at the hubs.');
  await typeAndClose(page, { Replace: 'GP', With: 'doctor', Word: 'hub', Means: 'front desk' });
  await getSimplifiedRegion(page).getByRole('button', { name: 'doctor' }).click();
  await page.getByLabel('Your own words').fill('nurse');
  await page.keyboard.press('Enter');
  await expect(getSimplifiedRegion(page)).toContainText('ask your nurse');
  await typeAndClose(page, { Replace: 'GPs', With: 'vets', 'Words to keep': 'hubs' });
  await expect(getSimplifiedRegion(page)).not.toContainText('nurse');
  await getSimplifiedRegion(page).getByRole('button', { name: 'hubs' }).click();
  await expect(getCard(page)).toContainText('front desk');
  await page.keyboard.press('Escape');

  await typeAndClose(page, { Replace: 'desk' });
  await expect(page.getByText('“desk” is not in My words yet')).toBeVisible();
  await getButton(page, 'My words').click();
  await expect(page.getByLabel('Replace', { exact: true })).toHaveValue('desk');
  const { bytes } = await downloadFrom(getButton(page, 'Export my words'));
  await getButton(page, 'Remove GP → doctor').press('Enter');
  await expect(getButton(page, 'Remove GPs → vets')).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(page.getByLabel('Replace', { exact: true })).toBeFocused();
  await chooseFiles(getButton(page, 'Import a list'), { 'bad.csv': 'Word,Keep\nGP,perhaps' });
  await expect(getCard(page).getByRole('alert')).toContainText('bad.csv, line 2');
  await chooseFiles(getButton(page, 'Import a list'), { 'my-words.csv': bytes });
  await expect(getButton(page, 'Remove GP → doctor')).toBeVisible();
});

test('cards survive a drag and a double click, close on navigation, and the focus is never lost', async ({
  page,
}) => {
  await page.goto('./#/compare');
  await getLink(page, 'Simplify').click();
  await typeAndClose(page, { Replace: 'GP', With: 'doctor' });
  await pasteText(page, 'Please ask your GP today.');
  await expect(getSimplifiedRegion(page)).toContainText('your doctor');
  await getChanges(page).dblclick();
  const field = page.getByLabel('Your own words');
  await field.fill('nurse');
  await field.hover();
  await page.mouse.down();
  await page.mouse.move(5, 5);
  await page.mouse.up();
  await expect(field).toHaveValue('nurse');
  await field.press('Enter');

  await getButton(page, 'Go back to our pick').press('Enter');
  await expect(getCandidatesTable(page).getByRole('radio', { checked: true })).toBeFocused();
  await getChanges(page).click();
  await page.mouse.click(5, 5);
  await expect(getCard(page)).toBeHidden();

  await getChanges(page).click();
  await page.goBack();
  await expect(page.getByRole('heading', { name: 'Compare', exact: true })).toBeVisible();
  await page.goForward();
  await expect(getSimplifiedRegion(page)).toContainText('your doctor');
  await expect(getCard(page)).toBeHidden();

  await pasteText(page, 'We can help you with these things today.\n\n- zorvathic cats\n- zorvathic dogs');
  await expect(page.getByRole('group', { name: 'After' })).toContainText('4 words a sentence17% hard words');
});
