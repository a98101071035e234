import { NONE, type Tree } from '../../syntax/tree.ts';
import { createWordSet } from '../../text/word-set.ts';
import type { Match } from './findings.ts';

/** Participles that describe a state unless they have an agent, so that no active form is plainer. */
const STATIVE_PARTICIPLES =
  createWordSet(`based located situated born married interested concerned involved related supposed entitled pleased
  tired worried excited surprised satisfied disappointed confused prepared committed dedicated qualified experienced
  retired disabled closed finished done gone broken stuck lost composed comprised aligned connected associated
  limited restricted called named titled known meant bound obliged focused focussed engaged accustomed inclined
  determined suited equipped complicated detailed advanced outdated dated registered enrolled logged signed started
  set made delighted scared bored embarrassed stressed overwhelmed`);
/** These are stative only in the given construction. */
const STATIVE_CONTINUATIONS: Partial<Record<string, RegExp>> = {
  made: /^(?:of|up|from)$/,
  set: /^(?:to|up)$/,
  signed: /^(?:in|up|into)$/,
  determined: /^to$/,
  started: /^(?:with|on|.?)$/,
};
const MIN_TAG_CONFIDENCE = 0.6;
const MAX_QUOTED_AGENT_TOKENS = 6;

function isStative(tree: Tree, verb: number, auxiliary: number): boolean {
  const key = tree.getKey(verb);
  if (/^(?:very|too|so|quite|more|most|well)$/.test(tree.getKey(verb - 1))) return true;
  if (!STATIVE_PARTICIPLES.has(key) || (tree.getKey(auxiliary) === 'being' && key !== 'born')) return false;
  return STATIVE_CONTINUATIONS[key]?.test(tree.getKey(verb + 1)) ?? true;
}

/** Returns the first auxiliary of "will not be paid", unless the subject follows it, as in a question. */
function findGroupStart(tree: Tree, verb: number, auxiliary: number): number {
  let start = auxiliary;
  for (const index of tree.getChildren(verb, 'aux').toReversed()) {
    const isAdjacent =
      index < start &&
      tree.findToken({ start: index + 1, end: start }, (other) => tree.getTag(other) !== 'RB') === NONE;
    if (isAdjacent && !tree.getKey(index).startsWith("'")) start = index;
  }
  return start;
}

/** Finds each passive with an auxiliary. Spans are token indexes, from the auxiliary to the participle. */
export function findPassives(tree: Tree): Match[] {
  return tree.tokens.flatMap((_, verb) => {
    const auxiliary = tree.findChild(verb, 'aux:pass');
    if (auxiliary === NONE || auxiliary > verb || tree.getTag(verb) !== 'VBN') return [];
    if (!tree.isFormOf(auxiliary, 'be') && !tree.isFormOf(auxiliary, 'get')) return [];
    const agent = tree.findChild(verb, 'obl:agent');
    if (
      agent === NONE &&
      (isStative(tree, verb, auxiliary) || tree.parse.getTagConfidence(verb) < MIN_TAG_CONFIDENCE)
    )
      return [];
    const agentSpan = agent === NONE ? undefined : tree.getPhraseSpan(agent);
    const isQuotable = agentSpan && agentSpan.end - agentSpan.start <= MAX_QUOTED_AGENT_TOKENS;
    const advice = isQuotable
      ? `If “${tree.getText({ start: agentSpan.start + 1, end: agentSpan.end })}” does the action, put that first.`
      : agentSpan
        ? 'Put whoever does the action first.'
        : 'Say who does the action.';
    return {
      check: 'passive' as const,
      start: findGroupStart(tree, verb, auxiliary),
      end: verb + 1,
      reason: `This is passive. ${advice}`,
    };
  });
}
