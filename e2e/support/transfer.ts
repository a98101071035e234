import type { Locator, Page } from '@playwright/test';
import { readFileSync } from 'node:fs';

/** Contents by file name. */
export type Files = Record<string, Buffer | string>;

/** Dispatches a `drop` event on `target` with `files`, a map from file name to text. */
export async function dropFiles(
  page: Page,
  files: Record<string, string>,
  target = page.getByRole('main'),
): Promise<void> {
  const dataTransfer = await page.evaluateHandle((files) => {
    const transfer = new DataTransfer();
    for (const [name, text] of Object.entries(files)) transfer.items.add(new File([text], name));
    return transfer;
  }, files);
  await target.dispatchEvent('drop', { dataTransfer });
}

/** Clicks `target` and sets `files` in the file chooser that opens. */
export async function chooseFiles(target: Locator, files: Files): Promise<void> {
  const [chooser] = await Promise.all([target.page().waitForEvent('filechooser'), target.click()]);
  await chooser.setFiles(
    Object.entries(files).map(([name, content]) => ({ name, mimeType: '', buffer: Buffer.from(content) })),
  );
}

/** Clicks `target` and returns the downloaded file. */
export async function downloadFrom(target: Locator): Promise<{ name: string; bytes: Buffer; text: string }> {
  const [download] = await Promise.all([target.page().waitForEvent('download'), target.click()]);
  const bytes = readFileSync(await download.path());
  return { name: download.suggestedFilename(), bytes, text: String(bytes) };
}
