import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { EXTENSION_DIST } from './support/build.ts';
import { PAGE_FIXTURE_DIRECTORY } from './support/extension.ts';
import { expect, test } from './support/test.ts';
import { FIREFOX_PATH, launchFirefox, type FirefoxSession } from './support/webdriver/firefox.ts';
import { ELEMENT_KEY } from './support/webdriver/session.ts';

/** Clicks the toolbar button in the browser's own window, which grants `activeTab`. */
async function clickAction({ client }: FirefoxSession): Promise<void> {
  await client.send('Marionette:SetContext', { value: 'chrome' });
  const query = { using: 'css selector', value: '#nav-bar .unified-extensions-item-action-button' };
  const { value } = await client.send<Record<string, string>>('WebDriver:FindElement', query);
  await client.send('WebDriver:ElementClick', { id: value[ELEMENT_KEY] });
  await client.send('Marionette:SetContext', { value: 'content' });
}

test('the Firefox package passes web-ext lint', () => {
  const args = [
    'lint',
    '--output=json',
    '--no-config-discovery',
    `--source-dir=${join(EXTENSION_DIST, 'firefox')}`,
  ];
  const env = { ...process.env, NO_UPDATE_NOTIFIER: '1' };
  const { stdout } = spawnSync(process.execPath, ['node_modules/web-ext/bin/web-ext.js', ...args], {
    encoding: 'utf8',
    env,
  });
  // ONNX Runtime has a dynamic import for its threaded build, which never runs here.
  const warning = { file: 'background.js', message: 'Unsafe call to import for argument 0' };
  expect(JSON.parse(stdout)).toMatchObject({ errors: [], warnings: [warning] });
});

test('the Firefox package simplifies, explains and restores a page', async ({ site }, testInfo) => {
  test.skip(!FIREFOX_PATH && !process.env.PLAINSAY_REQUIRE_BROWSERS, 'Firefox is not installed');
  test.slow();
  site.deploy(PAGE_FIXTURE_DIRECTORY);
  const firefox = await launchFirefox(testInfo.outputPath());
  const readHtml = () => firefox.evaluate(() => document.documentElement.outerHTML);
  const pollOverlay = (selector: string) =>
    expect.poll(() =>
      firefox.evaluate(
        (query) =>
          document.getElementById('plainsay-overlay')?.shadowRoot?.querySelector(query)?.textContent ?? '',
        selector,
      ),
    );
  try {
    await firefox.client.send('Addon:Install', {
      path: join(EXTENSION_DIST, 'plainsay-firefox.zip'),
      temporary: true,
    });
    for (const kind of ['government', 'documentation']) {
      await firefox.navigate(`${site.url}${kind}.html`);
      const originalHtml = await readHtml();
      await expect(() => clickAction(firefox)).toPass();
      await pollOverlay('[role=status]').toMatch(/^\d+ changes .* see more\.$/);
      expect(await readHtml()).toMatch(/ before the (?:start date|upgrade)/);

      const { x, y, background } = await firefox.evaluate(() => {
        const isBefore = (range: AbstractRange) =>
          range.startContainer.nodeValue?.startsWith('before', range.startOffset);
        const mark = [...(CSS.highlights.get('plainsay-change') ?? [])].find(isBefore) as AbstractRange;
        const range = new Range();
        range.setStart(mark.startContainer, mark.startOffset);
        range.setEnd(mark.endContainer, mark.endOffset);
        const { x, y } = range.getBoundingClientRect();
        const panel = document
          .getElementById('plainsay-overlay')
          ?.shadowRoot?.querySelector('.panel') as Element;
        return {
          x: Math.round(x + 5),
          y: Math.round(y + 5),
          background: getComputedStyle(panel).backgroundColor,
        };
      });
      // The overlay's style sheet applies despite the page's Content Security Policy.
      expect(background).toBe('rgb(255, 254, 251)');
      const actions = [
        { type: 'pointerMove', x, y },
        { type: 'pointerDown', button: 0 },
        { type: 'pointerUp', button: 0 },
      ];
      await firefox.client.send('WebDriver:PerformActions', {
        actions: [{ type: 'pointer', id: 'mouse', actions }],
      });
      await pollOverlay('.card:popover-open').toContain('Was: prior to');

      await clickAction(firefox);
      await expect.poll(readHtml).toBe(originalHtml);
    }
  } finally {
    await firefox.close();
  }
});
