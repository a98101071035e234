import * as v from 'valibot';
import type { Span } from '../../text/span.ts';

const OffsetSchema = v.pipe(v.number(), v.integer(), v.minValue(0));
export const SPAN_FIELDS = { start: OffsetSchema, end: OffsetSchema };

const GapEditSchema = v.object({ from: v.string(), to: v.string() });

export const ChoiceSchema = v.object({
  ...SPAN_FIELDS,
  /** Replacements that stand or fall together, and may lie outside the span. If empty, the source text is kept. */
  pieces: v.array(v.object({ ...SPAN_FIELDS, text: v.string() })),
  /**
   * In ascending order of precedence:
   * - `snapshot`: a part of a selected candidate that the reranker's pick shared. It holds until the settings change.
   * - `candidate`: a part in which a selected candidate differed from the reranker's pick.
   * - `edit`: a part of a sentence that was edited freely. It is typed text unless it has a `change`.
   * - `user`: typed text, an alternative, a suggestion or an undone change.
   */
  origin: v.picklist(['snapshot', 'candidate', 'edit', 'user']),
  /** Limits the choice to one copy of its sentence: see `SegmentedDocument.occurrences`. */
  occurrence: v.optional(OffsetSchema),
  /** Edits of the text between this sentence and its neighbours. Only the first sentence has a `gapBefore`. */
  gapBefore: v.optional(GapEditSchema),
  gapAfter: v.optional(GapEditSchema),
  /** The system's description of the change, for a choice that came from a candidate. */
  change: v.optional(
    v.object({ kind: v.picklist(['word', 'split', 'list', 'drop', 'rewrite']), reason: v.string() }),
  ),
});

/**
 * The reader's decision on one span of a source sentence. It refers to no candidate, so it still applies when the
 * settings or a later scoring pass replace the n-best list.
 */
export type Choice = v.InferOutput<typeof ChoiceSchema>;
export type Replacement = Choice['pieces'][number];

export const isSameSpan = (a: Span, b: Span): boolean => a.start === b.start && a.end === b.end;

/** Returns `choices` with `added` in place of any choice that it supersedes on the same span. */
export function addChoice(choices: readonly Choice[], added: Choice): Choice[] {
  // A selected candidate both rejects a change and makes another on the same span, so only user choices replace.
  const isSuperseded = (choice: Choice) =>
    choice.origin === added.origin &&
    (added.occurrence === undefined || choice.occurrence === added.occurrence) &&
    isSameSpan(choice, added) &&
    (added.origin === 'user' || choice.pieces.length === added.pieces.length);
  return [...choices.filter((choice) => !isSuperseded(choice)), added];
}

/** Returns the choices of one copy of a sentence: its own if it has any, and otherwise those that all copies share. */
export function selectChoices(
  stored: readonly Choice[] | undefined,
  occurrence: number,
): readonly Choice[] | undefined {
  return [occurrence, undefined]
    .map((value) => stored?.filter((choice) => choice.occurrence === value))
    .find((choices) => choices?.length);
}

/** The inverse of `selectChoices`. A free edit belongs to one copy, and so do the choices made on top of it. */
export function storeChoices(
  stored: readonly Choice[] = [],
  occurrence: number,
  choices: readonly Choice[],
): Choice[] {
  const isOwn = choices.some((choice) => choice.origin === 'edit' || choice.occurrence !== undefined);
  const others = stored.filter((choice) =>
    choice.occurrence === undefined ? isOwn : choice.occurrence !== occurrence,
  );
  return [...others, ...(isOwn ? choices.map((choice) => ({ ...choice, occurrence })) : choices)];
}

/** Returns `choices` with the user's `pieces` for `span`. With no pieces, the source text is kept. */
export const addUserChoice = (
  choices: readonly Choice[] = [],
  { start, end }: Span,
  pieces: readonly Replacement[],
): Choice[] => addChoice(choices, { start, end, pieces: [...pieces], origin: 'user' });
