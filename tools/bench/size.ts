import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { DEFAULT_SYSTEM, SYSTEMS } from '../../src/systems/registry.ts';
import { withTab, type Tab } from './browser.ts';
import { computeSum } from './measure.ts';
import { formatMegabytes, printTable, formatInteger } from './report.ts';
import type { Setup } from './setup.ts';

const isScript = (path: string) => path.endsWith('.js');

/**
 * Performs a first visit. Requests for other systems' models are stalled, to verify that the first result needs
 * none of them.
 */
async function recordFirstVisit({ page, site }: Tab) {
  site.injectFault(
    new RegExp(`/models/(?!(?:${SYSTEMS[DEFAULT_SYSTEM].models.join('|')})\\.)`),
    () => undefined,
  );
  await page.goto('./');
  await page.evaluate(() => probe.firstLiveResult);
  const requested = [...new Set(site.requests)].filter(
    (path) =>
      !path.startsWith('/models/') ||
      SYSTEMS[DEFAULT_SYSTEM].models.some((name) => path.includes(`/${name}.`)),
  );
  const byPage = await page.evaluate(() =>
    performance.getEntriesByType('resource').map(({ name }) => new URL(name).pathname),
  );
  return { requested, pageScripts: [...new Set(byPage)].filter(isScript) };
}

export async function measureSize(setup: Setup): Promise<void> {
  const dist = setup.dist();
  // The transfer size from a host with gzip compression.
  const getTransferSize = (path: string) => {
    const bytes = readFileSync(join(dist, path === '/' ? 'index.html' : path));
    return Math.min(bytes.length, gzipSync(bytes).length);
  };
  const sumSizes = (paths: string[]) => computeSum(paths.map(getTransferSize));
  const formatKilobytes = (paths: string[]) => `${formatInteger(sumSizes(paths) / 1000)} KB`;
  const { requested, pageScripts } = await withTab(setup, recordFirstVisit, { serviceWorkers: 'block' });
  const models = readdirSync(join(dist, 'models')).filter((file) => file.endsWith('.bin'));
  printTable('Size', [
    ['', 'Gzipped'],
    ['Script for the first screen', formatKilobytes(pageScripts)],
    ["The same, with the worker's script", formatKilobytes(requested.filter(isScript))],
    ['Everything before the first live result', formatMegabytes(sumSizes(requested))],
    ['All models', formatMegabytes(sumSizes(models.map((file) => `models/${file}`)))],
    ...models.map((file) => [
      `\`${file.split('.')[0]}.bin\``,
      formatMegabytes(getTransferSize(`models/${file}`)),
    ]),
  ]);
}
