import type { Dictionary, EntryMatch } from '../../../lexicon/dictionary.ts';
import type { Lexicon } from '../../../lexicon/lexicon.ts';
import { findTerms } from '../../../lexicon/match.ts';
import type { LanguageModel } from '../../../models/language-model.ts';
import { parseAroundBrackets } from '../../../syntax/brackets.ts';
import type { Parser } from '../../../syntax/parser.ts';
import { Tree } from '../../../syntax/tree.ts';
import { findEnclosures, type Enclosure } from '../../../text/enclosures.ts';
import { overlaps, type Span } from '../../../text/span.ts';
import type { Token } from '../../../text/tokens.ts';
import { findGuards, type Guards } from '../guard/token-guards.ts';

export interface AnalysisModels {
  parser: Parser;
  lexicon: Lexicon;
  dictionary: Dictionary;
  language: LanguageModel;
}

/** A tokenised sentence, or a part of one, with the constraints of its document. Offsets index `text`. */
export interface Segment {
  text: string;
  tokens: readonly Token[];
  locked: readonly Span[];
  boundaries: readonly number[];
}

/** What every later stage knows about a sentence. */
export interface Analysis {
  tree: Tree;
  guards: Guards;
  enclosures: readonly Enclosure[];
  /** The dictionary's matches, which are the candidates for hard spans. */
  entries: EntryMatch[];
  /** Character offsets that no edit may span. */
  boundaries: readonly number[];
  lexicon: Lexicon;
  parser: Parser;
  language: LanguageModel;
}

/** Parses a segment, and finds the tokens that may not change and, if `dictionary` is given, its entries. */
export function analyseSegment(
  { parser, lexicon, dictionary, language }: Omit<AnalysisModels, 'dictionary'> & { dictionary?: Dictionary },
  { text, tokens, locked, boundaries }: Segment,
  protectedTerms: readonly string[] = [],
): Analysis {
  const tree = new Tree(text, tokens, parseAroundBrackets(parser, tokens));
  const enclosures = findEnclosures(text, tokens);
  const guards = findGuards(tree, enclosures, findTerms(lexicon, tree), protectedTerms);
  if (locked.length > 0) {
    tokens.forEach(
      (token, index) => locked.some((span) => overlaps(span, token)) && (guards[index] = 'verbatim'),
    );
  }
  const entries = dictionary?.findEntries(tokens).filter(({ start }) => guards[start] !== 'verbatim') ?? [];
  return { tree, guards, enclosures, entries, boundaries, lexicon, parser, language };
}

/** Whether the characters of a span of tokens contain a style boundary. */
export const spansBoundary = ({ tree: { tokens }, boundaries }: Analysis, { start, end }: Span): boolean =>
  start < end && boundaries.some((offset) => tokens[start].start < offset && offset < tokens[end - 1].end);

/** Returns the part of `segment` between two character offsets, without tokenising it again. */
export function sliceSegment({ text, tokens, locked, boundaries }: Segment, { start, end }: Span): Segment {
  const shift = <Item extends Span>(items: readonly Item[]): Item[] =>
    items
      .filter((item) => overlaps(item, { start, end }))
      .map((item) => ({ ...item, start: item.start - start, end: item.end - start }));
  return {
    text: text.slice(start, end),
    tokens: shift(tokens),
    locked: shift(locked),
    boundaries: boundaries.map((offset) => offset - start),
  };
}
