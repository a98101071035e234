import { UNKNOWN_WORD } from '../models/tables.ts';
import type { Vocabulary } from '../models/vocabulary.ts';

const MAX_PIECES_PER_WORD = 6;
const MAX_CHUNK_CHARACTERS = 100;
/** BERT separates every punctuation mark and ASCII symbol from the characters around it. */
const CHUNK = /[\p{P}$+<=>^`|~]|[^\p{P}$+<=>^`|~\s]+/gu;

/** Returns the greedy longest-prefix segmentation of `chunk`, or undefined if there is none. */
function segmentChunk(vocabulary: Vocabulary, chunk: string): number[] | undefined {
  if (chunk.length > MAX_CHUNK_CHARACTERS) return undefined;
  const ids: number[] = [];
  for (let start = 0, end = chunk.length; start < chunk.length; end--) {
    if (end === start) return undefined;
    const id = vocabulary.getId((start > 0 ? '##' : '') + chunk.slice(start, end));
    if (id === UNKNOWN_WORD) continue;
    ids.push(id);
    [start, end] = [end, chunk.length + 1];
  }
  return ids;
}

/** Splits a token into at least one id of an uncased WordPiece vocabulary. */
export function splitWordPieces(vocabulary: Vocabulary, word: string): number[] {
  const chunks = word
    .toLowerCase()
    .normalize('NFD')
    .replace(/\p{Mn}/gu, '')
    .match(CHUNK) ?? [word];
  return chunks
    .flatMap((chunk) => segmentChunk(vocabulary, chunk) ?? vocabulary.getId('[UNK]'))
    .slice(0, MAX_PIECES_PER_WORD);
}
