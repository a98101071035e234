import {
  getButton,
  getOriginalEditor,
  pasteText,
  getSimplifiedRegion,
  visitWithText,
} from './support/flows.ts';
import { expect, test } from './support/test.ts';
import { createParagraphs } from './support/texts.ts';

test.use({ serviceWorkers: 'block' });

test('a long text is rendered in part, can be stopped, and scrolls level in both panes', async ({ page }) => {
  // `visitWithText` would wait for the context pass over every sentence.
  await page.goto('./');
  await pasteText(page, createParagraphs(40_000));
  await expect(getSimplifiedRegion(page)).toContainText('Form 1 must be signed before the meeting.');
  await getButton(page, 'Stop').click();
  await expect(getButton(page, 'Continue')).toBeVisible();
  expect(await getSimplifiedRegion(page).locator('.sentence').count()).toBeLessThan(100);

  await getOriginalEditor(page).press('ControlOrMeta+End');
  const last = /Form 40000 /;
  await expect(getSimplifiedRegion(page).getByText(last)).toContainText('before the meeting');
  await expect(getSimplifiedRegion(page).getByText(last)).toBeInViewport();

  await getSimplifiedRegion(page).hover();
  await page.mouse.wheel(0, -600_000);
  await expect(getOriginalEditor(page).getByText(last)).not.toBeInViewport();
  await expect(async () => {
    const sentence = getSimplifiedRegion(page).locator('.sentence').nth(6);
    const name = /Form \d+ /.exec(await sentence.innerText())?.[0] ?? '';
    const [left, right] = await Promise.all(
      [getOriginalEditor(page).getByText(name), sentence].map((twin) => twin.boundingBox({ timeout: 1000 })),
    );
    expect(Math.abs(Number(left?.y) - Number(right?.y))).toBeLessThan(8);
  }).toPass({ timeout: 30_000 });
});

test('a text past the limit is refused, and the old one stays', async ({ page }) => {
  await visitWithText(page, 'Keep me.');
  await pasteText(page, 'a '.repeat(1_000_001));
  await expect(page.getByRole('alert')).toContainText('2 million characters');
  await expect(getOriginalEditor(page)).toHaveText('Keep me.');
});

test('a sentence of 2,000 words is simplified to its end', async ({ page }) => {
  await visitWithText(page, `${'we met prior to lunch, '.repeat(400)}and we left prior to tea.`);
  await expect(getSimplifiedRegion(page)).toContainText('left before tea.');
});
