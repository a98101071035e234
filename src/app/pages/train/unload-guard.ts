import type { UserModel } from '../../../browser/cache/user-model.ts';
import { useUserModel } from '../../stores/user-model.ts';
import { useTraining } from './state.ts';

const downloadedModels = new WeakSet<UserModel>();

/** Whether unloading the page would lose a training run, or a model that is neither stored nor downloaded. */
function hasUnsavedModel(): boolean {
  const { running, result } = useTraining.getState();
  if (running) return true;
  return (
    result !== undefined &&
    result.model !== useUserModel.getState().model &&
    !downloadedModels.has(result.model)
  );
}

const confirmUnload = (event: BeforeUnloadEvent) => event.preventDefault();

/** The listener is registered only while needed, since it disables Firefox's back/forward cache. */
function updateGuard(): void {
  if (hasUnsavedModel()) addEventListener('beforeunload', confirmUnload);
  else removeEventListener('beforeunload', confirmUnload);
}

export function markDownloaded(model: UserModel): void {
  downloadedModels.add(model);
  updateGuard();
}

useTraining.subscribe(updateGuard);
useUserModel.subscribe(updateGuard);
