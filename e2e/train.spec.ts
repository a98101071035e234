import type { Page } from '@playwright/test';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import Papa from 'papaparse';
import { parsePairs } from '../src/training/corpus/pairs.ts';
import { expectNoHorizontalOverflow, expectNoViolation } from './support/accessibility.ts';
import { PHONE, PROJECTOR } from './support/browser.ts';
import {
  getButton,
  confirmClearEverything,
  getCandidatesTable,
  getLink,
  getMethodSelect,
  pasteText,
  getOfflineStatus,
} from './support/flows.ts';
import { expect, test } from './support/test.ts';
import { getRoundSelector, goToStep, openModel, openPairs, trainModel } from './support/training.ts';
import { downloadFrom, dropFiles } from './support/transfer.ts';

const BUILT_IN_PATH = 'src/app/pages/train/built-in-pairs.tsv';
const PAIRS = parsePairs(readFileSync(BUILT_IN_PATH, 'utf8'), BUILT_IN_PATH);
const FIXTURE = readFileSync('src/models/fixtures/version-1.plainsay');
const STEPS = ['Pairs', 'Alignment', 'Phrases', 'Tables', 'Model'];

/** Training pairs with a substitution that no other model in these tests contains. */
const GERMAN_PAIRS = ['Wir', 'Sie', 'Alle']
  .map((subject) => `${subject} erwarben ein Haus.\t${subject} kauften ein Haus.`)
  .join('\n');

const getTable = (page: Page, name: string) => page.getByRole('table', { name });
const getPasteField = (page: Page) => page.getByRole('textbox', { name: 'Paste your pairs' });
const getStoredModelRegion = (page: Page) => page.getByRole('region', { name: 'Kept on this device' });

async function downloadModel(page: Page): Promise<Buffer> {
  await goToStep(page, 'Model');
  const { name, bytes } = await downloadFrom(getButton(page, 'Download'));
  expect(name).toMatch(/\.plainsay$/);
  return bytes;
}

async function expectTopCandidate(page: Page, sentence: string, expectedText: string): Promise<void> {
  await pasteText(page, sentence);
  await expect(getCandidatesTable(page).getByRole('row').nth(1)).toContainText(expectedText);
}

test('trains a model offline, shows each stage, and uses the model on the other pages', async ({
  page,
  site,
}) => {
  await page.goto('./');
  await expect(getOfflineStatus(page)).toBeVisible();
  await site.stop();
  await page.reload();
  await getLink(page, 'Train').click();
  await expect(page.getByText(`${PAIRS.length} pairs, model-written`)).toBeVisible();
  await trainModel(page);

  const bought = getTable(page, 'Alignment matrix').getByRole('row', { name: /^bought/ });
  await expect(bought).toContainText('a tie');
  await page.getByRole('radio', { name: 'Round 5' }).check();
  await expect(bought).toContainText(/(9\d|100)% purchased/);

  await goToStep(page, 'Alignment');
  await page.keyboard.press('ArrowRight');
  await expect(page.getByRole('radio', { name: 'prior to → before', exact: true })).toBeVisible();
  await getButton(page, 'Next pair').click();
  await expect(
    page.getByRole('radio', { name: 'school purchased → school bought', exact: true }),
  ).toBeVisible();

  await goToStep(page, 'Tables');
  await page.getByRole('textbox', { name: 'Look up' }).fill('due to');
  await expect(getTable(page, 'Phrase table').getByRole('row').nth(1)).toContainText('because of');
  await page.getByRole('textbox', { name: 'Start a sentence' }).fill('She sat next');
  await expect(getTable(page, 'Language model').getByRole('cell').first()).toHaveText('to');

  await goToStep(page, 'Model');
  await expect(getTable(page, 'Best wordings')).toContainText('The doctor bought a car before the winter.');
  await getButton(page, 'Keep on this device').click();
  await expect(getStoredModelRegion(page)).toBeVisible();

  // Startup deletes obsolete models, and must not delete the user model.
  await page.reload();
  await expect(getOfflineStatus(page)).toBeVisible();
  await getLink(page, 'Simplify').click();
  await getMethodSelect(page).selectOption('trained');
  await expectTopCandidate(page, 'We observed an enormous vehicle.', 'We saw a huge car.');

  await getLink(page, 'How it works').click();
  await getMethodSelect(page).selectOption('trained');
  await page.getByRole('textbox', { name: 'Sentence' }).fill('We observed an enormous vehicle.');
  await expect(page.locator('.outcome')).toContainText(/saw.*huge.*car/);

  await getLink(page, 'Compare').click();
  await expect(page.getByRole('rowheader', { name: 'Your model' }).first()).toBeVisible();
});

test.describe('without the service worker', () => {
  test.use({ serviceWorkers: 'block' });
  test.beforeEach(({ page }) => page.goto('./#/train'));

  test('the browser trains the same model as Node from a TSV file, a spreadsheet CSV or two parallel files', async ({
    page,
  }, testInfo) => {
    const path = testInfo.outputPath('node.plainsay');
    const command = ['--import', 'tsx', 'src/cli/main.ts', 'train', BUILT_IN_PATH, '--out', path];
    execFileSync(process.execPath, command, { stdio: 'ignore' });
    const rows = PAIRS.map(({ complex, simple }, id) => [id, simple, complex]);
    const sheet = [['Our pairs'], [], ['No.', 'Simple', 'Original'], ...rows.toSpliced(9, 0, ['', '', ''])];
    const joinSide = (name: 'complex' | 'simple') => PAIRS.map((pair) => pair[name]).join('\n');

    const inputs: Record<string, string>[] = [
      { 'clean.tsv': readFileSync(BUILT_IN_PATH, 'utf8') },
      { 'sheet.csv': `\ufeff${Papa.unparse(sheet, { delimiter: ';', newline: '\r\n' })}` },
      { 'simple.txt': joinSide('simple'), 'complex.txt': joinSide('complex') },
    ];
    for (const files of inputs) {
      await goToStep(page, 'Pairs');
      await openPairs(page, files);
      await expect(page.getByRole('heading', { name: Object.keys(files)[0] })).toBeVisible();
      await trainModel(page);
      // Compares decompressed bytes, since zlib implementations may compress the same input differently.
      expect(gunzipSync(await downloadModel(page)).equals(gunzipSync(readFileSync(path)))).toBe(true);
    }
  });

  test('a model can be downloaded, replaced, opened again and removed', async ({ page }) => {
    await getPasteField(page).fill(GERMAN_PAIRS);
    await trainModel(page);
    const file = await downloadModel(page);
    await openModel(page, { 'english.plainsay': FIXTURE });
    await getLink(page, 'Use it on a text').click();
    await expectTopCandidate(page, 'They purchased a car.', 'They bought a car.');

    await getLink(page, 'Train').click();
    await openModel(page, { 'german.plainsay': file });
    await expect(getStoredModelRegion(page)).toContainText('german.plainsay');
    await getLink(page, 'Simplify').click();
    await expect(getCandidatesTable(page).getByRole('row').nth(1)).toContainText('They purchased a car.');
    await expectTopCandidate(page, 'Sie erwarben ein Auto.', 'Sie kauften ein Auto.');

    await getLink(page, 'Train').click();
    await getButton(page, 'Remove').click();
    await expect(getStoredModelRegion(page)).toBeHidden();
    await getButton(page, 'Undo').click();
    await expect(getStoredModelRegion(page)).toContainText('german.plainsay');
    await getLink(page, 'Use it on a text').click();
    await getButton(page, 'Settings').click();
    await expect(page.getByRole('row', { name: 'Your own model' })).toContainText('MB');
    await confirmClearEverything(page);
    await expect(page.getByRole('row', { name: 'Your own model' })).toContainText('Nothing');
    await getButton(page, 'Done').click();
    await expect(getMethodSelect(page)).toHaveValue('plain');
    await expect(getMethodSelect(page)).not.toContainText('Your model');
    await getLink(page, 'Train').click();
    await expect(getPasteField(page)).toBeEmpty();
  });

  test('rejects a corrupt file or another model type, and retains the stored model', async ({ page }) => {
    await goToStep(page, 'Model');
    await openModel(page, { 'good.plainsay': FIXTURE });
    await expect(getStoredModelRegion(page)).toBeVisible();
    for (const [name, content, reason] of [
      ['cut.plainsay', FIXTURE.subarray(0, 500), 'cut short'],
      ['syntax.bin', readFileSync('public/models/syntax.bin'), 'holds a "syntax" model'],
      ['language.bin', FIXTURE, 'language.bin and pbmt-r.bin together'],
    ] as const) {
      await openModel(page, { [name]: content });
      await expect(page.getByRole('alert')).toContainText(
        new RegExp(`${name} could not be opened.*${reason}`),
      );
    }
    await page.reload();
    await goToStep(page, 'Model');
    await expect(getStoredModelRegion(page)).toContainText('good.plainsay');
  });

  test('pasted pairs persist across a reload', async ({ page }) => {
    await getPasteField(page).fill(GERMAN_PAIRS);
    await page.reload();
    await expect(getPasteField(page)).toHaveValue(GERMAN_PAIRS);
    await expect(getTable(page, 'Pairs to train on')).toContainText('Wir kauften ein Haus.');
  });

  test('reports an IndexedDB write failure, and still allows downloading the model', async ({ page }) => {
    await getPasteField(page).fill(GERMAN_PAIRS);
    await trainModel(page);
    await page.evaluate(() => {
      IDBObjectStore.prototype.put = () => {
        throw new DOMException('Full', 'QuotaExceededError');
      };
    });
    await goToStep(page, 'Model');
    await getButton(page, 'Keep on this device').click();
    await expect(page.getByRole('alert')).toContainText('did not let Plainsay store');
    expect(gunzipSync(await downloadModel(page)).toString('latin1', 0, 8)).toBe('PLAINSAY');
  });

  test('reports the line number or cause for invalid pairs, and reads a dropped file', async ({ page }) => {
    await getPasteField(page).fill(`${GERMAN_PAIRS}\n\nNur ein Satz.`);
    await expect(page.getByRole('alert')).toContainText('line 5');
    await getPasteField(page).fill('The cat sat.\tLe chat était assis.');
    await getButton(page, 'Start training').click();
    await expect(page.getByRole('alert')).toContainText('No pair is usable');

    await dropFiles(page, { 'dropped.tsv': `Unsere Sätze\n${GERMAN_PAIRS}` });
    await expect(page.getByText('Skipped line 1')).toBeVisible();
    await getButton(page, 'Swap sides').click();
    await expect(page.getByRole('combobox', { name: 'What column 2 holds' })).toHaveValue('source');
  });

  test('shows the role of each column, and trains on the roles that the user chooses', async ({ page }) => {
    const rows = GERMAN_PAIRS.split('\n').map(
      (row) => `Wikipedia\t${row}\t${row.split('\t')[0].replace('erwarben', 'holten')}`,
    );
    await getPasteField(page).fill(['Source\tSatz\tSimple\tAnna', ...rows].join('\n'));
    const roles = getTable(page, 'Pairs to train on').locator('option:checked');
    await expect(roles).toHaveText(['Not used', 'Original', 'Simpler', 'Not used']);
    await page.getByRole('combobox', { name: '"Anna"' }).selectOption('Simpler');
    await expect(page.getByText('6 pairs.')).toBeVisible();
    await page.getByRole('combobox', { name: '"Simple"' }).selectOption('Not used');
    await expectNoViolation(page);
    await page.reload();
    await expect(roles).toHaveText(['Not used', 'Original', 'Not used', 'Simpler']);
    await trainModel(page);
    await goToStep(page, 'Model');
    await expect(getTable(page, 'Best wordings').getByRole('row', { name: 'Pick' })).toContainText(
      'Wir holten ein Haus.',
    );
  });

  test('a double click starts training, and the model picks sensibly unless it is unguarded', async ({
    page,
  }) => {
    await getButton(page, 'Start training').dblclick({ delay: 30 });
    await expect(getRoundSelector(page)).toBeVisible();
    await goToStep(page, 'Model');
    await page.getByRole('textbox', { name: 'Try a sentence' }).fill('We must depart immediately.');
    const pick = getTable(page, 'Best wordings').getByRole('row', { name: 'Pick' });
    await expect(pick).toContainText('We must leave at once.');
    await page.getByRole('checkbox', { name: 'Pick as the paper does' }).check();
    await expect(pick).not.toContainText('We must leave at once.');
  });

  test('opens a model file that is chosen in the first step', async ({ page }) => {
    await openPairs(page, { 'english.plainsay': FIXTURE });
    await expect(getStoredModelRegion(page)).toContainText('english.plainsay');
  });

  test('a long run shows progress, and cancelling it keeps the last result', async ({ page }) => {
    await trainModel(page);
    await goToStep(page, 'Pairs');
    const rows = Array.from({ length: 15_000 }, (_, row) => {
      const parts = [row, row / PAIRS.length, row / 7].map(
        (index) => PAIRS[Math.floor(index) % PAIRS.length],
      );
      return `${parts.map(({ complex }) => complex).join(' ')}\t${parts.map(({ simple }) => simple).join(' ')}`;
    });
    await openPairs(page, { 'many.tsv': rows.join('\n') });
    await expect(page.getByText('15,000 pairs')).toBeVisible();
    await getButton(page, 'Start training').click();
    const progress = page.getByRole('progressbar', { name: 'Training' });
    await expect(progress).not.toHaveAttribute('value', '0');
    await getButton(page, 'Cancel').click();
    await expect(progress).toBeHidden();
    await expect(page.getByRole('alert')).toBeHidden();
    await goToStep(page, 'Model');
    await expect(getTable(page, 'Best wordings')).toContainText('The doctor bought');
  });

  test('reports a worker load failure, and succeeds on retry', async ({ page, site }) => {
    site.injectFault(/assets\/train-.*\.js/, (response) => response.writeHead(500).end());
    await getButton(page, 'Start training').click();
    await expect(page.getByRole('alert')).toContainText('did not load');
    site.clearFaults();
    await trainModel(page);
  });

  async function forEachStep(page: Page, check: (page: Page) => Promise<void>) {
    await trainModel(page);
    await goToStep(page, 'Model');
    await openModel(page, { 'kept.plainsay': FIXTURE });
    await expect(getStoredModelRegion(page)).toBeVisible();
    for (const step of STEPS) {
      await goToStep(page, step);
      await expect(page.getByRole('cell').last()).toBeAttached();
      await check(page);
    }
  }

  for (const colorScheme of ['light', 'dark'] as const) {
    test(`axe finds nothing in any step in the ${colorScheme} theme`, async ({ page }) => {
      await page.emulateMedia({ colorScheme });
      await getPasteField(page).fill(GERMAN_PAIRS);
      await forEachStep(page, expectNoViolation);
    });
  }

  test('no step overflows horizontally in the phone viewport', async ({ page }) => {
    await page.setViewportSize(PHONE);
    await forEachStep(page, expectNoHorizontalOverflow);
  });

  test('every step fits the projector viewport', async ({ page }) => {
    await page.setViewportSize(PROJECTOR);
    await forEachStep(page, async () => {
      expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBeLessThanOrEqual(
        PROJECTOR.height,
      );
    });
  });
});
