import { NONE } from '../../../syntax/tree.ts';
import { getTokenKeys } from '../../../text/tokens.ts';
import { spansBoundary, type Analysis } from '../analyse/analysis.ts';
import { getEditedKeys, type Edit } from '../edits.ts';
import type { Restructuring } from '../propose/plans/restructuring.ts';
import { preservesPolarityAndModality } from './polarity.ts';
import type { Guard } from './token-guards.ts';

/** Tokens with these guards may move within their sentence, if they are copied exactly. */
const MOVABLE_GUARDS: readonly (Guard | undefined)[] = ['number', 'unit', 'name', 'term'];

/** Whether `edit` would put a period after an existing terminator. */
const duplicatesTerminator = ({ tree }: Analysis, { start, words }: Edit): boolean =>
  words[0] === '.' && /[.!?]["”’']?$/.test(tree.getKey(start - 2) + tree.getKey(start - 1));

/** Whether `edit` would leave two marks together, as in "to,:" or "“Fee,”.", or cut "and/or" in two. */
function breaksPunctuation({ tree }: Analysis, edit: Edit): boolean {
  const window = { start: Math.max(edit.start - 2, 0), end: Math.min(edit.end + 1, tree.length) };
  const hasClash = (edits: Edit[]) =>
    /[,;:] (?:["”] )?[,;:.](?: |$)/.test(getEditedKeys(tree, window, edits).join(' '));
  return (
    (hasClash([edit]) && !hasClash([])) ||
    tree.getKey(edit.end) === '/' ||
    tree.getKey(edit.start - 1) === '/'
  );
}

/** Whether `edit` inserts words in the middle of a guarded span. */
const interruptsGuard = ({ guards }: Analysis, { start, end }: Edit): boolean =>
  start === end &&
  guards[start] !== undefined &&
  guards[start] !== 'mention' &&
  guards[start] === guards[start - 1];

/**
 * Whether a restructuring keeps every guarded token, negation, condition and modal, and avoids markup. No probability
 * overrides this.
 */
export function passesPlanGuards(analysis: Analysis, { edits, capitalisedTokens }: Restructuring): boolean {
  const { tree, guards } = analysis;
  const newKeys = getTokenKeys(edits.flatMap(({ words }) => words).join(' '));
  const removedKeys = edits.flatMap((edit) => getEditedKeys(tree, edit, []));
  const isLost = (index: number) =>
    /\S/.test(tree.getGapBefore(index)) ||
    (guards[index] !== undefined &&
      guards[index] !== 'mention' &&
      !(MOVABLE_GUARDS.includes(guards[index]) && newKeys.includes(tree.getKey(index))));
  const canCapitalise = (index: number) =>
    /^(?:\p{Lu}|\p{Ll}[\p{Ll}-]*$|\p{N})/u.test(tree.tokens.at(index)?.text ?? '') &&
    guards[index] !== 'verbatim' &&
    guards[index] !== 'protected';
  const isAllowed = (edit: Edit) =>
    tree.findToken(edit, isLost) === NONE &&
    !spansBoundary(analysis, edit) &&
    !duplicatesTerminator(analysis, edit) &&
    !breaksPunctuation(analysis, edit) &&
    !interruptsGuard(analysis, edit);
  return (
    edits.every(isAllowed) &&
    capitalisedTokens.every(canCapitalise) &&
    preservesPolarityAndModality(removedKeys, newKeys)
  );
}
