import type { Analysis, AnalysisModels } from '../../src/systems/plain/analyse/analysis.ts';
import type { RestructuringProposal } from '../../src/systems/plain/propose/plans/restructuring.ts';
import {
  CONTEXT_GENERATORS,
  getRestructuredKeys,
  proposeRestructurings,
} from '../../src/systems/plain/propose/restructurings.ts';
import { renderCandidate } from '../../src/systems/plain/select/candidate.ts';
import { DEFAULT_SETTINGS } from '../../src/systems/simplifier.ts';
import { analyseSentence } from './analyse.ts';
import { hashSentence, type CorpusSentence } from './corpus.ts';
import { readPlanLabels } from './labels.ts';
import type { SheetSection } from './sheets.ts';

const PLAN_ID_LENGTH = 5;
const WINDOW_CHARACTERS = 45;

/** Returns the restructurings that the default level considers, by the hash of their output. */
export const proposePlansById = (analysis: Analysis): Map<string, RestructuringProposal> =>
  new Map(
    proposeRestructurings(analysis, DEFAULT_SETTINGS, CONTEXT_GENERATORS).map((proposal) => [
      hashSentence(getRestructuredKeys(analysis, proposal)).slice(0, PLAN_ID_LENGTH),
      proposal,
    ]),
  );

/** Returns the output of `proposal`, without the start and end that are far from its edits. */
function formatPlan({ tree }: Analysis, proposal: RestructuringProposal): string {
  const { text, pieces } = renderCandidate(tree, [proposal], []);
  const [head, tail] = [pieces[0], pieces[pieces.length - 1]].map((piece) =>
    piece.text === undefined ? Math.max(piece.end - piece.start - WINDOW_CHARACTERS, 0) : 0,
  );
  const shown = text.slice(head, text.length - tail).replaceAll('\n-', ' •');
  return shown.replace(/^\S*/, head > 0 ? '…' : '$&').replace(/\s\S*$/, tail > 0 ? ' …' : '$&');
}

/** Draws a section for each sentence with unlabelled restructurings, and at most `maxPerPattern` items of a pattern. */
export function drawPlanSections(
  models: AnalysisModels,
  sentences: readonly CorpusSentence[],
  maxPerPattern: number,
): SheetSection[] {
  const labelled = new Set(readPlanLabels().map(({ hash, planId }) => `${hash} ${planId}`));
  const countByPattern = new Map<string, number>();
  return sentences.flatMap(({ hash, text }) => {
    const analysis = analyseSentence(models, text);
    const items = [...proposePlansById(analysis)].flatMap(([planId, proposal]) => {
      const count = countByPattern.get(proposal.pattern) ?? 0;
      if (labelled.has(`${hash} ${planId}`) || count >= maxPerPattern) return [];
      countByPattern.set(proposal.pattern, count + 1);
      return { text: formatPlan(analysis, proposal), labelTemplate: `${hash} ${planId} %` };
    });
    return items.length > 0 ? { title: text, preamble: [], items, answerPattern: '^[gcw]$' } : [];
  });
}
