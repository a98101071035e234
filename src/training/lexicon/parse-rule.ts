import { parsePattern, parseReplacement, splitItems } from '../../lexicon/pattern.ts';
import {
  NOUN_CLASSES,
  STATE_CONDITIONS,
  TOKEN_CLASSES,
  WORD_CONDITIONS,
  type Condition,
  type Rule,
} from '../../lexicon/rule.ts';
import { FRAMES } from '../../syntax/usage.ts';

const TAGS = ['VB', 'VBP', 'VBZ', 'VBD', 'VBN', 'VBG', 'IN', 'RB', 'JJ', 'NN', 'NNS', 'DT', 'MD'];
const CLASSES = [...NOUN_CLASSES, ...TOKEN_CLASSES].map((name) => `@${name}`);

/** The values of each named word set, by its name including the `$`. */
export type WordSets = ReadonlyMap<string, readonly string[]>;

export function parseEnum<T extends string>(value: string, allowed: readonly T[], description: string): T {
  if (allowed.includes(value as T)) return value as T;
  throw new Error(`Invalid ${description} "${value}": expected one of ${allowed.join(', ')}`);
}

function expandValue(value: string, wordSets: WordSets): readonly string[] {
  if (/^towards?$/.test(value)) return ['toward', 'towards'];
  if (!/^\$./.test(value)) return [value];
  return wordSets.get(parseEnum(value, [...wordSets.keys()], 'word set')) ?? [];
}

function addCondition(rule: Rule, text: string, wordSets: WordSets): void {
  const negation = text.startsWith('-') ? ({ isNegated: true } as const) : undefined;
  const [name, list] = text.slice(negation ? 1 : 0).split('=') as [string, string | undefined];
  const values = splitItems(list ?? '', ',').flatMap((value) => expandValue(value, wordSets));
  const add = (condition: Condition) => rule.conditions.push({ ...condition, ...negation });
  if (list === undefined) {
    if (name === 'compounds' && !negation) rule.allowsCompounds = true;
    else if (name === 'bold' && !negation) rule.isBold = true;
    else {
      const states = splitItems(name, ',').map((state) => parseEnum(state, STATE_CONDITIONS, 'state'));
      add({ name: 'is', values: states });
    }
  } else if (values.length === 0) throw new Error(`Condition has no values: "${text}"`);
  else if (name === 'takes' && !negation)
    rule.takes.push(...values.map((value) => parseEnum(value, FRAMES, 'frame')));
  else if (name === 'prep' && !negation) rule.prepositions.push(...values);
  else if (name === 'prep') add({ name, values });
  else if (name === 'needs') {
    rule.prepositions.push(...values);
    add({ name: 'prep', values });
  } else if (name === 'tag') add({ name, values: values.map((tag) => parseEnum(tag, TAGS, 'tag')) });
  else {
    for (const word of values.flatMap((value) => value.split('_')))
      if (word.startsWith('@')) parseEnum(word, CLASSES, 'class');
    add({ name: parseEnum(name, WORD_CONDITIONS, 'condition'), values });
  }
}

/** Parses `pattern = replacement | replacement ; conditions`. */
export function parseRule(line: string, wordSets: WordSets): Rule {
  const [, patternText, replacements, conditions = ''] = /^([^=]+) = ([^;]+)(?:;(.*))?$/.exec(line) ?? [];
  if (!patternText) throw new Error(`Expected "pattern = replacement ; conditions", got "${line}"`);
  if (/\p{Lu}/u.test(patternText)) throw new Error(`Rule pattern must be lower case: "${patternText}"`);
  const pattern = parsePattern(patternText);
  const rule: Rule = {
    ...pattern,
    replacements: splitItems(replacements, '|').map((text) => parseReplacement(text, pattern.wordClass)),
    conditions: [],
    takes: [],
    prepositions: [],
  };
  for (const condition of splitItems(conditions, /[\s;]+/)) addCondition(rule, condition, wordSets);
  return rule;
}
