import { bisector } from 'd3-array';
import { Parser } from 'htmlparser2';
import type { Span } from '../../text/span.ts';

/** An element, with its span in the XML source. */
export interface XmlElement extends Span {
  /** The name with the conventional prefix of its namespace, such as `w:p`, whatever prefix the file uses. */
  name: string;
  /** The name as written. */
  tagName: string;
  /** Keyed by name with the conventional prefix. */
  attributes: Record<string, string | undefined>;
  children: XmlElement[];
  parent?: XmlElement;
  nextSibling?: XmlElement;
  /** The decoded character data directly inside the element. */
  text: string;
  /** The span between the tags. Both offsets equal `end` for an empty-element tag. */
  contentStart: number;
  contentEnd: number;
}

export type XmlIndex = Map<string | undefined, XmlElement>;
/** Maps each declared prefix to its conventional prefix. */
type PrefixScope = Record<string, string | undefined>;

/** Each pattern matches both the transitional and the strict URI of a namespace. */
const CONVENTIONAL_PREFIXES: [RegExp, string][] = [
  [/\/wordprocessingml\/(?:2006\/)?main$/, 'w'],
  [/\/officeDocument\/(?:2006\/)?math$/, 'm'],
  [/\/markup-compatibility\/2006$/, 'mc'],
  [/\/drawingml\/(?:2006\/)?main$/, 'a'],
  [/\/drawingml\/(?:2006\/)?wordprocessingDrawing$/, 'wp'],
  [/\/officeDocument\/(?:2006\/)?relationships$/, 'r'],
  [/\/package\/2006\/relationships$/, 'rel'],
  [/\/word\/2010\/wordml$/, 'w14'],
  [/:vml$/, 'v'],
  [/:office:office$/, 'o'],
];

function extendScope(scope: PrefixScope, attributes: Record<string, string>): PrefixScope {
  for (const name in attributes) {
    if (!name.startsWith('xmlns')) continue;
    const prefix = CONVENTIONAL_PREFIXES.find(([pattern]) => pattern.test(attributes[name]))?.[1];
    scope = { ...scope, [name.slice('xmlns:'.length)]: prefix };
  }
  return scope;
}

function resolveName(name: string, scope: PrefixScope): string {
  const colonIndex = name.indexOf(':');
  const prefix = name.slice(0, Math.max(colonIndex, 0));
  const conventional = scope[prefix] ?? prefix;
  return conventional === prefix ? name : `${conventional}:${name.slice(colonIndex + 1)}`;
}

/** Returns the root element of `xml`. Throws if an element is not closed. */
export function parseXml(xml: string): XmlElement {
  let root: XmlElement | undefined;
  let current: XmlElement | undefined;
  const scopes: PrefixScope[] = [{}];
  const parser: Parser = new Parser(
    {
      onopentag(tagName, rawAttributes) {
        const scope = extendScope(scopes[scopes.length - 1], rawAttributes);
        scopes.push(scope);
        const attributes: XmlElement['attributes'] = {};
        for (const key in rawAttributes)
          attributes[key.includes(':') ? resolveName(key, scope) : key] = rawAttributes[key];
        const end = parser.endIndex + 1;
        const element: XmlElement = {
          name: resolveName(tagName, scope),
          tagName,
          attributes,
          children: [],
          parent: current,
          nextSibling: undefined,
          text: '',
          start: xml.lastIndexOf('<', parser.endIndex),
          contentStart: end,
          contentEnd: end,
          end,
        };
        const previous = current?.children.at(-1);
        if (previous) previous.nextSibling = element;
        current?.children.push(element);
        root ??= element;
        current = element;
      },
      ontext(text) {
        if (current) current.text += text;
      },
      onclosetag(tagName, isImplied) {
        if (!current) return;
        if (!isImplied) {
          current.contentEnd = xml.lastIndexOf('<', parser.endIndex);
          current.end = xml.indexOf('>', current.contentEnd) + 1;
        } else if (xml[current.end - 2] !== '/') {
          throw new Error(`Unclosed XML element: name=${tagName}, start=${current.start}`);
        }
        scopes.pop();
        current = current.parent;
      },
    },
    { xmlMode: true },
  );
  parser.end(xml);
  if (!root) throw new Error(`The XML has no root element: length=${xml.length}`);
  return root;
}

export const getChildren = (parent: XmlElement | undefined, name: string): XmlElement[] =>
  parent?.children.filter((child) => child.name === name) ?? [];

/** Returns the element at the end of a `path` of child names. */
export function getChild(parent: XmlElement | undefined, ...path: string[]): XmlElement | undefined {
  for (const name of path) parent = parent?.children.find((child) => child.name === name);
  return parent;
}

/** Returns the `w:val` attribute of the element at `path`. */
export const getValue = (parent: XmlElement | undefined, ...path: string[]): string | undefined =>
  getChild(parent, ...path)?.attributes['w:val'];

/** Whether an on/off property is present and not switched off by its value. */
export const isOn = (property: XmlElement | undefined): boolean =>
  property !== undefined &&
  !/^(?:0|false|off)$/.test(property.attributes['w:val'] ?? property.attributes['m:val'] ?? '');

/** Returns the outermost descendants called `name`, looking through wrappers such as content controls. */
export const findDescendants = (parent: XmlElement, name: string): XmlElement[] =>
  parent.children.flatMap((child) => (child.name === name ? [child] : findDescendants(child, name)));

/** Returns `element` or its nearest ancestor called `name`. */
export function findClosest(element: XmlElement | undefined, name: string): XmlElement | undefined {
  while (element && element.name !== name) element = element.parent;
  return element;
}

export const byEnd = bisector((span: Span) => span.end);

/** Returns the innermost element under `root` whose span contains `offset`. */
export function findElementAt(root: XmlElement, offset: number): XmlElement {
  const child = root.children[byEnd.right(root.children, offset)];
  return child?.start <= offset ? findElementAt(child, offset) : root;
}

export const indexChildren = (parent: XmlElement | undefined, name: string, key: string): XmlIndex =>
  new Map(getChildren(parent, name).map((element) => [element.attributes[key], element]));

/** Word refuses a file that contains one of these characters. */
const INVALID_CHARACTERS = /(?![\t\n\u007f-\u009f])[\p{Cc}\p{Cs}\ufffe\uffff]/gu;
const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };

export const escapeXml = (text: string): string =>
  text.replace(INVALID_CHARACTERS, '').replace(/[&<>"]/g, (character) => ENTITIES[character]);
