import { NONE } from '../../../syntax/tree.ts';
import { createWordSet } from '../../../text/word-set.ts';
import type { Analysis } from '../analyse/analysis.ts';
import { findNounPhraseEnd, findTopLevelTokens } from '../propose/phrases.ts';
import type { Restructuring } from '../propose/plans/restructuring.ts';
import { createVerbRewrite, findTimeConjunction } from '../propose/rewrites/nominalisations.ts';
import {
  createActiveEdits,
  createActiveRewrite,
  findPassiveClauses,
  type PassiveClause,
} from '../propose/rewrites/passives.ts';
import { isPastSentence } from '../propose/rewrites/verb-group.ts';

/* Clauses that name no actor, in a sentence whose parties are already "we" and "you". */

type Actor = 'we' | 'you';

const MAX_SUGGESTED_CLAUSES = 2;
/** Passives that describe a state or a duty rather than an act of one party. */
const NON_ACTIONS = createWordSet(`require expect allow permit suppose intend design mean limit relate involve
  associate connect attach include close satisfy interest employ marry injure affect govern construe addict`);

/** Returns the actor that the sentence states for a receipt of the thing whose first token is `object`, if any. */
function findStatedRecipient({ tree }: Analysis, object: number): Actor | undefined {
  const subject = tree.getKey(tree.findChild(tree.root, 'nsubj'));
  if (subject === 'we' && tree.getKey(object) === 'your') return 'we';
  return subject === 'you' && /^(?:our|this)$/.test(tree.getKey(object)) ? 'you' : undefined;
}

/**
 * Rewrites each "upon receipt of" as "when we get" or "when you get". A rewrite is `stated` if the main clause has that
 * actor as its subject and the other party as the sender, and `possible` otherwise.
 */
export function rewriteReceipts(analysis: Analysis): { stated: Restructuring[]; possible: Restructuring[] } {
  const { tree } = analysis;
  const rewrites = { stated: [] as Restructuring[], possible: [] as Restructuring[] };
  const isReceipt = (index: number) => tree.getKey(index) === 'receipt' && tree.getKey(index + 1) === 'of';
  for (const noun of findTopLevelTokens(analysis, { start: 1, end: tree.length }, isReceipt)) {
    const conjunction = findTimeConjunction(tree, tree.getKey(noun - 1) === 'the' ? noun - 1 : noun);
    const objectEnd = findNounPhraseEnd(analysis, noun + 2);
    if (!conjunction || objectEnd === NONE || tree.getKey(objectEnd) === 'by') continue;
    const rewrite = (actor: Actor) =>
      createVerbRewrite([
        {
          start: conjunction.start,
          end: noun + 2,
          words: [conjunction.word, actor, isPastSentence(tree) ? 'got' : 'get'],
        },
      ]);
    const recipient = findStatedRecipient(analysis, noun + 2);
    if (recipient) rewrites.stated.push(rewrite(recipient));
    else rewrites.possible.push(rewrite('we'), rewrite('you'));
  }
  return rewrites;
}

/** Returns the parties that could be the actor of `clause`, the likelier first. Duties are usually the reader's. */
function rankActors({ tree }: Analysis, { subject, group }: PassiveClause): Actor[] {
  const patient = subject.end - subject.start === 1 ? tree.getKey(subject.start) : '';
  const actors: Actor[] = /^(?:must|should)$/.test(tree.getKey(group.start)) ? ['you', 'we'] : ['we', 'you'];
  return actors.filter((actor) => actor !== patient);
}

/** Returns active forms, with "we" or "you", of the passives that have no agent. Each is a guess. */
export function rewriteAgentlessPassives(analysis: Analysis): Restructuring[] {
  const { tree } = analysis;
  const hasAgent = ({ verbEnd }: PassiveClause) =>
    tree.findToken(
      { start: verbEnd, end: tree.length },
      (index) =>
        tree.getKey(index) === 'by' &&
        !/\d|^(?:post|mail|e-?mail|phone|the end)/.test(
          tree.getText({ start: index + 1, end: Math.min(index + 3, tree.length) }),
        ),
    ) !== NONE;
  return findPassiveClauses(analysis)
    .filter((clause) => !NON_ACTIONS.has(clause.lemma) && !hasAgent(clause))
    .slice(0, MAX_SUGGESTED_CLAUSES)
    .flatMap((clause) =>
      rankActors(analysis, clause).map((actor) =>
        createActiveRewrite(createActiveEdits(analysis, clause, [actor], 'plural')),
      ),
    );
}
