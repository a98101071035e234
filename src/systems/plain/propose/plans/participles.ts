import { isFiniteTag } from '../../../../syntax/clause.ts';
import { NONE, type Tree } from '../../../../syntax/tree.ts';
import type { Span } from '../../../../text/span.ts';
import { createWordSet } from '../../../../text/word-set.ts';

/** Stative participles, whose tense follows the main verb. */
const STATIVE_PARTICIPLES =
  createWordSet(`located situated known used based found owned spoken called nicknamed surrounded bordered
  characterized characterised headquartered native endemic noted famous remembered considered regarded credited
  grown served dedicated named referred abbreviated`);
/** Participles of a single past event. */
const EVENTIVE_PARTICIPLES =
  createWordSet(`created founded established written directed built designed invented discovered composed
  constructed launched opened introduced developed released formed completed recorded painted signed`);
const ADVERBS =
  createWordSet(`best also often sometimes commonly widely well better most mainly mostly primarily chiefly
  officially usually generally first originally formerly previously`);
const PAST_ADVERBS = createWordSet('first originally formerly previously');

const findFirstNonAdverb = (tree: Tree, span: Span) =>
  tree.findToken(span, (index) => !ADVERBS.has(tree.getKey(index)));

/** Whether a span opens with a participle that could take "is" or "was". */
export function opensWithParticiple(tree: Tree, span: Span): boolean {
  const key = tree.getKey(findFirstNonAdverb(tree, span));
  return key === 'born' || STATIVE_PARTICIPLES.has(key) || EVENTIVE_PARTICIPLES.has(key);
}

/**
 * Returns the copula for a `span` such as "founded in 1901" or "best known for its wine", given the sentence's finite
 * `mainVerb`. Undefined if the tense or the end of `span` is ambiguous.
 */
export function selectCopula(
  tree: Tree,
  span: Span,
  mainVerb: number,
  isPlural: boolean,
): string | undefined {
  const participle = findFirstNonAdverb(tree, span);
  const key = tree.getKey(participle);
  const startsOtherClause = (index: number) =>
    isFiniteTag(tree.getTag(index)) ||
    /^(?:that|which|who|whose|where|but|[;:])$/.test(tree.getKey(index)) ||
    (/^(?:CC|,)$/.test(tree.getTag(index)) && /^(?:VBG|IN)$/.test(tree.getTag(index + 1)));
  if (
    !opensWithParticiple(tree, span) ||
    tree.findToken({ ...span, start: participle + 1 }, startsOtherClause) !== NONE
  )
    return undefined;
  const [present, past] = isPlural ? ['are', 'were'] : ['is', 'was'];
  const isDated = /^\S+ (?:and \S+ )?(?:in|on) (?:\S+ ){0,2}\d{4}\b/.test(
    tree.getText({ ...span, start: participle }),
  );
  const hasAgent = /^\S+ (?:and \S+ )?by\b/.test(tree.getText({ ...span, start: participle }));
  if (key === 'born' || isDated) return past;
  if (EVENTIVE_PARTICIPLES.has(key)) return hasAgent ? past : undefined;
  if (
    tree.containsKey({ ...span, end: participle }, PAST_ADVERBS) ||
    /\b(?:times?|antiquity|then|until)\b/.test(tree.getText(span))
  )
    return past;
  if (tree.getTag(mainVerb) !== 'VBD') return present;
  // After a past main verb the state may still hold, unless that verb is a copula, which implies that the subject no
  // longer exists.
  return /^(?:was|were)$/.test(tree.getKey(mainVerb)) && tree.getRelation(mainVerb) === 'cop'
    ? past
    : undefined;
}
