import { chromium, type Browser, type BrowserContextOptions, type Page } from '@playwright/test';
import { LAUNCH_OPTIONS, VIEWPORT } from '../../e2e/support/browser.ts';
import { Site } from '../../e2e/support/site.ts';
import { installProbe, NAME_HELPER } from './probe.ts';
import type { Setup } from './setup.ts';

export const TIMEOUT_MS = 600_000;

export interface Tab {
  page: Page;
  site: Site;
  browser: Browser;
}

/** Runs `work` in a new Chromium, with the built app served but not yet opened. */
export async function withTab<Result>(
  { dist }: Setup,
  work: (tab: Tab) => Promise<Result>,
  options: BrowserContextOptions = {},
): Promise<Result> {
  const site = new Site();
  site.deploy(dist());
  await site.start();
  const browser = await chromium.launch(LAUNCH_OPTIONS);
  try {
    const page = await browser.newPage({ baseURL: site.url, viewport: VIEWPORT, ...options });
    page.setDefaultTimeout(TIMEOUT_MS);
    await page.addInitScript(NAME_HELPER);
    await page.addInitScript(installProbe);
    return await work({ page, site, browser });
  } finally {
    await browser.close();
    await site.stop();
  }
}

/**
 * Returns the renderer process of the tab and its workers: the one with the most CPU time. Others are spare
 * renderers.
 */
export async function findRendererProcess(browser: Browser): Promise<{ id: number; cpuTime: number }> {
  const session = await browser.newBrowserCDPSession();
  const { processInfo } = await session.send('SystemInfo.getProcessInfo');
  await session.detach();
  return processInfo.filter(({ type }) => type === 'renderer').sort((a, b) => b.cpuTime - a.cpuTime)[0];
}
