import { mergeWordLists, type WordList } from '../../engine/word-list.ts';
import { findTermsInText } from '../../syntax/terms.ts';
import { getSentenceIdentity } from '../choices/formatting.ts';
import { releaseSpan } from '../choices/free-edit.ts';
import { requestPersistence } from '../storage/status.ts';
import { getChoices, updateChoices } from './choices.ts';
import { usePreferences } from './preferences.ts';
import { useResults } from './results.ts';

/** Removes the choices on every form of `terms`, as one undoable step. */
function releaseChoices(terms: readonly string[]): void {
  const { document } = useResults.getState();
  const updates = document.sources.flatMap((source, index) => {
    const sentence = getSentenceIdentity(document, index);
    const choices = getChoices(sentence);
    const spans = choices ? findTermsInText(source, terms, { matchesAcronymCase: true }) : [];
    if (!choices || spans.length === 0) return [];
    return { sentence, choices: spans.reduce((list, span) => releaseSpan(source, list, span), choices) };
  });
  if (updates.length > 0) updateChoices(updates);
}

/** Adds entries to the word list. They override any earlier choice on the same words. */
export function addWords(added: Partial<WordList>): void {
  const { protectedTerms = [], replacements = [] } = added;
  releaseChoices([...protectedTerms, ...replacements.map(({ from }) => from)]);
  usePreferences.setState((preferences) => mergeWordLists(preferences, added));
  requestPersistence();
}

export const removeWord = (listName: keyof WordList, index: number): void =>
  usePreferences.setState((preferences) => ({ [listName]: preferences[listName].toSpliced(index, 1) }));
