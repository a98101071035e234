import type { Page } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { getOriginalEditor, getOfflineStatus } from '../../e2e/support/flows.ts';
import { findRendererProcess } from './browser.ts';
import { runInterleaved, computePercentile } from './measure.ts';
import { timePaste } from './page.ts';
import { formatDuration, formatMegabytes, printTable } from './report.ts';
import type { Setup } from './setup.ts';
import { runThrottled } from './throttle.ts';
import { buildDocument, LONG_DOCUMENT } from './texts.ts';
import { withDetachedBrowser, type DetachedBrowser } from './detached-browser.ts';

const SLOWDOWN = 4;
/** Generous fixed delays, since no debugger is attached to report when loading ends. */
const [FIRST_VISIT_MS, LOADING_MS, NAVIGATION_DELAY_MS] = [5000, 1800, 600];
/** Every system leaves digits unchanged, so the probe can detect each one in the output. */
const KEYS = '7391582640'.repeat(10);
const KEY_INTERVAL_MS = 80;
/** The idle time after which Chromium has released unused memory. */
const IDLE_SECONDS = 15;

/** Types into the first sentence, and returns the 95th percentile of the latency from key press to result. */
async function timeEdits(page: Page): Promise<number> {
  await getOriginalEditor(page).press('ControlOrMeta+Home');
  await page.keyboard.press('Space');
  await page.keyboard.press('ArrowLeft');
  await page.evaluate(() => (probe.edits = []));
  for (const [count, key] of [...KEYS].entries()) {
    await page.keyboard.press(key, { delay: KEY_INTERVAL_MS });
    while ((await page.evaluate(() => probe.edits.length)) <= count)
      await page.waitForTimeout(KEY_INTERVAL_MS);
  }
  return computePercentile(await page.evaluate(() => probe.edits), 0.95);
}

/** Returns the memory footprint of a Linux process in bytes, as Chrome's task manager defines it. */
const getMemoryFootprint = (id: number) =>
  1024 * Number(/RssAnon:\s*(\d+)/.exec(readFileSync(`/proc/${id}/status`, 'utf8'))?.[1]);

/**
 * Takes the measurements that require interaction. `page` must have finished its first load and be otherwise
 * unused.
 */
async function measureInteraction(
  page: Page,
  id: number,
  measuresIdle: boolean,
): Promise<Record<string, string>> {
  const longRun = await timePaste(page, buildDocument(LONG_DOCUMENT));
  const activeFootprint = getMemoryFootprint(id);
  const firstResults = await page.evaluate(() => probe.started);
  const longTasks = await page.evaluate(() => probe.longTasks);
  const idleFootprint = measuresIdle && (await sleep(1000 * IDLE_SECONDS).then(() => getMemoryFootprint(id)));
  const longEdits = await timeEdits(page);
  await timePaste(page, buildDocument({ words: 200 }));
  return {
    'Edit in 200 words, 95th percentile': formatDuration(await timeEdits(page)),
    'Edit in 50,000 words, 95th percentile': formatDuration(longEdits),
    '50,000 words, to the first results': formatDuration(firstResults),
    '50,000 words, to the last result': formatDuration(longRun),
    'Main-thread tasks over 50 ms meanwhile':
      longTasks.length > 0 ? `${longTasks.length}, up to ${formatDuration(Math.max(...longTasks))}` : 'none',
    'Memory of the tab at that moment': formatMegabytes(activeFootprint),
    [`The same, ${IDLE_SECONDS} s later`]: idleFootprint ? formatMegabytes(idleFootprint) : '',
  };
}

async function measureAtSlowdown(
  chromium: DetachedBrowser,
  slowdown: number,
  rounds: number,
): Promise<Record<string, string>> {
  let closeTab = await chromium.openTab();
  await sleep(FIRST_VISIT_MS);
  const getRendererId = async () => (await chromium.attach((_, browser) => findRendererProcess(browser))).id;
  const id = await getRendererId();
  const getFirstResultTime = async () => {
    await sleep(LOADING_MS * slowdown);
    return chromium.attach((page) => page.evaluate(() => probe.firstLiveResult));
  };
  const reload = async () => {
    await chromium.attach((page) =>
      page.evaluate((ms) => void setTimeout(() => location.reload(), ms), NAVIGATION_DELAY_MS),
    );
    return getFirstResultTime();
  };
  const reopen = async () => {
    await closeTab();
    await sleep(NAVIGATION_DELAY_MS);
    closeTab = await chromium.openTab();
    return getFirstResultTime();
  };
  const [interactionResults, [byReload]] = await runThrottled(
    id,
    slowdown,
    async () =>
      [
        await chromium.attach(async (page) => {
          await getOfflineStatus(page).waitFor();
          return measureInteraction(page, id, slowdown === 1);
        }),
        await runInterleaved([reload], 3 * rounds),
      ] as const,
  );
  if ((await getRendererId()) !== id) throw new Error('The tab moved to a process that was not slowed.');
  // A new tab has a new process, which cannot be slowed from its start.
  const [inNewTab] = slowdown === 1 ? await runInterleaved([reopen], 3 * rounds) : [];
  return {
    'Repeat visit in a new tab, to the first live result': inNewTab ? formatDuration(inNewTab) : '',
    'The same by reloading, with 200 words': formatDuration(byReload),
    ...interactionResults,
  };
}

export async function measureResponsiveness(setup: Setup): Promise<void> {
  const normal = await withDetachedBrowser(setup, (chromium) => measureAtSlowdown(chromium, 1, setup.rounds));
  const slowed = await withDetachedBrowser(setup, (chromium) =>
    measureAtSlowdown(chromium, SLOWDOWN, setup.rounds),
  );
  printTable('Feel', [
    ['', 'Full speed', `CPU slowed ${SLOWDOWN}×`],
    ...Object.keys(normal).map((label) => [label, normal[label], slowed[label]]),
  ]);
}
