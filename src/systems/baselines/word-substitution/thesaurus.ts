import { openContainer, type Bytes } from '../../../models/container.ts';
import { getBaseForms, hasInflectedComparative, inflect } from '../../../syntax/inflect.ts';

export const SYNONYMS_KIND = 'synonyms';

/** UTF-8, with a line for each synset. Spaces divide its members, and underscores the words of one. */
export type SynonymArrays = Record<'noun' | 'verb' | 'adjective', Uint8Array>;

const POS_BY_TAG: Partial<Record<string, keyof SynonymArrays>> = {
  NN: 'noun',
  VB: 'verb',
  JJ: 'adjective',
};

/** Inflects the synset `member` for `tag`: the first word of a verb, and the last word of a noun. */
function inflectMember(member: string, tag: string): string[] {
  const words = member.split('_');
  if (/^JJ[RS]/.test(tag) && !hasInflectedComparative(member))
    return [tag === 'JJR' ? 'more' : 'most', ...words];
  const index = tag.startsWith('VB') ? 0 : words.length - 1;
  return words.with(index, inflect(words[index], tag));
}

/** A comparative or superlative, then the adjectives that it may come from. */
function getPositiveDegreeForms(word: string, tag: string): string[] {
  const stem = word.replace(/e(?:r|st)$/, '');
  const bases = [stem, `${stem}e`, stem.slice(0, -1), `${stem.slice(0, -1)}y`];
  return [word, ...bases.filter((base) => inflect(base, tag) === word)];
}

/** WordNet's synonyms. */
export class Thesaurus {
  /** The synsets of each part of speech and member, still as lines. */
  private readonly synsets = new Map<string, string[]>();

  constructor(container: Bytes) {
    const { arrays } = openContainer<unknown, SynonymArrays>(container, SYNONYMS_KIND);
    for (const [partOfSpeech, bytes] of Object.entries(arrays)) {
      for (const line of new TextDecoder().decode(bytes).split('\n')) {
        for (const member of line.split(' ')) {
          const key = `${partOfSpeech} ${member}`;
          this.synsets.set(key, [...(this.synsets.get(key) ?? []), line]);
        }
      }
    }
  }

  /** Every other member of every synset of a lower-case word, inflected like it. Each is a list of words. */
  findSynonyms(word: string, tag: string): string[][] {
    const partOfSpeech = POS_BY_TAG[tag.slice(0, 2)];
    if (!partOfSpeech) return [];
    // In "found" as a past tense, the base is "find", although "found" is a verb too.
    const forms = /^JJ[RS]/.test(tag) ? getPositiveDegreeForms(word, tag) : getBaseForms(word, tag);
    const bases = forms.length > 1 && !/^VBP?$/.test(tag) ? forms.slice(1) : [word];
    const members = bases
      .flatMap((base) => this.synsets.get(`${partOfSpeech} ${base}`) ?? [])
      .flatMap((line) => line.split(' '));
    return [...new Set(members)]
      .filter((member) => !forms.includes(member))
      .map((member) => inflectMember(member, tag));
  }
}
