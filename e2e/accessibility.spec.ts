import type { Page } from '@playwright/test';
import { expectNoHorizontalOverflow, expectNoViolation } from './support/accessibility.ts';
import { PHONE } from './support/browser.ts';
import {
  getButton,
  getCandidatesTable,
  getCard,
  getChanges,
  chooseResearchMethod,
  getOriginalEditor,
  getSimplifiedRegion,
  pasteText,
  visitWithText,
  waitUntilIdle,
} from './support/flows.ts';
import { expect, test } from './support/test.ts';
import { SENTENCE, readTextFixture } from './support/texts.ts';

test.use({ serviceWorkers: 'block' });

const TEXT = `${SENTENCE} The zygote is ${'very '.repeat(25)}small.`;

/** Runs `check` with each card and dialog open in turn. */
async function inEachDialog(page: Page, check: (page: Page) => Promise<void>) {
  for (const opener of [
    getChanges(page).first(),
    getSimplifiedRegion(page).locator('.hard').first(),
    getButton(page, 'My words'),
    getButton(page, 'Settings'),
  ]) {
    await opener.click();
    await expect(getCard(page)).toBeVisible();
    await check(page);
    await page.keyboard.press('Escape');
    await expect(getCard(page)).toBeHidden();
  }
}

for (const colorScheme of ['light', 'dark'] as const) {
  test(`axe finds nothing in the ${colorScheme} theme`, async ({ page }) => {
    await page.emulateMedia({ colorScheme });
    await visitWithText(page, TEXT);
    await inEachDialog(page, expectNoViolation);
    await expectNoViolation(page);
    await chooseResearchMethod(page);
    await expectNoViolation(page);
  });
}

for (const [name, viewport] of Object.entries({
  'on a phone': PHONE,
  'at 200% zoom': { width: 640, height: 400 },
})) {
  test(`nothing scrolls sideways ${name}`, async ({ page }) => {
    await page.setViewportSize(viewport);
    await page.goto('./');
    await pasteText(page, `${TEXT}\n\n${readTextFixture('software-docs')}\n${'x'.repeat(200)}`);
    await expect(getSimplifiedRegion(page)).toContainText('zygote');
    await expectNoHorizontalOverflow(page);
    await getButton(page, 'Back').click();
    await waitUntilIdle(page);
    await expect(getCandidatesTable(page)).toBeHidden();
    await getButton(page, '10-best list').click();
    await getButton(page, 'More options').click();
    await expect(getCandidatesTable(page)).toBeVisible();
    await expectNoHorizontalOverflow(page);
    await inEachDialog(page, expectNoHorizontalOverflow);
    await chooseResearchMethod(page);
    await expectNoHorizontalOverflow(page);
    await expectNoViolation(page);
  });
}

test('a change can be reached, undone and chosen again by keyboard alone', async ({ page }) => {
  await visitWithText(page, `Hello all. ${SENTENCE} Thank you.`);
  const tabTo = (target: ReturnType<Page['locator']>) =>
    expect(async () => {
      await page.keyboard.press('Tab');
      await expect(target).toBeFocused({ timeout: 50 });
    }).toPass({ intervals: [0], timeout: 30_000 });

  await getOriginalEditor(page).press('ArrowLeft');
  await expect(page.getByText('Sentence 3 of 3')).toBeVisible();
  await tabTo(getSimplifiedRegion(page).getByRole('button', { name: 'before' }));
  await expect(page.getByText('Sentence 2 of 3')).toBeVisible();
  await page.keyboard.press('Enter');
  await tabTo(getButton(page, 'Undo change'));
  await page.keyboard.press('Enter');
  await expect(getSimplifiedRegion(page).getByRole('button', { name: 'prior to' })).toBeFocused();

  await tabTo(getButton(page, 'Go back to our pick'));
  await page.keyboard.press('Enter');
  await expect(getSimplifiedRegion(page)).toContainText('before the meeting');
});
