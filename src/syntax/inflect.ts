import {
  DOUBLING_VERBS,
  IRREGULAR_DEGREES,
  IRREGULAR_PLURALS,
  IRREGULAR_VERBS,
  PERIPHRASTIC_ADJECTIVES,
  SHORT_ADJECTIVES,
} from './irregular-forms.ts';

const SHORT_CLOSED_SYLLABLE = /^(?:[^aeiou]*|s?qu)[aeiou][^aeiouwxy]$/;
const CONSONANT_Y = /[^aeiou]y$/;
const ONE_SYLLABLE = /^(?:[^aeiouy]*|s?qu|y)[aeiouy]+(?:[^aeiouy]*|[^aeiouyl]+e|le)$/;

const doubleFinalConsonant = (word: string) =>
  SHORT_CLOSED_SYLLABLE.test(word) || DOUBLING_VERBS.has(word) ? word + word.at(-1) : word;

function appendS(word: string): string {
  if (/(?:[sxz]|[cs]h)$/.test(word)) return `${word}es`;
  return CONSONANT_Y.test(word) ? `${word.slice(0, -1)}ies` : `${word}s`;
}

/** Adds -ed, -er or -est. */
function appendSuffix(word: string, suffix: string): string {
  if (word.endsWith('e')) return word + suffix.slice(1);
  if (/[^aeiou]ic$/.test(word)) return `${word}k${suffix}`;
  return (CONSONANT_Y.test(word) ? `${word.slice(0, -1)}i` : doubleFinalConsonant(word)) + suffix;
}

function appendIng(verb: string): string {
  if (verb.endsWith('ie')) return `${verb.slice(0, -2)}ying`;
  if (verb !== 'be' && /[^eoy]e$/.test(verb)) return `${verb.slice(0, -1)}ing`;
  return `${/[^aeiou]ic$/.test(verb) ? `${verb}k` : doubleFinalConsonant(verb)}ing`;
}

function pluraliseNoun(noun: string): string {
  const irregular = IRREGULAR_PLURALS.get(noun);
  if (irregular) return irregular[0];
  if (/(?:wo|s|e|ir|ch)man$/.test(noun)) return `${noun.slice(0, -2)}en`;
  return noun.endsWith('sis') ? `${noun.slice(0, -2)}es` : appendS(noun);
}

function inflectThirdPerson(verb: string): string {
  if (verb === 'be') return 'is';
  if (verb === 'have') return 'has';
  return /[^aeiou]o$/.test(verb) ? `${verb}es` : appendS(verb);
}

/** Returns the form of `base` for the Penn Treebank `tag`. Non-inflecting tags return `base` unchanged. */
export function inflect(base: string, tag: string): string {
  switch (tag) {
    case 'NNS':
      return pluraliseNoun(base);
    case 'VBZ':
      return inflectThirdPerson(base);
    case 'VBP':
      return base === 'be' ? 'are' : base;
    case 'VBG':
      return appendIng(base);
    case 'VBD':
      return IRREGULAR_VERBS.get(base)?.[0] ?? appendSuffix(base, 'ed');
    case 'VBN':
      return IRREGULAR_VERBS.get(base)?.at(-1) ?? appendSuffix(base, 'ed');
    case 'JJR':
      return IRREGULAR_DEGREES.get(base)?.[0] ?? appendSuffix(base, 'er');
    case 'JJS':
      return IRREGULAR_DEGREES.get(base)?.[1] ?? appendSuffix(base, 'est');
    default:
      return base;
  }
}

/** Whether `adjective` has an inflected comparative ("harder") rather than a periphrastic one ("more hard"). */
export function hasInflectedComparative(adjective: string): boolean {
  if (IRREGULAR_DEGREES.has(adjective) || SHORT_ADJECTIVES.has(adjective)) return true;
  if (PERIPHRASTIC_ADJECTIVES.has(adjective) || /[^e]ed$/.test(adjective)) return false;
  return ONE_SYLLABLE.test(adjective) || /^[^aeiou]*[aeiou]+[^aeiou]+y$/.test(adjective);
}

const IRREGULAR_BASES = new Map<string, string[]>([
  ...['am', 'are', 'is', 'were', "'m", "'re"].map((form): [string, string[]] => [form, ['be']]),
  ['has', ['have']],
  ['gotten', ['get']],
  ['proven', ['prove']],
]);
for (const [base, forms] of [...IRREGULAR_VERBS, ...IRREGULAR_PLURALS]) {
  for (const form of new Set(forms)) IRREGULAR_BASES.set(form, [...(IRREGULAR_BASES.get(form) ?? []), base]);
}

const SUFFIX_PATTERNS = { NNS: /(?:s|men)$/, VBZ: /s$/, VBG: /ing$/, VBD: /ed$/, VBN: /ed$/ };

/**
 * Returns `word`, then its candidate lemmas for `tag`. Candidates may be non-words ("stated" gives only "state", but
 * "added" also gives "adde"), so callers validate them against a dictionary.
 */
export function getBaseForms(word: string, tag: string): string[] {
  const bases = [word];
  if (tag !== 'NNS' && !tag.startsWith('VB')) return bases;
  const table = tag === 'NNS' ? IRREGULAR_PLURALS : IRREGULAR_VERBS;
  for (const base of IRREGULAR_BASES.get(word) ?? []) if (table.has(base)) bases.push(base);
  const suffix = SUFFIX_PATTERNS[tag as keyof typeof SUFFIX_PATTERNS] as RegExp | undefined;
  if (!suffix?.test(word)) return bases;
  const stem = word.replace(suffix, '');
  const [stemMinusOne, stemMinusTwo] = [stem.slice(0, -1), stem.slice(0, -2)];
  const candidates = [stem, `${stem}e`, stemMinusOne];
  // Only a stem that ends in these letters can result from a spelling change.
  if (/[iye]$/.test(stem) || word.endsWith('men'))
    candidates.push(
      `${stemMinusOne}y`,
      `${stemMinusTwo}y`,
      `${stemMinusOne}ie`,
      `${stemMinusOne}is`,
      `${stem}man`,
    );
  for (const base of candidates) {
    // British spelling doubles a final l whatever the stress.
    const isBritish =
      base === stemMinusOne && /[^aeiou][aeiou]ll$/.test(stem) && stem.length > 5 && !word.endsWith('s');
    if (base.length > 1 && !bases.includes(base) && (isBritish || inflect(base, tag) === word))
      bases.push(base);
  }
  return bases;
}

/** Returns the candidate lemmas of `word` for all noun and verb tags. */
export const getAllBaseForms = (word: string): string[] => [
  ...new Set(['NNS', 'VBZ', 'VBG', 'VBD'].flatMap((tag) => getBaseForms(word, tag))),
];
