import type { Page } from '@playwright/test';
import { getButton } from './flows.ts';
import { expect } from './test.ts';
import { chooseFiles, type Files } from './transfer.ts';

export const getRoundSelector = (page: Page) => page.getByRole('radiogroup', { name: 'Round' });

export const goToStep = (page: Page, name: string) =>
  page.getByRole('navigation', { name: 'Steps' }).getByRole('button', { name }).click();

export async function trainModel(page: Page): Promise<void> {
  await getButton(page, 'Start training').click();
  await expect(getRoundSelector(page)).toBeVisible();
}

export const openPairs = (page: Page, files: Files) => chooseFiles(getButton(page, 'Open files'), files);
export const openModel = (page: Page, files: Files) =>
  chooseFiles(getButton(page, 'Open a model file'), files);
