import { getModelFiles } from './deployment.ts';
import type { OnProgress } from './download.ts';
import { storeExpanded } from './expanded.ts';
import { storeModels } from './models.ts';

/** Stores every model, and then expanded copies of those in `expandedNames`. */
export async function storeAllModels(
  expandedNames: readonly string[],
  onProgress: OnProgress,
): Promise<void> {
  await storeModels(onProgress);
  // The expanded copies only save time, so a quota error for them is ignored.
  await storeExpanded(getModelFiles().filter(({ name }) => expandedNames.includes(name))).catch(
    () => undefined,
  );
}
