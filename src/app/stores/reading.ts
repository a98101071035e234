import * as v from 'valibot';
import { createPersistedStore } from '../storage/persisted-store.ts';

export const SPACINGS = ['normal', 'wide', 'widest'] as const;
export const TYPEFACES = ['book', 'simple'] as const;
export const SPEECH_SPEEDS = ['slow', 'normal', 'fast'] as const;

const ReadingOptionsSchema = v.object({
  spacing: v.fallback(v.picklist(SPACINGS), 'normal'),
  typeface: v.fallback(v.picklist(TYPEFACES), 'book'),
  hasInlineGlosses: v.fallback(v.boolean(), true),
  speechSpeed: v.fallback(v.picklist(SPEECH_SPEEDS), 'normal'),
  /** The `voiceURI` of the selected voice. If no voice has it, one is selected by locale. */
  voiceUri: v.fallback(v.optional(v.string()), undefined),
});

type ReadingOptions = v.InferOutput<typeof ReadingOptionsSchema>;

/** The options of the reading view and of reading aloud. */
export const useReadingOptions = createPersistedStore<ReadingOptions>({
  name: 'reading',
  area: 'localStorage',
  initialState: v.parse(ReadingOptionsSchema, {}),
  schema: ReadingOptionsSchema,
});

export const setReadingOptions = (options: Partial<ReadingOptions>): void =>
  useReadingOptions.setState(options);
