import type { Page } from '@playwright/test';
import { getButton } from '../../e2e/support/flows.ts';
import { openPairs, getRoundSelector } from '../../e2e/support/training.ts';
import { MAX_CORPUS_SENTENCES } from '../../src/app/components/experiments/corpus-files.ts';
import { MAX_PAIRS } from '../../src/app/pages/train/limits.ts';
import { findSentences } from '../../src/text/sentences.ts';
import { withTab } from './browser.ts';
import { measureWallSeconds } from './measure.ts';
import { openApp } from './page.ts';
import { formatDuration, printTable, formatInteger } from './report.ts';
import type { Setup } from './setup.ts';
import { buildDocument, LONG_DOCUMENT, readRows } from './texts.ts';

/** Loads `path` afresh, so that no state remains from the previous measurement. */
async function openPage(page: Page, path: string): Promise<void> {
  await page.goto('about:blank');
  await page.goto(`./#/${path}`);
}

/** Polls `isDone` every 10 ms. Playwright's own polling backs off to 500 ms. */
async function waitUntil(isDone: () => Promise<boolean>): Promise<void> {
  const deadline = performance.now() + 600_000;
  while (!(await isDone())) {
    if (performance.now() > deadline) throw new Error('Timed out after 600 s waiting for the page.');
    await new Promise((resolve) => setTimeout(resolve, 10));
  }
}

async function timeExplanation(page: Page, sentence?: string): Promise<number> {
  const isShown = () =>
    page.evaluate<boolean>(
      `!!document.querySelector('.outcome') && !document.querySelector('[aria-busy=true]')`,
    );
  const openSeconds = await measureWallSeconds(() =>
    openPage(page, 'how-it-works').then(() => waitUntil(isShown)),
  );
  if (!sentence) return openSeconds;
  const readOutcome = () => page.locator('.outcome').textContent();
  const before = await readOutcome();
  return measureWallSeconds(async () => {
    const box = page.getByRole('textbox', { name: 'Sentence' });
    await box.fill(sentence);
    await box.press('Enter');
    await waitUntil(async () => (await readOutcome()) !== before && isShown());
  });
}

async function timeTrainingRun(page: Page, pairs?: number): Promise<number> {
  await openPage(page, 'train');
  if (pairs) {
    await openPairs(page, { 'pairs.tsv': readRows('parallel/wikipedia.tsv').slice(0, pairs).join('\n') });
    await page.getByRole('heading', { name: 'pairs.tsv' }).waitFor();
  }
  await getButton(page, 'Start training').click();
  return measureWallSeconds(() => waitUntil(() => getRoundSelector(page).isVisible()));
}

async function timeComparison(page: Page, text: string): Promise<number> {
  const isIdle = () => page.evaluate<boolean>(`!document.querySelector('progress')`);
  await openPage(page, 'compare');
  await page.getByRole('heading', { name: 'The whole text in figures' }).waitFor();
  await page.getByLabel('Text to compare').fill(text);
  return measureWallSeconds(() =>
    getButton(page, 'Compare')
      .click()
      .then(() => waitUntil(isIdle)),
  );
}

async function timeStudySampling(page: Page): Promise<number> {
  await openPage(page, 'study');
  await getButton(page, 'Draw sentences').click();
  return measureWallSeconds(() => waitUntil(() => page.locator('#your-study').isVisible()));
}

function getFirstSentences(count: number): string {
  const text = buildDocument({});
  return text.slice(0, findSentences(text)[count - 1].end);
}

/** Times the pages that have their own limits. Each time is a single run and includes automation overhead. */
export const timeOtherPages = (setup: Setup): Promise<void> =>
  withTab(setup, async ({ page }) => {
    await openApp(page);
    const tasks = {
      'How it works: open, to the first outcome': () => timeExplanation(page),
      'How it works: a new sentence': () => timeExplanation(page, buildDocument({ words: 1 })),
      'Train: the built-in pairs': () => timeTrainingRun(page),
      [`Train: ${formatInteger(MAX_PAIRS / 10)} pairs`]: () => timeTrainingRun(page, MAX_PAIRS / 10),
      'Compare: one sentence': () => timeComparison(page, buildDocument({ words: 1 })),
      'Compare: 200 words': () => timeComparison(page, buildDocument({ words: 200 })),
      'Study: draw the sentences': () => timeStudySampling(page),
      ...(setup.full && {
        [`Train: the limit of ${formatInteger(MAX_PAIRS)} pairs`]: () => timeTrainingRun(page, MAX_PAIRS),
        'Compare: 50,000 words': () => timeComparison(page, buildDocument(LONG_DOCUMENT)),
        [`Compare: the limit of ${formatInteger(MAX_CORPUS_SENTENCES)} sentences`]: () =>
          timeComparison(page, getFirstSentences(MAX_CORPUS_SENTENCES)),
      }),
    };
    const rows: string[][] = [];
    for (const [label, time] of Object.entries(tasks)) rows.push([label, formatDuration(await time())]);
    printTable('The other pages', [['', 'Time'], ...rows]);
  });
