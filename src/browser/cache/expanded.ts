import { del, get, set } from 'idb-keyval';
import { decompressModel } from '../../models/compression.ts';
import { verifyContainer, type Bytes } from '../../models/container.ts';
import { modelStore } from './database.ts';
import type { ModelFile } from './model-file.ts';

/* Expanding the default system's models takes a quarter of a repeat visit's load time, so they are also stored expanded. */

export const getExpandedKey = ({ path }: ModelFile): string => `${path} expanded`;

/** A browser reads a blob in a third of the time of an array, and hashes faster than a script computes a CRC. */
export interface ExpandedCopy {
  container: Blob;
  digest: string;
}

const computeDigest = async (bytes: Bytes) =>
  new Uint8Array(await crypto.subtle.digest('SHA-256', bytes)).join();

/** The container, if an intact copy is stored. A corrupt one is deleted. */
export async function readExpanded(file: ModelFile): Promise<Bytes | undefined> {
  const stored = await get<ExpandedCopy>(getExpandedKey(file), modelStore);
  if (!stored) return undefined;
  const container = new Uint8Array(await stored.container.arrayBuffer().catch(() => new ArrayBuffer(0)));
  if ((await computeDigest(container)) !== stored.digest)
    return void (await del(getExpandedKey(file), modelStore));
  verifyContainer(container, { isIntact: true });
  return container;
}

/** Adds the missing copies, from the stored models. */
export async function storeExpanded(files: readonly ModelFile[]): Promise<void> {
  for (const file of files) {
    if (await get<ExpandedCopy>(getExpandedKey(file), modelStore)) continue;
    const bytes = await get<Bytes>(file.path, modelStore);
    if (!bytes) continue;
    const container = await decompressModel(bytes);
    const copy: ExpandedCopy = { container: new Blob([container]), digest: await computeDigest(container) };
    await set(getExpandedKey(file), copy, modelStore);
  }
}
