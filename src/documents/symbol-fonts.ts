import { codePoint } from 'dingbat-to-unicode';

const SYMBOL_FONT = /^(?:symbol|webdings|wingdings(?: [23])?)$/i;
/** Fonts that also put pictures at the code points of letters, and for which there is no table. */
const UNMAPPED_FONT = /^(?:marlett|mt extra|monotype sorts|(?:itc )?zapf ?dingbats|bookshelf symbol)/i;
/** Word stores the character code of a symbol font either as it is, or with this offset. */
const PRIVATE_USE_OFFSET = 0xf000;
const UNKNOWN_SYMBOL = '[symbol]';
/** Few fonts have the exact Unicode equivalents of the Wingdings boxes, ticks and crosses. */
const COMMON_EQUIVALENTS: [RegExp, string][] = [
  [/[🗹]/u, '☑'],
  [/[🗷🗵⌧⮽]/u, '☒'],
  [/[◻□❑❒🞎🞏🞐]/u, '☐'],
  [/[🗶🗴]/u, '✗'],
];

export const isSymbolFont = (font = ''): boolean => SYMBOL_FONT.test(font) || UNMAPPED_FONT.test(font);

/** Returns the Unicode text for the glyphs that `text` shows in `font`. */
export function decodeSymbols(text: string, font = ''): string {
  return text.replace(isSymbolFont(font) ? /[!-\u00ff\uf020-\uf0ff]/g : /[\uf020-\uf0ff]/g, (character) => {
    const symbol = codePoint(font, character.charCodeAt(0) % PRIVATE_USE_OFFSET)?.string ?? UNKNOWN_SYMBOL;
    return COMMON_EQUIVALENTS.find(([pattern]) => pattern.test(symbol))?.[1] ?? symbol;
  });
}
