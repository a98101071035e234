import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import {
  getButton,
  expectResearchMethodAvailable,
  expectSimplified,
  expectEngineResponsive,
  pasteText,
  getOfflineStatus,
  visitUntilReady,
} from './support/flows.ts';
import { buildApp } from './support/build.ts';
import {
  listBuiltModels,
  getCacheNames,
  dispatchVisibilityChange,
  getStoredModels,
  takeModelRequests,
} from './support/storage.ts';
import { expect, test } from './support/test.ts';
import { createUniqueSentence } from './support/texts.ts';

/** The time stamp in a gzip header: a new one makes a new file of the same model. */
const GZIP_TIME = 4;
const CHANGED = ['lexicon', 'pbmt-r'];
let directory, next;

// In one worker, so that the second version is built once.
test.describe.configure({ mode: 'default' });

test.beforeAll(() => {
  directory = mkdtempSync(join(tmpdir(), 'plainsay-update-'));
  next = join(directory, 'dist');
  cpSync('public', join(directory, 'public'), { recursive: true });
  for (const name of CHANGED) {
    const path = join(directory, 'public', 'models', `${name}.bin`);
    const bytes = readFileSync(path);
    bytes[GZIP_TIME] ^= 1;
    writeFileSync(path, bytes);
  }
  buildApp(next, join(directory, 'public'));
});

test.afterAll(() => rmSync(directory, { recursive: true }));

const getVersion = (page) => page.locator('meta[name="plainsay-version"]').getAttribute('content');

async function acceptUpdate(page) {
  await Promise.all([page.waitForEvent('load'), getButton(page, 'Update now').click()]);
}

test('an open version keeps working and offers the update; then only its own old files go', async ({
  page,
  context,
  site,
}) => {
  test.slow();
  const oldTab = await context.newPage();
  await Promise.all([page, oldTab].map(visitUntilReady));
  const oldVersion = await getVersion(page);
  const otherApps = ['another app', 'plainsay /elsewhere/ shell 1'];
  await page.evaluate((names) => Promise.all(names.map((name) => caches.open(name))), otherApps);

  takeModelRequests(site);
  site.deploy(next);
  await dispatchVisibilityChange(page);
  await expect(getButton(page, 'Update now')).toBeVisible();
  expect(takeModelRequests(site)).toEqual(
    listBuiltModels(next).filter((path) => !listBuiltModels().includes(path)),
  );
  const sentence = createUniqueSentence();
  await pasteText(page, sentence);
  await expectSimplified(page, sentence);
  expect(await getVersion(page)).toBe(oldVersion);

  await acceptUpdate(page);
  await expect(getOfflineStatus(page)).toBeVisible();
  expect(await getVersion(page)).not.toBe(oldVersion);
  await expectSimplified(page, sentence);

  await test.step('a tab that has not updated can still load its own code and models', async () => {
    await expect(getButton(oldTab, 'Update now')).toBeVisible();
    await expectResearchMethodAvailable(oldTab);
    await oldTab.close();
  });

  await visitUntilReady(page);
  expect(await getStoredModels(page)).toEqual(listBuiltModels(next));
  expect(await getCacheNames(page)).toEqual([...otherApps, `plainsay / shell ${await getVersion(page)}`]);
});

test('a cached version offers the update, which works even if it takes over offline', async ({
  page,
  site,
}) => {
  await visitUntilReady(page);
  const oldVersion = await getVersion(page);
  site.deploy(next);
  await page.reload();
  await expect(getButton(page, 'Update now')).toBeVisible();
  expect(await getVersion(page)).toBe(oldVersion);
  await expectEngineResponsive(page);

  await site.stop();
  await acceptUpdate(page);
  await expect(getOfflineStatus(page)).toBeVisible();
  expect(await getVersion(page)).not.toBe(oldVersion);
  await expectEngineResponsive(page);
});

test('an old version whose model is gone from both device and site still offers the update', async ({
  page,
  site,
}) => {
  await visitUntilReady(page);
  await getStoredModels(page, { corruptPattern: 'lexicon' });
  site.deploy(next);
  await page.reload();
  await expect(page.getByRole('alert')).toContainText('new version');
  await acceptUpdate(page);
  await expectEngineResponsive(page);
});
