import { SPECIAL_WORDS } from '../../models/tables.ts';
import { getCasing } from '../../models/vocabulary.ts';
import { findSentences } from '../../text/sentences.ts';
import { tokenize, type Token } from '../../text/tokens.ts';
import type { SentencePair } from './pairs.ts';
import { NOOP_PROGRESS, type Progress } from '../progress.ts';
import { RaggedArrayBuilder, type RaggedArray } from '../ragged-array.ts';

/** Sentences as word ids. Row `r` of `target` is the simple version of row `r` of `source`. */
export interface ParallelCorpus {
  source: RaggedArray;
  target: RaggedArray;
  vocabularySize: number;
}

export interface Corpus {
  /** Lower-case words by id: the special words, then by descending frequency. */
  words: string[];
  /** The `CASING` that each word most often has in the middle of a sentence. */
  casings: Uint8Array;
  /** The words that are in lower case in at least `MIN_LOWER_CASE_RATIO` of their mid-sentence occurrences in the pairs. */
  oftenLowerCase: Set<string>;
  pairs: ParallelCorpus;
  /** The sentences of the plain text. */
  text: RaggedArray;
}

/** Capitalisation after these tokens is not evidence of a word's casing. */
const OPENS_SENTENCE = /^[.!?:"]$/;

/** Most common nouns that are also part of frequent names, such as "house" and "county", are above this ratio. */
const MIN_LOWER_CASE_RATIO = 0.1;

/** Assigns an id to each surface form on first occurrence, so that a token costs one lookup. */
class SurfaceFormIndex {
  readonly ids = new Map<string, number>();
  readonly counts: number[] = [];
  readonly casingVotes: number[] = [];

  addSentence(tokens: readonly Token[], rows: RaggedArrayBuilder): void {
    // Lower-cased text is excluded from the casing counts.
    const cased = tokens.some(({ text, key }) => text !== key);
    tokens.forEach(({ text }, index) => {
      let id = this.ids.get(text);
      if (id === undefined) {
        this.ids.set(text, (id = this.counts.length));
        this.counts.push(0);
        this.casingVotes.push(0);
      }
      this.counts[id]++;
      const before = tokens[index - 1];
      if (cased && before && !(before.kind === 'symbol' && OPENS_SENTENCE.test(before.text))) {
        this.casingVotes[id]++;
      }
      rows.push(id);
    });
    rows.endRow();
  }
}

function findOftenLowerCase({ ids, casingVotes }: SurfaceFormIndex): Set<string> {
  const totalVotes = new Map<string, number>();
  for (const [text, form] of ids) {
    const key = text.toLowerCase();
    totalVotes.set(key, (totalVotes.get(key) ?? 0) + casingVotes[form]);
  }
  const words = new Set<string>();
  for (const [key, total] of totalVotes) {
    const form = ids.get(key);
    if (form !== undefined && total > 0 && casingVotes[form] >= MIN_LOWER_CASE_RATIO * total) words.add(key);
  }
  return words;
}

/** Assigns ids: `leadingWords` keep theirs, and the other words follow by descending frequency. */
function rankWords(forms: SurfaceFormIndex, leadingWords: readonly string[]) {
  const byKey = new Map<
    string,
    { key: string; count: number; spelling: string; votes: number; id: number }
  >();
  leadingWords.forEach((key, id) => byKey.set(key, { key, count: 0, spelling: key, votes: 0, id }));
  const wordOfForm = Array.from(forms.ids, ([text, form]) => {
    const key = text.toLowerCase();
    const word = byKey.get(key) ?? { key, count: 0, spelling: key, votes: 0, id: 0 };
    byKey.set(key, word);
    word.count += forms.counts[form];
    if (forms.casingVotes[form] > word.votes) {
      word.spelling = text;
      word.votes = forms.casingVotes[form];
    }
    return word;
  });
  // Alphabetical ties make the long tail compress well.
  const entries = [...byKey.values()];
  const ranked = entries
    .slice(0, leadingWords.length)
    .concat(entries.slice(leadingWords.length).sort((a, b) => b.count - a.count || (a.key < b.key ? -1 : 1)));
  ranked.forEach((word, id) => (word.id = id));
  return {
    words: ranked.map((word) => word.key),
    casings: Uint8Array.from(ranked, (word) => getCasing(word.spelling)),
    idOfForm: Uint32Array.from(wordOfForm, (word) => word.id),
  };
}

/**
 * Tokenises pairs and plain text, and gives every word an id. Each side of a pair stays one row. `leadingWords`, which
 * start with the special words, get the lowest ids in their order.
 */
export function encodeCorpus(
  pairs: readonly SentencePair[],
  texts: readonly string[] = [],
  progress: Progress = NOOP_PROGRESS,
  leadingWords: readonly string[] = SPECIAL_WORDS,
): Corpus {
  const forms = new SurfaceFormIndex();
  const [source, target, text] = [
    new RaggedArrayBuilder(),
    new RaggedArrayBuilder(),
    new RaggedArrayBuilder(),
  ];
  const total =
    pairs.reduce((sum, { complex, simple }) => sum + complex.length + simple.length, 0) +
    texts.reduce((sum, { length }) => sum + length, 0);
  let processedLength = 0;
  let sentences = 0;
  const add = (sentence: string, rows: RaggedArrayBuilder) => {
    forms.addSentence(tokenize(sentence), rows);
    processedLength += sentence.length;
    if (++sentences % 4096 === 0) progress(processedLength / total);
  };
  for (const { complex, simple } of pairs) {
    add(complex, source);
    add(simple, target);
  }
  const oftenLowerCase = findOftenLowerCase(forms);
  for (const document of texts) {
    for (const chunk of splitIntoChunks(document)) {
      for (const { start, end } of findSentences(chunk)) add(chunk.slice(start, end), text);
    }
  }

  const { words, casings, idOfForm } = rankWords(forms, leadingWords);
  const finish = (builder: RaggedArrayBuilder): RaggedArray => {
    const rows = builder.finish();
    for (let index = 0; index < rows.values.length; index++)
      rows.values[index] = idOfForm[rows.values[index]];
    return rows;
  };
  progress(1);
  return {
    words,
    casings,
    oftenLowerCase,
    pairs: { source: finish(source), target: finish(target), vocabularySize: words.length },
    text: finish(text),
  };
}

const CHUNK_LENGTH = 100_000;

/** Splits `document` into chunks at sentence-final line breaks, so that segmentation can report progress. */
function* splitIntoChunks(document: string): Generator<string> {
  const boundaryPattern = /[.!?]\r?\n/g;
  for (let start = 0; start < document.length;) {
    boundaryPattern.lastIndex = start + CHUNK_LENGTH;
    const end = boundaryPattern.test(document) ? boundaryPattern.lastIndex : document.length;
    yield document.slice(start, end);
    start = end;
  }
}
