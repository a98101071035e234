import { resolve } from 'node:path';
import { convertDocument } from '../src/documents/convert/convert.ts';
import { readDocument } from '../src/documents/registry.ts';
import { expect, test } from './support/test.ts';
import { createUniqueSentence } from './support/texts.ts';
import { FIREFOX_PATH, launchFirefox } from './support/webdriver/firefox.ts';
import type { BrowserSession } from './support/webdriver/session.ts';
import { IS_WEBKIT_INSTALLED, launchWebKit } from './support/webdriver/webkit.ts';

const ENGINES = [
  { name: 'Firefox', isInstalled: !!FIREFOX_PATH, launch: launchFirefox },
  { name: 'WebKit', isInstalled: IS_WEBKIT_INSTALLED, launch: launchWebKit },
];

const SIMPLIFIED_REGION = '[aria-label="Simplified text"]';

const pollText = (browser: BrowserSession, selector: string, timeout?: number) =>
  expect.poll(() => browser.evaluate((query) => document.querySelector(query)?.textContent ?? '', selector), {
    timeout,
  });

async function expectTypedTextSimplified(browser: BrowserSession): Promise<void> {
  const sentence = createUniqueSentence();
  await pollText(browser, SIMPLIFIED_REGION).not.toBe('');
  await browser.click('//*[@aria-label="Original text"]');
  await browser.evaluate((text) => {
    document.execCommand('selectAll');
    document.execCommand('insertText', false, text);
  }, sentence);
  await pollText(browser, SIMPLIFIED_REGION).toContain(sentence.replace('prior to', 'before'));
}

/** Returns the file that a menu item saves. WebKit's driver cannot answer a save dialog, so the link is intercepted. */
async function captureExport(browser: BrowserSession, menuItem: string): Promise<Uint8Array> {
  await browser.evaluate(() => {
    const page = document.defaultView as Window & typeof globalThis;
    delete document.body.dataset.download;
    page.URL.createObjectURL = (blob) => {
      const reader = new FileReader();
      reader.onload = () => (document.body.dataset.download = String(reader.result));
      reader.readAsDataURL(blob as Blob);
      return '';
    };
    page.HTMLAnchorElement.prototype.click = () => undefined;
  });
  await browser.click('//button[.="Save or print"]');
  await browser.click(`//button[contains(., "${menuItem}")]`);
  const readDataUrl = () => browser.evaluate(() => document.body.dataset.download ?? '');
  await expect.poll(readDataUrl).not.toBe('');
  return new Uint8Array(Buffer.from((await readDataUrl()).split('base64,')[1], 'base64'));
}

for (const { name, isInstalled, launch } of ENGINES) {
  test(`${name} simplifies, opens files, exports and reloads offline`, async ({ site }, testInfo) => {
    test.skip(!isInstalled && !process.env.PLAINSAY_REQUIRE_BROWSERS, `${name} is not installed`);
    test.slow();
    const browser = await launch(testInfo.outputPath());
    try {
      await test.step('simplify', async () => {
        await browser.navigate(site.url);
        await expectTypedTextSimplified(browser);
        await pollText(browser, '#app', 120_000).toContain('Ready offline');
        expect(await browser.evaluate(() => document.getElementById('old-browser')?.hidden)).toBe(true);
      });
      await test.step('reload offline', async () => {
        await site.stop();
        await browser.reload();
        await expectTypedTextSimplified(browser);
        await pollText(browser, '#app').not.toMatch(/More to come|could not load/);
      });
      for (const format of ['pdf', 'docx']) {
        await test.step(`open a ${format} file, and export it`, async () => {
          await expectTypedTextSimplified(browser);
          await browser.sendKeys(
            '//input[@type="file"]',
            resolve(`src/documents/${format}/fixtures/terms.${format}`),
          );
          await pollText(browser, SIMPLIFIED_REGION).toContain('before the first day of each month');
          const exported = await readDocument(await captureExport(browser, 'Changes applied'), 'docx');
          expect(convertDocument(exported, [], 'text')).toContain('before the first day of each month');
        });
      }
    } finally {
      await browser.close();
    }
  });
}
