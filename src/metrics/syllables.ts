import { countNumberSyllables } from './spoken-numbers.ts';

const joinPatterns = (...patterns: RegExp[]) =>
  new RegExp(patterns.map(({ source }) => source).join('|'), 'g');

/** Each match is a silent vowel group. */
const SILENT = joinPatterns(
  /(?<=[aeiouy].{0,40}[^aeiouy])(?<![^aeiouylrw]l|[bcgt]r)e$/, // make, but not table
  /(?<=[aeiouy].{0,40}[^aeiouytd])(?<![^aeiouylrw]l|[bcdt]r)ed$/, // walked, but not wanted
  /(?<=[aeiouy].{0,40}[^aeiouyscgxz])(?<![^aeiouylrw]l|[bcgt]r|[cs]h)es$/, // makes, but not boxes
  /(?<=[aeiouy].{0,40}[gq])(?<!arg)ue[sd]?$/, // league
  /(?<=[aeiouy][^aeiouy]|[lnr][cgsv]|dg)(?<!^el)e(?=(?:ly|ments?|ful|fully|less|ness|ships?)$)/, // lately
  /(?<=^(?:som|hom|lif|tim|hous|fram|saf|guid|wher|mak|lik|sid|wid|stak|shar|pip|wav|nin))e(?=[^aeiouyrdns])/, // lifetime
  /(?<=^t?her)e(?=by|fore|to|with)|(?<=^a?for)e(?=[cgmst][aeo]|head)|(?<=^(?:bas|trad))e(?=[lm])/, // hereby
  /(?<=^ev)e(?=ry|ning)|(?<=^bus)i(?=ness)|(?<=ic)ally$/,
);

/** Each match is a syllable that a count of vowel groups misses. */
const EXTRA = joinPatterns(
  /(?<![cts]|[a-z]{2}g)i(?=a)(?!age|ament)|(?<=[ctsg])i(?=at)/, // media, initiate, but not social
  /(?<![ctsxg]|sh|ll|[aeiu]n|av)i(?=o)|(?<=[cts])i(?=os?$|o[ltx])/, // period, ratio, but not nation
  /(?<=[^ct]|^sc)(?<!ven|fr|ans)i(?=en[tc])|(?<=soc|var|anx|qu|propr|^d)i(?=et)/, // client, society
  /(?<=[^aeiou]{2}|[aeiou][^aeiou])(?<!sold|front|prem|pr|cash|glac)i(?=ers?$|est$)/, // earlier
  /i(?=u)/, // medium
  /(?<![gq]|pers|^s)u(?=a|o|en[tc]|el|id|in(?!g)|ity)/, // actual, fluid, but not equal
  /(?<=[aeiouy])(?<![gq]u)ings?$/, // being
  /(?<=[a-z])y(?=[aeiou])(?!e[sd]?$|ing|e[bl]|(?<=[^aeiou]y)(?:er|ard|ear))/, // royal, anyone
  /(?<=[aeiouy].{0,40}[^aeiouy])(?<!oc|s|wher)e(?=an?s?$)/, // area
  /(?<=^cr|^recr)e(?=at[eio])|(?<=^r|^id)e(?=act|ali[tsz])|(?<=nucl|lin)e(?=ar|us)/, // create, react
  /(?<!p|[a-z]g|som|c|ther|mor)e(?=o)(?!org)/, // video, but not people
  /(?<=^p?r)e(?=e[lmnvx][a-z]|i[mns][a-z]|u[ns])|(?<=^c)o(?=op[a-z]{2}|or|in[cs][a-z]|e)/, // reuse, coexist
  /(?<=p)o(?=e[mt])|(?<=[aeiouy]s|th)ms?$|^mc/, // poem, rhythm
  /(?<=[^aeiouyr])n't$|(?<=[scxz]|[cs]h|[scgz]e)'s$/, // didn't, boss's
);

/** "FBI" and "mg" are spelled out, but "NASA" and "NOTICE" are read as words. */
const SPELLED_OUT =
  /^(?:[b-df-hj-np-tv-xz]+|[B-DF-HJ-NP-TV-XZ]+s?|U[SKN]A?|EU|[^AEIOUYa-z]{2}[AEIO]|[AEIO][^AEIOUYa-z]{2})$/;
const READ_AS_WORDS = /^(?:THE|SHE|WHO|TWO|PRE|PRO|AND|ALL|ACT|ADD|ASK|END|ITS|OFF|OLD|OWN|ART|St)$/;
const TITLES = /^(?:Mr|Mrs|Dr)$/;

function countWordSyllables(text: string): number {
  if (TITLES.test(text)) return 2;
  if (SPELLED_OUT.test(text) && !READ_AS_WORDS.test(text)) {
    return text.replace(/(?<=[A-Z])s$/, '').replace(/w/gi, 'www').length;
  }
  const word = text.toLowerCase();
  const stem = word.replace(/'.*/, '');
  const groups = stem.match(/[aeiouy]+/g)?.length ?? 0;
  const extra = (word.match(EXTRA)?.length ?? 0) - (stem.match(SILENT)?.length ?? 0);
  return Math.max(1, groups + extra);
}

/** Matches the numbers and words in "COVID-19". Letter runs are bounded, as the rules above use long lookbehinds. */
const PARTS = /(\d+(?:,\d{3})*(?:\.\d+)?)(?:st|nd|rd|th|'?s)?|[A-Za-z]{1,40}(?:'[A-Za-z]+)?/g;

/** Syllables in a word or number as it is read aloud, estimated from its spelling. At least one. */
export function countSyllables(text: string): number {
  if (/^[A-Za-z]{1,40}$/.test(text)) return countWordSyllables(text);
  // An "é" is pronounced, as in "café".
  const normalized = text
    .replace(/’/g, "'")
    .normalize('NFD')
    .replace(/e\u0301/g, 'ay')
    .replace(/\p{M}/gu, '');
  let count = 0;
  for (const [part, number] of normalized.matchAll(PARTS)) {
    count += number ? countNumberSyllables(number) : countWordSyllables(part);
  }
  return Math.max(1, count);
}
