import { WorkerClient, BLOCKING_MAX_MISSED_PINGS } from '../../../browser/worker-client.ts';
import type { Trainer } from '../../../experiments/trainer.ts';

export type TrainerWorker = WorkerClient<Trainer>;

export const startTrainer = (): TrainerWorker =>
  new WorkerClient(new Worker(new URL('../../../../workers/train.ts', import.meta.url), { type: 'module' }), {
    startupErrorMessage: 'The part of Plainsay that trains models did not load, or has stopped. Try again.',
    maxMissedPings: BLOCKING_MAX_MISSED_PINGS,
  });
