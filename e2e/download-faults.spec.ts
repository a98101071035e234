import { readFileSync } from 'node:fs';
import { getButton, expectSimplified, pasteText, getOfflineStatus } from './support/flows.ts';
import type { Fault } from './support/site.ts';
import { getStoredModels } from './support/storage.ts';
import { expect, test } from './support/test.ts';
import { createUniqueSentence } from './support/texts.ts';

const MODEL_FAULTS: [what: string, message: string, fault: Fault][] = [
  [
    'is an HTML page',
    'sent a web page',
    (response) => response.writeHead(200, { 'content-type': 'text/html' }).end('<h1>Sign in</h1>'),
  ],
  [
    'is cut short',
    'cut short',
    (response, file) => {
      const bytes = readFileSync(file);
      response.writeHead(200, { 'content-length': bytes.length });
      response.write(bytes.subarray(0, bytes.length / 2), () => response.socket?.end());
    },
  ],
  [
    'has the right length but wrong bytes',
    'damaged',
    (response, file) => response.end(readFileSync(file).fill(0, 100, 200)),
  ],
];

for (const [what, message, fault] of MODEL_FAULTS) {
  test(`a model download that ${what} is never cached or used, and can be tried again`, async ({
    page,
    site,
  }) => {
    site.injectFault(/models\/language/, fault);
    await page.goto('./');
    const sentence = createUniqueSentence();
    await pasteText(page, sentence);
    await expect(page.getByRole('alert')).toContainText(message);
    await expect(getOfflineStatus(page)).toBeHidden();
    expect((await getStoredModels(page)).join()).not.toContain('language');

    site.clearFaults();
    await getButton(page, 'Try again').click();
    await expectSimplified(page, sentence);
  });
}
