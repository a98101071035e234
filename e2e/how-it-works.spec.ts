import type { Page } from '@playwright/test';
import { LESSONS } from '../src/app/pages/how-it-works/lessons.ts';
import { DEFAULT_SCENARIO, getAvailableViews, STEPS } from '../src/app/pages/how-it-works/scenario.ts';
import { formatNumber } from '../src/app/pages/how-it-works/format.ts';
import { createFileModelSource } from '../src/node/model-files.ts';
import { SYSTEMS } from '../src/systems/registry.ts';
import { DEFAULT_SETTINGS } from '../src/systems/simplifier.ts';
import { expectNoHorizontalOverflow, expectNoViolation } from './support/accessibility.ts';
import { PHONE, PROJECTOR } from './support/browser.ts';
import { getButton, getCandidatesTable, getLink, getMethodSelect, visitUntilReady } from './support/flows.ts';
import { expect, test } from './support/test.ts';
import { goToStep, trainModel } from './support/training.ts';

const LONG_SENTENCE =
  'The committee, which was established in 1990, will purchase additional equipment prior to the winter, and it subsequently intends to construct a substantial library in Leeds.';

const getSentenceField = (page: Page) => page.getByRole('textbox', { name: 'Sentence' });
const getSlider = (page: Page, name: string) => page.getByRole('slider', { name, exact: true });
const getOutcome = (page: Page) => page.locator('.outcome');
const getStepRegion = (page: Page, number: number) => page.getByRole('region', { name: `Step ${number}` });

async function waitUntilDecoded(page: Page) {
  await expect(getOutcome(page)).toBeVisible();
  await expect(page.locator('[aria-busy=true]')).toHaveCount(0);
}

async function visitPage(page: Page) {
  await page.goto('./#/how-it-works');
  await waitUntilDecoded(page);
}

async function showView(page: Page, view: string) {
  const { title, views } = STEPS.find(({ views }) => views.some((stepView) => stepView === view)) ?? STEPS[0];
  await getButton(page, new RegExp(`\\d ${title}`)).click();
  if (view !== views[0]) await page.getByRole('radio', { name: view }).check();
  await waitUntilDecoded(page);
}

async function forEachView(page: Page, check: (view: string) => Promise<void>) {
  const system = (await getMethodSelect(page).inputValue()) === 'plain' ? 'plain' : 'pbmt-r';
  for (const view of STEPS.flatMap((_, index) => getAvailableViews({ step: index + 1, system }))) {
    await showView(page, view);
    await check(view);
  }
}

test('on a first visit offline, shows the same candidates and scores as untraced decoding for both systems', async ({
  page,
  site,
}) => {
  await visitUntilReady(page);
  await site.stop();
  await page.reload();
  await getLink(page, 'How it works').click();
  await expect(page.getByRole('heading', { name: 'How it works' })).toBeVisible();

  for (const system of ['pbmt-r', 'plain'] as const) {
    await getMethodSelect(page).selectOption(system);
    for (const text of [DEFAULT_SCENARIO.sentence, LONG_SENTENCE]) {
      const untraced = await (
        await SYSTEMS[system].load(createFileModelSource())
      ).simplify(text, DEFAULT_SETTINGS);
      await getSentenceField(page).fill(text);
      await showView(page, 'ten best');
      await expect(getCandidatesTable(page).locator('td:last-child b')).toHaveText(
        untraced.candidates.map(({ score }) => formatNumber(score)),
      );
      expect(
        await getCandidatesTable(page)
          .locator('.wording')
          .evaluateAll((elements) => elements.map(({ title }: HTMLElement) => title)),
      ).toEqual(untraced.candidates.map(({ text }) => text));
      await showView(page, 'reranking');
      await expect(page.getByRole('row').filter({ hasText: 'Pick' }).getByRole('rowheader')).toHaveText(
        `${untraced.chosen + 1}`,
      );
    }
    await forEachView(page, () => expect(page.locator('.figure :is(td, li, text)').first()).toBeAttached());
  }
});

test.describe(() => {
  test.use({ serviceWorkers: 'block', viewport: PROJECTOR });

  test('arrow keys change the step, except while the sentence field has focus', async ({ page }) => {
    await visitPage(page);
    await getSentenceField(page).press('ArrowRight');
    await expect(getStepRegion(page, 1)).toBeVisible();
    await page.keyboard.press('Enter');
    for (const [key, number] of [
      ['ArrowLeft', 1],
      ['ArrowRight', 2],
      ['ArrowRight', 3],
      ['ArrowLeft', 2],
    ] as const) {
      await page.keyboard.press(key);
      await expect(getStepRegion(page, number)).toBeVisible();
    }
    await getButton(page, 'Present').click();
    await page.keyboard.press('PageDown');
    await expect(getStepRegion(page, 3)).toBeVisible();
    await expect(page.getByRole('banner')).toBeHidden();
    await page.keyboard.press('Escape');
    await expect(page.getByRole('banner')).toBeVisible();
  });

  test('replays the search, and scores a manual hypothesis against the best one', async ({ page }) => {
    await visitPage(page);
    await showView(page, 'stacks');
    await getButton(page, 'Replay').click();
    await expect(page.getByRole('img', { name: /^[2-8] of 9 stacks filled/ })).toBeVisible();
    await getSlider(page, 'Stack').fill('9');
    await expect(page.getByRole('table', { name: 'Stack 9' })).toContainText('Wins');

    await showView(page, 'by hand');
    const rewrites: Record<string, string> = { purchased: 'rented', 'prior to': 'before' };
    for (const source of ['they', 'purchased', 'the', 'house', 'prior to', 'the', 'war', '.']) {
      await page
        .getByRole('table', { name: `Options for “${source}”` })
        .getByRole('button', { name: rewrites[source] ?? source, exact: true })
        .click();
    }
    await expect(page.getByText(/The decoder beats you by \d/)).toBeVisible();
    await expect(page.getByRole('table', { name: 'Differences by feature' })).toContainText('Language model');
    await getButton(page, 'Undo').click();
    await expect(page.getByText('8 of 9 tokens covered')).toBeVisible();
  });

  test('sliders trigger decoding and can be reset, and the phrase table is searchable', async ({ page }) => {
    await visitPage(page);
    await showView(page, 'ten best');
    const before = await getOutcome(page).innerText();
    await getButton(page, 'Sliders').click();
    await getSlider(page, 'Language model').fill('0');
    await expect(getOutcome(page)).toContainText(DEFAULT_SCENARIO.sentence);
    await getSlider(page, 'Beam size').fill('3');
    await expect(getCandidatesTable(page).getByRole('rowheader')).toHaveCount(3);
    await expect(getButton(page, 'Sliders')).toHaveAccessibleDescription('Changed from the defaults');
    await getButton(page, 'Reset').click();
    await expect(getButton(page, 'Sliders')).toHaveText('Sliders');
    await expect(getOutcome(page)).toHaveText(before, { useInnerText: true });

    await showView(page, 'phrase table');
    await page.getByRole('textbox', { name: 'Source phrase' }).fill('Prior to');
    await expect(page.getByRole('cell', { name: 'before', exact: true })).toBeVisible();
  });

  test('the toggle button of each lesson changes the output', async ({ page }) => {
    await visitPage(page);
    for (const { title, scenarios } of Object.values(LESSONS)) {
      await page.getByRole('combobox', { name: 'Lesson' }).selectOption(title);
      await expect(page.getByText(scenarios[0].text)).toBeVisible();
      await waitUntilDecoded(page);
      const before = await getOutcome(page).locator('.wording').innerText();
      await getButton(page, scenarios[0].toggleLabel).click();
      await expect(page.getByText(scenarios[1].text)).toBeVisible();
      await expect(getOutcome(page).locator('.wording')).not.toHaveText(before);
    }
    await getSlider(page, 'n').fill('2');
    await expect(getButton(page, 'Back to the lesson')).toBeVisible();
  });

  test('only “Copy link” writes to the URL, and the link restores the scenario', async ({
    page,
    context,
  }) => {
    await context.grantPermissions(['clipboard-read', 'clipboard-write']);
    await visitPage(page);
    await getMethodSelect(page).selectOption('plain');
    await getSentenceField(page).fill('We purchase 5% & <b>more</b> #1?');
    await getButton(page, 'Sliders').click();
    await getSlider(page, 'Swaps').fill('-1');
    await showView(page, 'language model');
    expect(await page.evaluate(() => location.hash)).toBe('#/how-it-works');
    const stepText = await getStepRegion(page, 4).innerText();
    await getButton(page, 'Copy link').click();
    await expect(page.getByText('Link copied')).toBeVisible();
    const url = await page.evaluate(() => navigator.clipboard.readText());
    expect(new URL(url).search).toBe('');
    await getSentenceField(page).fill('Something private.');
    expect(await page.evaluate(() => location.hash)).toBe('#/how-it-works');

    await page.goto('about:blank');
    await page.goto(url);
    await expect(getSentenceField(page)).toHaveValue('We purchase 5% & <b>more</b> #1?');
    await expect(getStepRegion(page, 4)).toHaveText(stepText, { useInnerText: true });
  });

  test('shows the score, threshold and result of each swap, with and without the context model', async ({
    page,
  }) => {
    await page.goto('./#/how-it-works?v=1&system=plain&step=2');
    const row = page.getByRole('table', { name: 'Scores of swaps' }).getByRole('row', { name: /^bought/ });
    await expect(row).toContainText(/[01]\.\d{3}.*0\.\d\d(?:Applied|Suggested)/);
    await page.getByRole('checkbox', { name: 'Use the context model' }).uncheck();
    await expect(row).toContainText('a rule allows it');
  });

  test('a link restores the phrase search, the stack and the compared pair', async ({ page }) => {
    await visitPage(page);
    await showView(page, 'phrase table');
    await page.getByRole('textbox', { name: 'Source phrase' }).fill('in order to');
    await showView(page, 'stacks');
    await getSlider(page, 'Stack').fill('7');
    await showView(page, 'why it won');
    await page.getByRole('combobox', { name: 'Second candidate' }).selectOption('Rank 5');
    await getButton(page, 'Copy link').click();
    const url = page.url();

    await page.goto('about:blank');
    await page.goto(url);
    await expect(page.getByText('Rank 1 beats rank 5')).toBeVisible();
    await showView(page, 'stacks');
    await expect(page.getByRole('table', { name: 'Stack 7' })).toBeVisible();
    await showView(page, 'phrase table');
    await expect(page.getByRole('table', { name: 'Pairs for “in order to”' })).toBeVisible();
  });

  test('in presenter mode, arrow keys change the step from any control, and Train is one link away', async ({
    page,
  }) => {
    await visitPage(page);
    await getButton(page, 'Present').click();
    const lessonSelect = page.getByRole('combobox', { name: 'Lesson' });
    await lessonSelect.selectOption(LESSONS.greedy.title);
    await lessonSelect.press('ArrowRight');
    await expect(getStepRegion(page, 4)).toBeVisible();
    await expect(lessonSelect).toHaveValue(LESSONS.greedy.title);
    await getButton(page, 'Sliders').click();
    await getSlider(page, 'Beam size').press('ArrowUp');
    await page.keyboard.press('ArrowRight');
    await expect(getStepRegion(page, 5)).toBeVisible();
    await expect(getSlider(page, 'Beam size')).toHaveValue('2');

    await getLink(page, 'Train').click();
    await expect(page.getByRole('banner')).toBeHidden();
    await trainModel(page);
    await page.getByRole('radio', { name: 'Round 2' }).press('ArrowRight');
    await expect(page.locator('[aria-current=step]')).toContainText('Phrases');
    await getLink(page, 'How it works').click();
    await expect(getStepRegion(page, 5)).toBeVisible();
    await expect(getButton(page, 'Stop presenting')).toBeVisible();
  });

  test('in presenter mode, all ten candidates of a 30-token sentence are in the viewport', async ({
    page,
  }) => {
    await visitPage(page);
    await getButton(page, 'Present').click();
    await getSentenceField(page).fill(LONG_SENTENCE);
    for (const view of ['ten best', 'reranking']) {
      await showView(page, view);
      await expect(page.locator('.figure .text').nth(9)).toBeInViewport({ ratio: 1 });
    }
  });

  test('traces a model stored on the Train page, and reports a link to a missing model', async ({ page }) => {
    await page.goto('./#/how-it-works?v=1&system=trained');
    await expect(page.getByRole('alert')).toContainText('Train page');
    await getLink(page, 'Train').click();
    await trainModel(page);
    await goToStep(page, 'Model');
    await getButton(page, 'Keep on this device').click();
    await expect(page.getByRole('region', { name: 'Kept on this device' })).toBeVisible();
    await getLink(page, 'How it works').click();
    await expect(getMethodSelect(page)).toHaveValue('trained');
    await expect(getOutcome(page)).toContainText('bought');
    await getSentenceField(page).fill('We must depart immediately.');
    await showView(page, 'reranking');
    const guardedPick = await getOutcome(page).innerText();
    await page.getByRole('checkbox', { name: 'Pick as the paper does' }).check();
    await expect(getOutcome(page)).not.toHaveText(guardedPick, { useInnerText: true });
    await showView(page, 'phrase table');
    await expect(page.getByText(/^\d{1,2},\d{3} pairs in the table/)).toBeVisible();
  });

  test('retries a failed worker start, and reports why a sentence cannot be traced', async ({
    page,
    site,
  }) => {
    site.injectFault(/explainer-.*\.js/, (response) => response.writeHead(404).end());
    await page.goto('./#/how-it-works');
    await expect(page.getByRole('alert')).toContainText('could not start');
    site.clearFaults();
    await getButton(page, 'Try again').click();
    await waitUntilDecoded(page);
    await getSentenceField(page).fill('word '.repeat(70));
    await expect(page.getByRole('alert')).toContainText('Try a shorter one');
    await getSentenceField(page).fill('We won. They lost.');
    await expect(page.getByText('one sentence at a time')).toBeVisible();
  });

  test('reports a worker that terminates without an error event, and succeeds on retry', async ({ page }) => {
    await page.clock.install();
    await visitPage(page);
    const worker = page.workers().find((worker) => worker.url().includes('explainer'));
    await Promise.all([worker.waitForEvent('close'), worker.evaluate(() => void setTimeout(close))]);
    await getSentenceField(page).fill('We won.');
    await expect(async () => {
      await page.clock.runFor('01:05');
      await expect(page.getByRole('alert')).toContainText('stopped', { timeout: 1000 });
    }).toPass();
    await getButton(page, 'Try again').click();
    await expect(getOutcome(page)).toContainText('won');
  });

  test('in presenter mode, every view of the default sentence fits the projector viewport at 17 px or more', async ({
    page,
  }) => {
    await visitPage(page);
    await getButton(page, 'Present').click();
    await forEachView(page, async (view) => {
      const { height, smallest: minFontSize } = await page.locator('.figure').evaluate((figure) => ({
        height: document.documentElement.scrollHeight,
        smallest: Math.min(
          ...[...figure.querySelectorAll(':not(:empty)')].map((element) =>
            parseFloat(getComputedStyle(element).fontSize),
          ),
        ),
      }));
      expect(height, view).toBe(PROJECTOR.height);
      expect(minFontSize, view).toBeGreaterThanOrEqual(17);
    });
  });

  for (const [colorScheme, system] of [
    ['light', 'pbmt-r'],
    ['dark', 'plain'],
  ] as const) {
    test(`axe finds nothing in the ${colorScheme} theme`, async ({ page }) => {
      await page.emulateMedia({ colorScheme });
      await visitPage(page);
      await getMethodSelect(page).selectOption(system);
      await forEachView(page, () => expectNoViolation(page));
      await getButton(page, 'Sliders').click();
      await page.getByRole('combobox', { name: 'Lesson' }).selectOption(LESSONS.grade.title);
      await waitUntilDecoded(page);
      await expectNoViolation(page);
      await getButton(page, 'Present').click();
      await expectNoViolation(page);
    });
  }

  test('has no horizontal overflow in the phone viewport', async ({ page }) => {
    await page.setViewportSize(PHONE);
    await visitPage(page);
    await getSentenceField(page).fill(LONG_SENTENCE.replace('Leeds', 'x'.repeat(50)));
    await getButton(page, 'Sliders').click();
    for (const system of ['pbmt-r', 'plain']) {
      await getMethodSelect(page).selectOption(system);
      await forEachView(page, () => expectNoHorizontalOverflow(page));
    }
  });
});
