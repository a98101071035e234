import { del, get, set } from 'idb-keyval';
import { decompressModel } from '../../models/compression.ts';
import { ModelError, type Bytes } from '../../models/container.ts';
import { modelStore } from './database.ts';

/** The key is in the same object store as the shipped models, so clearing that store deletes it too. */
export const USER_MODEL_KEY = 'your model';
const FORMAT_VERSION = 1;

/** A model that the user trained or opened. */
export interface UserModel {
  name: string;
  pairs: number;
  /** Exactly what a download holds. */
  file: Bytes;
}

/** The stored model, in the page or a worker, if there is one in a format that this version reads. */
export async function readUserModel(): Promise<UserModel | undefined> {
  const stored = await get<{ version: number; value: UserModel }>(USER_MODEL_KEY, modelStore);
  return stored?.version === FORMAT_VERSION ? stored.value : undefined;
}

/** Stores `value`, or deletes the stored model. Rejects rather than overwrite a model in another format version. */
export async function writeUserModel(value: UserModel | undefined): Promise<void> {
  if (!value) return del(USER_MODEL_KEY, modelStore);
  const stored = await get<{ version?: number }>(USER_MODEL_KEY, modelStore);
  if (stored && stored.version !== FORMAT_VERSION)
    throw new ModelError('This device holds a model that a newer Plainsay saved. Update this one first.');
  await set(USER_MODEL_KEY, { version: FORMAT_VERSION, value }, modelStore);
}

/** The stored model's container, expanded. */
export async function loadUserModel(): Promise<Bytes> {
  const model = await readUserModel();
  if (!model)
    throw new ModelError('There is no model of yours on this device. Train or open one on the Train page.');
  return decompressModel(model.file);
}

export async function measureUserModel() {
  const model = await readUserModel();
  return { fileCount: model ? 1 : 0, byteCount: model?.file.length ?? 0 };
}
