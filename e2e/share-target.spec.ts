import type { Page } from '@playwright/test';
import { clearEverything, getButton, getSimplifiedRegion, visitUntilReady } from './support/flows.ts';
import { printPages } from './support/print.ts';
import type { Site } from './support/site.ts';
import { expect, test } from './support/test.ts';
import { readFileFixture } from './support/texts.ts';
import { downloadFrom } from './support/transfer.ts';

test.use({ basePath: '/tools/plainsay/' });

/** Submits a form as the manifest's `share_target` describes, which is what the share sheet does. */
async function shareWithApp(
  page: Page,
  site: Site,
  shareTarget,
  { text = '', fileName = '' },
): Promise<void> {
  const { action, method, enctype, params } = shareTarget;
  await page.goto('about:blank');
  await page.setContent(
    `<form action="${new URL(action, site.url)}" method="${method}" enctype="${enctype}">
      <textarea name="${params.text}"></textarea><input type="file" name="${params.files[0].name}"><button></button>
    </form>`,
  );
  await page.locator('textarea').fill(text);
  if (fileName)
    await page
      .locator('input')
      .setInputFiles({ name: fileName, mimeType: '', buffer: readFileFixture(fileName) });
  await page.locator('button').click();
}

test('shared text and files open offline, and never reach the server', async ({ page, site }) => {
  const { share_target: shareTarget } = await (await page.request.get('./manifest.webmanifest')).json();
  await visitUntilReady(page);

  await site.stop();
  await shareWithApp(page, site, shareTarget, { fileName: 'formatted.docx' });
  await expect(getSimplifiedRegion(page).getByRole('heading', { name: 'Procedure' })).toBeVisible();
  await shareWithApp(page, site, shareTarget, { text: 'https://example.org/news' });
  await expect(page.getByRole('alert')).toContainText('does not open links');
  await shareWithApp(page, site, shareTarget, { text: 'Paint the café prior to Monday.' });
  await expect(getSimplifiedRegion(page)).toContainText('Paint the café');
  await expect(page).toHaveURL(`${site.url}#/read`);

  await getButton(page, 'Save or print').click();
  await getButton(page, 'Make a handout').click();
  expect((await downloadFrom(getButton(page, 'Save as Word'))).name).toBe('handout.docx');
  expect((await printPages(page))[0]).toContain('Paintthecafé');

  // An installed app keeps its service worker when everything is cleared.
  await site.start();
  await page.evaluate(() => dispatchEvent(new Event('appinstalled')));
  await page.goto('./#/');
  await clearEverything(page);
  await shareWithApp(page, site, shareTarget, { text: 'The secret is here.' });
  await expect(getSimplifiedRegion(page)).toContainText('The secret');
  expect(site.requests.filter((url) => /share\b|secret/.test(url))).toEqual([]);
});
