import {
  getButton,
  confirmClearEverything,
  getCandidatesTable,
  expectResearchMethodAvailable,
  expectEngineResponsive,
  openFile,
  getOriginalEditor,
  pasteText,
  getOfflineStatus,
  exportFile,
  getSimplifiedRegion,
  visitUntilReady,
} from './support/flows.ts';
import { listBuiltModels, getCacheNames, getStoredModels, takeModelRequests } from './support/storage.ts';
import { expect, test } from './support/test.ts';
import { readFileFixture, readTextFixture } from './support/texts.ts';

const LETTER = readTextFixture('tenancy-terms');

test('a document is simplified, a second visit asks for no model, and it all works offline', async ({
  page,
  site,
}) => {
  await page.goto('./');
  await pasteText(page, LETTER);
  await getOriginalEditor(page).getByText('per calendar month').first().click();
  await expect(getCandidatesTable(page)).toContainText('£925.00');
  await expect(getSimplifiedRegion(page)).toContainText('£925.00');
  const online = String(await exportFile(page, /^Text/));
  expect(online).not.toBe(LETTER);
  await expect(getOfflineStatus(page)).toBeVisible();
  expect([...new Set(takeModelRequests(site))]).toEqual(listBuiltModels());

  await visitUntilReady(page);
  await expectEngineResponsive(page);
  expect(takeModelRequests(site)).toEqual([]);

  await site.stop();
  await page.reload();
  await expect(getOfflineStatus(page)).toBeVisible();
  await expectEngineResponsive(page);
  await pasteText(page, LETTER);
  expect(String(await exportFile(page, /^Text/))).toBe(online);

  await test.step('with the parts that were never used online', async () => {
    await openFile(page, 'terms.pdf', readFileFixture('terms.pdf'));
    await expect(getOriginalEditor(page)).toContainText('Terms for the café flat');
    expect(String(await exportFile(page, /^Word/))).toContain('word/document.xml');
    await expectResearchMethodAvailable(page);
  });
});

test.describe('under a sub-path', () => {
  test.use({ basePath: '/tools/plain%20say/' });

  test('the app stays inside it, can be installed, and works offline', async ({ page, site, basePath }) => {
    await visitUntilReady(page);
    expect(site.requests.filter((url) => !url.startsWith(basePath))).toEqual([]);
    const browser = await page.context().newCDPSession(page);
    expect(await browser.send('Page.getAppManifest')).toMatchObject({
      errors: [],
      manifest: { startUrl: site.url, scope: site.url },
    });
    const { installabilityErrors } = await browser.send('Page.getInstallabilityErrors');
    expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);

    await site.stop();
    await page.goto('./index.html?from=a-link');
    await expectEngineResponsive(page);
  });
});

test('a tab that was reloaded past the service worker still works offline', async ({
  page,
  context,
  site,
}) => {
  await visitUntilReady(page);
  const browser = await context.newCDPSession(page);
  await Promise.all([page.waitForEvent('load'), browser.send('Page.reload', { ignoreCache: true })]);
  await expect(getOfflineStatus(page)).toBeVisible();
  await site.stop();
  await openFile(page, 'page.html', '<p>Read offline.');
  await expect(getOriginalEditor(page)).toHaveText('Read offline.');
});

test('two tabs can load for the first time at once', async ({ page, context, site }) => {
  const tabs = [page, await context.newPage()];
  await Promise.all(tabs.map(visitUntilReady));
  expect(await getStoredModels(page)).toEqual(listBuiltModels());
  await site.stop();
  for (const tab of tabs) {
    await tab.reload();
    await expectEngineResponsive(tab);
  }
});

for (const [what, pattern] of [
  ['a page', /assets\/pdfjs/],
  ['a model', /models\/pbmt-r/],
] as const) {
  test(`"Ready offline" waits for ${what} that is not needed yet`, async ({ page, site }) => {
    site.injectFault(pattern, (response) =>
      response.writeHead(200, { 'content-type': 'text/html' }).end('Sign in'),
    );
    await page.goto('./');
    await expect(getButton(page, 'Retry saving')).toBeVisible();
    await expect(getOfflineStatus(page)).toBeHidden();
    await expectEngineResponsive(page);
    site.clearFaults();
    await getButton(page, 'Retry saving').click();
    await expect(getOfflineStatus(page)).toBeVisible();
  });
}

test('what is stored is shown, and one button clears it for every tab', async ({ page, context }) => {
  const other = await context.newPage();
  await Promise.all([page, other].map(visitUntilReady));
  await page.evaluate(() => caches.open('another app'));
  await pasteText(page, 'My private letter.');
  await expect.poll(() => page.evaluate(() => sessionStorage.length)).toBe(1);
  await getButton(page, 'Settings').click();
  const now = page.getByRole('table', { name: 'Stored on this device' }).locator('tbody td:last-child');
  await expect(now).toHaveText(['Stored', 'Nothing', 'Nothing', 'Nothing', /\d MB/, /\d MB/]);

  await confirmClearEverything(page);
  await expect(now).toHaveText(Array(6).fill('Nothing'));
  await expect(getOfflineStatus(other)).toBeHidden();
  expect(await getStoredModels(page)).toEqual([]);
  expect(await getCacheNames(page)).toEqual(['another app']);
  expect(await page.evaluate(() => navigator.serviceWorker.getRegistrations())).toEqual([]);

  await getButton(other, 'Save for offline use').click();
  await expect(getOfflineStatus(other)).toBeVisible();
  expect(await getStoredModels(page)).toEqual(listBuiltModels());
});
