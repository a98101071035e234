import { createWordSet } from '../../text/word-set.ts';

/** Words that end in -ise, -ize, -our or -or everywhere. */
const INVARIANT_SPELLING =
  /^(?:advertise|advise|apprise|chastise|comprise|compromise|demise|despise|devise|disguise|exercise|excise|expertise|franchise|improvise|incise|merchandise|premise|promise|reprise|revise|supervise|surmise|surprise|televise|enterprise|precise|concise|paradise|treatise|.*wise|.*(?:ai|oi|ui|ei)[sz]e|.*size|prize|arise|sunrise)$/;
const OUR_STEMS =
  'ard|arm|behavi|cand|clam|col|demean|endeav|fav|ferv|flav|harb|hon|hum|lab|neighb|od|parl|ranc|rig|rum|sav|savi|splend|succ|tum|val|vap|vig';

/** Pattern and replacement for British to American, then for American to British. */
const PAIRS: [RegExp, string, RegExp, string][] = [
  [/(?<=\w{3})is(e|ed|ing|ation|able)$/, 'iz$1', /(?<=\w{3})iz(e|ed|ing|ation|able)$/, 'is$1'],
  [/lyse$/, 'lyze', /lyze$/, 'lyse'],
  [
    new RegExp(`(?<=^(?:un|dis|mis)?(?:${OUR_STEMS}))our(?!\\w*ous)`),
    'or',
    new RegExp(`(?<=^(?:un|dis|mis)?(?:${OUR_STEMS}))or(?=$|abl|ed|ing|ful|hood|ite|al)`),
    'our',
  ],
  [
    /(?<=^(?:cent|lit|theat|fib|somb|meag|calib|lust|spect))re$/,
    'er',
    /(?<=^(?:cent|lit|theat|fib|somb|meag|calib|lust|spect))er$/,
    're',
  ],
  [/(?<=^(?:def|off|pret))ence$/, 'ense', /(?<=^(?:def|off|pret))ense$/, 'ence'],
  [
    /(?<=^(?:fulfi|enro|insti|disti|appa))l(?=$|ment)/,
    'll',
    /(?<=^(?:fulfi|enro|insti|disti|appa))ll(?=$|ment)/,
    'l',
  ],
  [/aem/, 'em', /(?<=^h)em(?=o|at)|(?<!d|st|ol|ph|on)em(?=i[ac]$)/, 'aem'],
  [/^oe(?=dem|soph|str)|oe(?=a$)/, 'e', /^e(?=dem|soph|strog)|(?<=pn|rrh)e(?=a$)/, 'oe'],
  [/(?<=^p|^an|^f|^)ae(?=diat|sth|c[ae]|tiol)/, 'e', /(?<=^p|^an|^f|^)e(?=diat|sth|c[ae][ls]$|tiol)/, 'ae'],
];

/** Returns the British and American spellings of `word`, starting with `word`. */
export function getSpellings(word: string): string[] {
  if (INVARIANT_SPELLING.test(word.replace(/(?:ed|ing)$/, 'e'))) return [word];
  const american = PAIRS.reduce((text, [from, to]) => text.replace(from, to), word);
  const british = PAIRS.reduce(
    (text, [, , from, to]) => (from.test(word) ? text.replace(from, to) : text),
    word,
  );
  return [...new Set([word, american, british])];
}

const OTHER_REGIONAL =
  createWordSet(`grey gray programme program licence license cheque tyre mum mom maths math
  jewellery jewelry mould mold plough plow sceptical skeptical ageing aging judgement judgment skilful skillful
  wilful willful storey practise learnt burnt spelt cosy cozy aeroplane airplane travelling traveling traveller
  traveler cancelled canceled labelled labeled metre`);

/** Whether writing this word would impose British or American spelling on a text. */
export const isRegional = (word: string): boolean =>
  OTHER_REGIONAL.has(word) || getSpellings(word).length > 1;
