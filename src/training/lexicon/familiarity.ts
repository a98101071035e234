import { inflect } from '../../syntax/inflect.ts';
import { getSpellings } from './spellings.ts';

/** Returns a word's Zipf frequency: 3 is once per million words, 6 once per thousand. */
export type Familiarity = (word: string) => number;

/** Counts a word together with its inflected forms and other spellings. */
export function createFamiliarity(counts: readonly { word: string; count: number }[]): Familiarity {
  const byKey = new Map<string, number>();
  let total = 0;
  for (const { word, count } of counts) {
    byKey.set(word.toLowerCase(), (byKey.get(word.toLowerCase()) ?? 0) + count);
    total += count;
  }
  const computeZipf = (word: string) => {
    const forms = getSpellings(word).flatMap((base) =>
      ['', 'NNS', 'VBD', 'VBG'].map((tag) => inflect(base, tag)),
    );
    const count = [...new Set(forms)].reduce((sum, form) => sum + (byKey.get(form) ?? 0), 1);
    return Math.log10((count / total) * 1e9);
  };
  return (word) => Math.min(...word.toLowerCase().split(/[-']/).filter(Boolean).map(computeZipf));
}
