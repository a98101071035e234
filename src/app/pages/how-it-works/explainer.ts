import type { Remote } from 'comlink';
import type { ExplainerWorker } from '../../../../workers/explainer.ts';
import { useAnswer, type Answer } from '../../components/use-answer.ts';
import { useUserModel } from '../../stores/user-model.ts';
import { WorkerClient } from '../../../browser/worker-client.ts';

type Explainer = Remote<ExplainerWorker>;

let activeWorker: ReturnType<typeof startWorker> | undefined;

function startWorker() {
  const worker = new Worker(new URL('../../../../workers/explainer.ts', import.meta.url), { type: 'module' });
  const connection = new WorkerClient<ExplainerWorker>(worker, {
    startupErrorMessage: 'This page could not start. Check your connection and try again.',
    crashErrorMessage: 'This page stopped before it had finished.',
    maxMissedPings: 60,
  });
  const ready = connection.call((explainer) => explainer.loadModels());
  // A worker caches a failed model load, so it is closed and a retry starts a new one.
  ready.catch(() => connection.close());
  return { connection, ready };
}

async function callWorker<Value>(request: (explainer: Explainer) => Promise<Value>): Promise<Value> {
  if (!activeWorker || activeWorker.connection.isClosed) activeWorker = startWorker();
  const { connection, ready } = activeWorker;
  await ready;
  return connection.call(request);
}

// The rejection is ignored, since a terminated worker has no model to unload.
useUserModel.subscribe(
  () => void activeWorker?.connection.call((explainer) => explainer.unloadUserModel()).catch(() => undefined),
);

/** Queries the explainer worker whenever `question` or the user's model changes. */
export function useExplainer<Question, Value>(
  query: Question,
  request: (explainer: Explainer, query: Question) => Promise<Value>,
): Answer<Question, Value> {
  const userModel = useUserModel(({ model }) => model);
  return useAnswer(userModel, query, () => callWorker((explainer) => request(explainer, query)));
}
