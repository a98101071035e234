import type { Page } from '@playwright/test';
import { extractText } from 'unpdf';

/** Prints to PDF as the browser's own Print does. Returns the text of each page, without whitespace. */
export async function printPages(page: Page): Promise<string[]> {
  const { text } = await extractText(new Uint8Array(await page.pdf({ format: 'A4' })));
  // An input event unmounts the print sheet, whose text would match later locators.
  await page.keyboard.press('Shift');
  return text.map((pageText) => pageText.normalize('NFKC').replace(/\s/g, ''));
}
