import { flattenColumns, nestColumns, packRuns, getRunStart, type PackedRuns } from '../models/columns.ts';
import {
  ModelError,
  openContainer,
  packContainer,
  type Bytes,
  type NumberArray,
} from '../models/container.ts';
import { packVocabulary, Vocabulary, type PackedVocabulary } from '../models/vocabulary.ts';
import {
  indexByHead,
  type RulesBySecondaryWord,
  type CompiledLexicon,
  type LexiconStore,
} from './lexicon.ts';
import { NOUN_CLASSES, type Rule } from './rule.ts';

const KIND = 'lexicon';
/** Raise this with any change to the layout, or to what a compiled rule holds. */
const LAYOUT_VERSION = 2;

interface Header {
  layout?: number;
  terms: string[];
  /** Head words have the ids from 1 to this. */
  headCount: number;
}

type PackedLexicon = {
  /** All head words, classified nouns and easy words. */
  words: PackedVocabulary;
  /** For each word, its index in `NOUN_CLASSES` plus one, or 0. */
  nounClasses: Uint8Array;
  easy: Uint8Array;
  /** The index of each head word, then each rule. A text needs few, so each is parsed on first use. */
  json: Uint8Array;
  texts: PackedRuns;
};

export function packLexicon({ rules, terms, nouns, easyWords }: CompiledLexicon): Bytes {
  const index = [...indexByHead(rules)].sort(([a], [b]) => (a < b ? -1 : 1));
  const words = [...new Set(['', ...index.map(([head]) => head), ...[...nouns.keys(), ...easyWords].sort()])];
  const texts = [...index.map(([, bySecondaryWord]) => [...bySecondaryWord]), ...rules].map((value) =>
    JSON.stringify(value),
  );
  const encoder = new TextEncoder();
  const packed: PackedLexicon = {
    words: packVocabulary(words),
    nounClasses: Uint8Array.from(
      words,
      (word) => NOUN_CLASSES.findIndex((name) => name === nouns.get(word)) + 1,
    ),
    easy: Uint8Array.from(words, (word) => Number(easyWords.has(word))),
    json: encoder.encode(texts.join('')),
    texts: packRuns(texts.map((text) => encoder.encode(text).length)),
  };
  const header: Header = { layout: LAYOUT_VERSION, terms, headCount: index.length };
  return packContainer({ kind: KIND, facts: header, arrays: flattenColumns(packed) });
}

export function openLexicon(bytes: Bytes): LexiconStore & { isEasy(word: string): boolean } {
  const { facts: header, arrays } = openContainer<Header, Record<string, NumberArray>>(bytes, KIND);
  const { layout, terms, headCount } = header;
  if (layout !== LAYOUT_VERSION) {
    throw new ModelError('This lexicon is for another version of Plainsay. Download or build it again.');
  }
  const { words, nounClasses, easy, json, texts } = nestColumns<PackedLexicon>(arrays);
  const vocabulary = new Vocabulary(words);
  const decoder = new TextDecoder();
  const parseRecord = <Value>(recordIndex: number) => {
    const start = getRunStart(texts, recordIndex);
    return JSON.parse(decoder.decode(json.subarray(start, start + texts.sizes[recordIndex]))) as Value;
  };
  const indexes = new Array<RulesBySecondaryWord | undefined>(headCount);
  const rules = new Array<Rule | undefined>(texts.sizes.length - headCount);
  return {
    terms,
    getRuleIndex(word) {
      const recordIndex = vocabulary.getId(word) - 1;
      if (recordIndex < 0 || recordIndex >= headCount) return undefined;
      return (indexes[recordIndex] ??= new Map(parseRecord<[string, number[]][]>(recordIndex)));
    },
    getRule: (ruleId) => (rules[ruleId] ??= parseRecord<Rule>(headCount + ruleId)),
    getNounClass: (noun) => NOUN_CLASSES[nounClasses[vocabulary.getId(noun)] - 1],
    isEasy: (word) => easy[vocabulary.getId(word)] === 1,
  };
}
