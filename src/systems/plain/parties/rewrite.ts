import { NONE } from '../../../syntax/tree.ts';
import { overlaps } from '../../../text/span.ts';
import { spansBoundary, type Analysis } from '../analyse/analysis.ts';
import type { Edit } from '../edits.ts';
import { matchInitialCase } from '../propose/moves.ts';
import type { Restructuring } from '../propose/plans/restructuring.ts';
import { convertAnaphors } from './anaphors.ts';
import { findPartyMentions, PRONOUNS, type PartyName } from './mentions.ts';
import { convertMention } from './pronouns.ts';

/** Whether `edit` changes only words that the user has not protected, within one style. */
export const isEditable = (analysis: Analysis, edit: Edit): boolean =>
  !spansBoundary(analysis, edit) &&
  analysis.tree.findToken(
    edit,
    (index) =>
      /^(?:quotation|verbatim|protected)$/.test(analysis.guards[index] ?? '') ||
      /\S/.test(analysis.tree.getGapBefore(index)),
  ) === NONE;

/** Gives the words of `edit` the capital that a sentence starts with, at token 0 or after a label or a full stop. */
function restoreCapital({ tree }: Analysis, edit: Edit): Edit {
  const startsSentence =
    edit.start === 0 ||
    (/^[.:!?)]$/.test(tree.getKey(edit.start - 1)) && tree.tokens[edit.start].text === 'The');
  if (!startsSentence) return edit;
  const words = matchInitialCase(0, edit.words);
  return edit.start < edit.end
    ? { ...edit, words }
    : { ...edit, end: edit.end + 1, words: [...words, tree.getKey(edit.start)] };
}

/** Returns one step for each mention of `names` that becomes "we" or "you", with its verbs and later pronouns. */
export function rewriteParties(analysis: Analysis, names: readonly PartyName[]): Restructuring[] {
  const { tree } = analysis;
  const mentions = findPartyMentions(analysis, names).flatMap((mention) => {
    const converted = convertMention(analysis, mention);
    return converted ? { ...mention, ...converted } : [];
  });
  const anaphorEdits = mentions.length > 0 ? convertAnaphors(analysis, mentions) : undefined;
  if (!anaphorEdits) return [];
  const steps: Restructuring[] = [];
  for (const [index, mention] of mentions.entries()) {
    const edits = [...mention.edits, ...anaphorEdits[index]]
      .map((edit) => restoreCapital(analysis, edit))
      .sort((a, b) => a.start - b.start)
      .filter((edit, position, all) => position === 0 || !overlaps(edit, all[position - 1]));
    const isFree = (edit: Edit) => !steps.some((step) => step.edits.some((other) => overlaps(edit, other)));
    if (!edits.every((edit) => isEditable(analysis, edit) && isFree(edit))) continue;
    const reason = `You said that “${tree.getText(mention)}” is “${PRONOUNS[mention.role].subject}”.`;
    steps.push({ kind: 'rewrite', reason, edits, capitalisedTokens: [] });
  }
  return steps;
}
