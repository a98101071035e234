import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { ProgressBar } from './progress-bar.ts';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

function renderProgress(inputSizes, elapsedMs, terminal) {
  let output = '';
  const bar = new ProgressBar(inputSizes, { isTTY: true, ...terminal, write: (text) => (output += text) });
  bar.startPart(1000);
  bar.startPart(2000);
  vi.advanceTimersByTime(elapsedMs);
  bar.update(0.5);
  bar.clear();
  return output.split('\r\x1b[K');
}

it('shows the fraction of all inputs with the remaining time, and erases it', () => {
  expect(renderProgress([1000, 2000, 1000], 5000)).toEqual([
    '',
    '[############------------]  50%  simplified, about 5 s left',
    '',
  ]);
});

it('shows a byte count for a pipe', () => {
  expect(renderProgress([Infinity], 5000)).toContain('Simplified 2 kB');
});

it('fits a narrow terminal', () => {
  expect(renderProgress([4000], 5000, { columns: 30 })[1]).toHaveLength(29);
});

it.each([
  ['a short job', 500, {}],
  ['redirected standard error', 5000, { isTTY: false }],
])('prints nothing for %s', (_, elapsedMs, terminal) => {
  expect(renderProgress([4000], elapsedMs, terminal)).toEqual(['']);
});
