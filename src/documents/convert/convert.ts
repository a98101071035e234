import { getEditedText } from '../markdown/format.ts';
import type { Document, TextEdit } from '../model.ts';
import { renderHtml } from './to-html.ts';
import { renderMarkdown } from './to-markdown.ts';
import { renderText } from './to-text.ts';
import { getVisibleBlocks } from './visible-blocks.ts';

const RENDERERS = { text: renderText, markdown: renderMarkdown, html: renderHtml };

/**
 * Returns `document` with `edits` applied, in a textual format. Text and Markdown in their own format keep their
 * source. Any other conversion keeps headings, lists, tables, emphasis and links, as far as `format` has them.
 */
export function convertDocument(
  document: Document,
  edits: readonly TextEdit[],
  format: keyof typeof RENDERERS,
): string {
  if (format === document.format && format !== 'html') return getEditedText(document, edits);
  return RENDERERS[format](getVisibleBlocks(document, edits));
}
