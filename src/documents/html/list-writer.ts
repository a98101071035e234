import type { Span } from '../../text/span.ts';
import type { TextEdit } from '../model.ts';
import { getDisplay } from './display.ts';
import { isElement, parseHtml, type Element, type Node } from './dom.ts';
import { StyleSheet } from './styles.ts';

const LIST_END = '</li>\n</ul>';

/** The block element that holds an offset, and the inline elements between the two, outermost first. */
interface Position {
  host: Element;
  inlines: Element[];
  /** The child of `host` that holds the offset. */
  child: Node;
}

const getSpan = ({ sourceCodeLocation: location }: Node): Span | undefined =>
  location ? { start: location.startOffset, end: location.endOffset } : undefined;

/** Returns the nodes from `node` down to the text node that holds `offset`. Implied elements have no location. */
function findPath(node: Node, offset: number): Node[] | undefined {
  const span = getSpan(node);
  if (span && offset < span.start) return undefined;
  if (!isElement(node)) return span && offset < span.end ? [node] : undefined;
  for (const child of node.childNodes) {
    const path = findPath(child, offset);
    if (path) return [node, ...path];
  }
  return undefined;
}

/** Writes the tags of new lists into the source of a page. Call its methods in source order. */
export class HtmlListWriter {
  private parsed?: { root: Element; styleSheet: StyleSheet };
  /** The position of the last item of the list that is still open. */
  private open?: Position;

  constructor(private readonly html: string) {}

  get isListOpen(): boolean {
    return this.open !== undefined;
  }

  private parse() {
    const root = this.parsed?.root ?? parseHtml(this.html);
    return (this.parsed ??= { root, styleSheet: new StyleSheet(root) });
  }

  private isBlock(node: Node): node is Element {
    return isElement(node) && getDisplay(node, this.parse().styleSheet.getStyle(node)) === 'block';
  }

  private findPosition(offset: number): Position {
    const path = findPath(this.parse().root, offset) ?? [];
    const hostIndex = path.findLastIndex((node) => this.isBlock(node));
    const [host, ...inlines] = path.slice(hostIndex).filter(isElement);
    if (hostIndex < 0) throw new Error(`No block element holds the text: offset=${offset}`);
    return { host, inlines, child: path[hostIndex + 1] };
  }

  /** Returns the start tag of `element` as written, without its id, which must stay unique. */
  private copyStartTag({ tagName, sourceCodeLocation: location }: Element): string {
    if (!location?.startTag) return `<${tagName}>`;
    const { startOffset, endOffset } = location.startTag;
    const id = location.attrs?.id ?? { startOffset: endOffset, endOffset };
    return this.html.slice(startOffset, id.startOffset).trimEnd() + this.html.slice(id.endOffset, endOffset);
  }

  /** Returns `tags` with the inline elements at `position` closed before them and reopened after them. */
  private interruptInlines({ inlines }: Position, tags: string): string {
    const endTags = inlines.map(({ tagName }) => `</${tagName}>`).reverse();
    return [...endTags, tags, ...inlines.map((element) => this.copyStartTag(element))].join('');
  }

  /** Returns the tags that start an item in the text node at `offset`. A `p` element cannot hold a list. */
  startItem(offset: number): string {
    const position = this.findPosition(offset);
    const listStart = `${position.host.tagName === 'p' ? '</p>' : ''}\n<ul>`;
    const tags = `${this.open ? '</li>' : listStart}\n<li>`;
    this.open = position;
    return this.interruptInlines(position, tags);
  }

  /** Returns the tags that end the open list in the text node at `offset`. */
  endList(offset: number): string {
    const position = this.findPosition(offset);
    this.open = undefined;
    const paragraphStart = position.host.tagName === 'p' ? this.copyStartTag(position.host) : '';
    return this.interruptInlines(position, `${LIST_END}\n${paragraphStart}`);
  }

  /** Returns the edit that ends any open list at the end of its block. */
  endBlock(): TextEdit[] {
    if (!this.open) return [];
    const { host, child } = this.open;
    this.open = undefined;
    const endTag = host.tagName === 'p' && host.sourceCodeLocation?.endTag;
    if (endTag) return [{ start: endTag.startOffset, end: endTag.endOffset, text: LIST_END }];
    const siblings = host.childNodes.slice(host.childNodes.indexOf(child));
    const blockIndex = siblings.findIndex((node) => this.isBlock(node));
    const last = siblings[(blockIndex < 0 ? siblings.length : blockIndex) - 1];
    // The parser moves white space from after the body's end tag into its last text node.
    const end = Math.min(
      getSpan(last)?.end ?? Infinity,
      host.sourceCodeLocation?.endTag?.startOffset ?? this.html.length,
    );
    return [{ start: end, end, text: LIST_END }];
  }
}
