import * as v from 'valibot';
import { mergeWordLists, type WordList } from '../../engine/word-list.ts';
import {
  DEFAULT_SETTINGS,
  LEVELS,
  TARGETS,
  type Level,
  type Settings,
  type Target,
} from '../../systems/simplifier.ts';
import { createPersistedStore, filterValid } from '../storage/persisted-store.ts';
import { requestPersistence } from '../storage/status.ts';

export const THEMES = ['auto', 'light', 'dark'] as const;
export const TEXT_SIZES = ['normal', 'large', 'largest'] as const;
/** Where exports put the glosses. */
export const GLOSS_PLACEMENTS = ['none', 'inline', 'glossary'] as const;
export type GlossPlacement = (typeof GLOSS_PLACEMENTS)[number];

const ReplacementSchema = v.object({ from: v.string(), to: v.string() });
const ExplanationSchema = v.object({ term: v.string(), text: v.string() });

/** An unknown option takes its default. The system is not stored, so that no visit starts with a research one. */
const PreferencesSchema = v.object({
  level: v.fallback(v.picklist(LEVELS), DEFAULT_SETTINGS.level),
  target: v.fallback(v.picklist(TARGETS), DEFAULT_SETTINGS.target),
  split: v.fallback(v.boolean(), DEFAULT_SETTINGS.split),
  writer: v.fallback(v.string(), DEFAULT_SETTINGS.writer),
  reader: v.fallback(v.string(), DEFAULT_SETTINGS.reader),
  protectedTerms: v.optional(v.array(v.string()), []),
  replacements: v.optional(v.array(ReplacementSchema), []),
  explanations: v.optional(v.array(ExplanationSchema), []),
  theme: v.fallback(v.picklist(THEMES), 'auto'),
  textSize: v.fallback(v.picklist(TEXT_SIZES), 'normal'),
  glossPlacement: v.fallback(v.picklist(GLOSS_PLACEMENTS), 'none'),
});

type Preferences = Omit<v.InferOutput<typeof PreferencesSchema>, keyof WordList> & WordList;

function recoverPreferences(value: unknown): Preferences {
  const stored: Partial<Preferences> = { ...(value as object) };
  return v.parse(PreferencesSchema, {
    ...stored,
    protectedTerms: filterValid(v.string(), stored.protectedTerms),
    replacements: filterValid(ReplacementSchema, stored.replacements),
    explanations: filterValid(ExplanationSchema, stored.explanations),
  });
}

export const usePreferences = createPersistedStore<Preferences>({
  name: 'preferences',
  area: 'localStorage',
  initialState: v.parse(PreferencesSchema, {}),
  schema: PreferencesSchema,
  recoverState: recoverPreferences,
});

export function getSettings(): Settings {
  const { level, target, split, writer, reader, protectedTerms, replacements, explanations } =
    usePreferences.getState();
  return {
    ...DEFAULT_SETTINGS,
    level,
    target,
    split,
    writer,
    reader,
    protectedTerms,
    replacements,
    explanations,
  };
}

export const setLevel = (level: Level): void => usePreferences.setState({ level });
export const setTarget = (target: Target): void => usePreferences.setState({ target });
export const setSplit = (split: boolean): void => usePreferences.setState({ split });
export const setGlossPlacement = (glossPlacement: GlossPlacement): void =>
  usePreferences.setState({ glossPlacement });
export const setTheme = (theme: Preferences['theme']): void => usePreferences.setState({ theme });
export const setTextSize = (textSize: Preferences['textSize']): void => usePreferences.setState({ textSize });

const isSameTerm = (a: string, b: string) => a.toLowerCase() === b.toLowerCase();

export const isProtectedTerm = (term: string): boolean =>
  usePreferences.getState().protectedTerms.some((other) => isSameTerm(other, term));

export function addProtectedTerms(terms: readonly string[]): void {
  // Replacements are left as they are, so that undoing this step restores their effect.
  usePreferences.setState((preferences) => ({
    protectedTerms: mergeWordLists(preferences, { protectedTerms: terms }).protectedTerms,
  }));
  requestPersistence();
}

export const removeProtectedTerm = (term: string): void =>
  usePreferences.setState(({ protectedTerms }) => ({
    protectedTerms: protectedTerms.filter((other) => !isSameTerm(other, term)),
  }));
