import type { Page } from '@playwright/test';
import { openFile, getOriginalEditor, getSimplifiedRegion } from './flows.ts';
import { expect } from './test.ts';
import { readFileFixture } from './texts.ts';

/** Opens fixture `name`, which must differ from the current text, and waits until all its sentences are simplified. */
export async function openFixture(page: Page, name: string): Promise<void> {
  await expect(page.getByRole('group', { name: 'After' })).toBeVisible();
  const [originalText, simplifiedText] = await Promise.all(
    [getOriginalEditor(page), getSimplifiedRegion(page)].map((pane) => pane.textContent()),
  );
  await openFile(page, name, readFileFixture(name));
  await expect.poll(() => getOriginalEditor(page).textContent()).not.toBe(originalText);
  await expect.poll(() => getSimplifiedRegion(page).textContent()).not.toBe(simplifiedText);
  await expect(page.getByRole('group', { name: 'After' })).toBeVisible();
  await expect(getSimplifiedRegion(page).locator('.pending')).toHaveCount(0);
}

/** Returns the text at each grid position of table `tableIndex` in the simplified pane, by cell bounding box. */
export const readTable = (page: Page, tableIndex = 0): Promise<string[][]> =>
  getSimplifiedRegion(page).evaluate((pane, tableIndex) => {
    const table = pane.querySelectorAll('table')[tableIndex];
    if (!table) return [];
    const cells = [...table.querySelectorAll<HTMLElement>('th, td')].map((cell) => ({
      cell,
      box: cell.getBoundingClientRect(),
    }));
    const listEdges = (side: 'left' | 'top') =>
      [...new Set(cells.map(({ box }) => Math.round(box[side])))].sort((a, b) => a - b);
    const findText = (x: number, y: number) =>
      cells
        .find(({ box }) => box.left <= x && x < box.right && box.top <= y && y < box.bottom)
        ?.cell.innerText.trim() ?? '';
    return listEdges('top').map((top) => listEdges('left').map((left) => findText(left + 3, top + 3)));
  }, tableIndex);
