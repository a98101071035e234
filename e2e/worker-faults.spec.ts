import {
  getButton,
  expectSimplified,
  getOriginalEditor,
  pasteText,
  exportFile,
  visitWithText,
} from './support/flows.ts';
import { expect, test } from './support/test.ts';
import { createUniqueSentence, createParagraphs, SENTENCE } from './support/texts.ts';

test.use({ serviceWorkers: 'block' });

test('when the worker script fails to load, the text is kept and a retry works', async ({ page, site }) => {
  site.injectFault(/assets\/engine-/, (response) => response.writeHead(503).end());
  await page.goto('./');
  const sentence = createUniqueSentence();
  await pasteText(page, sentence);
  await expect(page.getByRole('alert')).toContainText('could not start');
  await expect(getOriginalEditor(page)).toHaveText(sentence);
  site.clearFaults();
  await getButton(page, 'Try again').click();
  await expectSimplified(page, sentence);
});

for (const how of ['crashes', 'dies without a word']) {
  test(`when the worker ${how} mid-document, nothing hangs and no text is lost`, async ({ page }) => {
    await page.clock.install();
    await visitWithText(page, SENTENCE);
    const [worker] = page.workers();
    const death = worker.waitForEvent('close');
    await worker.evaluate((how) => {
      let batches = 0;
      addEventListener('message', ({ data }) => {
        if (data.path?.[0] !== 'analyseSentences' || ++batches !== 2) return;
        if (how === 'crashes') throw new Error('Crash');
        close();
      });
    }, how);
    const text = createParagraphs(60);
    await pasteText(page, text);
    await death;
    await page.clock.runFor('01:00');
    await expect(page.getByRole('alert')).toContainText('stopped');

    await getButton(page, 'Try again').click();
    expect(String(await exportFile(page, /^Text/))).toBe(text.replaceAll('prior to', 'before'));
  });
}
