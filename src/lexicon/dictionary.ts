import { flattenColumns, nestColumns, packRuns, getRunStart, type PackedRuns } from '../models/columns.ts';
import { openContainer, packContainer, type Bytes, type NumberArray } from '../models/container.ts';
import { packVocabulary, Vocabulary, type PackedVocabulary } from '../models/vocabulary.ts';
import { getAllBaseForms, getBaseForms } from '../syntax/inflect.ts';
import type { Span } from '../text/span.ts';
import type { Token } from '../text/tokens.ts';
import { createCompoundSense } from './compounds.ts';
import { parseSense, type Sense } from './sense.ts';

const KIND = 'dictionary';
const ABBREVIATION = /\p{Lu}.*\p{Lu}/u;

/** A span of tokens that matches the pattern of at least one sense. */
export interface EntryMatch extends Span {
  /** Every sense whose pattern matches exactly this span, in any word class. */
  senses: Sense[];
}

type PackedDictionary = {
  /** The anchor words: each sense is stored under the longest word of its pattern. */
  anchors: PackedVocabulary;
  /** The sense lines of each anchor in UTF-8. A text needs few, so they are parsed on first use. */
  lines: Uint8Array;
  lineRuns: PackedRuns;
};

interface IndexedSense {
  sense: Sense;
  anchorIndex: number;
}

const findAnchorIndex = ({ pattern }: Sense): number =>
  pattern.reduce(
    (best, { words }, index) => (words[0].length > pattern[best].words[0].length ? index : best),
    0,
  );

/** Packs sense lines, whose patterns already list every spelling. */
export function packDictionary(senseLines: readonly string[]): Bytes {
  const linesByAnchor = new Map<string, string[]>([['', []]]);
  for (const line of senseLines) {
    const sense = parseSense(line);
    for (const word of sense.pattern[findAnchorIndex(sense)].words) {
      const anchor = word.toLowerCase();
      linesByAnchor.set(anchor, [...(linesByAnchor.get(anchor) ?? []), line]);
    }
  }
  const encoder = new TextEncoder();
  const texts = [...linesByAnchor.values()].map((lines) => lines.join('\n'));
  const packed: PackedDictionary = {
    anchors: packVocabulary([...linesByAnchor.keys()]),
    lines: encoder.encode(texts.join('')),
    lineRuns: packRuns(texts.map((text) => encoder.encode(text).length)),
  };
  return packContainer({ kind: KIND, facts: {}, arrays: flattenColumns(packed) });
}

function matchesWord(token: Token, word: string, inflectedClass: Sense['wordClass']): boolean {
  if (token.key === word) return true;
  const key = word.toLowerCase();
  if (key !== word && ABBREVIATION.test(word)) return token.text === word || token.text === `${word}s`;
  if (token.key === key) return true;
  if (inflectedClass === 'n') return getBaseForms(token.key, 'NNS').includes(key);
  return inflectedClass === 'v' && getAllBaseForms(token.key).includes(key);
}

function matchesSense(tokens: readonly Token[], start: number, { pattern, head, wordClass }: Sense): boolean {
  if (start < 0 || start + pattern.length > tokens.length) return false;
  const matchesElement = (index: number) =>
    pattern[index].words.some((word) =>
      matchesWord(tokens[start + index], word, index === head ? wordClass : undefined),
    );
  // The head is tested last, since only it needs morphological analysis.
  return pattern.every((_, index) => index === head || matchesElement(index)) && matchesElement(head);
}

/** Bounds the memory that a text of distinct tokens can take. */
const MAX_CACHED_KEYS = 50_000;

/** The learner's dictionary: senses with CEFR levels, glosses and replacements. */
export class Dictionary {
  private readonly packed: PackedDictionary;
  private readonly anchors: Vocabulary;
  private readonly sensesByAnchorId = new Map<number, IndexedSense[]>();
  private readonly sensesByKey = new Map<string, IndexedSense[]>();

  constructor(container: Bytes) {
    this.packed = nestColumns(openContainer<unknown, Record<string, NumberArray>>(container, KIND).arrays);
    this.anchors = new Vocabulary(this.packed.anchors);
  }

  /** Finds every entry in `tokens`, ordered by start and longest first. Matches may overlap, and ignore tags. */
  findEntries(tokens: readonly Token[]): EntryMatch[] {
    const matches: EntryMatch[] = [];
    tokens.forEach(({ key, kind }, tokenIndex) => {
      if (kind === 'symbol' || kind === 'verbatim') return;
      for (const { sense, anchorIndex } of this.getCandidateSenses(key)) {
        const start = tokenIndex - anchorIndex;
        if (!matchesSense(tokens, start, sense)) continue;
        const end = start + sense.pattern.length;
        const match = matches.findLast((other) => other.start === start && other.end === end);
        if (!match) matches.push({ start, end, senses: [sense] });
        else if (!match.senses.some(({ id }) => id === sense.id)) match.senses.push(sense);
      }
    });
    tokens.forEach((token, start) => {
      if (
        token.kind !== 'word' ||
        !token.key.includes('-') ||
        matches.some((match) => match.start <= start && start < match.end)
      )
        return;
      const sense = createCompoundSense(token.key, (key) =>
        this.findWordSenses({ ...token, key, text: key }),
      );
      if (sense) matches.push({ start, end: start + 1, senses: [sense] });
    });
    return matches.sort((a, b) => a.start - b.start || b.end - a.end);
  }

  private findWordSenses(token: Token): Sense[] {
    return this.getCandidateSenses(token.key).flatMap(({ sense }) =>
      matchesSense([token], 0, sense) ? sense : [],
    );
  }

  private getCandidateSenses(key: string): IndexedSense[] {
    let senses = this.sensesByKey.get(key);
    if (!senses) {
      if (this.sensesByKey.size >= MAX_CACHED_KEYS) this.sensesByKey.clear();
      senses = getAllBaseForms(key).flatMap((lemma) => this.getAnchoredSenses(this.anchors.getId(lemma)));
      this.sensesByKey.set(key, senses);
    }
    return senses;
  }

  private getAnchoredSenses(anchorId: number): IndexedSense[] {
    let senses = this.sensesByAnchorId.get(anchorId);
    if (!senses) {
      const { lines, lineRuns } = this.packed;
      const start = getRunStart(lineRuns, anchorId);
      const text = new TextDecoder().decode(lines.subarray(start, start + lineRuns.sizes[anchorId]));
      senses = (text.match(/.+/g) ?? [])
        .map(parseSense)
        .map((sense) => ({ sense, anchorIndex: findAnchorIndex(sense) }));
      this.sensesByAnchorId.set(anchorId, senses);
    }
    return senses;
  }
}
