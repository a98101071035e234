import { readFileSync } from 'node:fs';
import { getButton, getOfflineStatus } from '../../e2e/support/flows.ts';
import { openPairs, getRoundSelector } from '../../e2e/support/training.ts';
import { MAX_PAIRS } from '../../src/app/pages/train/limits.ts';
import { sharedPath } from '../../src/testing/shared.ts';
import { findRendererProcess, withTab, type Tab } from './browser.ts';
import { measureWallSeconds } from './measure.ts';
import { formatDuration, printTable, formatInteger } from './report.ts';
import type { Setup } from './setup.ts';

const PAIRS = 10_000;

const WATCH_TASKS = `
  window.longestTask = 0;
  new PerformanceObserver((tasks) => {
    for (const { duration } of tasks.getEntries()) longestTask = Math.max(longestTask, duration);
  }).observe({ type: 'longtask' });`;

async function trainOn(count: number, { page, browser }: Tab): Promise<string[]> {
  const rows = readFileSync(sharedPath('corpora/parallel/wikipedia.tsv'), 'utf8').split('\n', count);
  await page.goto('./#/train');
  await getOfflineStatus(page).waitFor();
  await openPairs(page, { 'pairs.tsv': rows.join('\n') });
  await getButton(page, 'Swap sides').waitFor();
  await page.evaluate(WATCH_TASKS);
  const session = await page.context().newCDPSession(page);
  await session.send('Performance.enable', { timeDomain: 'threadTicks' });
  const before = await findRendererProcess(browser);
  const seconds = await measureWallSeconds(async () => {
    await getButton(page, 'Start training').click();
    await getRoundSelector(page).waitFor();
  });
  const { cpuTime } = await findRendererProcess(browser);
  const { metrics } = await session.send('Performance.getMetrics');
  const longest = await page.evaluate<number>('longestTask');
  return [
    formatInteger(count),
    formatDuration(seconds),
    formatDuration(cpuTime - before.cpuTime),
    formatDuration(metrics.find(({ name }) => name === 'TaskDuration')?.value ?? NaN),
    longest ? formatDuration(longest / 1000) : 'under 50 ms',
  ];
}

export async function timeTrainPage(setup: Setup): Promise<void> {
  const rows = [
    ['Pairs', 'By the clock', 'CPU, all threads', 'CPU, page thread', 'Longest task of the page'],
  ];
  for (const count of setup.full ? [PAIRS, MAX_PAIRS] : [PAIRS])
    rows.push(await withTab(setup, (tab) => trainOn(count, tab)));
  printTable('Training in the page', rows);
}
