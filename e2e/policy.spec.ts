import { readdirSync } from 'node:fs';
import {
  expectEngineResponsive,
  openFile,
  getOriginalEditor,
  exportFile,
  visitUntilReady,
} from './support/flows.ts';
import { DIST } from './support/build.ts';
import { Site } from './support/site.ts';
import { expect, test } from './support/test.ts';
import { readFileFixture } from './support/texts.ts';

const tryToFetch = (url) =>
  fetch(url, { mode: 'no-cors' }).then(
    () => 'sent',
    () => 'blocked',
  );

test('the policy stops the page and its worker from reaching another origin', async ({ page }) => {
  const elsewhere = new Site();
  await elsewhere.start();
  try {
    await visitUntilReady(page);
    expect(await page.evaluate(tryToFetch, elsewhere.url)).toBe('blocked');
    await page.evaluate(
      (src) =>
        Object.assign(new Image(), { src })
          .decode()
          .catch(() => 0),
      elsewhere.url,
    );
    // On a host that sends no headers, workers get the policy from the service worker.
    await visitUntilReady(page);
    expect(await page.workers()[0].evaluate(tryToFetch, elsewhere.url)).toBe('blocked');
    expect(elsewhere.requests).toEqual([]);
  } finally {
    await elsewhere.stop();
  }
});

test('nothing that the app does breaks the policy, and it asks only for its own built files', async ({
  page,
  context,
  site,
}) => {
  const violations = [];
  const requests = [];
  context.on(
    'console',
    (message) => /Content.Security.Policy/i.test(message.text()) && violations.push(message.text()),
  );
  context.on('request', (request) => requests.push(`${request.method()} ${request.url()}`));
  await visitUntilReady(page);
  await visitUntilReady(page);
  await expectEngineResponsive(page);
  await openFile(page, 'terms.pdf', readFileFixture('terms.pdf'));
  await expect(getOriginalEditor(page)).toContainText('café');
  await openFile(
    page,
    'page.html',
    '<img src="seen.png"><link rel="stylesheet" href="seen.css">Private words',
  );
  await expect(getOriginalEditor(page)).toHaveText('[image]Private words');
  await exportFile(page, /^Word/);

  const built = ['', ...readdirSync(DIST, { recursive: true })].map((path) => `GET ${site.url}${path}`);
  expect(requests.filter((request) => !built.includes(request))).toEqual([]);
  expect(violations).toEqual([]);
});
