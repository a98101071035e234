import type { Remote } from 'comlink';
import type { Engine } from '../engine/engine.ts';
import { WorkerClient, type WorkerClientOptions } from './worker-client.ts';

/**
 * Forwards each call to the `LocalEngine` that a worker exposes through Comlink. The worker starts on the first call,
 * and is replaced on the next call after it has failed or been disposed.
 */
export class WorkerEngine<Api extends Engine = Engine> implements Engine {
  private client: WorkerClient<Api> | undefined;

  constructor(
    private readonly createWorker: () => Worker,
    private readonly clientOptions: WorkerClientOptions,
  ) {}

  loadSystem = this.createRemoteMethod('loadSystem');
  simplify = this.createRemoteMethod('simplify');
  simplifySentence = this.createRemoteMethod('simplifySentence');
  computeOutline = this.createRemoteMethod('computeOutline');
  analyseSentences = this.createRemoteMethod('analyseSentences');
  reviewWording = this.createRemoteMethod('reviewWording');
  check = this.createRemoteMethod('check');
  checkSentences = this.createRemoteMethod('checkSentences');

  async dispose(): Promise<void> {
    this.client?.close();
  }

  protected createRemoteMethod<Name extends keyof Api>(name: Name): Api[Name] {
    type Methods = Record<Name, (...args: unknown[]) => Promise<unknown>>;
    const callRemote = async (...args: unknown[]) => {
      if (!this.client || this.client.isClosed)
        this.client = new WorkerClient(this.createWorker(), this.clientOptions);
      return this.client.call((remote: Remote<Api>) => (remote as Methods)[name](...args));
    };
    return callRemote as Api[Name];
  }
}
