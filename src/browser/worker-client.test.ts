import { expose } from 'comlink';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { WorkerClient } from './worker-client.ts';

const CLIENT_OPTIONS = {
  startupErrorMessage: 'Not started',
  crashErrorMessage: 'Stopped',
  maxMissedPings: 3,
};
const neverResolve = () => new Promise(() => undefined);

/** Creates a client of a mock worker, which stops responding after `disconnectWorker`. */
function createClient() {
  const { port1, port2 } = new MessageChannel();
  expose({ double: (value) => 2 * value, neverResolve }, port2);
  const worker = Object.assign(port1, { terminate: () => port1.close() });
  return { worker, client: new WorkerClient(worker, CLIENT_OPTIONS), disconnectWorker: () => port2.close() };
}

/** Starts a call, and returns the callback to which the worker would report progress. */
function callWithProgress(client, start, listener) {
  let reportProgress;
  const call = client.call((remote, callback) => {
    reportProgress = callback(listener);
    return start(remote);
  });
  return { call, reportProgress };
}

const advanceSeconds = (seconds) => vi.advanceTimersByTime(1000 * seconds);

beforeEach(() => void vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] }));
afterEach(() => void vi.useRealTimers());

it('waits as long as the worker answers pings', async () => {
  const { worker, client } = createClient();
  client.call((remote) => remote.neverResolve()).catch(() => undefined);
  for (let second = 0; second < 100; second++) {
    advanceSeconds(1);
    await new Promise((resolve) => worker.addEventListener('message', resolve, { once: true }));
  }
  expect(await client.call((remote) => remote.double(2))).toBe(4);
  client.close();
});

it('times out on an unresponsive worker, unless it reports progress', async () => {
  const { client, disconnectWorker } = createClient();
  await client.call((remote) => remote.double(1));
  disconnectWorker();
  const { call, reportProgress } = callWithProgress(client, neverResolve, () => undefined);
  advanceSeconds(3);
  reportProgress();
  advanceSeconds(3);
  expect(client.isClosed).toBe(false);
  advanceSeconds(1);
  await expect(call).rejects.toThrow('Stopped');
});

it('drops progress that arrives after the worker has ended', async () => {
  const { client } = createClient();
  const fractions = [];
  const { call, reportProgress } = callWithProgress(client, neverResolve, (fraction) =>
    fractions.push(fraction),
  );
  reportProgress(0.5);
  client.close();
  reportProgress(0.9);
  expect(fractions).toEqual([0.5]);
  await expect(call).rejects.toThrow('Stopped');
});

it('drops progress that arrives after its result, even during the next call', async () => {
  const { client } = createClient();
  const fractions = [];
  const { call, reportProgress } = callWithProgress(
    client,
    (remote) => remote.double(1),
    (fraction) => fractions.push(fraction),
  );
  reportProgress(0.5);
  await call;
  client.call(neverResolve).catch(() => undefined);
  await new Promise((resolve) => setTimeout(resolve));
  reportProgress(0.9);
  expect(fractions).toEqual([0.5]);
  client.close();
});

it('has a longer timeout at startup, and rejects calls after a failure', async () => {
  const { worker, client, disconnectWorker } = createClient();
  disconnectWorker();
  const call = client.call(neverResolve);
  advanceSeconds(60);
  expect(client.isClosed).toBe(false);
  worker.onerror();
  await expect(call).rejects.toThrow('Not started');
  await expect(client.call((remote) => remote.double(1))).rejects.toThrow('Not started');
});
