import { capitalise, isCapitalised } from '../text/tokens.ts';
import { toNarrowestArray, packRuns, getRunStart, type UnsignedArray, type PackedRuns } from './columns.ts';
import { UNKNOWN_WORD } from './tables.ts';

/** A word's most frequent casing in non-initial position. */
export const CASING = { lower: 0, capitalised: 1, upper: 2 } as const;

export function getCasing(text: string): number {
  if (!isCapitalised(text)) return CASING.lower;
  return text.length > 1 && text === text.toUpperCase() ? CASING.upper : CASING.capitalised;
}

export type PackedVocabulary = {
  /** The UTF-16 code units of all words, concatenated. */
  letters: UnsignedArray;
  spellings: PackedRuns;
  casings: Uint8Array;
  /** An open-address hash table of word ids. The unknown word marks an empty slot. */
  slots: UnsignedArray;
};

const SLOTS_PER_WORD = 1.4;

function computeInitialSlot(word: string, slotCount: number): number {
  let hash = 0x811c9dc5;
  for (let index = 0; index < word.length; index++)
    hash = Math.imul(hash ^ word.charCodeAt(index), 0x01000193);
  return (hash >>> 1) % slotCount;
}

export function packVocabulary(words: readonly string[], casings: ArrayLike<number> = []): PackedVocabulary {
  const slots = new Uint32Array(Math.ceil(words.length * SLOTS_PER_WORD));
  words.forEach((word, id) => {
    let slot = computeInitialSlot(word, slots.length);
    while (slots[slot] !== UNKNOWN_WORD) slot = (slot + 1) % slots.length;
    slots[slot] = id;
  });
  const text = words.join('');
  return {
    letters: toNarrowestArray(new Uint16Array(text.length).map((_, index) => text.charCodeAt(index))),
    spellings: packRuns(words.map((word) => word.length)),
    casings: Uint8Array.from(words, (_, id) => casings[id] ?? CASING.lower),
    slots: toNarrowestArray(slots),
  };
}

/** Lower-case words and their ids. */
export class Vocabulary {
  readonly size: number;

  constructor(private readonly packed: PackedVocabulary) {
    this.size = packed.casings.length;
  }

  /** The id of a lower-case word, or `UNKNOWN_WORD`. */
  getId(word: string): number {
    const { slots } = this.packed;
    for (let slot = computeInitialSlot(word, slots.length); ; slot = (slot + 1) % slots.length) {
      const id = slots[slot];
      if (id === UNKNOWN_WORD || this.matchesWord(id, word)) return id;
    }
  }

  getWord(id: number): string {
    const { letters, spellings } = this.packed;
    const start = getRunStart(spellings, id);
    let word = '';
    for (let index = 0; index < spellings.sizes[id]; index++)
      word += String.fromCharCode(letters[start + index]);
    return word;
  }

  /** Whether the most frequent non-initial casing of the word `id` has a capital. */
  isCapitalised(id: number): boolean {
    return this.packed.casings[id] !== CASING.lower;
  }

  /** Returns the word `id` in its most frequent non-initial casing. */
  getTruecasedWord(id: number): string {
    const word = this.getWord(id);
    const casing = this.packed.casings[id];
    if (casing === CASING.lower) return word;
    return casing === CASING.upper ? word.toUpperCase() : capitalise(word);
  }

  private matchesWord(id: number, word: string): boolean {
    const { letters, spellings } = this.packed;
    if (spellings.sizes[id] !== word.length) return false;
    const start = getRunStart(spellings, id);
    for (let index = 0; index < word.length; index++)
      if (letters[start + index] !== word.charCodeAt(index)) return false;
    return true;
  }
}
