import { LocalEngine } from '../engine/local-engine.ts';
import type { ModelName } from '../systems/registry.ts';
import { getModelFiles } from './cache/deployment.ts';
import { loadModel } from './cache/models.ts';

/** A `LocalEngine` that reads this deployment's models through the IndexedDB cache. */
export class CachedEngine extends LocalEngine {
  private readonly loadedBytes: Map<string, number>;

  constructor() {
    const loadedBytes = new Map<string, number>();
    super((name) => loadModel(name, (byteCount) => loadedBytes.set(name, byteCount)));
    this.loadedBytes = loadedBytes;
  }

  /** The fraction of the bytes of the models in `names` that has loaded, from 0 to 1. */
  async getLoadProgress(names: readonly ModelName[]): Promise<number> {
    const files = getModelFiles().filter(({ name }) => names.includes(name as ModelName));
    const totalBytes = files.reduce((sum, { size }) => sum + size, 0);
    return files.reduce((sum, { name }) => sum + (this.loadedBytes.get(name) ?? 0), 0) / (totalBytes || 1);
  }
}
