import { getButton, getSimplifiedRegion, pasteText, visitWithText } from './support/flows.ts';
import { printPages } from './support/print.ts';
import { failContextModel, stallContextModel } from './support/rules-only.ts';
import { expect, test } from './support/test.ts';
import { createParagraphs, SENTENCE } from './support/texts.ts';

test.use({ serviceWorkers: 'block' });

test('the browser’s own Print holds all of a long text, in the panes and in the reading view', async ({
  page,
  site,
}) => {
  failContextModel(site);
  await visitWithText(page, createParagraphs(280));
  await expect(page.getByRole('progressbar')).toHaveCount(0);
  const sideBySide = (await printPages(page)).join('');
  expect(sideBySide.match(/signedpriorto/g)).toHaveLength(280);
  expect(sideBySide.match(/signedbefore/g)).toHaveLength(280);

  await getButton(page, 'Reading view').click();
  const textAlone = (await printPages(page)).join('');
  expect(textAlone.match(/signedbefore/g)).toHaveLength(280);
  expect(textAlone).not.toMatch(/priorto|beforePlainsayhadfinished/);
});

test('a printout says when it is unfinished', async ({ page, site }) => {
  stallContextModel(site);
  await page.goto('./');
  await pasteText(page, SENTENCE);
  await expect(getSimplifiedRegion(page)).toContainText('before the meeting');
  expect((await printPages(page))[0]).toContain('beforePlainsayhadfinished');
});

test('printed columns stay level over single line breaks and list items', async ({ page, site }) => {
  failContextModel(site);
  const createLines = (label) =>
    Array.from(
      { length: 5 },
      (_, index) => `${label} ${index} is due prior to noon, prior to lunch and prior to the long meeting.`,
    );
  const lines = [...createLines('Form'), '', ...createLines('- Item')];
  await visitWithText(page, lines.join('\n'));
  await page.evaluate(() => dispatchEvent(new Event('beforeprint')));
  await page.emulateMedia({ media: 'print' });
  for (const label of ['Form 4', 'Item 4']) {
    const row = page.locator('.print-sheet tr', { hasText: label });
    await expect(row.getByRole('cell')).toHaveText(Array(2).fill(new RegExp(`^\\W*${label}\\D*$`)));
  }
});
