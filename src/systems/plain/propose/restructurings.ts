import type { Settings } from '../../simplifier.ts';
import { spansBoundary, type Analysis } from '../analyse/analysis.ts';
import { getEditedKeys } from '../edits.ts';
import { passesPlanGuards } from '../guard/plan-guards.ts';
import { LIST_GENERATORS } from './lists/index.ts';
import { findDrops } from './plans/drops.ts';
import {
  countWords,
  meetsMinPartLength,
  type Restructuring,
  type RestructuringGenerator,
  type RestructuringProposal,
} from './plans/restructuring.ts';
import {
  splitAtSemicolons,
  splitCoordinatedClauses,
  splitCoordinatedVerbs,
  splitUnambiguousRecital,
} from './plans/split-clauses.ts';
import { splitDefinition } from './plans/split-definition.ts';
import { splitLeadingClause, splitTrailingClause } from './plans/split-linked-clauses.ts';
import { splitOpeningPhrase } from './plans/split-opening-phrase.ts';
import { splitSubjectParenthetical } from './plans/split-subject-parenthetical.ts';
import { splitTrailingParticiple } from './plans/split-trailing-participle.ts';
import {
  splitTrailingApposition,
  splitTrailingExamples,
  splitTrailingRelative,
} from './plans/split-trailing-phrases.ts';
import { REWRITE_GENERATORS } from './rewrites/index.ts';
import { SPLIT_GENERATORS } from './splits/index.ts';

/** Splits that need no model, in descending order of precision: if two conflict, the earlier has priority. */
const SPLIT_RULES: Record<string, RestructuringGenerator> = {
  recital: splitUnambiguousRecital,
  semicolonRule: splitAtSemicolons,
  clauseRule: splitCoordinatedClauses,
  leadingClauseRule: splitLeadingClause,
  trailingClauseRule: splitTrailingClause,
  subjectAsideRule: splitSubjectParenthetical,
  openingPhraseRule: splitOpeningPhrase,
  definitionRule: splitDefinition,
  relativeRule: splitTrailingRelative,
  participleRule: splitTrailingParticiple,
  appositionRule: splitTrailingApposition,
  verbRule: splitCoordinatedVerbs,
  examplesRule: splitTrailingExamples,
};

/** The generators of context mode. */
export const CONTEXT_GENERATORS: Record<string, RestructuringGenerator> = {
  ...SPLIT_GENERATORS,
  ...LIST_GENERATORS,
  ...REWRITE_GENERATORS,
};

/** The least word count of a sentence that a rule splits, and of one that another generator splits or lists. */
const MIN_WORDS = { standard: { rule: 16, other: 21 }, strong: { rule: 12, other: 18 } };
/** Bounds the cost of a sentence with hundreds of conjunctions. */
const MAX_PROPOSALS = 60;

/** Returns the tokens of the sentence after `restructuring`, which identify it among the sentence's proposals. */
export const getRestructuredKeys = ({ tree }: Analysis, { edits }: Restructuring): string =>
  getEditedKeys(tree, { start: 0, end: tree.length }, edits).join(' ');

/** Returns the distinct restructurings of the rules and of `generators` that pass the guards. */
export function proposeRestructurings(
  analysis: Analysis,
  { level, split }: Settings,
  generators: Readonly<Record<string, RestructuringGenerator>>,
): RestructuringProposal[] {
  if (level === 'light') return [];
  const { tree } = analysis;
  const wordCount = countWords(tree, { start: 0, end: tree.length });
  const terminator = tree.getKey(tree.length - 1);
  const runGenerators = (sources: typeof generators, isRuleAccepted: boolean): RestructuringProposal[] =>
    Object.entries(sources).flatMap(([pattern, generate]) =>
      generate(analysis).map((step) => ({ ...step, pattern, isRuleAccepted })),
    );
  const isUseful = (step: RestructuringProposal) =>
    step.kind === 'rewrite' ||
    (split && (step.isRuleAccepted || step.pattern === 'recital' || wordCount >= MIN_WORDS[level].other));

  const appliesRules = split && terminator === '.' && wordCount >= MIN_WORDS[level].rule;
  const proposalsByKeys = new Map<string, RestructuringProposal>();
  for (const step of [
    ...runGenerators(appliesRules ? SPLIT_RULES : {}, true),
    ...runGenerators(terminator === '?' ? {} : generators, false),
  ]) {
    if (!isUseful(step) || !meetsMinPartLength(tree, [step]) || !passesPlanGuards(analysis, step)) continue;
    const keys = getRestructuredKeys(analysis, step);
    const earlier = proposalsByKeys.get(keys);
    // A generator's version of a rule's split has more features, so it takes the rule's verdict.
    if (!earlier || (earlier.isRuleAccepted && !step.isRuleAccepted && !(earlier.pattern in generators)))
      proposalsByKeys.set(keys, { ...step, isRuleAccepted: step.isRuleAccepted || !!earlier });
  }
  const drops = level === 'strong' ? runGenerators({ drop: findDrops }, true) : [];
  return [
    ...drops.filter(({ edits }) => !spansBoundary(analysis, edits[0])),
    ...proposalsByKeys.values(),
  ].slice(0, MAX_PROPOSALS);
}
