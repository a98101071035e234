import type { Annotation } from '../text/annotations.ts';
import type { Change, Piece } from '../text/pieces.ts';
import type { Span } from '../text/span.ts';

export const LEVELS = ['light', 'standard', 'strong'] as const;
export type Level = (typeof LEVELS)[number];

export const MAX_LIST_SIZE = 100;

/** The CEFR level of the target reader. A sense above it is hard. */
export const TARGETS = ['A2', 'B1', 'B2'] as const;
export type Target = (typeof TARGETS)[number];

/** User settings. Research systems read only `listSize`. */
export interface Settings {
  level: Level;
  target: Target;
  /** Skips the context model, so that only rules replace words. */
  rulesOnly: boolean;
  split: boolean;
  /** Whether results have explanations and suggestions. The output text is the same either way. Default: true. */
  annotate?: boolean;
  /** What the text calls its writer, such as "the Council", which becomes "we". Semicolons separate several names. */
  writer: string;
  /** Likewise for the reader, such as "the tenant", who becomes "you". */
  reader: string;
  /** Words and phrases that are never changed. */
  protectedTerms: readonly string[];
  /** User-defined replacements, which take precedence over the lexicon. */
  replacements: readonly { from: string; to: string }[];
  /** User-defined glosses, which take precedence over the dictionary. */
  explanations: readonly { term: string; text: string }[];
  /** The maximum number of candidates, from 1 to `MAX_LIST_SIZE`. */
  listSize: number;
}

export const DEFAULT_SETTINGS: Settings = {
  level: 'standard',
  target: 'B1',
  rulesOnly: false,
  split: true,
  writer: '',
  reader: '',
  protectedTerms: [],
  replacements: [],
  explanations: [],
  listSize: 10,
};

export interface Candidate {
  /** The output text, equal to the rendering of `pieces`. */
  text: string;
  /** The decoder's score: the weighted sum of `features`. */
  score: number;
  /** Word-level edit distance from the source. */
  distance: number;
  /** Values in the order of the system's `featureNames`. */
  features: number[];
  pieces: Piece[];
  changes: Change[];
}

export interface Simplification {
  /** Distinct outputs in decoder order, best score first. Never empty. */
  candidates: Candidate[];
  /** Index of the selected candidate. */
  chosen: number;
  /** Explanations and suggestions, in source order. Only `plain` has them. */
  annotations?: Annotation[];
  /** Outputs with a restructuring that is plausible but below the threshold, best first. Only `plain` has them. */
  suggestedCandidates?: Candidate[];
  /** The output with substitutions alone, if a restructuring displaces one. It applies when that is undone. */
  substitutedCandidate?: Candidate;
}

/** Returns `result` with `transform` applied to each of its candidates, whether listed or not. */
export function mapCandidates(
  result: Simplification,
  transform: (candidate: Candidate) => Candidate,
): Simplification {
  const { candidates, suggestedCandidates, substitutedCandidate } = result;
  return {
    ...result,
    candidates: candidates.map(transform),
    ...(suggestedCandidates && { suggestedCandidates: suggestedCandidates.map(transform) }),
    ...(substitutedCandidate && { substitutedCandidate: transform(substitutedCandidate) }),
  };
}

/** Constraints that a sentence takes from its document. Offsets are character offsets into the sentence. */
export interface SentenceContext {
  /** Non-prose spans, such as code and placeholders, that no edit may change. */
  locked?: readonly Span[];
  /** Offsets that no replacement may span, such as the edges of a link or of bold text. */
  boundaries?: readonly number[];
  /** For a list item, the text that introduces its list (outermost list first), such as "Do not take this if:". */
  leadIn?: string;
  /** Whether the output may end in a bulleted list, whose items start with `LIST_ITEM_PREFIX`. Default: true. */
  allowsLists?: boolean;
}

export interface Simplifier {
  /** Loads the models that `settings` need beyond those of the system itself. `simplify` does so on demand. */
  prepare?(settings: Settings): Promise<void>;
  readonly featureNames: readonly string[];
  /** Simplifies one sentence. The result depends on nothing but the arguments, so callers may cache it. */
  simplify(sentence: string, settings: Settings, context?: SentenceContext): Promise<Simplification>;
}
