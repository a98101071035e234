import type { Tree } from '../../../syntax/tree.ts';
import type { Span } from '../../../text/span.ts';
import type { Restructuring } from '../propose/plans/restructuring.ts';
import { getEdits, type TranslationOption } from './translation-options.ts';

/** Whether `option` replaces one run of words inside `copied`, so that a copy of those tokens can do the same. */
export function isCopyable(copied: Span, option: TranslationOption): boolean {
  const edits = getEdits(option);
  return (
    edits.length === 1 &&
    edits[0].words.length > 0 &&
    copied.start <= option.start &&
    option.end <= copied.end
  );
}

/** Applies to the words that `step` repeats the first substitution of each span in their source. */
export function substituteInCopy(
  tree: Tree,
  step: Restructuring,
  options: readonly TranslationOption[],
): Restructuring {
  const { copied } = step;
  if (!copied) return step;
  const substitutions = options.filter((option) => isCopyable(copied, option)).flatMap(getEdits);
  const edits = step.edits.map((edit) => ({
    ...edit,
    words: substitutions.reduce((words, { start, end, words: replacement }) => {
      const sourceWords = tree.tokens.slice(start, end).map(({ text }) => text);
      const index = words.findIndex((_, first) =>
        sourceWords.every((word, offset) => words[first + offset] === word),
      );
      return index < 0 ? words : words.toSpliced(index, sourceWords.length, ...replacement);
    }, edit.words),
  }));
  return { ...step, edits };
}
