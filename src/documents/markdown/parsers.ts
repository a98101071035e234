import { parser, Strikethrough, Table, type MarkdownParser } from '@lezer/markdown';

/** The formats whose `Document.text` is the source. */
export type TextFormatName = 'text' | 'markdown';

const gfmParser = parser.configure([Table, Strikethrough]);

/** In plain text, indentation is layout, and backslashes, entities and lines of tags are literal. */
export const INLINE_PARSERS: Record<TextFormatName, MarkdownParser> = {
  markdown: gfmParser,
  text: gfmParser.configure({ remove: ['IndentedCode', 'HTMLBlock', 'Escape', 'Entity', 'HardBreak'] }),
};

/** Inline content is parsed separately, so that it can be cached and bounded. */
const omitInlineParsing = (inlineParser: MarkdownParser): MarkdownParser =>
  Object.assign(inlineParser.configure({}), { parseInline: () => [] });

export const BLOCK_PARSERS: Record<TextFormatName, MarkdownParser> = {
  markdown: omitInlineParsing(INLINE_PARSERS.markdown),
  text: omitInlineParsing(INLINE_PARSERS.text),
};

/** YAML or TOML metadata. The first line must be a key or a comment, since `---` also draws a rule. */
export const FRONT_MATTER =
  /^\ufeff?(---|\+\+\+) *\r?\n(?=#|\[|[\w"' .-]{1,80}[:=])[^]*?\n(?:\1|\.\.\.) *(?=[\r\n]|$)/;

/** The first character after 32 list or quote markers. Parsing deeper nesting takes quadratic time. */
const EXCESS_NESTING = /^((?:[ \t]*(?:>|[-*+][ \t]|\d{1,9}[.)][ \t])){32}[ \t]*)\S/gm;

/** Returns the text that the parser reads in place of `source`. It has the same length, so offsets hold. */
export function normalizeSource(source: string, format: TextFormatName): string {
  const text = source
    .replace(FRONT_MATTER, (frontMatter) => '\n'.repeat(frontMatter.length))
    .replace(/^\ufeff/, '\n')
    .replaceAll('\r\n', ' \n')
    .replaceAll('\r', '\n')
    // The parser rejects a table whose delimiter row has trailing spaces.
    .replace(/\|(?<=[-:][ \t]{0,80}\|)([ \t]+)$/gm, '$1|')
    .replace(EXCESS_NESTING, '$1x');
  if (format === 'markdown') return text;
  return text
    .replace(/[\u2028\u2029\v\f\x85]/g, '\n')
    .replaceAll('\u00a0', ' ')
    .replace(/^~{4,}(?= *$)/gm, (underline) => '='.repeat(underline.length))
    .replace(/`[^`\n]*`/g, (code) => code.replaceAll('|', '¦'));
}

/** Returns the key under which CommonMark matches the link label `label`. */
export const normalizeLabel = (label: string): string => label.trim().replace(/\s+/g, ' ').toUpperCase();
