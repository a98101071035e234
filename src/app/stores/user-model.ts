import { create } from 'zustand';
import { storageName } from '../../browser/cache/deployment.ts';
import { readUserModel, writeUserModel, type UserModel } from '../../browser/cache/user-model.ts';
import { DEFAULT_SYSTEM } from '../../systems/registry.ts';
import { requestPersistence } from '../storage/status.ts';
import { selectSystem, useView } from './view.ts';

/** The stored user model. Workers read it from IndexedDB, so their clients must reload it on a change. */
export const useUserModel = create<{ model: UserModel | undefined }>(() => ({ model: undefined }));

// Registered first, so that later listeners never see the `trained` system selected without a model.
useUserModel.subscribe(({ model }) => {
  if (!model && useView.getState().system === 'trained') selectSystem(DEFAULT_SYSTEM);
});

/** Returns `shipped`, followed by `trained` if a user model is stored. */
export const listSystemNames = <Name>(
  shipped: readonly Name[],
  { model } = useUserModel.getState(),
): (Name | 'trained')[] => (model ? [...shipped, 'trained'] : [...shipped]);

export const useSystemNames = <Name>(shipped: readonly Name[]): (Name | 'trained')[] =>
  listSystemNames(shipped, useUserModel());

const channel = new BroadcastChannel(storageName('your model'));

async function reloadUserModel(): Promise<void> {
  const model = await readUserModel().catch(() => undefined);
  if (model || useUserModel.getState().model) useUserModel.setState({ model });
}

export function watchUserModel(): void {
  channel.onmessage = reloadUserModel;
  void reloadUserModel();
}

/** Replaces the stored model, or deletes it if `model` is undefined. Rejects if the write fails. */
export async function saveUserModel(model: UserModel | undefined): Promise<void> {
  await writeUserModel(model);
  if (model) requestPersistence();
  useUserModel.setState({ model });
  channel.postMessage('changed');
}
