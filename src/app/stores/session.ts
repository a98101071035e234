import * as v from 'valibot';
import type { FormatName, TextEdit } from '../../documents/model.ts';
import type { SystemName } from '../../systems/registry.ts';
import { ChoiceSchema, SPAN_FIELDS, type Choice } from '../choices/choice.ts';
import { deriveChoicesFromText } from '../choices/derive.ts';
import { toReplacement } from '../choices/wording.ts';
import { OPENING_EXAMPLE } from '../examples/examples.ts';
import type { FileHandle } from '../storage/file-store.ts';
import { createPersistedStore } from '../storage/persisted-store.ts';

/** By `getChoiceKey`. A key holds the sentence and not its offset, so moving a sentence keeps its choices. */
export type ChoiceMap = Partial<Record<string, readonly Choice[]>>;

/** Identifies the opened file, whose contents are in the file store. */
export interface FileReference extends FileHandle {
  /** Only an extension, for pasted HTML. */
  name: string;
  format: FormatName;
  /** The user's edits, which turn the text as it was opened into `Session.text`. */
  edits: readonly TextEdit[];
}

const FileReferenceSchema = v.object({
  id: v.string(),
  key: v.array(v.number()),
  name: v.string(),
  format: v.picklist(['text', 'markdown', 'html', 'docx', 'pdf']),
  edits: v.array(v.object({ ...SPAN_FIELDS, text: v.string() })),
});

/** State that survives a reload but not the tab, since classrooms share computers. */
interface Session {
  text: string;
  choices: ChoiceMap;
  file?: FileReference;
}

export const getChoiceKey = (system: SystemName, sentence: string): string => `${system} ${sentence}`;

export function parseChoiceKey(key: string): { system: SystemName; sentence: string } {
  const separatorIndex = key.indexOf(' ');
  return { system: key.slice(0, separatorIndex) as SystemName, sentence: key.slice(separatorIndex + 1) };
}

const Version1EditSchema = v.object({
  ...SPAN_FIELDS,
  pieces: v.array(v.object({ ...SPAN_FIELDS, text: v.optional(v.string()) })),
});
const Version1Schema = v.object({
  text: v.string(),
  choices: v.record(
    v.string(),
    v.object({ candidate: v.optional(v.string()), edits: v.array(Version1EditSchema) }),
  ),
});

/** Version 1 identifies a selected candidate by its text alone, so its spans are recovered by a diff. */
function migrateFromVersion1(value: unknown): Session {
  const { text, choices } = v.parse(Version1Schema, value);
  const entries = Object.entries(choices).map(([key, { candidate, edits }]): [string, Choice[]] => {
    const { sentence } = parseChoiceKey(key);
    const userChoices = edits.map(({ start, end, pieces }): Choice => {
      return { start, end, pieces: pieces.map((piece) => toReplacement(sentence, piece)), origin: 'user' };
    });
    return [
      key,
      [...(candidate === undefined ? [] : deriveChoicesFromText(sentence, candidate)), ...userChoices],
    ];
  });
  return { text, choices: Object.fromEntries(entries) };
}

export const useSession = createPersistedStore<Session>({
  name: 'session',
  area: 'sessionStorage',
  initialState: { text: OPENING_EXAMPLE.text, choices: {} },
  clearedState: { text: '', choices: {} },
  schema: v.object({
    text: v.string(),
    choices: v.record(v.string(), v.array(ChoiceSchema)),
    file: v.optional(FileReferenceSchema),
  }),
  migrations: [migrateFromVersion1],
  recoverState: (value) => ({
    text: v.is(v.object({ text: v.string() }), value) ? value.text : '',
    choices: {},
  }),
});

export const setChoiceMap = (choices: ChoiceMap): void => useSession.setState({ choices });
