import { readDocument } from '../src/documents/registry.ts';
import { expectAccessible } from './support/accessibility.ts';
import {
  exportFile,
  getButton,
  getCard,
  getSimplifiedRegion,
  visitWithText,
  waitUntilIdle,
} from './support/flows.ts';
import { failContextModel } from './support/rules-only.ts';
import { expect, test } from './support/test.ts';

test.use({ serviceWorkers: 'block' });
test.beforeEach(({ site }) => failContextModel(site));

test('names become “we” and “you”, and a suggested actor is applied and undone', async ({ page }) => {
  await visitWithText(page, 'Today the Council has written to the tenant. The form must be signed.');
  const simplified = getSimplifiedRegion(page);
  await getButton(page, 'My words').click();
  await getButton(page, 'the Council').click();
  await getButton(page, 'the tenant').click();
  await expectAccessible(page);
  await getButton(page, 'Done').click();
  await expect(simplified).toContainText('Today we have written to you. The form must be signed.');

  await getButton(page, /^Suggestion/).press('Enter');
  await expectAccessible(page);
  await getCard(page).getByRole('button', { name: 'You must sign the form.' }).click();
  await expect(simplified).toContainText('You must sign the form.');
  await expect(getButton(page, /^Suggestion/)).toBeHidden();

  await page.reload();
  await simplified.getByRole('button', { name: /^You must sign/ }).click();
  await getButton(page, 'Undo change').click();
  await expect(simplified).toContainText('Today we have written to you. The form must be signed.');
});

test('a list is shown and exported as a list, and undone as one change', async ({ page }) => {
  const sentence = 'Bring a pen, a bag and a hat.';
  const text = `${sentence} Come at ten.`;
  const pieces = [
    { start: 5, end: 6, text: ':\n- ' },
    { start: 11, end: 13, text: '\n- ' },
    { start: 18, end: 23, text: ', and\n- ' },
  ];
  const choice = {
    start: 5,
    end: 6,
    pieces,
    origin: 'candidate',
    change: { kind: 'list', reason: 'A list.' },
  };
  await visitWithText(page, text);
  await expect.poll(() => page.evaluate(() => JSON.stringify(sessionStorage))).toContain(text);
  // A stored choice makes the list, so that the test does not depend on the context model.
  await page.addInitScript(
    (choices) => {
      const key = Object.keys(sessionStorage).find((name) => name.endsWith('session')) ?? '';
      sessionStorage[key] = sessionStorage[key].replace('"choices":{}', `"choices":${choices}`);
    },
    JSON.stringify({ [`plain ${sentence}`]: [choice] }),
  );
  await page.reload();
  await waitUntilIdle(page);

  const items = getSimplifiedRegion(page).getByRole('listitem');
  await expect(items).toHaveText(['• a pen', '• a bag, and', '• a hat.']);
  await expectAccessible(page);
  expect(String(await exportFile(page, /^Text/))).toBe(
    'Bring:\n- a pen\n- a bag, and\n- a hat.\n\nCome at ten.',
  );
  const { blocks } = await readDocument(await exportFile(page, /^Word with tracked/), 'docx');
  expect(blocks.map(({ kind }) => kind)).toEqual([
    'paragraph',
    'list-item',
    'list-item',
    'list-item',
    'paragraph',
  ]);

  await items.last().getByText('•').click();
  await getButton(page, 'Undo change').click();
  await expect(items).toHaveCount(0);
  await expect(getSimplifiedRegion(page)).toContainText(text);
});
