import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { createEngine } from '../../src/index.ts';
import { DEFAULT_SYSTEM } from '../../src/systems/registry.ts';
import { DEFAULT_SETTINGS } from '../../src/systems/simplifier.ts';
import { findRendererProcess, withTab, type Tab } from './browser.ts';
import { createSystemFeatures, timeFeatures, type Feature } from './features.ts';
import { runJob, type Job } from './jobs.ts';
import { measureCpuSeconds, runInterleaved } from './measure.ts';
import { printTable, formatRatio, formatInteger } from './report.ts';
import type { Setup } from './setup.ts';
import { readTestDocument, readTestSentences } from './texts.ts';

declare global {
  var runInWorker: (job: Job) => Promise<number>;
}

type Runner = (name: Job['name'], text: string, system?: Job['system']) => Promise<number>;

const createRunner =
  (run: (job: Job) => Promise<number>): Runner =>
  (name, text, system = DEFAULT_SYSTEM) =>
    run({ name, text, system, settings: { ...DEFAULT_SETTINGS, rulesOnly: true } });

async function createNodeRunner(): Promise<Runner> {
  const engine = await createEngine();
  return createRunner((job) => runJob(engine, job));
}

/** Starts the built worker from an empty page. */
async function createWorkerRunner({ page, site }: Tab, { dist }: Setup): Promise<Runner> {
  const script = readdirSync(join(dist(), 'assets')).find((file) => /^engine-[\w-]+\.js$/.test(file));
  await page.goto(site.otherAppUrl);
  await page.addScriptTag({ path: fileURLToPath(import.meta.resolve('comlink/dist/umd/comlink.js')) });
  await page.addScriptTag({
    content: `{
      const engine = Comlink.wrap(new Worker('/assets/${script}', { type: 'module' }));
      window.runInWorker = (job) => (${runJob})(engine, job);
    }`,
  });
  return createRunner((job) => page.evaluate((job) => runInWorker(job), job));
}

const listFeatures = (run: Runner): Feature[] => [
  { label: 'Find sentences', time: (text) => run('outline', text) },
  ...createSystemFeatures((text, system) => run('simplify', text, system)),
];

export const timeEngine = async (setup: Setup): Promise<void> =>
  timeFeatures('The engine, in Node', listFeatures(await createNodeRunner()), setup);

export const timeWorker = (setup: Setup): Promise<void> =>
  withTab(setup, async (tab) =>
    timeFeatures('The worker, in Chromium', listFeatures(await createWorkerRunner(tab, setup)), setup),
  );

/**
 * Compares the default system, including hard-word marking, in Node and Chromium. Chromium's time includes
 * transferring results to the page.
 */
export const compareWorker = (setup: Setup): Promise<void> =>
  withTab(setup, async (tab) => {
    const text = readTestDocument();
    const [node, worker] = [await createNodeRunner(), await createWorkerRunner(tab, setup)];
    const getRendererSeconds = async () => (await findRendererProcess(tab.browser)).cpuTime;
    const trials = [
      () => node('simplify', text),
      () => worker('simplify', text),
      () => measureCpuSeconds(() => node('simplify', text)),
      async () => {
        const before = await getRendererSeconds();
        await worker('simplify', text);
        return (await getRendererSeconds()) - before;
      },
    ];
    const seconds = await runInterleaved(trials, 2 * setup.rounds);
    const formatRow = (label: string, ...pair: number[]) => [
      label,
      ...pair.map((time) => formatInteger(readTestSentences().length / time)),
      formatRatio(pair[1] / pair[0]),
    ];
    printTable('Chromium against Node', [
      ['Sentences a second', 'Node', `Chromium ${parseInt(tab.browser.version())}`, 'Time in the worker'],
      formatRow('By the clock', seconds[0], seconds[1]),
      formatRow('By CPU time', seconds[2], seconds[3]),
    ]);
  });
