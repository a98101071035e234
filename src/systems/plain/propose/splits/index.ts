import type { RestructuringGenerator } from '../plans/restructuring.ts';
import { splitRecital } from '../plans/split-clauses.ts';
import { moveAside, splitSubjectAside } from './asides.ts';
import { splitAfterLeadingClause, splitAtLink, splitExamples, splitProviso } from './connectives.ts';
import { splitBeforeClause, splitWithSharedWords } from './coordination.ts';
import { splitAbsolutePhrase, splitPresentParticiple } from './participles.ts';
import { splitPrepositionalRelative, splitReducedRelative, splitRelativeClause } from './relatives.ts';

/** These propose every reading that the tags allow. Only the plan scorer can choose among them. */
export const SPLIT_GENERATORS: Record<string, RestructuringGenerator> = {
  recital: splitRecital,
  clause: splitBeforeClause,
  sharedWords: splitWithSharedWords,
  link: splitAtLink,
  proviso: splitProviso,
  examples: splitExamples,
  leadingClause: splitAfterLeadingClause,
  relative: splitRelativeClause,
  prepositionalRelative: splitPrepositionalRelative,
  reducedRelative: splitReducedRelative,
  presentParticiple: splitPresentParticiple,
  absolutePhrase: splitAbsolutePhrase,
  subjectAside: splitSubjectAside,
  movedAside: moveAside,
};
