import * as v from 'valibot';
import { createPersistedStore } from '../../../storage/persisted-store.ts';

const EntryEditSchema = v.object({
  meaning: v.optional(v.string()),
  isIncluded: v.optional(v.boolean()),
  isPractised: v.optional(v.boolean()),
});

const HandoutDraftSchema = v.object({
  title: v.optional(v.string(), ''),
  hasNameLine: v.optional(v.boolean(), true),
  hasGlossary: v.optional(v.boolean(), true),
  hasGapFill: v.optional(v.boolean(), false),
  hasMatching: v.optional(v.boolean(), false),
  hasAnswerKey: v.optional(v.boolean(), true),
  /** The terms that the teacher added. They apply to any text that has them. */
  addedTerms: v.optional(v.array(v.string()), []),
  /** By `GlossaryEntry.id`. */
  entryEdits: v.optional(v.record(v.string(), EntryEditSchema), {}),
});

export type EntryEdit = v.InferOutput<typeof EntryEditSchema>;
export type HandoutDraft = v.InferOutput<typeof HandoutDraftSchema>;

export const useHandoutDraft = createPersistedStore<HandoutDraft>({
  name: 'handout',
  area: 'sessionStorage',
  initialState: v.parse(HandoutDraftSchema, {}),
  schema: HandoutDraftSchema,
});

export const updateDraft = (fields: Partial<HandoutDraft>): void => useHandoutDraft.setState(fields);

export const editEntry = (id: string, edit: EntryEdit): void =>
  useHandoutDraft.setState(({ entryEdits }) => ({
    entryEdits: { ...entryEdits, [id]: { ...entryEdits[id], ...edit } },
  }));

export const addTerm = (term: string): void =>
  useHandoutDraft.setState(({ addedTerms }) => ({ addedTerms: [...new Set([...addedTerms, term])] }));
