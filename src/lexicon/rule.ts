import type { Frame } from '../syntax/usage.ts';

/** Verb, noun, adjective or adverb. */
export type WordClass = 'v' | 'n' | 'a' | 'r';

/** The Penn tags of the forms that a head of each class can take. */
export const FORM_TAGS = { v: ['VB', 'VBZ', 'VBD', 'VBN', 'VBG'], n: ['NN', 'NNS'], a: ['JJ'], r: ['RB'] };

/** One position of a pattern. */
export interface PatternElement {
  words: string[];
  optional?: true;
}

export interface Replacement {
  /** An empty list deletes the matched words. */
  words: string[];
  /** The index of the word that takes the inflection of the pattern's head. */
  head: number;
  /** How many of the words come before the verb's object, where it goes inside: "make _ worse". */
  objectIndex?: number;
  /** The translation model's p(replacement | pattern), where it learned the pair. */
  translationProbability?: number;
}

export const WORD_CONDITIONS = ['object', 'subject', 'head', 'with', 'of', 'prev', 'next', 'near'] as const;
export const STATE_CONDITIONS = [
  'singular',
  'plural',
  'count',
  'mass',
  'bare',
  'attributive',
  'predicative',
  'graded',
  'negated',
  'coordinated',
  'initial',
  'mid',
  'degree',
  'final',
] as const;

export const NOUN_CLASSES = [
  'person',
  'group',
  'time',
  'place',
  'thing',
  'money',
  'body',
  'substance',
  'message',
  'feeling',
  'state',
  'action',
] as const;
export type NounClass = (typeof NOUN_CLASSES)[number];
export const TOKEN_CLASSES = [
  'noun',
  'verb',
  'ing',
  'adj',
  'adv',
  'det',
  'prep',
  'pronoun',
  'name',
  'number',
  'pause',
] as const;

/** Holds when any of `values` matches; `isNegated` inverts the result. */
export interface Condition {
  name: (typeof WORD_CONDITIONS)[number] | 'is' | 'tag' | 'prep';
  values: string[];
  isNegated?: true;
}

export interface Pattern {
  pattern: PatternElement[];
  /** The index of the element that inflects and that conditions refer to: the first, if there is no `wordClass`. */
  head: number;
  wordClass?: WordClass;
}

export interface Rule extends Pattern {
  replacements: Replacement[];
  conditions: Condition[];
  /** The frames that the replacements can take. */
  takes: Frame[];
  /** Prepositions that still fit after the replacements, or "*" for all. */
  prepositions: string[];
  /** Whether a noun may change while it is part of a longer noun compound. */
  allowsCompounds?: true;
  /** Whether the pattern is rare enough to change at the `light` level. */
  isRare?: true;
  /** Right a little less often than the rest, so offered only at the `strong` level. */
  isBold?: true;
}

export const MAX_PATTERN_WORDS = 10;
