/* Definitions shared by the build, the service worker and the page. The shell is every built file but the models. */

export const WORKER_SCRIPT = 'sw.js';
export const VERSION_TAG = 'plainsay-version';

export interface Shell {
  version: string;
  files: { path: string; integrity: string }[];
}

/** `store` caches any missing shell files, and is answered with a `ShellReport`. `activate` applies an update. */
export type ShellRequest = 'store' | 'activate';

export interface ShellReport {
  version: string;
  isStored: boolean;
}
