import { createWordSet } from '../text/word-set.ts';
import type { RunStyle } from './model.ts';

export const HTML_BLOCK_TAGS =
  createWordSet(`address article aside blockquote caption center dd details dialog dir div dl dt
  fieldset figcaption figure footer form h1 h2 h3 h4 h5 h6 header hgroup hr legend li listing main menu nav ol
  p plaintext pre search section summary table tbody td tfoot th thead tr ul xmp`);

const TAGS_BY_STYLE: Record<RunStyle, string[]> = {
  bold: ['strong', 'b'],
  italic: ['em', 'i', 'cite', 'dfn'],
  link: ['a'],
  code: ['code', 'kbd', 'samp', 'tt', 'var', 'pre'],
};

export const HTML_TAG_STYLES: ReadonlyMap<string, RunStyle> = new Map(
  Object.entries(TAGS_BY_STYLE).flatMap(([style, tags]) =>
    tags.map((tag) => [tag, style as RunStyle] as const),
  ),
);

export const formatImagePlaceholder = (description = ''): string =>
  description.trim() ? `[image: ${description.trim().replace(/\s+/g, ' ')}]` : '[image]';

const BASELINE_CHARACTERS = '0123456789+-−–=(),';
const SCRIPT_CHARACTERS = { sup: '⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁻⁼⁽⁾,', sub: '₀₁₂₃₄₅₆₇₈₉₊₋₋₋₌₍₎,' };
/** Ordinal suffixes, symbols and bracketed references read correctly on the baseline. */
const UNAMBIGUOUS_SCRIPT = /^(?:st|nd|rd|th|[^\p{L}\p{N}]*|\[.*\])$/u;

/** Spells raised or lowered `text` so that it cannot merge into a number: 10⁶, 10^(0.5), x_(i). */
export function formatScript(text: string, position: 'sup' | 'sub'): string {
  const content = text.trim();
  const indexes = [...content].map((character) => BASELINE_CHARACTERS.indexOf(character));
  if (UNAMBIGUOUS_SCRIPT.test(content) && !/^[-+−]$/.test(content)) return text;
  const script = indexes.includes(-1)
    ? `${position === 'sup' ? '^' : '_'}(${content})`
    : indexes.map((index) => SCRIPT_CHARACTERS[position][index]).join('');
  return text.replace(content, () => script);
}
