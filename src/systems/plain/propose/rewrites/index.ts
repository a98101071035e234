import type { Analysis } from '../../analyse/analysis.ts';
import type { Restructuring } from '../plans/restructuring.ts';
import {
  rewriteAsGerunds,
  rewriteAsTimeClauses,
  rewriteLightPassives,
  rewriteLightVerbs,
} from './nominalisations.ts';
import { rewriteEmptyOpenings, rewriteExistentials, rewriteExtrapositions } from './openings.ts';
import { rewritePassives, rewriteReducedPassives } from './passives.ts';

/**
 * Generators of clause rewrites, by pattern name. Edits may be insertions. A passive moves its agent or subject and its
 * auxiliaries: a name, modal or negation that one edit deletes is among the `words` of the same restructuring.
 */
export const REWRITE_GENERATORS: Record<string, (analysis: Analysis) => Restructuring[]> = {
  passive: rewritePassives,
  'passive-reduced': rewriteReducedPassives,
  'light-verb': rewriteLightVerbs,
  'light-passive': rewriteLightPassives,
  'noun-to-gerund': rewriteAsGerunds,
  'noun-to-clause': rewriteAsTimeClauses,
  'empty-opening': rewriteEmptyOpenings,
  extraposition: rewriteExtrapositions,
  existential: rewriteExistentials,
};
