import {
  analyseSegment,
  type Analysis,
  type AnalysisModels,
} from '../../src/systems/plain/analyse/analysis.ts';
import { guardProposal } from '../../src/systems/plain/guard/option-guards.ts';
import { CONTEXT_PROVIDERS } from '../../src/systems/plain/propose/providers.ts';
import type { SubstitutionProposal } from '../../src/systems/plain/propose/substitution.ts';
import { DEFAULT_SETTINGS } from '../../src/systems/simplifier.ts';
import { tokenize } from '../../src/text/tokens.ts';

export const analyseSentence = (models: AnalysisModels, text: string): Analysis =>
  analyseSegment(models, { text, tokens: tokenize(text), locked: [], boundaries: [] });

export interface GuardedSentence {
  analysis: Analysis;
  proposals: SubstitutionProposal[];
}

/** Runs the stages of `plain` that precede scoring on a whole corpus sentence. */
export function proposeAndGuard(models: AnalysisModels, text: string): GuardedSentence {
  const analysis = analyseSentence(models, text);
  const proposals = CONTEXT_PROVIDERS.flatMap((propose) => propose(analysis, DEFAULT_SETTINGS));
  return { analysis, proposals: proposals.map((proposal) => guardProposal(analysis, proposal)) };
}
