import { chromium, type Page } from '@playwright/test';
import { LAUNCH_OPTIONS, VIEWPORT } from '../../e2e/support/browser.ts';
import { waitUntilIdle, visitUntilReady } from '../../e2e/support/flows.ts';
import { Site } from '../../e2e/support/site.ts';

/** Runs `work` on the built app, once it has loaded and stored everything. */
export async function withPage(work: (page: Page) => Promise<void>, deviceScaleFactor = 1): Promise<void> {
  const site = new Site();
  await site.start();
  const browser = await chromium.launch(LAUNCH_OPTIONS);
  try {
    const page = await browser.newPage({ baseURL: site.url, viewport: VIEWPORT, deviceScaleFactor });
    await visitUntilReady(page);
    await waitUntilIdle(page);
    await work(page);
  } finally {
    await browser.close();
    await site.stop();
  }
}
