import { ModelError } from '../../../models/container.ts';
import { MAX_MODEL_BYTES, TRAINED_EXTENSION } from '../../../models/trained-model.ts';
import { formatList, createSlug } from '../../components/experiments/format.ts';
import { saveFile } from '../../components/files/save-file.ts';
import { readBytes } from '../../components/files/file-bytes.ts';
import { saveUserModel, useUserModel } from '../../stores/user-model.ts';
import { getErrorMessage } from '../../stores/view.ts';
import type { UserModel } from '../../../browser/cache/user-model.ts';
import { goToStep, setNotice } from './state.ts';
import { startTrainer } from './trainer-worker.ts';
import { markDownloaded } from './unload-guard.ts';

export const MODEL_EXTENSIONS = [TRAINED_EXTENSION, '.bin'];
const MODEL_DIRECTORY_FILES = ['language.bin', 'pbmt-r.bin'];
const STORAGE_ERROR_MESSAGE =
  'The browser did not let Plainsay store this. It may be short of space, or in private mode.';

export const isModelFile = ({ name }: File): boolean =>
  MODEL_EXTENSIONS.some((extension) => name.toLowerCase().endsWith(extension));

export function downloadModel(model: UserModel): void {
  const { name, file } = model;
  markDownloaded(model);
  saveFile(file, createSlug(name.replace(/\.\w+/g, '')) + TRAINED_EXTENSION, 'application/octet-stream');
}

/** Stores `model`, or deletes the stored model if it is undefined. Offers to undo a replacement or deletion. */
export async function storeModel(model: UserModel | undefined): Promise<void> {
  const previousModel = useUserModel.getState().model;
  try {
    await saveUserModel(model);
  } catch (error) {
    return setNotice({
      message: error instanceof ModelError ? error.message : STORAGE_ERROR_MESSAGE,
      isProblem: true,
    });
  }
  if (!previousModel) return setNotice({ message: 'The model is now kept on this device.' });
  setNotice({
    message: `“${previousModel.name}” was ${model ? 'replaced' : 'removed'}.`,
    action: { label: 'Undo', run: () => void storeModel(previousModel) },
  });
}

function orderModelFiles(files: File[]): File[] {
  const parts = MODEL_DIRECTORY_FILES.flatMap((part) => files.filter(({ name }) => name === part));
  if (files.length === 1 && parts.length === 0) return files;
  if (files.length === 2 && parts.length === 2) return parts;
  throw new Error(`Open one ${TRAINED_EXTENSION} file, or ${formatList(MODEL_DIRECTORY_FILES)} together.`);
}

export async function openModel(files: File[]): Promise<void> {
  if (files.length === 0) return;
  const name = formatList(files.map(({ name }) => name));
  goToStep('Model');
  setNotice({ message: `Opening ${name}…` });
  const worker = startTrainer();
  try {
    if (files.some(({ size }) => size > MAX_MODEL_BYTES)) throw new Error('It is too large for a model.');
    const contents = await Promise.all(orderModelFiles(files).map(readBytes));
    await storeModel({ name, ...(await worker.call((trainer) => trainer.openModel(contents))) });
  } catch (error) {
    setNotice({ message: `${name} could not be opened. ${getErrorMessage(error)}`, isProblem: true });
  } finally {
    worker.close();
  }
}
