import { decompressModel } from '../models/compression.ts';
import { ModelError, type Bytes } from '../models/container.ts';
import type { ModelName } from '../systems/registry.ts';

/** Fetches the model file at `url`, and returns its decompressed container. */
export async function fetchModel(name: ModelName, url: URL): Promise<Bytes> {
  try {
    const response = await fetch(url);
    if (!response.ok) throw new Error(`HTTP status ${response.status}`);
    return await decompressModel(new Uint8Array(await response.arrayBuffer()));
  } catch (cause) {
    throw new ModelError(`Cannot load model "${name}" from ${url}: ${(cause as Error).message}`, { cause });
  }
}
