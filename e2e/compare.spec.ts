import type { Page } from '@playwright/test';
import Papa from 'papaparse';
import { evaluateOutputs } from '../src/metrics/evaluation.ts';
import { SYSTEM_NAMES, SYSTEMS } from '../src/systems/registry.ts';
import { expectAccessible } from './support/accessibility.ts';
import { getButton, getLink, visitUntilReady } from './support/flows.ts';
import { expect, test } from './support/test.ts';
import { downloadFrom, dropFiles } from './support/transfer.ts';

const LABELS = SYSTEM_NAMES.map((name) => SYSTEMS[name].label);
const EXAMPLES = [
  {
    source: 'We purchased a house prior to the winter.',
    references: ['We bought a house before the winter.'],
  },
  { source: 'Numerous people reside in the old town.', references: ['Many people live in the old town.'] },
  { source: 'The café, sadly, ceased trading in May.', references: ['Sadly, the café shut in May.'] },
];
const CUSTOM_OUTPUTS = [
  'We bought a house prior to winter.',
  'Many people live in the town.',
  'The café ceased.',
];

const getScoresTable = (page: Page) => page.getByRole('table', { name: 'Match with the references' });
const parseCsvRows = (csv: string) =>
  Papa.parse<Record<string, string>>(csv, { header: true, skipEmptyLines: true }).data;

test('compares dropped files offline, and exports the tables and charts', async ({ page, site }) => {
  test.slow();
  await visitUntilReady(page);
  await site.stop();
  await page.goto('./#/compare?scores');
  await page.reload();
  await expect(page.getByText('written by a language model')).toBeVisible();

  await dropFiles(page, {
    'test.orig': EXAMPLES.map(({ source }) => source).join('\r\n'),
    'teacher.txt': EXAMPLES.map(({ references }) => references[0]).join('\n'),
    'mine.txt': CUSTOM_OUTPUTS.slice(1).join('\n'),
  });
  await expect(page.getByRole('alert')).toContainText('mine.txt needs one line for each source');
  await dropFiles(page, { 'mine.txt': CUSTOM_OUTPUTS.join('\n') });
  await expect(page.getByRole('alert')).toContainText('Add the references');
  await page.getByRole('combobox', { name: 'What teacher.txt holds' }).selectOption('References');
  await getButton(page, 'Score the systems').click();
  await expect(getScoresTable(page).getByRole('rowheader')).toHaveText(['Original', ...LABELS, 'mine']);

  const saved = await downloadFrom(getButton(page, 'Save CSV of Match with the references'));
  const outputs = parseCsvRows((await downloadFrom(getButton(page, 'Save the outputs as CSV'))).text);
  expect(outputs.map(({ mine }) => mine)).toEqual(CUSTOM_OUTPUTS);
  expect(parseCsvRows(saved.text)).toHaveLength(LABELS.length + 2);
  for (const row of parseCsvRows(saved.text)) {
    const { sari, bleu, nist } = evaluateOutputs(
      EXAMPLES,
      outputs.map((sentence) => sentence[row.Version]),
    );
    expect([row.SARI, row.BLEU, row.NIST].map(Number)).toEqual(
      [sari, bleu, nist].map((value) => expect.closeTo(value, 6)),
    );
    expect(Number(row['SARI: 95% low'])).toBeLessThan(Number(row['SARI: 95% high']));
  }
  expect(parseCsvRows((await downloadFrom(getButton(page, 'Save the curves as CSV'))).text)).toHaveLength(50);
  await expectAccessible(page);

  const chart = await downloadFrom(getButton(page, 'Save SVG of Edit distance against n'));
  expect(chart.name).toBe('edit-distance-against-n.svg');
  const svgProperties = await page.evaluate((text) => {
    const svg = new DOMParser().parseFromString(text, 'image/svg+xml');
    const curve = svg.querySelector('polyline');
    return [svg.documentElement.namespaceURI, curve?.points.length, curve?.getAttribute('stroke')];
  }, chart.text);
  expect(svgProperties).toEqual(['http://www.w3.org/2000/svg', 50, expect.stringMatching(/^#/)]);

  await test.step('the same sentences in a spreadsheet CSV export produce the same scores', async () => {
    for (const name of ['test.orig', 'teacher.txt']) await getButton(page, `Remove ${name}`).click();
    const rows = EXAMPLES.map(({ source, references }, id) => [id, references[0], source]);
    await dropFiles(page, {
      'set.csv': Papa.unparse([['id', 'Simple', 'Original'], ...rows], { delimiter: ';' }),
    });
    await expect(page.getByText('3 sentences, each with 1 reference.')).toBeVisible();
    await getButton(page, 'Score the systems').click();
    await expect(page.getByRole('heading', { name: 'set.csv: 3 sentences' })).toBeVisible();
    expect(await downloadFrom(getButton(page, 'Save CSV of Match with the references'))).toEqual(saved);
  });

  await getLink(page, 'Our results').click();
  await expect(getScoresTable(page).getByRole('row', { name: 'Zhu, published' })).toContainText('39.0');
  await page.getByRole('radio', { name: 'ASSET' }).check();
  await expect(getScoresTable(page).getByRole('row', { name: 'MUSS, published' })).toContainText('44.5');
  await expectAccessible(page);
});

test.describe('side by side', () => {
  test.use({ serviceWorkers: 'block' });
  const text = (page: Page) => page.getByRole('textbox', { name: 'Text to compare' });

  test('runs every system on the input text, and cancels a long job', async ({ page }) => {
    await page.goto('./#/compare');
    await expect(page.locator('.versions')).toHaveCount(3);

    await text(page).fill(`${EXAMPLES[1].source} `.repeat(4000));
    await getButton(page, 'Compare').click();
    await getButton(page, 'Stop').click();
    await expect(page.getByRole('progressbar', { name: 'Progress' })).toBeHidden();

    await text(page).fill(`${EXAMPLES[0].source} The <b>${'x'.repeat(90)}</b> ended.`);
    await getButton(page, 'Compare').click();
    await expect(page.locator('.versions')).toHaveCount(2);
    const first = page.locator('.versions').first();
    await expect(first.getByRole('term')).toHaveText(['Original 1', ...LABELS]);
    await expect(first.locator('div', { hasText: 'Plain' }).getByRole('mark')).toHaveText([
      'bought',
      'before',
    ]);
    await expect(page.locator('.versions').last()).toContainText('The <b>xxx');
    await expectAccessible(page);
  });

  test('opens a dropped test set under Scores, where the role of each column can be changed', async ({
    page,
  }) => {
    await page.goto('./#/compare');
    await expect(text(page)).toBeVisible();
    const rows = EXAMPLES.map(({ source, references }, row) => [
      'Wikipedia',
      source,
      references[0],
      CUSTOM_OUTPUTS[row],
    ]);
    await dropFiles(page, {
      'set.csv': Papa.unparse([['Source', 'Sentence', 'Reference', 'Simplified'], ...rows]),
    });
    const roles = page.getByRole('table', { name: 'Columns of set.csv' }).locator('option:checked');
    await expect(roles).toHaveText(['Not used', 'Originals', 'References', 'A system’s outputs']);
    await expectAccessible(page);
    for (const system of await page.getByRole('group', { name: 'Systems' }).getByRole('checkbox').all())
      await system.uncheck();
    await getButton(page, 'Score the systems').click();
    await expect(getScoresTable(page).getByRole('rowheader')).toHaveText(['Original', 'Simplified']);

    await page.getByRole('combobox', { name: '"Simplified"' }).selectOption('References');
    await expect(page.getByText('3 sentences, each with 2 references.')).toBeVisible();
    await dropFiles(page, { 'mine.txt': CUSTOM_OUTPUTS.join('\n') });
    await expect(page.getByText('“mine” is the same as one of the references')).toBeVisible();
    await page.getByRole('checkbox', { name: 'The first row holds headings' }).uncheck();
    await expect(page.getByRole('alert')).toContainText('expected 4, found 3');
  });

  test('reports a failed model download, and succeeds on retry', async ({ page, site }) => {
    site.injectFault(/models\/pbmt-r/, (response) => response.writeHead(404).end());
    await page.goto('./#/compare');
    await expect(page.getByRole('alert')).toBeVisible();
    site.clearFaults();
    await getButton(page, 'Compare').click();
    await expect(page.locator('.versions')).toHaveCount(3);
    await expect(page.getByRole('alert')).toBeHidden();
  });
});
