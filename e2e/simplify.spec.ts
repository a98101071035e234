import { EXAMPLES } from '../src/app/examples/examples.ts';
import {
  getButton,
  confirmClearEverything,
  getCandidatesTable,
  getCard,
  getChanges,
  getMethodSelect,
  getOriginalEditor,
  pasteText,
  exportFile,
  getSimplifiedRegion,
  visitWithText,
  waitUntilIdle,
} from './support/flows.ts';
import { mockSpeech } from './support/speech.ts';
import { expect, test } from './support/test.ts';
import { RESEARCH_SENTENCE, SENTENCE, readTextFixture } from './support/texts.ts';

// Storing the app for offline use has tests of its own, and would only slow these.
test.use({ serviceWorkers: 'block' });

test('the opening example is simplified before any model has arrived', async ({ page, site }) => {
  site.injectFault(/models\//, () => undefined);
  await page.goto('./');
  await expect(page.getByRole('progressbar', { name: 'Loading' })).toBeVisible();
  await expect(getChanges(page).first()).toBeVisible();
  await expect(getCandidatesTable(page).getByText('Best score')).toBeInViewport();
  await expect(getCandidatesTable(page).getByRole('row').last()).toBeInViewport();
  await expect(
    getCandidatesTable(page).getByRole('row').filter({ hasText: 'Our pick' }).getByRole('radio'),
  ).toBeChecked();
});

test('results follow typing, and a document keeps its shape', async ({ page }) => {
  await visitWithText(page, readTextFixture('software-docs'));
  await expect(getSimplifiedRegion(page)).toContainText('// Initialize the cache and retain the handle');
  await expect(getSimplifiedRegion(page).getByRole('heading', { name: 'Usage' })).toBeAttached();
  await expect(getSimplifiedRegion(page).getByRole('columnheader')).toHaveCount(3);

  await pasteText(page, '7.1 The council will care-\nfully read the\nform <b>today</b>.');
  await expect(getSimplifiedRegion(page)).toHaveText(
    '7.1 The council will carefully read the form <b>today</b>.',
  );
  await expect(getCandidatesTable(page)).toContainText('carefully read');
  await getOriginalEditor(page).pressSequentially(` ${SENTENCE}`);
  await expect(getSimplifiedRegion(page)).toContainText('Sign the form before the meeting.');
});

test('the list opens on the first changed sentence, and each example can be chosen', async ({ page }) => {
  await visitWithText(page, `Dear Sam,\n\nHello there. ${SENTENCE}`);
  await expect(page.getByText('Sentence 3 of 3')).toBeVisible();
  await getButton(page, 'Previous sentence').click();
  await expect(getCandidatesTable(page)).toContainText('Hello there.');

  for (const { title, text } of EXAMPLES) {
    await getButton(page, 'Examples').click();
    await getButton(page, title).click();
    await expect(getOriginalEditor(page)).toContainText(text.slice(0, 20));
    await expect(getChanges(page).first()).toBeVisible();
  }
});

test('a change can be undone or retyped, and that survives edits and a reload', async ({ page }) => {
  await visitWithText(page, SENTENCE);
  await getSimplifiedRegion(page).getByRole('button', { name: 'before' }).click();
  await expect(getCard(page)).toContainText('prior to');
  await getButton(page, 'Undo change').click();
  await expect(getSimplifiedRegion(page)).toHaveText(SENTENCE);

  await getSimplifiedRegion(page).getByRole('button', { name: 'prior to' }).click();
  await getCard(page).getByLabel('Your own words').fill('ahead of');
  await getButton(page, 'Use').click();
  await getOriginalEditor(page).press('ControlOrMeta+Home');
  await getOriginalEditor(page).pressSequentially('Hello all. ');
  await expect(getSimplifiedRegion(page)).toHaveText('Hello all. Sign the form ahead of the meeting.');
  await page.reload();
  await expect(getSimplifiedRegion(page)).toHaveText('Hello all. Sign the form ahead of the meeting.');

  expect(String(await exportFile(page, /^Text/))).toContain('form ahead of the');
});

test('an edit sends only its own sentence to be simplified again', async ({ page }) => {
  await visitWithText(page, `${SENTENCE} Thank you.`);
  const [worker] = page.workers();
  await worker.evaluate(`
    self.sent = [];
    addEventListener('message', ({ data }) => data.path?.[0] === 'analyseSentences' && sent.push(...data.argumentList[0].value));`);
  await getOriginalEditor(page).focus();
  await page.keyboard.insertText(' Pay prior to noon.');
  await expect(getSimplifiedRegion(page)).toContainText('Pay before noon.');
  expect(await worker.evaluate('sent')).toEqual(['Pay prior to noon.']);
});

test('a change offers other wordings to pick from', async ({ page }) => {
  await visitWithText(page, [SENTENCE, ...EXAMPLES.map(({ text }) => text)].join('\n\n'));
  const others = getCard(page).getByRole('group', { name: 'Other wordings' }).getByRole('button');
  // Which words have a second wording is up to the lexicon, so take the first that does.
  for (const change of await getChanges(page).all()) {
    await change.click();
    await expect(getButton(page, 'Undo change')).toBeVisible();
    if ((await others.count()) > 0) break;
    await page.keyboard.press('Escape');
  }
  await expect(others.first()).toBeVisible();
  const wording = await others.first().innerText();
  await others.first().click();
  await expect(getSimplifiedRegion(page).locator('.own[role=button]')).toContainText(wording);
});

test('a shorter list does not move the page under the reader', async ({ page }) => {
  await page.setViewportSize({ width: 1280, height: 500 });
  await visitWithText(page, `Hello. ${SENTENCE}`);
  await expect(page.getByText('Sentence 2 of 2')).toBeVisible();
  const scrolled = await page.evaluate(async () => {
    scrollTo(0, 1000);
    await new Promise(requestAnimationFrame);
    return scrollY;
  });
  expect(scrolled).toBeGreaterThan(0);
  await getButton(page, 'Previous sentence').click();
  await expect(getCandidatesTable(page).getByRole('radio')).toHaveCount(1);
  expect(await page.evaluate('scrollY')).toBe(scrolled);
});

test('the research method lists ten, any can be chosen, and it is gone on the next visit', async ({
  page,
}) => {
  await visitWithText(page, RESEARCH_SENTENCE);
  await page.getByRole('button', { name: /research method/ }).click();
  await expect(page.getByText('A research method')).toBeVisible();
  await expect(getCandidatesTable(page).getByRole('radio')).toHaveCount(10);
  const row = getCandidatesTable(page)
    .getByRole('row')
    .filter({ has: page.getByRole('radio', { checked: false }) })
    .last();
  const wording = await row.locator('.wording').innerText();
  await row.locator('.wording').click();
  await expect(getSimplifiedRegion(page)).toContainText(wording);

  // Typing a "not" is a sure way to change a fact, whatever the model does.
  await pasteText(page, 'zygote');
  await expect(getSimplifiedRegion(page)).toContainText('zygote');
  await waitUntilIdle(page);
  // The mark is a hard word or a change, depending on the model. Both cards accept custom text.
  await getSimplifiedRegion(page).getByRole('button').first().click();
  await getCard(page).getByLabel('Your own words').fill('not here');
  await getButton(page, 'Use').click();
  await expect(getSimplifiedRegion(page)).toContainText('negative “not”');

  await page.reload();
  await expect(getMethodSelect(page)).toHaveValue('plain');
});

test('word lists and the split switch take effect, and outlast the tab while the text does not', async ({
  page,
  context,
}) => {
  const text = `${SENTENCE} The office on the corner will close for the whole of June, and the staff will move to the old library across the road.`;
  await visitWithText(page, text);
  await expect(getSimplifiedRegion(page)).toContainText('June. The staff');
  await page.getByRole('checkbox', { name: 'Split long sentences' }).uncheck();
  await expect(getSimplifiedRegion(page)).toContainText('June, and the staff');

  await getSimplifiedRegion(page).getByRole('button', { name: 'before' }).click();
  await getButton(page, 'Never change this').click();
  await getButton(page, 'My words').click();
  await page.getByLabel('Replace', { exact: true }).fill('meeting');
  await page.getByLabel('With', { exact: true }).fill('talk');
  await page.keyboard.press('Enter');
  await getButton(page, 'Done').click();
  await expect(getSimplifiedRegion(page)).toContainText('Sign the form prior to the talk.');
  await page.getByRole('radio', { name: 'Strong' }).check();
  await page.reload();

  const later = await context.newPage();
  await later.goto('./');
  await expect(later.getByRole('radio', { name: 'Strong' })).toBeChecked();
  await expect(getOriginalEditor(later)).not.toContainText('Sign the form');
  await pasteText(later, SENTENCE);
  await expect(getSimplifiedRegion(later)).toHaveText('Sign the form prior to the talk.');
});

test('what the strong level leaves out is struck through, and can be put back', async ({ page }) => {
  await visitWithText(
    page,
    'The old bridge (a favourite with painters) crosses the river at the foot of the hill.',
  );
  await page.getByRole('radio', { name: 'Strong' }).check();
  await getSimplifiedRegion(page).getByRole('deletion').filter({ hasText: 'painters' }).click();
  await getButton(page, 'Undo change').click();
  await expect(getSimplifiedRegion(page).getByRole('deletion')).toHaveCount(0);
  await expect(getSimplifiedRegion(page)).toContainText('painters');
});

test('a hard word is defined, a long sentence is marked, and no request carries the text', async ({
  page,
  context,
  site,
}) => {
  const sent: string[] = [];
  context.on('request', (request) =>
    sent.push(`${request.method()} ${request.url()} ${request.postData() ?? ''}`),
  );
  await visitWithText(page, `The zygote is ${'very '.repeat(25)}small.`);
  await expect(getSimplifiedRegion(page).getByRole('img', { name: /Long sentence/ })).toBeVisible();
  await expect(page.getByRole('group', { name: 'Before' })).toContainText('29 words a sentence');
  await getSimplifiedRegion(page).getByRole('button', { name: 'zygote' }).click();
  await expect(getCard(page)).toContainText('cell');

  expect(sent.filter((request) => !request.startsWith(`GET ${site.url}`))).toEqual([]);
  expect([...sent, ...site.requests].join()).not.toContain('zygote');
});

test('reading aloud uses only a voice on the device', async ({ page }) => {
  await mockSpeech(page, [{ name: 'online', lang: 'en-GB', localService: false, default: true }], true);
  await visitWithText(page, `${SENTENCE} Thank you.`);
  await expect(getSimplifiedRegion(page)).toContainText('Thank you.');
  await getButton(page, 'Read aloud').click();
  await expect(page.getByRole('alert')).toContainText('no English voice');

  await page.evaluate('voices.push({ name: "device", lang: "en-US", localService: true })');
  await getButton(page, 'Read aloud').click();
  await expect
    .poll(() => page.evaluate('spoken'))
    .toEqual(['device: Sign the form before the meeting.', 'device: Thank you.']);
});

test('a cleared text can be brought back, unless everything was cleared', async ({ page }) => {
  await visitWithText(page, SENTENCE);
  await getButton(page, 'Clear').click();
  await expect(getSimplifiedRegion(page)).toHaveText('');
  await getButton(page, 'Bring it back').click();
  await expect(getOriginalEditor(page)).toHaveText(SENTENCE);

  await getButton(page, 'Settings').click();
  await page.getByRole('radio', { name: 'Dark' }).check();
  await confirmClearEverything(page);
  await getButton(page, 'Done').click();
  await getOriginalEditor(page).press('ControlOrMeta+z');
  await expect(page.locator('body')).not.toContainText('Sign the form');
  expect(await page.evaluate(() => localStorage.length + sessionStorage.length)).toBe(0);
});

test('the hints say how a method picks, and that a kept word covers its other forms', async ({ page }) => {
  await visitWithText(page, SENTENCE);
  await expect(page.getByText('offers only the changes that it is sure of')).toBeVisible();
  await getMethodSelect(page).selectOption('pbmt-r');
  await expect(page.getByText('Our pick changes the most words.')).toBeVisible();
  await page.getByRole('combobox', { name: 'Method' }).selectOption('zhu');
  await expect(page.getByText('Our pick has the best score.')).toBeVisible();
  await page.getByRole('combobox', { name: 'Method' }).selectOption('plain');
  await getButton(page, 'My words').click();
  await expect(page.getByText('“purchase” also keeps “purchased”')).toBeVisible();
});
