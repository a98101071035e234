import { exportFile, getButton, getSimplifiedRegion, visitWithText } from './support/flows.ts';
import { expect, test } from './support/test.ts';
import { SENTENCE } from './support/texts.ts';

test('an old browser is told which versions work, even if it cannot run the app', async ({ page, site }) => {
  await page.addInitScript('delete Array.prototype.toSorted');
  site.injectFault(/assets\/.*\.js/, (response) =>
    response.writeHead(200, { 'content-type': 'text/javascript' }).end('syntax error'),
  );
  await page.goto('./');
  await expect(page.getByRole('alert')).toHaveText(
    /too old for Plainsay.*Chrome or Edge 111, Firefox 128, Safari 16\.4/,
  );
});

test('menus and exports work without the Popover API', async ({ page }) => {
  await page.addInitScript(`
    for (const name of ['popover', 'showPopover', 'hidePopover', 'togglePopover']) delete HTMLElement.prototype[name];
    for (const name of ['popoverTargetElement', 'popoverTargetAction']) delete HTMLButtonElement.prototype[name];
    addEventListener('click', (event) => event.target.closest('[popovertarget]') && event.preventDefault());
    // Chromium's own style sheet still hides a popover that it has not opened itself.
    const sheet = new CSSStyleSheet();
    sheet.replaceSync('[popover][class*=":popover-open"] { display: block }');
    document.adoptedStyleSheets = [sheet];`);
  await visitWithText(page, SENTENCE);
  await expect(getSimplifiedRegion(page)).toContainText('before');
  await expect(getButton(page, /^Text \(\.txt/)).toBeHidden();
  expect(String(await exportFile(page, /^Text \(\.txt/))).toContain('before the meeting');
  await expect(getButton(page, /^Text \(\.txt/)).toBeHidden();
  await expect(page.getByText('too old for Plainsay')).toBeHidden();
});
