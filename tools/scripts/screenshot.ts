import { withPage } from './with-page.ts';

await withPage(async (page) => {
  await page.evaluate('document.fonts.ready');
  await page.screenshot({ path: 'docs/screenshot.png' });
}, 1.5);
