import type { Page } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { build } from 'rolldown';
import AxeBuilder from '@axe-core/playwright';
import { EXTENSION_DIST } from './support/build.ts';
import {
  clickWord,
  getPanel,
  launchWithExtension,
  listMarkedTexts,
  PAGE_FIXTURE_DIRECTORY,
  setRulesOnly,
  simplifyPage,
  snapshotDom,
  type ExtensionBrowser,
} from './support/extension.ts';
import { getButton, getCard } from './support/flows.ts';
import { expect, test as base } from './support/test.ts';

let extension: ExtensionBrowser;
let reactBundle: string;

/** The tests share one browser, so that the models load once. */
const test = base.extend<{ openPage: (name: string) => Promise<Page> }>({
  openPage: async ({ site }, use) => {
    site.deploy(PAGE_FIXTURE_DIRECTORY);
    site.injectFault(/react-app\.js/, (response) =>
      response.writeHead(200, { 'content-type': 'text/javascript' }).end(reactBundle),
    );
    const page = await extension.context.newPage();
    const errors: Error[] = [];
    page.on('pageerror', (error) => errors.push(error));
    await use(async (name) => {
      await page.goto(`${site.url}${name}.html`);
      return page;
    });
    await page.close();
    expect(errors).toEqual([]);
  },
});

test.describe.configure({ mode: 'default' });
test.beforeAll(async () => {
  reactBundle = (await build({ input: 'e2e/fixtures/react-app.tsx', write: false, tsconfig: false }))
    .output[0].code;
  extension = await launchWithExtension();
  await setRulesOnly(extension, true);
});
test.afterAll(() => extension.context.close());

const readUntouched = (page: Page) =>
  page.locator('[data-untouched]').evaluateAll((elements) => elements.map(({ outerHTML }) => outerHTML));
const readTags = (page: Page) => page.evaluate(() => document.body.innerHTML.match(/<[^<>]*>/g));

for (const kind of ['news', 'government', 'documentation', 'forum', 'react']) {
  test(`a ${kind} page is simplified in place, restored exactly, and keeps its links`, async ({
    openPage,
  }) => {
    const page = await openPage(kind);
    const paragraph = page.locator('#expected');
    await expect(paragraph).toContainText('prior to');
    const [listDifferences, untouched, tags] = [
      await snapshotDom(page),
      await readUntouched(page),
      await readTags(page),
    ];

    await simplifyPage(extension, page);
    await expect(paragraph).toContainText(/ before (?:the|visit)/);
    await expect(getPanel(page).getByRole('status')).toHaveText(
      /^\d+ changes and \d+ explained words? in this page\. Tap a mark to see more\.$/,
    );
    expect(await listMarkedTexts(page, 'change')).toContain('before');
    expect(await readUntouched(page)).toEqual(untouched);
    expect(await readTags(page)).toEqual(tags);

    await extension.clickAction(page);
    await expect.poll(listDifferences).toEqual([]);

    await simplifyPage(extension, page);
    await paragraph.getByRole('link').click();
    await expect(page).toHaveTitle('Link target');
  });
}

test('a tap or the keyboard shows the original or the explanation', async ({ openPage }) => {
  const page = await openPage('news');
  const listDifferences = await snapshotDom(page);
  await simplifyPage(extension, page);
  await clickWord(page.locator('#expected'), 'before');
  await expect(getCard(page)).toContainText(/Was: prior to.*Boats must be moved prior to the inspection/);
  expect(
    (await new AxeBuilder({ page }).include('#plainsay-overlay').setLegacyMode().analyze()).violations,
  ).toEqual([]);
  await page.keyboard.press('Escape');
  await expect(getCard(page)).toBeHidden();
  await clickWord(page.locator('#term'), 'echocardiogram');
  await expect(getCard(page)).toContainText(/echocardiogram.*heart/);
  await getButton(page, 'Previous').press('Enter');
  await expect(getCard(page)).not.toContainText(/^echocardiogram/);
  await getButton(page, 'Next').press('Enter');
  expect(await listMarkedTexts(page, 'current')).toEqual(['echocardiogram']);
  await getButton(page, 'Restore page').click();
  expect(await listDifferences()).toEqual([]);
});

test('React keeps rendering, its new text is simplified, and restoring gives its current text', async ({
  openPage,
}) => {
  const page = await openPage('react');
  await getButton(page, 'Next visit').click({ clickCount: 2 });
  const expectedHtml = await page.locator('#root').innerHTML();
  await page.reload();
  await simplifyPage(extension, page);
  for (const visit of [2, 3]) {
    await getButton(page, 'Next visit').click();
    await expect(page.locator('#expected')).toContainText(`before visit ${visit}`);
    await expect(page.locator('#updated')).toHaveText(`Pay bill ${visit} before the visit.`);
    await expect(page.locator('#conditional')).toHaveText('Note: Call us before the visit.');
    await expect(page.locator('#remounted')).toHaveText(`Room ${visit} opens before noon.`);
  }
  await getButton(page, 'Restore page').click();
  expect(await page.locator('#root').innerHTML()).toBe(expectedHtml);
});

test('wrapped, emphasised, revealed and shadow text is simplified, and markup in text stays text', async ({
  openPage,
}) => {
  const page = await openPage('news');
  await simplifyPage(extension, page);
  await expect(page.locator('article')).toContainText('before the first delivery');
  await expect(page.locator('em')).toHaveText('before the storm');
  await page.locator('#update').evaluate((element) => element.removeAttribute('hidden'));
  await expect(page.locator('#update')).toContainText('before the weekend');

  await simplifyPage(extension, await openPage('documentation'));
  await expect(page.locator('#shadow')).toContainText('before the upgrade');
  await expect(page.locator('#slotted')).toContainText('before the restart');

  await simplifyPage(extension, await openPage('forum'));
  expect(await page.locator('#lines').textContent()).toMatch(/before the \w+\.\n\nSend them before/);
  await clickWord(page.locator('#markup'), 'before');
  await expect(getCard(page)).toContainText('<img src=x> and <b>bold</b> &amp; so on prior to');
  await expect(page.locator('img, b')).toHaveCount(0);
});

test('a selection limits the changes to its sentences, and never edits a draft', async ({ openPage }) => {
  const page = await openPage('forum');
  await page
    .locator('#lines')
    .evaluate(({ firstChild }) =>
      getSelection()?.setBaseAndExtent(firstChild as Node, 2, firstChild as Node, 9),
    );
  await simplifyPage(extension, page);
  await expect(page.locator('#lines')).toHaveText(/photos before .*Send them prior to/s);
  await expect(page.locator('#expected')).toContainText('prior to');
  await getButton(page, 'Restore page').click();
  await page.locator('#draft').selectText();
  await simplifyPage(extension, page);
  await expect(getPanel(page)).toContainText('no text that it can change in your selection');
  await expect(page.locator('#draft')).toContainText('prior to');
});

test('a page over the size limit is refused', async ({ openPage }) => {
  const page = await openPage('target');
  await page.evaluate(() => {
    document.body.style.contentVisibility = 'hidden';
    document.body.append('Pay prior to noon. '.repeat(110_000));
  });
  await simplifyPage(extension, page);
  await expect(getPanel(page)).toContainText('This page is too long');
});

test('settings are stored and applied', async ({ openPage }) => {
  const options = await extension.context.newPage();
  await options.goto(`chrome-extension://${extension.id}/options.html`);
  const termCounts = [];
  for (const target of ['A2', 'B2', 'B1']) {
    await options.getByLabel(target).check();
    await expect(options.getByRole('status')).toContainText('Saved');
    await options.reload();
    await expect(options.getByLabel(target)).toBeChecked();
    const page = await openPage('news');
    await page.bringToFront();
    await simplifyPage(extension, page);
    termCounts.push((await listMarkedTexts(page, 'term')).length);
  }
  expect(termCounts[0]).toBeGreaterThan(termCounts[1]);
});

test('it asks only for the active tab, makes no request, and says when a page is restricted', async ({
  openPage,
  site,
}) => {
  for (const browser of ['chrome', 'firefox']) {
    const manifest = JSON.parse(readFileSync(`${EXTENSION_DIST}/${browser}/manifest.json`, 'utf8'));
    expect(manifest).toMatchObject({ manifest_version: 3, permissions: ['activeTab', 'scripting'] });
    expect(Object.keys(manifest).join()).not.toMatch(/host_permissions|content_scripts|web_accessible/);
    expect(manifest.content_security_policy.extension_pages).toContain("default-src 'self'");
  }
  const page = await openPage('forum');
  await simplifyPage(extension, page);
  expect(site.requests.filter((path) => path !== '/favicon.ico')).toEqual(['/forum.html']);

  await page.goto('chrome://version');
  await extension.clickAction(page);
  const background = await extension.getBackground();
  const readBadge =
    'chrome.tabs.query({ active: true }).then(([{ id }]) => chrome.action.getBadgeText({ tabId: id }))';
  await expect.poll(() => background.evaluate(readBadge)).toBe('!');
});

test('the context model loads from the package', async ({ openPage }) => {
  await setRulesOnly(extension, false);
  const page = await openPage('react');
  await simplifyPage(extension, page);
  // A fallback to rules would add a sentence.
  await expect(getPanel(page).getByRole('status')).toHaveText(/^\d+ changes .* see more\.$/);
});
