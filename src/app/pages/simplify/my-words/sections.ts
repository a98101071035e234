import type { WordList } from '../../../../engine/word-list.ts';

/** One list of the dialog, with the form that adds to it. */
export interface Section {
  listName: keyof WordList;
  title: string;
  hint: string;
  fields: string[];
  listItems(wordList: WordList): readonly string[];
  /** `values` are trimmed, not empty, and parallel to `fields`. */
  createEntries(values: string[]): Partial<WordList>;
}

export const SECTIONS: readonly Section[] = [
  {
    listName: 'protectedTerms',
    title: 'Never change these words',
    hint: 'For example, the terms that a class must learn. Other forms count too: “purchase” also keeps “purchased”. Put commas between them to add several.',
    fields: ['Words to keep'],
    listItems: ({ protectedTerms }) => protectedTerms,
    createEntries: ([terms]) => ({
      protectedTerms: terms
        .split(',')
        .map((term) => term.trim())
        .filter(Boolean),
    }),
  },
  {
    listName: 'replacements',
    title: 'My replacements',
    hint: 'These come before Plainsay’s own, and before your earlier choices.',
    fields: ['Replace', 'With'],
    listItems: ({ replacements }) => replacements.map(({ from, to }) => `${from} → ${to}`),
    createEntries: ([from, to]) => ({ replacements: [{ from, to }] }),
  },
  {
    listName: 'explanations',
    title: 'My explanations',
    hint: 'These are shown in place of Plainsay’s own.',
    fields: ['Word', 'Means'],
    listItems: ({ explanations }) => explanations.map(({ term, text }) => `${term}: ${text}`),
    createEntries: ([term, text]) => ({ explanations: [{ term, text }] }),
  },
];
