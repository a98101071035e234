import type { TextEdit } from '../../documents/model.ts';
import type { SourceContext } from '../../documents/sentences/context.ts';
import type { Target } from '../../systems/simplifier.ts';
import type { Annotation } from '../../text/annotations.ts';
import type { Span } from '../../text/span.ts';

export const CHECK_NAMES = ['hard-word', 'long-sentence', 'passive', 'hidden-verb', 'acronym'] as const;
export type CheckName = (typeof CHECK_NAMES)[number];

interface CheckDefinition {
  title: string;
  /** The title of a section of the US Federal Plain Language Guidelines. */
  guideline: string;
  /** What `maxShares` is a share of. */
  unit: 'wordCount' | 'sentenceCount';
  /** By target: the largest number of findings per unit that passes. */
  maxShares: Record<Target, number>;
}

export const CHECKS: Record<CheckName, CheckDefinition> = {
  'hard-word': {
    title: 'Hard words',
    guideline: 'Use simple words and phrases',
    unit: 'wordCount',
    // The target already decides which words are hard.
    maxShares: { A2: 0.05, B1: 0.05, B2: 0.05 },
  },
  'long-sentence': {
    title: 'Long sentences',
    guideline: 'Write short sentences',
    unit: 'sentenceCount',
    maxShares: { A2: 0, B1: 0.05, B2: 0.1 },
  },
  passive: {
    title: 'Passives',
    guideline: 'Use active voice',
    unit: 'sentenceCount',
    maxShares: { A2: 0.05, B1: 0.1, B2: 0.25 },
  },
  'hidden-verb': {
    title: 'Hidden verbs',
    guideline: 'Avoid hidden verbs',
    unit: 'sentenceCount',
    maxShares: { A2: 0, B1: 0.02, B2: 0.05 },
  },
  acronym: {
    title: 'Unexplained acronyms',
    guideline: 'Minimize abbreviations',
    unit: 'sentenceCount',
    maxShares: { A2: 0, B1: 0, B2: 0 },
  },
};

/** One obstacle for the target reader. Offsets index the checked text. */
export interface Finding extends Span {
  check: CheckName;
  /** The visible text of the span. */
  term: string;
  /** Written for the author, in plain English. */
  reason: string;
  guideline: string;
  /** Best first: replacements for the span if it is a hard word or has a `fix`, and otherwise whole sentences. */
  suggestions: string[];
  /** The edits that apply the first suggestion. Present only if `Engine.simplify` would make them. */
  fix?: TextEdit[];
}

/** A finding before its text and guideline are added. */
export type Match = Span & Pick<Finding, 'check' | 'reason'> & Partial<Pick<Finding, 'suggestions' | 'fix'>>;

export interface SentenceToCheck {
  /** One sentence, or the several that it was split into. */
  text: string;
  /** Default: the context of pasted text. */
  context?: SourceContext;
  /** The annotations of `text`, which give its hard words. */
  annotations?: readonly Annotation[];
}

export interface TextSize {
  wordCount: number;
  sentenceCount: number;
}

export interface SentenceCheck extends TextSize {
  /** Includes every acronym: `buildReport` removes those that the document explains. */
  findings: Finding[];
  /** The acronyms that the sentence defines, and the initials of its names. */
  explainedAcronyms: string[];
}

export interface CheckResult {
  check: CheckName;
  count: number;
  /** The largest `count` that passes, for a text of this size. */
  limit: number;
  passes: boolean;
}

export interface CheckReport extends TextSize {
  target: Target;
  /** Whether every result passes. */
  passes: boolean;
  results: CheckResult[];
  /** In text order. */
  findings: Finding[];
  /** As in `DocumentResult`. */
  warning?: string;
}
