import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

/** Resolves `path` in the optional `../shared` directory of corpora and reference outputs. */
export const sharedPath = (path: string): string =>
  fileURLToPath(new URL(`../../../shared/${path}`, import.meta.url));

/** For `describe.skipIf(!hasShared)`. */
export const hasShared = existsSync(sharedPath('corpora'));
