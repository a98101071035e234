import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, expect, it, vi } from 'vitest';
import { createEngine } from '../../index.ts';
import { writeModel } from '../../node/model-files.ts';
import { DEFAULT_SETTINGS } from '../../systems/simplifier.ts';
import { packRewrites } from '../../testing/tiny-models.ts';
import { ParallelEngine } from './parallel-engine.ts';
import { SentenceWorker } from './sentence-worker.ts';

const TEXT = ['benefits-letter', 'tenancy-terms', 'hospital-discharge-note', 'software-docs']
  .map((name) => readFileSync(`src/testing/fixtures/texts/${name}.txt`, 'utf8'))
  .join('\n');
const LINES = Array.from({ length: 100 }, (_, index) => `We purchased ${index}.\n`).join('');
const TINY_OPTIONS = { system: 'pbmt-r', lines: true, listSize: 1 };

const cleanups = [];
afterEach(async () => {
  for (const cleanUp of cleanups.splice(0)) await cleanUp();
  vi.restoreAllMocks();
});

function createParallelEngine(options) {
  const engine = new ParallelEngine({ threadCount: 2, ...options });
  cleanups.push(() => engine.dispose());
  return engine;
}

async function writeTinyModels() {
  const directory = mkdtempSync(join(tmpdir(), 'plainsay-'));
  cleanups.push(() => rmSync(directory, { recursive: true, force: true }));
  for (const [name, bytes] of Object.entries(packRewrites(['purchased > bought'])))
    await writeModel(directory, name, bytes);
  return directory;
}

it('returns the result of one thread, and reports progress up to 1', async () => {
  const runBatch = vi.spyOn(SentenceWorker.prototype, 'runBatch');
  const [onProgress, onWarning] = [vi.fn(), vi.fn()];
  const engine = createParallelEngine({ onProgress, onWarning });
  await engine.startWorkers('plain', { ...DEFAULT_SETTINGS, rulesOnly: true });
  const options = { explain: 'inline', rulesOnly: true };
  const result = await engine.simplify(TEXT, options);
  expect(result).toEqual(await (await createEngine()).simplify(TEXT, options));
  expect(runBatch.mock.calls.flatMap(([{ inputs }]) => inputs).length).toBeGreaterThan(8);
  expect(onProgress).toHaveBeenLastCalledWith(1);
  expect(onWarning).not.toHaveBeenCalled();
});

it.each([
  [1, false],
  [500, true],
])('with %i ms per batch, starts workers: %s', async (batchMs, isExpected) => {
  let time = 0;
  const engine = createParallelEngine({ models: await writeTinyModels() });
  const startWorkers = vi.spyOn(engine, 'startWorkers').mockResolvedValue();
  vi.spyOn(performance, 'now').mockImplementation(() => (time += batchMs / 10));
  await engine.simplify(LINES, TINY_OPTIONS);
  expect(startWorkers.mock.calls.length > 0).toBe(isExpected);
});

it('processes the sentences of a failed worker on the calling thread', async () => {
  const [models, onWarning] = [await writeTinyModels(), vi.fn()];
  const engine = createParallelEngine({ models, onWarning });
  const runBatch = vi.spyOn(SentenceWorker.prototype, 'runBatch');
  await engine.startWorkers('pbmt-r', DEFAULT_SETTINGS);
  await runBatch.mock.contexts[0].terminate();
  expect((await engine.simplify(LINES, TINY_OPTIONS)).output).toBe(LINES.replaceAll('purchased', 'bought'));
  expect(onWarning).toHaveBeenCalledExactlyOnceWith(expect.stringContaining('A worker thread failed'));
});
