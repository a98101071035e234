import { group, sort } from 'd3-array';
import { compareTerms, type GlossaryTerm } from '../../../components/document/glossary-terms.ts';
import type { EntryEdit, HandoutDraft } from './store.ts';

/** How many words the exercises use until the teacher selects others. */
const DEFAULT_PRACTICE_COUNT = 10;

export interface GlossaryEntry extends GlossaryTerm {
  isIncluded: boolean;
  /** Whether the exercises use it. */
  isPractised: boolean;
}

/** Returns a global pattern for `term` as whole words. Case is ignored unless `term` is an abbreviation. */
export function createTermPattern(term: string): RegExp {
  const escaped = term
    .replace(/[$()*+./?[\\\]^{|}]/g, '\\$&')
    .replace(/\s+/g, '\\s+')
    .replace(/['’]/g, "['’]");
  const flags = /^.+\p{Lu}/u.test(term) ? 'gu' : 'giu';
  return new RegExp(`(?<![\\p{L}\\p{N}])${escaped}(?![\\p{L}\\p{N}])`, flags);
}

export function occursIn(term: string, sentences: readonly string[]): boolean {
  const pattern = createTermPattern(term);
  return sentences.some((sentence) => sentence.search(pattern) >= 0);
}

export const getAddedTermId = (term: string): string => `added ${term}`;

/** Returns those of `addedTerms` that occur in `outputSentences`. */
export const findAddedTerms = (
  addedTerms: readonly string[],
  outputSentences: readonly string[],
): GlossaryTerm[] =>
  addedTerms
    .filter((term) => occursIn(term, outputSentences))
    .map((term) => ({ id: getAddedTermId(term), term, meaning: '', senses: [], useCount: 1 }));

/**
 * Returns the terms that make the best questions: added ones, then one from each sentence in turn, and labels last.
 * Within a sentence, a certain sense comes first, then frequency, then length.
 */
function selectPracticeTerms(terms: readonly GlossaryTerm[]): GlossaryTerm[] {
  const ranked = sort(
    terms,
    ({ senses }) => senses.length,
    ({ useCount }) => -useCount,
    ({ term }) => -term.length,
  );
  const termsBySentence = group(ranked, ({ firstUse }) => firstUse?.sentenceIndex);
  return sort(
    ranked,
    ({ firstUse }) => firstUse?.isLabel ?? false,
    (term) => (term.firstUse ? (termsBySentence.get(term.firstUse.sentenceIndex)?.indexOf(term) ?? 0) : 0),
  ).slice(0, DEFAULT_PRACTICE_COUNT);
}

/** Returns `terms` in alphabetical order with `edits` applied. */
export function applyEntryEdits(
  terms: readonly GlossaryTerm[],
  edits: HandoutDraft['entryEdits'],
): GlossaryEntry[] {
  const getEdit = (id: string): EntryEdit => edits[id] ?? {};
  const practiceTerms = selectPracticeTerms(terms.filter(({ id }) => getEdit(id).isIncluded ?? true));
  return terms
    .map((term) => {
      const {
        meaning = term.meaning,
        isIncluded = true,
        isPractised = practiceTerms.includes(term),
      } = getEdit(term.id);
      return { ...term, meaning, isIncluded, isPractised: isIncluded && isPractised };
    })
    .sort(compareTerms);
}
