import { isPluralNoun, takesPluralVerb } from '../../../../syntax/clause.ts';
import { NONE, type Tree } from '../../../../syntax/tree.ts';
import { NEGATIONS } from '../../../../text/polarity-and-modality.ts';
import type { Span } from '../../../../text/span.ts';
import type { Analysis } from '../../analyse/analysis.ts';
import { copyWords } from '../moves.ts';
import type { Clause } from './clauses.ts';

/** Words that refer back to a noun, cased as in mid-sentence. */
export interface Reference {
  words: string[];
  /** The noun that the words refer to. */
  antecedent: number;
  /** Whether a present-tense verb after the words takes its base form. */
  isPlural: boolean;
  /** Names the kind of reference for the plan scorer. */
  variant: string;
}

const MAX_REPEATED_TOKENS = 5;

/** Returns the words of `span` for a new sentence to repeat. Undefined if it has punctuation or markup. */
export const repeatWords = (analysis: Analysis, span: Span): string[] | undefined =>
  analysis.tree.findToken(span, (index) => analysis.tree.isBoundary(index)) === NONE
    ? copyWords(analysis, span)
    : undefined;

/** Returns the run of tokens that ends at `noun` and has only nouns of its kind, proper or common. */
function findNounRun(tree: Tree, noun: number): Span {
  const isProper = (index: number) => tree.getTag(index).startsWith('NNP');
  let [start, end] = [noun, noun + 1];
  while (tree.isNoun(start - 1) && isProper(start - 1) === isProper(noun)) start--;
  while (isProper(noun) && isProper(end)) end++;
  return { start, end };
}

/** Repeats a name with any "the", or a common noun after `determiner`. */
function repeatNoun(analysis: Analysis, noun: number, determiner: string): string[] | undefined {
  const { tree } = analysis;
  const run = findNounRun(tree, noun);
  const isName = tree.getTag(noun).startsWith('NNP');
  const words = repeatWords(analysis, isName ? run : { ...run, start: Math.max(run.start, noun - 1) });
  if (!words || words.length >= MAX_REPEATED_TOKENS || !tree.isNoun(noun)) return undefined;
  if (!isName) return [determiner, ...words];
  return tree.getKey(run.start - 1) === 'the' ? ['the', ...words] : words;
}

const isPerson = ({ tree, lexicon }: Analysis, noun: number): boolean =>
  lexicon.getNounClass(tree, noun) === 'person';

/** Returns the ways to refer to the subject of `clause`. None infers a gender. */
export function listSubjectReferences(
  analysis: Analysis,
  { subject, subjectSpan, verb }: Clause,
): Reference[] {
  const { tree } = analysis;
  const key = tree.getKey(subject);
  if (tree.containsKey(subjectSpan, NEGATIONS) || key === 'there') return [];
  const isPlural =
    tree.getTag(verb) === 'VBP' ||
    tree.getKey(verb) === 'were' ||
    (tree.getTag(verb) !== 'VBZ' &&
      tree.getKey(verb) !== 'was' &&
      (key === 'i' || takesPluralVerb(tree, subject)));
  const createReference = (variant: string, words: string[] | undefined): Reference[] =>
    words?.length ? [{ words, antecedent: subject, isPlural, variant }] : [];
  const whole =
    subjectSpan.end - subjectSpan.start <= MAX_REPEATED_TOKENS
      ? repeatWords(analysis, subjectSpan)
      : undefined;
  if (/^(?:PRP|DT)$/.test(tree.getTag(subject))) return createReference('same', whole);
  const pronoun = isPlural ? ['they'] : isPerson(analysis, subject) ? undefined : ['it'];
  return [
    ...createReference('pronoun', pronoun),
    ...(whole && !/^an?$/.test(whole[0])
      ? createReference('repeat', whole)
      : createReference('head', repeatNoun(analysis, subject, 'the'))),
  ];
}

/** Returns the nouns that a modifier at `index` may describe: the one before it, and the head of that noun's phrase. */
function findAntecedents(analysis: Analysis, index: number): number[] {
  const { tree, enclosures } = analysis;
  const previous = tree.getKey(index - 1) === ',' ? index - 2 : index - 1;
  const bracket = enclosures.find(({ end }) => end === previous + 1 && tree.getKey(previous) === ')');
  const noun = bracket ? bracket.start - 1 : previous;
  let outer = noun;
  while (/^(?:flat|appos|nummod|compound)$/.test(tree.getRelation(outer))) outer = tree.getHead(outer);
  if (tree.getRelation(outer).startsWith('nmod')) outer = tree.getHead(outer);
  return [...new Set([noun, outer])].filter((other) => tree.isNoun(other) && other < index);
}

/** Returns the ways to refer to what a modifier at `index` describes. `isPlural` is the number of its verb, if known. */
export function listAntecedentReferences(analysis: Analysis, index: number, isPlural?: boolean): Reference[] {
  const { tree } = analysis;
  const isWho = tree.getKey(index) === 'who';
  const references = findAntecedents(analysis, index).flatMap((antecedent, rank) => {
    const isPluralAntecedent = isPluralNoun(tree, antecedent);
    if (isPlural === !isPluralAntecedent) return [];
    const createReference = (variant: string, words: string[] | undefined) =>
      words ? { words, antecedent, isPlural: isPluralAntecedent, variant: `${variant}${rank}` } : [];
    const isRestrictive = tree.getKey(index - 1) !== ',';
    const pronoun = isPluralAntecedent
      ? [isWho ? 'they' : 'these']
      : isWho || isRestrictive
        ? undefined
        : ['this'];
    return [
      createReference('pronoun', pronoun),
      createReference('noun', repeatNoun(analysis, antecedent, isPluralAntecedent ? 'these' : 'this')),
    ].flat();
  });
  return references.filter(
    ({ words }, position) =>
      references.findIndex((other) => other.words.join() === words.join()) === position,
  );
}
