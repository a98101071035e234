import type { Page } from '@playwright/test';
import { Document, Packer, Paragraph } from 'docx';
import { getButton, openFile, pasteText, getOfflineStatus, exportFile } from '../../e2e/support/flows.ts';
import { DOWNLOADS } from '../../src/app/components/files/exports.ts';
import { DEFAULT_SYSTEM, type SystemName } from '../../src/systems/registry.ts';
import { withTab, type Tab } from './browser.ts';
import { createSystemFeatures, timeFeatures, type Feature } from './features.ts';
import { measureWallSeconds } from './measure.ts';
import type { Setup } from './setup.ts';

export async function openApp(page: Page): Promise<void> {
  await page.goto('./');
  await getOfflineStatus(page).waitFor();
}

/** Clears the page, which discards its cached results. */
async function clearPage(page: Page, system: SystemName): Promise<void> {
  await page.getByRole('combobox', { name: 'Method' }).selectOption(system);
  await getButton(page, 'Clear').click();
  await page.getByRole('group', { name: 'After' }).waitFor({ state: 'detached' });
  await page.getByRole('progressbar', { name: 'Loading' }).waitFor({ state: 'detached' });
}

/** Returns the seconds from pasting `text` until every sentence has a result. */
export async function timePaste(page: Page, text: string, system = DEFAULT_SYSTEM): Promise<number> {
  await clearPage(page, system);
  await pasteText(page, text);
  return page.evaluate(() => probe.finished);
}

const splitParagraphs = (text: string) => text.split('\n\n');

const toHtml = (text: string) =>
  splitParagraphs(text.replaceAll('&', '&amp;').replaceAll('<', '&lt;'))
    .map((paragraph) => `<p>${paragraph}</p>`)
    .join('\n');

function toDocx(text: string): Promise<Buffer> {
  const children = splitParagraphs(text).map((paragraph) => new Paragraph(paragraph));
  return Packer.toBuffer(new Document({ sections: [{ children }] }));
}

function listOpenFeatures({ page, browser }: Tab): Feature[] {
  const toPdf = async (text: string) => {
    const printer = await browser.newPage();
    await printer.setContent(toHtml(text));
    return printer.pdf().finally(() => printer.close());
  };
  return Object.entries({ txt: String, html: toHtml, docx: toDocx, pdf: toPdf }).map(
    ([extension, write]) => ({
      label: `Open and simplify a .${extension} file`,
      isSlow: true,
      async time(text) {
        // A format parser may add line breaks, which must not push the text over the size limit.
        const content = await write(text.slice(0, 1_980_000));
        await clearPage(page, DEFAULT_SYSTEM);
        await openFile(page, `document.${extension}`, content);
        return page.evaluate(() => probe.finished);
      },
    }),
  );
}

const DOWNLOAD_INTERVAL_MS = 1100;

/** Features that download the current document. Their times include operating the menu. */
const listSaveFeatures = (page: Page): Feature[] =>
  DOWNLOADS.map(({ label }) => ({
    label: `Save: ${label}`,
    isSlow: true,
    async time() {
      // Chromium drops downloads that come more than ten to the second.
      await page.waitForTimeout(DOWNLOAD_INTERVAL_MS);
      return measureWallSeconds(() => exportFile(page, new RegExp(`^${label.replace(/[().]/g, '\\$&')}`)));
    },
  }));

export const timePage = (setup: Setup): Promise<void> =>
  withTab(setup, async (tab) => {
    const { page } = tab;
    await openApp(page);
    const [byDefault, ...others] = createSystemFeatures((text, system) => timePaste(page, text, system));
    await timeFeatures(
      'The page',
      [byDefault, ...listSaveFeatures(page), ...others, ...listOpenFeatures(tab)],
      setup,
    );
  });
