import { chromium, type Browser, type Page } from '@playwright/test';
import { spawn } from 'node:child_process';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { cpSync, existsSync, mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { LAUNCH_OPTIONS, VIEWPORT } from '../../e2e/support/browser.ts';
import { Site } from '../../e2e/support/site.ts';
import { WORKER_SCRIPT } from '../../src/app/offline/shell.ts';
import { TIMEOUT_MS } from './browser.ts';
import { installProbe, NAME_HELPER } from './probe.ts';
import type { Setup } from './setup.ts';

const FLAGS = [
  '--headless',
  '--no-sandbox',
  '--no-first-run',
  '--disable-background-networking',
  '--disable-component-update',
  '--remote-debugging-port=0',
];

/** Copies `dist` to `copy` with the probe inlined, since no debugger will be attached to inject it. */
function copyWithProbe(dist: string, copy: string): string {
  cpSync(dist, copy, { recursive: true });
  const entry = join(
    copy,
    /<script[^>]* src="([^"]+)"/.exec(readFileSync(join(copy, 'index.html'), 'utf8'))?.[1] ?? '',
  );
  const computeIntegrity = () => createHash('sha256').update(readFileSync(entry)).digest('base64');
  const before = computeIntegrity();
  writeFileSync(entry, `${NAME_HELPER};(${installProbe.toString()})();${readFileSync(entry, 'utf8')}`);
  const worker = join(copy, WORKER_SCRIPT);
  writeFileSync(worker, readFileSync(worker, 'utf8').replace(before, computeIntegrity()));
  return copy;
}

/**
 * Chromium with an on-disk profile and no debugger, as in normal use. An attached Playwright pauses each new worker
 * at startup and retains a copy of every download, so it attaches only after a page has loaded.
 */
export class DetachedBrowser {
  constructor(
    private readonly debugUrl: string,
    private readonly appUrl: string,
  ) {}

  /** Opens the app in a new tab, and returns a function that closes the tab. */
  async openTab(): Promise<() => Promise<unknown>> {
    const response = await fetch(`${this.debugUrl}/json/new?${this.appUrl}`, { method: 'PUT' });
    const { id } = (await response.json()) as { id: string };
    return () => fetch(`${this.debugUrl}/json/close/${id}`);
  }

  /** Attaches to the app's tab for as long as `work` takes. */
  async attach<Result>(work: (page: Page, browser: Browser) => Promise<Result>): Promise<Result> {
    const browser = await chromium.connectOverCDP(this.debugUrl);
    try {
      const page = browser
        .contexts()[0]
        .pages()
        .find((tab) => tab.url().startsWith(this.appUrl));
      if (!page) throw new Error('The app is not open.');
      page.setDefaultTimeout(TIMEOUT_MS);
      return await work(page, browser);
    } finally {
      await browser.close();
    }
  }
}

export async function withDetachedBrowser<Result>(
  { dist, tempDirectory }: Setup,
  work: (browser: DetachedBrowser) => Promise<Result>,
): Promise<Result> {
  const directory = mkdtempSync(join(tempDirectory, 'unwatched-'));
  const site = new Site();
  site.deploy(copyWithProbe(dist(), join(directory, 'site')));
  await site.start();
  const { executablePath = chromium.executablePath(), args } = LAUNCH_OPTIONS;
  const window = `--window-size=${VIEWPORT.width},${VIEWPORT.height}`;
  const child = spawn(
    executablePath,
    [...args, ...FLAGS, window, `--user-data-dir=${directory}`, 'about:blank'],
    { stdio: 'ignore' },
  );
  try {
    const portFile = join(directory, 'DevToolsActivePort');
    while (!existsSync(portFile) && child.exitCode === null) await sleep(100);
    const port = parseInt(readFileSync(portFile, 'utf8'));
    return await work(new DetachedBrowser(`http://127.0.0.1:${port}`, site.url));
  } finally {
    if (child.kill()) await once(child, 'exit');
    await site.stop();
  }
}
