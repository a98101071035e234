import { getHeadword } from '../../lexicon/pattern.ts';
import { MAX_PATTERN_WORDS, type Pattern, type Replacement, type Rule } from '../../lexicon/rule.ts';
import type { Sense } from '../../lexicon/sense.ts';
import { getAllBaseForms } from '../../syntax/inflect.ts';
import { createWordSet } from '../../text/word-set.ts';
import { getFileName, getSortKey, type HeadwordBlock } from './blocks.ts';
import type { Familiarity } from './familiarity.ts';
import { isRegional } from './spellings.ts';

/** A word above this Zipf frequency may replace any other. */
const MIN_PLAIN_ZIPF = 4.3;
/** The same for a sense, which is often far less familiar than its headword. */
const MIN_SENSE_REPLACEMENT_ZIPF = 3.5;
const NON_VERB_PATTERN = /^(?:later|often|also|first|now|not|never|\w+(?<!p|re|f|l)ly)$/;
const PREPOSITIONS = createWordSet('to of in on at by for from with as about than');

interface WordDifficulty {
  familiarity: Familiarity;
  isEasy: (word: string) => boolean;
}

/** Returns the familiarity of the least familiar word of a pattern. */
export const getPatternFamiliarity = ({ pattern }: Pattern, familiarity: Familiarity): number =>
  Math.min(...pattern.flatMap(({ words }) => words).map(familiarity));

/** Returns why `replacement` may not be applied for `source`, if it may not. */
function validateReplacement(
  source: Rule | Sense,
  { words, head }: Replacement,
  { familiarity, isEasy }: WordDifficulty,
): string | undefined {
  const sourceWords = source.pattern.flatMap((element) => element.words);
  const addedWords = words.filter((word) => word !== ',' && !sourceWords.includes(word));
  const regionalWord = addedWords.find(isRegional);
  if (regionalWord) return `"${regionalWord}" is spelled differently in Britain and America`;
  const minFamiliarity = Math.min(
    'gloss' in source ? MIN_SENSE_REPLACEMENT_ZIPF : MIN_PLAIN_ZIPF,
    getPatternFamiliarity(source, familiarity),
  );
  const hardWord = addedWords.find(
    (word) => !isEasy(word) && !getAllBaseForms(word).some((base) => familiarity(base) > minFamiliarity),
  );
  if (hardWord) return `"${hardWord}" is no more familiar than what it replaces`;
  if (addedWords.length === 0 && words.length >= source.pattern.length)
    return `"${words.join(' ')}" changes nothing`;
  if (source.wordClass === 'v' && NON_VERB_PATTERN.test(words[head] ?? ''))
    return `"${words[head]}" is not a verb; mark the verb with *`;
  return /^an?$/.test(words.at(-1) ?? '') ? `"${words.join(' ')}" ends in an article` : undefined;
}

/** Whether an adjective's replacement cannot precede a noun, as "active at night" cannot. */
const isPredicativeOnly = ({ words }: Replacement): boolean => words.some((word) => PREPOSITIONS.has(word));

function validateRule(rule: Rule, difficulty: WordDifficulty): (string | undefined)[] {
  const { pattern, head, wordClass, takes, conditions, replacements } = rule;
  if (pattern.length > MAX_PATTERN_WORDS) return [`pattern exceeds ${MAX_PATTERN_WORDS} words`];
  if (wordClass === 'v' && head === pattern.length - 1 && takes.length === 0)
    return ['a verb needs "takes=" to list the frames that its replacements fit'];
  const isPredicative = conditions.some(
    ({ name, values, isNegated }) => name === 'is' && !isNegated && values.join() === 'predicative',
  );
  const mayPrecedeNoun = wordClass === 'a' && pattern.length === 1 && !isPredicative;
  return replacements.map((replacement) =>
    mayPrecedeNoun && isPredicativeOnly(replacement)
      ? `"${replacement.words.join(' ')}" cannot precede a noun; add "predicative" or hyphenate it`
      : validateReplacement(rule, replacement, difficulty),
  );
}

const validateSense = (sense: Sense, difficulty: WordDifficulty): (string | undefined)[] =>
  sense.replacements
    .filter(({ equivalence }) => equivalence !== 'approximate')
    .map((replacement) => validateReplacement(sense, replacement, difficulty));

const findDuplicates = (values: readonly string[]): string[] =>
  values.filter((value, index) => values.indexOf(value) < index);

function validateBlock(block: HeadwordBlock, difficulty: WordDifficulty): (string | undefined)[] {
  const { headword, senses, rules, keepReason } = block;
  const patterns = [...senses.map(({ sense }) => sense), ...rules.map(({ rule }) => rule)];
  return [
    ...patterns
      .map(getHeadword)
      .filter((other) => other !== headword && getSortKey(other) !== getSortKey(headword))
      .map((other) => `pattern "${other}" does not belong under "${headword}"`),
    ...findDuplicates(senses.map(({ text }) => text.split(' ', 1)[0])).map((id) => `duplicate sense ${id}`),
    ...findDuplicates(rules.map(({ text }) => text)).map((text) => `duplicate rule "${text}"`),
    keepReason && keepReason !== 'easy' && rules.length > 0
      ? `"keep ${keepReason}" conflicts with the block's rules`
      : undefined,
    ...rules.flatMap(({ rule }) => validateRule(rule, difficulty)),
    ...senses.flatMap(({ sense }) => validateSense(sense, difficulty)),
  ];
}

/** Returns a test for the forms of words that `blocks` mark as easy. Subtitle frequencies underrate "yearly". */
export function createEasyWordTest(blocks: readonly HeadwordBlock[]): (word: string) => boolean {
  const isEasy = ({ keepReason, senses }: HeadwordBlock) =>
    keepReason === 'easy' || senses.at(0)?.sense.level.localeCompare('B2') === -1;
  const easyWords = new Set(blocks.filter(isEasy).map(({ headword }) => headword));
  return (word) => getAllBaseForms(word).some((base) => easyWords.has(base));
}

/** Returns an error for each duplicate, conflict, misplaced block and invalid replacement. */
export function validateBlocks(blocks: readonly HeadwordBlock[], familiarity: Familiarity): string[] {
  const difficulty = { familiarity, isEasy: createEasyWordTest(blocks) };
  const keys = blocks.map(({ headword }) => `${getFileName(headword)} ${getSortKey(headword)}`);
  return blocks.flatMap((block, index) => {
    const { headword, location } = block;
    const errors = validateBlock(block, difficulty);
    if (keys[index] === keys[index - 1]) errors.push(`duplicate headword "${headword}"`);
    if (keys[index] < keys[index - 1])
      errors.push(`"${headword}" must come before "${blocks[index - 1].headword}"`);
    if (!location.startsWith(getFileName(headword)))
      errors.push(`"${headword}" belongs in ${getFileName(headword)}`);
    return errors.flatMap((error) => (error ? `${location}: ${error}` : []));
  });
}
