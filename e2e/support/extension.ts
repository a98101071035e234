import { chromium, type BrowserContext, type Locator, type Page, type Worker } from '@playwright/test';
import { join } from 'node:path';
import { LAUNCH_OPTIONS, VIEWPORT } from './browser.ts';
import { EXTENSION_DIST } from './build.ts';
import { expect } from './test.ts';

export const PAGE_FIXTURE_DIRECTORY = 'e2e/fixtures/pages';

/** A Chromium with the built extension installed. */
export interface ExtensionBrowser {
  context: BrowserContext;
  id: string;
  /** Clicks the toolbar button, which grants `activeTab` as a user's click does. */
  clickAction(page: Page): Promise<void>;
  getBackground(): Promise<Worker>;
}

export async function launchWithExtension(): Promise<ExtensionBrowser> {
  const context = await chromium.launchPersistentContext('', {
    ...LAUNCH_OPTIONS,
    // Playwright's default headless shell has no extension support.
    channel: 'chromium',
    args: [...LAUNCH_OPTIONS.args, '--enable-unsafe-extension-debugging'],
    ignoreDefaultArgs: ['--disable-extensions'],
    viewport: VIEWPORT,
  });
  const browser = context.browser();
  if (!browser) throw new Error('The persistent context has no browser');
  const session = await browser.newBrowserCDPSession();
  const { id } = await session.send('Extensions.loadUnpacked', { path: join(EXTENSION_DIST, 'chrome') });
  const getBackground = async () => context.serviceWorkers()[0] ?? context.waitForEvent('serviceworker');
  const background = await getBackground();
  await expect
    .poll(() => background.evaluate('globalThis.chrome?.action?.onClicked.hasListeners()'))
    .toBe(true);
  return {
    context,
    id,
    getBackground,
    async clickAction(page) {
      const { targetInfos } = await session.send('Target.getTargets', { filter: [{ type: 'tab' }] });
      const { targetId = '' } = targetInfos.find(({ url }) => url === page.url()) ?? {};
      await session.send('Extensions.triggerAction', { id, targetId });
    },
  };
}

export async function setRulesOnly({ context, id }: ExtensionBrowser, isRulesOnly: boolean): Promise<void> {
  const page = await context.newPage();
  await page.goto(`chrome-extension://${id}/options.html`);
  await expect(page.getByLabel('B1')).toBeChecked();
  await page.getByLabel('Work faster').setChecked(isRulesOnly);
  await page.locator('form').dispatchEvent('change');
  await expect(page.getByRole('status')).toContainText('Saved');
  await page.close();
}

export const getPanel = (page: Page): Locator => page.getByRole('region', { name: 'Plainsay' });

export async function simplifyPage(extension: ExtensionBrowser, page: Page, timeout?: number): Promise<void> {
  // Under load, a click that follows a navigation at once sometimes has no effect.
  await expect(async () => {
    if (!(await getPanel(page).isVisible())) await extension.clickAction(page);
    await expect(getPanel(page)).toBeVisible({ timeout: 5000 });
  }).toPass({ timeout: 45_000 });
  await expect(getPanel(page).getByRole('progressbar')).toBeHidden({ timeout });
}

/** Returns the text of each range of a CSS custom highlight. */
export const listMarkedTexts = (page: Page, kind: 'change' | 'term' | 'current'): Promise<string[]> =>
  page.evaluate(
    (name) =>
      [...(CSS.highlights.get(name) ?? [])].map(({ startContainer, startOffset, endOffset }) =>
        (startContainer as Text).data.slice(startOffset, endOffset),
      ),
    `plainsay-${kind}`,
  );

/** Clicks the middle of `word` in the first text node of `element`. */
export async function clickWord(element: Locator, word: string): Promise<void> {
  const { x, y, width, height } = await element.evaluate(({ firstChild }, text) => {
    const range = new Range();
    const start = (firstChild as Text).data.indexOf(text);
    range.setStart(firstChild as Text, start);
    range.setEnd(firstChild as Text, start + text.length);
    return range.getClientRects()[0].toJSON();
  }, word);
  await element.page().mouse.click(x + width / 2, y + height / 2);
}

/** Records the page's markup, and the identity and text of each node. The result lists what differs now. */
export async function snapshotDom(page: Page): Promise<() => Promise<string[]>> {
  const snapshot = await page.evaluateHandle(() => {
    const listNodes = (node: Node): Node[] => [
      node,
      ...[...((node as Element).shadowRoot?.childNodes ?? []), ...node.childNodes].flatMap(listNodes),
    ];
    const nodes = listNodes(document);
    const values = nodes.map(({ nodeValue }) => nodeValue);
    const html = document.documentElement.outerHTML;
    return () => [
      ...(document.documentElement.outerHTML === html ? [] : ['markup']),
      ...(CSS.highlights.size === 0 ? [] : ['highlights']),
      ...listNodes(document)
        .filter((node, index) => node !== nodes[index] || node.nodeValue !== values[index])
        .map(({ nodeName, nodeValue }) => `${nodeName} ${nodeValue}`),
    ];
  });
  return () => snapshot.evaluate((listDifferences) => listDifferences());
}
