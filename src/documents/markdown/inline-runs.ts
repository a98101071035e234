import { decodeHTMLStrict } from 'entities/decode';
import type { Span } from '../../text/span.ts';
import {
  formatImagePlaceholder,
  formatScript,
  HTML_BLOCK_TAGS,
  HTML_TAG_STYLES,
} from '../inline-formatting.ts';
import type { Run, RunStyle } from '../model.ts';
import { parseInlineElements, type InlineElement, type LinkDefinitions } from './inline-elements.ts';
import { normalizeLabel, type TextFormatName } from './parsers.ts';

type RunAttributes = Omit<Run, 'start' | 'end'>;

const HAS_SYNTAX = /[*_~[<`\\&]/;
const ALPHANUMERIC = /[\p{L}\p{N}]/u;
const TAG = /^<(\/?)([a-z][a-z\d-]*)/i;
const HREF = /\shref\s*=\s*["']?([^\s"'>]*)/i;
const HIDDEN_TAGS = /^(?:script|style|del|s|strike)$/;

const addStyle = (parent: RunAttributes, style: RunStyle): RunAttributes => ({
  ...parent,
  styles: [...new Set([...(parent.styles ?? []), style])],
});

export const decodeDestination = (url: string): string =>
  decodeHTMLStrict(url.replace(/^<(.*)>$/, '$1').replace(/\\([!-/:-@[-`{-~])/g, '$1'));

/** Tiles `text` with runs, in order. */
class RunReader {
  readonly runs: Run[] = [];
  private offset = 0;

  constructor(
    private readonly text: string,
    private readonly format: TextFormatName,
    private readonly definitions: LinkDefinitions,
  ) {}

  /** Reads up to `end`. The text between `elements` gets `attributes`. */
  readContent(elements: readonly InlineElement[], end: number, attributes: RunAttributes): void {
    const closingIndexes = this.matchTags(elements);
    for (let index = 0; index < elements.length; index++) {
      const element = elements[index];
      this.addRun(element.start, attributes);
      const closingIndex = closingIndexes.get(index);
      if (closingIndex === undefined) this.readElement(element, attributes);
      else {
        this.readTagPair(
          element,
          elements.slice(index + 1, closingIndex),
          elements[closingIndex],
          attributes,
        );
        index = closingIndex;
      }
    }
    this.addRun(end, attributes);
  }

  private slice({ start, end }: Span): string {
    return this.text.slice(start, end);
  }

  private addRun(end: number, attributes: RunAttributes): void {
    if (end <= this.offset) return;
    this.runs.push({ ...attributes, start: this.offset, end });
    this.offset = end;
  }

  private isLineBreak(tag: Span): boolean {
    const [, slash, name = ''] = TAG.exec(this.slice(tag).toLowerCase()) ?? [];
    return (
      name === 'br' ||
      (this.format === 'markdown' && slash === '/' && HTML_BLOCK_TAGS.has(name) && name !== 'pre')
    );
  }

  /** Maps the index of each opening HTML tag to that of the first closing tag with its name. */
  private matchTags(elements: readonly InlineElement[]): Map<number, number> {
    const openIndexes = new Map<string, number>();
    const closingIndexes = new Map<number, number>();
    for (const [index, element] of elements.entries()) {
      const tag = element.name === 'HTMLTag' && TAG.exec(this.slice(element).toLowerCase());
      if (!tag || this.isLineBreak(element)) continue;
      const openIndex = openIndexes.get(tag[2]);
      if (!tag[1]) openIndexes.set(tag[2], index);
      else if (openIndex !== undefined && openIndexes.delete(tag[2])) closingIndexes.set(openIndex, index);
    }
    return closingIndexes;
  }

  private readTagPair(open: Span, children: InlineElement[], close: Span, parent: RunAttributes): void {
    const name = TAG.exec(this.slice(open))?.[2].toLowerCase() ?? '';
    const content = { start: open.end, end: close.start };
    if (HIDDEN_TAGS.test(name)) return this.addRun(close.end, { role: 'markup' });
    if (name === 'sup' || name === 'sub') {
      const visibleText = this.format === 'markdown' ? formatScript(this.slice(content), name) : undefined;
      return this.addRun(close.end, { ...parent, role: 'locked', visibleText });
    }
    const style = HTML_TAG_STYLES.get(name);
    const attributes = style ? addStyle(parent, style) : { ...parent };
    if (style === 'code') attributes.role = 'locked';
    if (style === 'link') attributes.href = HREF.exec(this.slice(open))?.[1];
    this.addRun(open.end, { role: 'markup', href: attributes.href });
    this.readContent(children, close.start, attributes);
    this.addRun(close.end, { role: 'markup' });
  }

  private readElement(element: InlineElement, parent: RunAttributes): void {
    const { name, start, end, children } = element;
    const source = this.slice(element);
    const lock = (visibleText?: string, attributes = parent) =>
      this.addRun(end, { ...attributes, role: 'locked', visibleText });
    switch (name) {
      case 'Emphasis':
      case 'StrongEmphasis':
        // In plain text, 2*3*4 is arithmetic.
        if (this.format === 'text' && ALPHANUMERIC.test(this.text.charAt(start - 1) + this.text.charAt(end)))
          return lock();
        return this.readContent(children, end, addStyle(parent, name === 'Emphasis' ? 'italic' : 'bold'));
      case 'Strikethrough':
        return this.addRun(end, { role: 'markup' });
      case 'Link':
      case 'Image':
        return this.readLink(element, parent);
      case 'InlineCode': {
        const code = this.slice({ start: children[0].end, end: children[children.length - 1].start });
        return lock(code.replace(/\s+/g, ' ').trim() || ' ', addStyle(parent, 'code'));
      }
      case 'Autolink': {
        const url = source.slice(1, -1);
        return lock(url, { ...addStyle(parent, 'link'), href: url.includes(':') ? url : `mailto:${url}` });
      }
      case 'Escape':
        return this.addRun(end, { ...parent, visibleText: source[1] });
      case 'Entity': {
        const visibleText = decodeHTMLStrict(source);
        return visibleText.length === 1 ? this.addRun(end, { ...parent, visibleText }) : lock(visibleText);
      }
      case 'HardBreak':
        // A space stands in for the CR of a CRLF, so trailing spaces are left to the line splitter.
        return source.startsWith('\\') ? lock('\n') : undefined;
      default:
        return this.isLineBreak(element) ? lock('\n') : this.addRun(end, { role: 'markup' });
    }
  }

  private readLink({ name, end, children }: InlineElement, parent: RunAttributes): void {
    const closeIndex = children.findIndex((child, index) => index > 0 && child.name === 'LinkMark');
    const content = { start: children[0].end, end: children[closeIndex].start };
    const tail = children.slice(closeIndex + 1);
    const url = tail.find((child) => child.name === 'URL');
    const isInline = tail[0]?.name === 'LinkMark';
    const label = isInline || !tail[0] ? '' : this.slice(tail[0]).slice(1, -1);
    const href = isInline
      ? decodeDestination(url ? this.slice(url) : '')
      : this.definitions.get(normalizeLabel(label || this.slice(content)));
    if (href === undefined) return this.addRun(end, { ...parent, role: 'locked' });
    if (name === 'Image')
      return this.addRun(end, {
        ...parent,
        role: 'locked',
        visibleText: formatImagePlaceholder(this.slice(content)),
      });
    // The text of a shortcut or collapsed reference is also its label.
    const role = isInline || label ? parent.role : 'locked';
    this.addRun(content.start, { role: 'markup' });
    this.readContent(children.slice(1, closeIndex), content.end, { ...addStyle(parent, 'link'), role, href });
    this.addRun(end, { role: 'markup' });
  }
}

/** Returns the runs that tile `text`, the inline content of one block. */
export function readInlineRuns(
  text: string,
  format: TextFormatName,
  definitions: LinkDefinitions = new Map(),
): Run[] {
  const reader = new RunReader(text, format, definitions);
  const elements = HAS_SYNTAX.test(text) ? parseInlineElements(text, format, definitions) : [];
  reader.readContent(elements, text.length, { role: 'prose' });
  return reader.runs;
}
