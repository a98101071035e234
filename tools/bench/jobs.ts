import type { Remote } from 'comlink';
import type { Engine } from '../../src/engine/engine.ts';
import type { SystemName } from '../../src/systems/registry.ts';
import type { Settings } from '../../src/systems/simplifier.ts';

export interface Job {
  name: 'outline' | 'simplify';
  text: string;
  system: SystemName;
  settings: Settings;
}

/**
 * Calls `engine` as the page does, and returns the elapsed seconds. The function is serialised to Chromium, so it
 * must not reference its enclosing scope.
 */
export async function runJob(engine: Engine | Remote<Engine>, job: Job): Promise<number> {
  const { name, text, system, settings } = job;
  const batchSize = 100;
  await engine.analyseSentences([], { system });
  // Clear the engine's cache of the previous text's paragraphs.
  await engine.computeOutline('');
  const start = performance.now();
  const { starts, ends } = await engine.computeOutline(text);
  const sentences = Array.from(starts, (from, index) => text.slice(from, ends[index]));
  for (let processedCount = 0; name !== 'outline' && processedCount < sentences.length;) {
    const batch = sentences.slice(processedCount, processedCount + batchSize);
    processedCount += (await engine.analyseSentences(batch, { system, ...settings })).length;
  }
  return (performance.now() - start) / 1000;
}
