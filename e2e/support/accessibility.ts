import AxeBuilder from '@axe-core/playwright';
import type { Page } from '@playwright/test';
import { PHONE, VIEWPORT } from './browser.ts';
import { expect } from './test.ts';

const WCAG = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];

export async function expectNoViolation(page: Page): Promise<void> {
  const { violations } = await new AxeBuilder({ page }).withTags(WCAG).setLegacyMode().analyze();
  expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual([]);
}

export async function expectNoHorizontalOverflow(page: Page): Promise<void> {
  const findOverflowingElements = () =>
    [
      ...document.querySelectorAll(
        'html, dialog[open], .simplified, .cm-scroller, .panel, .exhibit, .versions',
      ),
    ]
      .filter((element) => element.scrollWidth > element.clientWidth)
      .map((element) => `${element.tagName}.${element.className}: ${element.textContent?.slice(0, 40)}`);
  await expect.poll(() => page.evaluate(findOverflowingElements)).toEqual([]);
}

/** Runs axe in the light theme, then axe and the overflow check in the dark theme at the `PHONE` size. */
export async function expectAccessible(page: Page): Promise<void> {
  await expectNoViolation(page);
  await page.emulateMedia({ colorScheme: 'dark' });
  await page.setViewportSize(PHONE);
  await expectNoHorizontalOverflow(page);
  await expectNoViolation(page);
  await page.emulateMedia({ colorScheme: 'light' });
  await page.setViewportSize(VIEWPORT);
}
