import { parentPort, workerData } from 'node:worker_threads';
import { LocalEngine } from '../../engine/local-engine.ts';
import { createFileModelSource } from '../../node/model-files.ts';
import type { BatchRequest } from './sentence-worker.ts';

const engine = new LocalEngine(createFileModelSource(workerData.models));
let queue = Promise.resolve();

// Responses are in request order. An unhandled rejection ends the thread, which its client reports.
parentPort?.on('message', ({ system, settings, inputs }: BatchRequest) => {
  queue = queue.then(async () => {
    await engine.loadSystem({ system, ...settings });
    const runSentences = await engine.createSentenceRunner(system, settings);
    parentPort?.postMessage(await runSentences(inputs));
  });
});
