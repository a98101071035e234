import { statSync } from 'node:fs';
import { join } from 'node:path';
import { getButton, expectEngineResponsive, getOfflineStatus, visitUntilReady } from './support/flows.ts';
import { DIST } from './support/build.ts';
import {
  listBuiltModels,
  getCacheNames,
  findCorruptDigests,
  DATABASE_NAME,
  dispatchVisibilityChange,
  getStoredKeys,
  getStoredModels,
  takeModelRequests,
} from './support/storage.ts';
import { expect, test } from './support/test.ts';

test('when IndexedDB never answers, the app runs from memory', async ({ page, context, site }) => {
  // A deletion that an open connection blocks leaves every later request waiting, in workers too.
  const blocker = await context.newPage();
  await blocker.goto(site.otherAppUrl);
  await blocker.evaluate(async (name) => {
    const opening = indexedDB.open(name);
    Object.assign(window, { opening });
    await new Promise((resolve) => (indexedDB.deleteDatabase(name).onblocked = resolve));
  }, DATABASE_NAME);

  await page.goto('./');
  await expectEngineResponsive(page);
  await expect(page.getByText('not letting Plainsay store')).toBeVisible();
  await blocker.close();
  await getButton(page, 'Retry saving').click();
  await expect(getOfflineStatus(page)).toBeVisible();
});

test('when IndexedDB is over quota, the app runs from memory', async ({ page, context, site }) => {
  const browser = await context.newCDPSession(page);
  await page.goto(site.otherAppUrl);
  await browser.send('Storage.overrideQuotaForOrigin', { origin: site.origin, quotaSize: 1000 });
  await page.goto('./');
  await expectEngineResponsive(page);
  await expect(page.getByText(/Not saved for offline use.*free space/)).toBeVisible();
  expect(await getStoredModels(page)).toEqual([]);

  // Room for the pages, but then not for every model.
  const quotaSize = listBuiltModels().reduce((sum, path) => sum + statSync(join(DIST, path)).size, 0);
  await browser.send('Storage.overrideQuotaForOrigin', { origin: site.origin, quotaSize });
  await getButton(page, 'Retry saving').click();
  await expect(page.getByText('not enough free space')).toBeVisible();

  await browser.send('Storage.overrideQuotaForOrigin', { origin: site.origin });
  await getButton(page, 'Retry saving').click();
  await expect(getOfflineStatus(page)).toBeVisible();
});

test('when IndexedDB is deleted under the page, "Ready offline" goes until the models are back', async ({
  page,
  site,
}) => {
  await visitUntilReady(page);
  await site.stop();
  await page.evaluate(
    (name) => new Promise((resolve) => (indexedDB.deleteDatabase(name).onsuccess = () => resolve(0))),
    DATABASE_NAME,
  );
  await expect(getButton(page, 'Retry saving')).toBeVisible();
  await expectEngineResponsive(page);

  await site.start();
  await getButton(page, 'Retry saving').click();
  await expect(getOfflineStatus(page)).toBeVisible();
  expect(await getStoredModels(page)).toEqual(listBuiltModels());
});

test('when the browser evicts everything, it is all fetched again', async ({ page, context, site }) => {
  await visitUntilReady(page);
  takeModelRequests(site);
  const browser = await context.newCDPSession(page);
  await browser.send('Storage.clearDataForOrigin', { origin: site.origin, storageTypes: 'all' });
  await expect.poll(() => site.requests.join()).toContain('models/');
  await expect(getOfflineStatus(page)).toBeVisible();
  await site.stop();
  await page.reload();
  await expectEngineResponsive(page);
});

test('pages that went missing from the cache are noticed when the reader comes back', async ({
  page,
  site,
}) => {
  await visitUntilReady(page);
  await site.stop();
  await page.evaluate((name) => caches.delete(name), (await getCacheNames(page))[0]);
  await dispatchVisibilityChange(page);
  await expect(getButton(page, 'Retry saving')).toBeVisible();
  await site.start();
  await dispatchVisibilityChange(page);
  await expect(getOfflineStatus(page)).toBeVisible();
});

test('a corrupt cached model is never used, and only that one is fetched again', async ({ page, site }) => {
  await visitUntilReady(page);
  await getStoredModels(page, { corruptPattern: 'language' });
  await getStoredModels(page, { corruptPattern: 'pbmt-r' });
  takeModelRequests(site);
  await visitUntilReady(page);
  await expectEngineResponsive(page);
  expect(takeModelRequests(site)).toEqual(listBuiltModels().filter((path) => /language|pbmt-r/.test(path)));
});

test('a corrupt expanded copy is never used, and is made again with no download', async ({ page, site }) => {
  await visitUntilReady(page);
  const keys = await getStoredKeys(page, { corruptPattern: 'expanded$' });
  expect(await findCorruptDigests(page)).toHaveLength(4);
  takeModelRequests(site);
  await visitUntilReady(page);
  await expectEngineResponsive(page);
  expect(await getStoredKeys(page)).toEqual(keys);
  expect(await findCorruptDigests(page)).toEqual([]);
  expect(takeModelRequests(site)).toEqual([]);
});
