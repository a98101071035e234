import { getHeadword, getReplacementId, parsePattern, parseReplacement, splitItems } from './pattern.ts';
import type { Pattern, Replacement } from './rule.ts';

export const CEFR_LEVELS = ['A1', 'A2', 'B1', 'B2', 'C1', 'C2'] as const;
export type CefrLevel = (typeof CEFR_LEVELS)[number];

/**
 * - `reliable` (`!`) is right in nearly every sentence with its sense.
 * - `contextual` has the same meaning but fits only some sentences.
 * - `approximate` (`~`) narrows or widens the meaning, so it is only ever suggested.
 */
export type Equivalence = 'reliable' | 'contextual' | 'approximate';

export interface SenseReplacement extends Replacement {
  /** The word class and text, such as `v:find _ out`. Labels and trained weights refer to this. */
  id: string;
  equivalence: Equivalence;
  /** The clause types and prepositions of the headword that still fit after the replacement. */
  frames: string[];
}

export interface Sense extends Pattern {
  /** The headword and sense number, such as `party#3`. Labels and trained weights refer to this. */
  id: string;
  headword: string;
  level: CefrLevel;
  domain?: 'med' | 'law';
  /** In a verb's gloss, the first word and each word marked `*` take the verb's inflection. */
  gloss: string;
  replacements: SenseReplacement[];
}

const SENSE_LINE = /^(\d+) ([^:=]+) ([ABC][12])(?: (med|law))?: ([^=]+?)(?: = (.+))?$/;
const REPLACEMENT = /^([!~]?)([^{}!~]+?)(?: \{([a-z ]+)\})?$/;
const EQUIVALENCE_BY_MARK: Record<string, Equivalence> = {
  '!': 'reliable',
  '': 'contextual',
  '~': 'approximate',
};

function parseSenseReplacement(source: string, { wordClass }: Pattern): SenseReplacement {
  const [, mark, text, frames = ''] = REPLACEMENT.exec(source) ?? [];
  if (!text) throw new Error(`Expected "[!|~]words {frames}", got "${source}"`);
  const replacement = parseReplacement(text, wordClass);
  return {
    ...replacement,
    id: getReplacementId(replacement, wordClass),
    equivalence: EQUIVALENCE_BY_MARK[mark],
    frames: splitItems(frames, ' '),
  };
}

/** Parses a line such as `1 notify/v B2: tell officially = !tell {that of} | ~warn`. */
export function parseSense(line: string): Sense {
  const [, senseNumber, patternText, level, domain, gloss, replacements = ''] = SENSE_LINE.exec(line) ?? [];
  if (!gloss) throw new Error(`Expected "NUMBER pattern LEVEL: gloss = replacements", got "${line}"`);
  const pattern = parsePattern(patternText);
  const headword = getHeadword(pattern);
  return {
    ...pattern,
    id: `${headword}#${senseNumber}`,
    headword,
    level: level as CefrLevel,
    domain: domain as Sense['domain'],
    gloss,
    replacements: splitItems(replacements, '|').map((source) => parseSenseReplacement(source, pattern)),
  };
}
