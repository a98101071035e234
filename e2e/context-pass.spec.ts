import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { DIST } from './support/build.ts';
import {
  getButton,
  getCard,
  getChanges,
  pasteText,
  getOfflineStatus,
  exportFile,
  waitUntilIdle,
  getSimplifiedRegion,
  visitUntilReady,
} from './support/flows.ts';
import { expect, test } from './support/test.ts';

/* These tests assert only on results from rules and on the user's choices, so they hold for any context model. */

const TEXT = 'Sign the form prior to noon. The embryo is small. We saw the embryo.';
const CONTEXT_MODEL = /models\/context/;
const CONTEXT_FILES = /models\/(?:context|runtime)/;

const getFailureNotice = (page) => page.getByText('changes fewer words');

async function visitWithoutContextModel(page, site, text) {
  site.injectFault(CONTEXT_MODEL, (response) => response.writeHead(503).end());
  await page.goto('./');
  await pasteText(page, text);
  await expect(getSimplifiedRegion(page)).toContainText(text.slice(0, 4));
  await expect(getFailureNotice(page)).toBeVisible();
  await waitUntilIdle(page);
}

/** The transfer size of `paths` in MB, from a host that compresses text. */
const measureTransfer = (paths) =>
  [...new Set(paths)].reduce((sum, path) => {
    const bytes = readFileSync(join(DIST, path === '/' ? 'index.html' : path));
    return sum + (path.endsWith('.bin') ? bytes : gzipSync(bytes)).length / 1e6;
  }, 0);

test('rules give the first result, a choice survives the context pass, and an export waits for it', async ({
  page,
  site,
}) => {
  const response = new Promise((resolve) =>
    site.injectFault(CONTEXT_MODEL, (held, file) => resolve(() => held.end(readFileSync(file)))),
  );
  await page.goto('./');
  await pasteText(page, TEXT);
  await expect(getSimplifiedRegion(page)).toContainText('before noon');
  await expect(page.getByText('More to come')).toBeVisible();
  await getChanges(page).first().click();
  await getCard(page).getByRole('textbox').fill('ahead of');
  await getButton(page, 'Use').click();

  let isSaved = false;
  const saved = exportFile(page, /^Text/).finally(() => (isSaved = true));
  await expect(page.getByText('Getting it ready')).toBeVisible();
  const sendModel = await response;
  expect(isSaved).toBe(false);
  sendModel();
  expect(String(await saved)).toContain('ahead of noon');
  await expect(page.getByText('More to come')).toBeHidden();
  await expect(getFailureNotice(page)).toBeHidden();
  await expect(getSimplifiedRegion(page)).not.toContainText('Could not be simplified');
});

test('downloads stay within their budgets, and the context pass runs offline', async ({ page, site }) => {
  await visitUntilReady(page);
  const { requests } = site;
  const sizes = [
    requests.slice(
      0,
      requests.findIndex((path) => CONTEXT_FILES.test(path)),
    ),
    requests.filter((path) => CONTEXT_FILES.test(path)),
    requests,
  ].map(measureTransfer);
  test.info().annotations.push({ type: 'transferred MB', description: sizes.join(', ') });
  for (const [index, budget] of [8, 25, 45].entries()) expect(sizes[index]).toBeLessThan(budget);
  expect(requests.filter((path) => CONTEXT_FILES.test(path))).toHaveLength(2);
  expect(readdirSync(DIST, { recursive: true }).filter((path) => path.endsWith('.wasm'))).toEqual([]);

  await site.stop();
  await page.reload();
  await pasteText(page, TEXT);
  await expect(getSimplifiedRegion(page)).toContainText('noon');
  await waitUntilIdle(page);
  await expect(getFailureNotice(page)).toBeHidden();
  await expect(getOfflineStatus(page)).toBeVisible();
});

test('without the context model, exports carry explanations from rules, and a retry loads it', async ({
  page,
  site,
}) => {
  await visitWithoutContextModel(page, site, TEXT);
  expect(String(await exportFile(page, /^Text/))).toBe(TEXT.replace('prior to', 'before'));
  async function selectPlacement(name) {
    await getButton(page, 'Save or print').click();
    await page.getByRole('radio', { name }).check();
    await page.keyboard.press('Escape');
  }
  await selectPlacement('In the text');
  expect(String(await exportFile(page, /^Text/))).toMatch(
    /The embryo \(.+\) is small\. We saw the embryo\.$/,
  );
  await selectPlacement('In a list at the end');
  expect(String(await exportFile(page, /^Text/))).toMatch(/We saw the embryo\.\n\nGlossary\n\nembryo: .+$/);
  const { sentences } = JSON.parse(String(await exportFile(page, /JSON$/)));
  expect(sentences[1]).toMatchObject({ glosses: [{ term: 'embryo' }], suggestions: expect.any(Array) });

  site.clearFaults();
  await getButton(page, 'Try again').click();
  await expect(getFailureNotice(page)).toBeHidden();
  await waitUntilIdle(page);
  await expect(getFailureNotice(page)).toBeHidden();
});

test('a card shows the explanation, and one press applies a suggestion', async ({ page, site }) => {
  await visitWithoutContextModel(page, site, 'The team will ratify the plan. The zygote is small.');
  await getChanges(page).click();
  await expect(getCard(page)).toContainText('“ratify” means');
  await getButton(page, 'approve').click();
  await expect(getSimplifiedRegion(page)).toContainText('The team will approve the plan.');
  await expect(page.getByRole('group', { name: 'After' })).toContainText('10% hard words');
  await getSimplifiedRegion(page).getByRole('button', { name: 'zygote' }).click();
  await expect(getCard(page)).toContainText('cell');
});
