import type { ModelFile } from './model-file.ts';

// Both are defined by tools/vite/hashed-models.ts.
declare const __MODELS__: ModelFile[];
/** The relative path from the running script to the app's root directory. */
declare const __APP_ROOT__: string;

export const getModelFiles = (): ModelFile[] => __MODELS__;

/** The URL of one of the app's files, from the page or any worker. */
export const appUrl = (path = ''): URL => new URL(/* @vite-ignore */ __APP_ROOT__ + path, import.meta.url);

/** Prefixes `name` with the base path, so that other apps and deployments on the same origin do not collide. */
export const storageName = (name: string): string => `plainsay ${appUrl().pathname} ${name}`;
