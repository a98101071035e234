import { get, set } from 'idb-keyval';
import * as v from 'valibot';
import { DEFAULT_SETTINGS, LEVELS, TARGETS } from '../systems/simplifier.ts';

/** Settings are in the extension's own IndexedDB, which needs no permission. */
const STORAGE_KEY = 'settings/1';

const SETTINGS_SCHEMA = v.object({
  level: v.fallback(v.picklist(LEVELS), DEFAULT_SETTINGS.level),
  target: v.fallback(v.picklist(TARGETS), DEFAULT_SETTINGS.target),
  rulesOnly: v.fallback(v.boolean(), DEFAULT_SETTINGS.rulesOnly),
});

type ExtensionSettings = v.InferOutput<typeof SETTINGS_SCHEMA>;

/** Returns the defaults where storage is empty or blocked. */
export const loadSettings = async (): Promise<ExtensionSettings> =>
  v.parse(SETTINGS_SCHEMA, { ...(await get(STORAGE_KEY).catch(() => undefined)) });

export const saveSettings = (settings: Record<keyof ExtensionSettings, unknown>): Promise<void> =>
  set(STORAGE_KEY, v.parse(SETTINGS_SCHEMA, settings));
