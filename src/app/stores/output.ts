import type { SegmentedDocument } from '../../browser/segmented-document.ts';
import { createUneditedResult } from '../../systems/unedited.ts';
import type { Simplification } from '../../systems/simplifier.ts';
import { applyChoices } from '../choices/apply.ts';
import { getSentenceIdentity } from '../choices/formatting.ts';
import { deriveEditChoices } from '../choices/free-edit.ts';
import { getPartIndex, getSourceGap, listGaps, type OutputParts } from '../choices/output-text.ts';
import { getChoices, updateChoices } from './choices.ts';
import { useResults } from './results.ts';

/** A sentence that is not analysed yet reads as its source. */
const getSimplification = ({ keys, sources }: SegmentedDocument, index: number): Simplification =>
  useResults.getState().analyses.get(keys[index]) ?? createUneditedResult(sources[index], []);

export const getGaps = (document: SegmentedDocument): string[] =>
  listGaps(document, (index) => getChoices(getSentenceIdentity(document, index)));

/** Returns the whole simplified text, with all choices applied. */
export function getOutputParts(document: SegmentedDocument): OutputParts {
  const gaps = getGaps(document);
  const parts = document.sources.flatMap((source, index) => {
    const simplification = getSimplification(document, index);
    const choices = getChoices(getSentenceIdentity(document, index));
    const { text } = choices
      ? applyChoices(source, simplification, choices)
      : simplification.candidates[simplification.chosen];
    return [text, gaps[index + 1]];
  });
  return [gaps[0], ...parts];
}

/** Stores the differences between `previous`, the current output, and `edited` as choices. */
export function setOutputParts(
  document: SegmentedDocument,
  previous: OutputParts,
  edited: OutputParts,
): void {
  function getGapEdit(gapIndex: number) {
    const [from, to] = [getSourceGap(document, gapIndex), edited[2 * gapIndex]];
    return from === to ? undefined : { from, to };
  }
  const updates = document.sources.flatMap((source, index) => {
    const partIndex = getPartIndex(index);
    const ownPartIndexes = [index === 0 ? 0 : partIndex, partIndex, partIndex + 1];
    if (ownPartIndexes.every((ownIndex) => previous[ownIndex] === edited[ownIndex])) return [];
    const sentence = getSentenceIdentity(document, index);
    const simplification = getSimplification(document, index);
    const [gapBefore, gapAfter] = [index === 0 ? getGapEdit(0) : undefined, getGapEdit(index + 1)];
    const text = edited[partIndex];
    if (!gapBefore && !gapAfter && text === simplification.candidates[simplification.chosen].text)
      return { sentence, choices: [] };
    const [base, ...others] = deriveEditChoices(
      source,
      applyChoices(source, simplification, getChoices(sentence)),
      text,
    );
    return { sentence, choices: [{ ...base, gapBefore, gapAfter }, ...others] };
  });
  if (updates.length > 0) updateChoices(updates, { isTyping: true });
}
