import { defaultTreeAdapter, parse, type DefaultTreeAdapterTypes } from 'parse5';
import { FileError } from '../limits.ts';

export type Element = DefaultTreeAdapterTypes.Element;
export type TextNode = DefaultTreeAdapterTypes.TextNode;
export type Node = DefaultTreeAdapterTypes.ChildNode;

/** The time that the parser takes for a tag grows with the nesting depth. */
const MAX_DEPTH = 1000;

export const isElement = (node: Node): node is Element => 'tagName' in node;
export const isText = (node: Node): node is TextNode => node.nodeName === '#text';

export const getAttribute = (element: Element, name: string): string | undefined =>
  element.attrs.find((attribute) => attribute.name === name)?.value;

export function getIntegerAttribute(element: Element, name: string): number | undefined {
  const value = parseInt(getAttribute(element, name) ?? '', 10);
  return Number.isNaN(value) ? undefined : value;
}

export const getChildElements = (element: Element, ...names: string[]): Element[] =>
  element.childNodes.filter(isElement).filter(({ tagName }) => names.length === 0 || names.includes(tagName));

export function findDescendants(element: Element, name: string, found: Element[] = []): Element[] {
  for (const child of getChildElements(element)) {
    if (child.tagName === name) found.push(child);
    else findDescendants(child, name, found);
  }
  return found;
}

export function getTextContent(node: Node): string {
  if (!isElement(node)) return isText(node) ? node.value : '';
  return node.tagName === 'br' ? '\n' : node.childNodes.map(getTextContent).join('');
}

/** Returns the `html` element of `source`. Nothing in the page runs or loads. */
export function parseHtml(source: string): Element {
  let depth = 0;
  const treeAdapter = {
    ...defaultTreeAdapter,
    onItemPush() {
      if (++depth > MAX_DEPTH)
        throw new FileError(`This page nests over ${MAX_DEPTH} tags, which is more than Plainsay can open.`);
    },
    onItemPop: () => void depth--,
  };
  const tree = parse(source.replace(/^\ufeff/, ' '), { sourceCodeLocationInfo: true, treeAdapter });
  return tree.childNodes.filter(isElement)[0];
}
