import { expect as baseExpect, test as base } from '@playwright/test';
import { Site } from './site.ts';

/** Uses a 45 s timeout, since loading the models is slow under high CPU load. */
export const expect = baseExpect.configure({ timeout: 45_000 });

/** Starts a separate `site` server for each test. `page.goto('./')` opens the app on it. */
export const test = base.extend<{ basePath: string; site: Site }>({
  basePath: ['/', { option: true }],
  site: async ({ basePath }, use) => {
    const site = new Site(basePath);
    await site.start();
    await use(site);
    await site.stop();
  },
  baseURL: ({ site }, use) => use(site.url),
});
