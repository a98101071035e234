import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { stubWebStorage } from '../../../testing/web-storage.ts';

vi.mock('../../../browser/cache/deployment.ts', () => ({ storageName: (name: string) => name }));
vi.mock('./trainer-worker.ts', () => ({}));
vi.mock('./model-actions.ts', () => ({}));

const PAIR = 'We purchased it.\tWe bought it.';

beforeEach(() => {
  vi.useFakeTimers();
  stubWebStorage();
});
afterEach(() => vi.clearAllTimers());

async function reloadModules() {
  vi.runAllTimers();
  vi.resetModules();
  const page = {
    ...(await import('./actions.ts')),
    ...(await import('./pasted.ts')),
    ...(await import('./state.ts')),
    ...(await import('../../storage/clearing.ts')),
  };
  await vi.runAllTimersAsync();
  return page;
}

it('restores the pasted text, its pairs and the swapped state after a reload', async () => {
  const page = await reloadModules();
  page.setTypedPairs(PAIR);
  await page.loadText(PAIR);
  const { input } = page.useTraining.getState();
  page.swapSides(input);
  const { usePasted, useTraining } = await reloadModules();
  expect(usePasted.getState().typed).toBe(PAIR);
  expect(useTraining.getState().input).toMatchObject({
    pairs: [{ complex: 'We bought it.', simple: 'We purchased it.' }],
  });
});

it('restores the built-in pairs if they were selected last', async () => {
  const page = await reloadModules();
  await page.loadText(PAIR);
  await page.loadBuiltInPairs();
  expect((await reloadModules()).useTraining.getState().input).toMatchObject({ isBuiltIn: true });
});

it('shows a notice when a paste is too long to persist', async () => {
  const page = await reloadModules();
  const line = `${'long '.repeat(20)}one.\tA short one.\n`;
  await page.loadText(line.repeat(page.MAX_PERSISTED_CHARACTERS / 100));
  expect(page.useTraining.getState().notice?.message).toContain('too long to keep');
  expect((await reloadModules()).usePasted.getState().chosen).toBe('');
});

it('leaves nothing stored after “Clear everything”', async () => {
  const page = await reloadModules();
  await page.loadText(PAIR);
  vi.runAllTimers();
  expect(sessionStorage.length).toBe(1);
  page.clearAllTabs();
  await reloadModules();
  expect(sessionStorage.length).toBe(0);
});
