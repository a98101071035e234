import type { Token } from '../text/tokens.ts';
import { combineHashes, HashIndex, hashText, type PackedIndex } from './hashing.ts';
import { COLUMN, TokenFeatureMatrix } from './feature-matrix.ts';

/** Word features from sources other than the treebank. Zero means unknown. */
export type PackedWords = PackedIndex & {
  /** WordNet's parts of speech for a lemma, two bits each at `POS_SHIFT`: 1 is rare, 2 is possible and 3 is usual. */
  parts: Uint8Array;
  /** Distributional clusters: words in one cluster occur in similar contexts. */
  clusters: Uint8Array;
  /** From 1 to 4: how often the word has a capital in mid-sentence. */
  casings: Uint8Array;
  /** From 1 to 5: how often the word occurs in a participle context rather than a past-tense context. */
  voices: Uint8Array;
  /** For each cluster, the wider group that it belongs to. */
  groups: Uint8Array;
};

export const POS_SHIFT = { noun: 0, verb: 2, adj: 4, adv: 6 };
const NOUN_OR_VERB = (3 << POS_SHIFT.noun) | (3 << POS_SHIFT.verb);
const VERB = 3 << POS_SHIFT.verb;
const ADJECTIVE = 3 << POS_SHIFT.adj;

/** Regular suffixes, the parts of speech that take each, and the candidate lemma suffixes. */
const INFLECTIONS: [ending: string, parts: number, lemmaEndings: string[]][] = [
  ['ies', NOUN_OR_VERB, ['y', 'ie']],
  ['es', NOUN_OR_VERB, ['e', '', 'is']],
  ['s', NOUN_OR_VERB, ['']],
  ['ied', VERB, ['y', 'ie']],
  ['ed', VERB, ['e', '']],
  ['ing', VERB, ['e', '']],
  ['ier', ADJECTIVE, ['y']],
  ['er', ADJECTIVE, ['e', '']],
  ['iest', ADJECTIVE, ['y']],
  ['est', ADJECTIVE, ['e', '']],
];

/** `INFLECTIONS` indexed by last letter, since most words match none of them. */
const INFLECTIONS_BY_END = new Map(
  [...'sdgrt'].map((letter) => [letter, INFLECTIONS.filter(([suffix]) => suffix.endsWith(letter))]),
);

/** Returns the look-up key of a token. Digits are normalised to 0, so numbers differ only in their pattern. */
export function getWordKey({ key, kind }: Token): string {
  if (kind === 'verbatim') return '<verbatim>';
  return kind === 'number' ? key.replace(/\d/g, '0') : key === '–' || key === '—' ? '--' : key;
}

const [LOWERCASE, UPPERCASE, DIGIT] = [...'aA0'].map((kind) => kind.charCodeAt(0));

function getCharacterClass(code: number): number {
  if (code >= LOWERCASE && code < LOWERCASE + 26) return LOWERCASE;
  if (code >= DIGIT && code < DIGIT + 10) return DIGIT;
  const letter = String.fromCharCode(code);
  return letter !== letter.toUpperCase() ? LOWERCASE : letter !== letter.toLowerCase() ? UPPERCASE : code;
}

/** Hashes the runs of upper case, lower case and digits, and each other character: "Covid-19" equals "Type-2". */
function hashWordShape(text: string): number {
  let shape = 0;
  for (let index = 0, last = -1; index < text.length; index++) {
    const kind = getCharacterClass(text.charCodeAt(index));
    if ((text.codePointAt(index) ?? 0) > 0xffff) index++;
    if (kind !== last) shape = combineHashes(shape, kind);
    last = kind;
  }
  return combineHashes(shape, Number(text.length === 1));
}

/** Keeps one bit for each part of speech that is marked usual. */
const getDominantPosBits = (parts: number) => parts & (parts >> 1) & 0x5555;

export class WordTable {
  private readonly index: HashIndex;

  constructor(private readonly packed: PackedWords) {
    this.index = new HashIndex(packed);
  }

  /** Resets `matrix` and fills it with the context-free features of `tokens`. */
  buildFeatureMatrix(tokens: readonly Token[], matrix = new TokenFeatureMatrix()): TokenFeatureMatrix {
    matrix.reset(tokens.length);
    let opensSentence = true;
    tokens.forEach((token, index) => {
      const row = matrix.getRow(index);
      const key = getWordKey(token);
      const hash = hashText(key);
      matrix.set(row, COLUMN.token, index);
      matrix.set(row, COLUMN.word, hash);
      matrix.set(
        row,
        COLUMN.shape,
        (token.kind === 'verbatim' ? 2 : hashWordShape(token.text)) ^ Number(opensSentence),
      );
      matrix.set(row, COLUMN.prefix1, hashText(key, 0, 1));
      matrix.set(row, COLUMN.prefix3, hashText(key, 0, 3));
      for (let size = 1; size <= 4; size++)
        matrix.set(row, COLUMN.suffix1 + size - 1, hashText(key, key.length - size));
      if (token.kind === 'word') opensSentence = false;

      // An unknown hyphenated compound takes the features of its last component.
      let entry = this.index.find(hash);
      const lookupKey = entry < 0 ? key.slice(key.lastIndexOf('-') + 1) : key;
      if (lookupKey !== key) entry = this.index.find(hashText(lookupKey));
      const parts = this.getPosBits(entry) | this.getInflectedPosBits(lookupKey);
      matrix.set(row, COLUMN.parts, parts);
      matrix.set(row, COLUMN.mainPart, getDominantPosBits(parts) | (parts & ~0xffff));
      if (entry < 0) return;
      const { clusters, groups, casings, voices } = this.packed;
      matrix.set(row, COLUMN.cluster, clusters[entry]);
      matrix.set(row, COLUMN.group, groups[clusters[entry]]);
      matrix.set(row, COLUMN.casing, casings[entry]);
      matrix.set(row, COLUMN.voice, voices[entry]);
    });
    return matrix;
  }

  /** From 0 to 3: how usual `lemma` is as a verb. */
  getVerbRank(lemma: string): number {
    return (this.getPosBits(this.index.find(hashText(lemma))) & VERB) >> POS_SHIFT.verb;
  }

  private getPosBits(entry: number): number {
    return entry < 0 ? 0 : this.packed.parts[entry];
  }

  /** The lemma's parts of speech in the second byte, and the ending's last letter in the third. */
  private getInflectedPosBits(key: string): number {
    for (const [suffix, posMask, lemmaSuffixes] of INFLECTIONS_BY_END.get(key[key.length - 1]) ?? []) {
      if (key.length < suffix.length + 2 || !key.endsWith(suffix) || key.endsWith('ss')) continue;
      const stem = key.slice(0, -suffix.length);
      const lemmas = lemmaSuffixes.map((lemmaSuffix) => stem + lemmaSuffix);
      if (stem.at(-1) === stem.at(-2)) lemmas.push(stem.slice(0, -1));
      for (const lemma of lemmas) {
        const parts = this.getPosBits(this.index.find(hashText(lemma))) & posMask;
        if (parts) return (parts << 8) | (key.charCodeAt(key.length - 1) << 16);
      }
    }
    return 0;
  }
}
