import * as v from 'valibot';
import { COLUMN_ROLES } from '../../../text/column-roles.ts';
import { createPersistedStore } from '../../storage/persisted-store.ts';

/** Limited because the sessionStorage quota is shared with the Simplify page's text. */
export const MAX_PERSISTED_CHARACTERS = 1_000_000;

const PastedSchema = v.object({
  /** The content of the textarea. */
  typed: v.string(),
  /** The text of the selected pairs, if they were pasted. A long paste bypasses the textarea. */
  chosen: v.string(),
  isSwapped: v.boolean(),
  /** The user's changes to how `chosen` is read. It overrides `isSwapped`. */
  layout: v.optional(v.object({ hasHeader: v.boolean(), roles: v.array(v.picklist(COLUMN_ROLES)) })),
});
export type Pasted = v.InferOutput<typeof PastedSchema>;

/** State of the Train page that persists across reloads until the tab is closed. */
export const usePasted = createPersistedStore<Pasted>({
  name: 'pairs',
  area: 'sessionStorage',
  initialState: { typed: '', chosen: '', isSwapped: false },
  schema: PastedSchema,
});

export const setTypedPairs = (typed: string): void => usePasted.setState({ typed });
