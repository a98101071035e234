import { sort, sum } from 'd3-array';
import type { EntryMatch } from '../../../lexicon/dictionary.ts';
import type { Sense } from '../../../lexicon/sense.ts';
import { inflect } from '../../../syntax/inflect.ts';
import type { Tree } from '../../../syntax/tree.ts';
import { resolveVerbTag } from '../../../syntax/usage.ts';
import { overlaps, type Span } from '../../../text/span.ts';
import type { Target } from '../../simplifier.ts';
import type { Analysis } from '../analyse/analysis.ts';

const MAX_SHOWN_SENSES = 3;
/** Senses are shown, likeliest first, until they hold this share of the probability that any fits. */
const MIN_SHOWN_PROBABILITY = 0.88;
/** A span is hard when the senses above the target level hold this much probability. */
const MIN_HARD_PROBABILITY = 0.45;
/** A phrase hides the entries of its own words when one of its senses fits with this probability. */
const MIN_PHRASE_PROBABILITY = 0.5;

/** A span of tokens that the target reader may not understand. */
export interface HardSpan extends Span {
  /** The likeliest sense, or the likeliest few if it is uncertain. */
  senses: Sense[];
}

export const findHardSpan = (hardSpans: readonly HardSpan[], span: Span): HardSpan | undefined =>
  hardSpans.find((hardSpan) => overlaps(hardSpan, span));

function selectSenses({ senses }: EntryMatch, probabilities: readonly number[]): Sense[] {
  const required = MIN_SHOWN_PROBABILITY * sum(probabilities);
  const selected: Sense[] = [];
  let covered = 0;
  for (const index of sort(senses.keys(), (senseIndex) => -probabilities[senseIndex])) {
    if (covered >= required || selected.length === MAX_SHOWN_SENSES) break;
    selected.push(senses[index]);
    covered += probabilities[index];
  }
  return selected;
}

/** Returns the hard spans in source order, without overlap: a phrase has priority over its words. */
export function findHardSpans(
  { entries, guards }: Analysis,
  senseProbabilities: readonly number[][],
  target: Target,
): HardSpan[] {
  const hardSpans: HardSpan[] = [];
  let coveredEnd = 0;
  entries.forEach((entry, entryIndex) => {
    const { start, end, senses } = entry;
    const probabilities = senseProbabilities[entryIndex];
    if (start < coveredEnd || guards[start] === 'citation') return;
    // Inside a name, such as "Member States", only a rare word is an obstacle.
    const maxKnownLevel = guards[start] === 'name' ? 'B2' : target;
    const hardProbability = sum(senses, ({ level }, index) =>
      level > maxKnownLevel ? probabilities[index] : 0,
    );
    const isHard = hardProbability >= MIN_HARD_PROBABILITY;
    if (isHard) hardSpans.push({ start, end, senses: selectSenses(entry, probabilities) });
    if (isHard || sum(probabilities) >= MIN_PHRASE_PROBABILITY) coveredEnd = end;
  });
  return hardSpans;
}

function getVerbForm(tree: Tree, verb: number, { pattern, head }: Sense): string {
  const key = tree.getKey(verb);
  if (pattern[head].words.includes(key)) return /^VB[NP]$/.test(tree.getTag(verb)) ? tree.getTag(verb) : 'VB';
  if (key.endsWith('ing')) return 'VBG';
  if (key.endsWith('s') && key !== 'was') return 'VBZ';
  return /^VB[DP]$/.test(tree.getTag(verb)) ? resolveVerbTag(tree, verb) : 'VBN';
}

/** Returns the gloss of `sense` with its verbs in the form of the verb in `span`. */
export function inflectGloss(tree: Tree, span: Span, sense: Sense): string {
  const tag = sense.wordClass === 'v' ? getVerbForm(tree, span.start + sense.head, sense) : '';
  const isNegative = /^(?:not|no longer) /.test(sense.gloss);
  return sense.gloss.replace(/^\*?([a-z]+)(?![\w-])|\*([a-z]+)/g, (word, first?: string, marked?: string) =>
    first && (isNegative || (first.endsWith('ly') && !/(?:pp|re|ip)ly$/.test(first)))
      ? word
      : inflect(first ?? marked ?? '', tag),
  );
}
