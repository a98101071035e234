import { escapeInline } from '../../../../documents/markdown/escape.ts';
import type { Block, Document, FormatName } from '../../../../documents/model.ts';

export type Glossary = readonly { term: string; text: string }[];

export const GLOSSARY_HEADING = 'Glossary';

/** Returns the text that appends `glossary` to a document of `format`, or an empty string if it has no entry. */
export function formatGlossary(glossary: Glossary, format: FormatName): string {
  if (glossary.length === 0) return '';
  const isMarkdown = format === 'markdown';
  const entries = glossary.map(({ term, text }) =>
    isMarkdown ? `- **${escapeInline(term)}**: ${escapeInline(text)}` : `${term}: ${text}`,
  );
  return `\n\n${[(isMarkdown ? '## ' : '') + GLOSSARY_HEADING, ...entries].join('\n\n')}`;
}

/** Returns `document` followed by a heading and a paragraph for each entry. Existing offsets stay valid. */
export function appendGlossaryBlocks(document: Document, glossary: Glossary): Document {
  const appendix = formatGlossary(glossary, document.format);
  const blocks = Array.from(appendix.matchAll(/.+/g), ({ 0: line, index: offset }, index): Block => {
    const start = document.text.length + offset;
    const span = { start, end: start + line.length };
    const runs: Block['runs'] = [{ role: 'prose', ...span }];
    return index === 0 ? { kind: 'heading', level: 2, ...span, runs } : { kind: 'paragraph', ...span, runs };
  });
  return { ...document, text: document.text + appendix, blocks: [...document.blocks, ...blocks] };
}
