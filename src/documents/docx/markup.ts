import type { ListFormat } from './bullets.ts';
import type { Part } from './package.ts';
import { escapeXml, getChild, type XmlElement } from './xml.ts';

const AUTHOR = 'Plainsay';
const REVISION_PROPERTIES = new Set(['w:ins', 'w:del', 'w:moveFrom', 'w:moveTo', 'w:rPrChange']);
/** The children of `w:pPr` that follow `w:rPr`. They belong to the original paragraph mark alone. */
const TRAILING_PROPERTIES = new Set(['w:sectPr', 'w:pPrChange']);
/** The children of `w:pPr` that precede `w:numPr`, and those between that and `w:ind`, by the schema. */
const BEFORE_NUMBERING = /^w:(?:pStyle|keepNext|keepLines|framePr|widowControl)$/;
const BEFORE_INDENT =
  /^w:(?:suppress(?:LineNumbers|AutoHyphens)|pBdr|shd|tabs|kinsoku|wordWrap|\w+Punct|autoSpace\w+|bidi|adjustRightInd|snapToGrid|spacing)$/;
const REPLACED_BY_LIST = /^w:(?:pageBreakBefore|numPr|ind)$/;

const isLeadingProperty = (name: string): boolean => name !== 'w:rPr' && !TRAILING_PROPERTIES.has(name);

/** Generates WordprocessingML fragments for one part, with the namespace prefix that the part uses. */
export class MarkupFactory {
  private readonly prefix: string;
  private readonly date = new Date().toISOString().replace(/\.\d+/, '');

  constructor(
    private readonly part: Part,
    private readonly allocateId: () => number,
  ) {
    this.prefix = part.root.tagName.slice(0, part.root.tagName.indexOf(':') + 1);
  }

  getSource(element: XmlElement | undefined): string {
    return element ? this.part.xml.slice(element.start, element.end) : '';
  }

  /** Returns `element` with `content` between its tags. */
  replaceContent(element: XmlElement, content: string): string {
    const startTag = this.part.xml.slice(element.start, element.contentStart).replace(/\/>$/, '>');
    return `${startTag}${content}</${element.tagName}>`;
  }

  /** Gives the first tag in `xml` that has an annotation id a new one, since ids must be unique. */
  renewId(xml: string): string {
    return xml.replace(/(?<=:id=["'])\d+/, () => String(this.allocateId()));
  }

  createElement(name: string, content = '', attributes = ''): string {
    const tag = this.prefix + name;
    return content ? `<${tag}${attributes}>${content}</${tag}>` : `<${tag}${attributes}/>`;
  }

  createText(text: string, name: 't' | 'delText' = 't'): string {
    return this.createElement(name, escapeXml(text), ' xml:space="preserve"');
  }

  get namespace(): string | undefined {
    return this.part.root.attributes[this.prefix ? `xmlns:${this.prefix.slice(0, -1)}` : 'xmlns'];
  }

  /** Returns an element with `attributes` in the part's namespace. Their values are not escaped. */
  createProperty(name: string, attributes: Record<string, string | number>, content = ''): string {
    // An attribute needs a prefix even where elements use the default namespace.
    const declaration = this.prefix ? '' : ` xmlns:w="${this.namespace}"`;
    const pairs = Object.entries(attributes).map(
      ([key, value]) => ` ${this.prefix || 'w:'}${key}="${value}"`,
    );
    return this.createElement(name, content, declaration + pairs.join(''));
  }

  createRevision(name: 'ins' | 'del' | 'pPrChange', content = ''): string {
    return this.createProperty(name, { id: this.allocateId(), author: AUTHOR, date: this.date }, content);
  }

  private joinChildren(parent: XmlElement | undefined, isIncluded: (name: string) => boolean): string {
    return (parent?.children ?? [])
      .map((child) => (isIncluded(child.name) ? this.getSource(child) : ''))
      .join('');
  }

  /** Returns a new run of `text`, formatted like the run `formatSource`. */
  createRun(text: string, formatSource: XmlElement | undefined): string {
    const properties = this.joinChildren(
      getChild(formatSource, 'w:rPr'),
      (name) => !REVISION_PROPERTIES.has(name),
    );
    const content = text
      .split(/([\t\n])/)
      .map((piece) =>
        piece === '\t' || piece === '\n'
          ? this.createElement(piece === '\t' ? 'tab' : 'br')
          : piece && this.createText(piece),
      )
      .join('');
    return this.createElement('r', (properties && this.createElement('rPr', properties)) + content);
  }

  /** Returns the children of `properties` that precede `w:rPr`, with any `format` in place of its own. */
  private joinLeadingProperties(properties: XmlElement | undefined, format?: ListFormat): string {
    if (!format) return this.joinChildren(properties, isLeadingProperty);
    const numbering =
      this.createProperty('ilvl', { val: format.level }) +
      this.createProperty('numId', { val: format.numberingId });
    return (
      this.joinChildren(properties, (name) => BEFORE_NUMBERING.test(name)) +
      this.createElement('numPr', numbering) +
      this.joinChildren(properties, (name) => BEFORE_INDENT.test(name)) +
      this.createProperty('ind', { left: format.leftIndent, hanging: format.hangingIndent }) +
      this.joinChildren(
        properties,
        (name) =>
          isLeadingProperty(name) &&
          ![BEFORE_NUMBERING, BEFORE_INDENT, REPLACED_BY_LIST].some((pattern) => pattern.test(name)),
      )
    );
  }

  /** Returns the tracked change from which Word restores `properties` if it is rejected. */
  private createPropertiesChange(properties: XmlElement | undefined): string {
    return this.createRevision(
      'pPrChange',
      this.createElement('pPr', this.joinLeadingProperties(properties)),
    );
  }

  /** Returns the `w:pPr` of a new paragraph that is split from `paragraph`. */
  createParagraphProperties(paragraph: XmlElement, isTracked: boolean, format?: ListFormat): string {
    const properties = getChild(paragraph, 'w:pPr');
    const mark =
      (isTracked ? this.createRevision('ins') : '') +
      this.joinChildren(getChild(properties, 'w:rPr'), (name) => !REVISION_PROPERTIES.has(name));
    const change = isTracked && format ? this.createPropertiesChange(properties) : '';
    return this.createElement(
      'pPr',
      this.joinLeadingProperties(properties, format) + (mark && this.createElement('rPr', mark)) + change,
    );
  }

  /** Returns the `w:pPr` of the original mark of `paragraph` with `format` applied. An earlier tracked change stays. */
  createFormattedProperties(paragraph: XmlElement, isTracked: boolean, format: ListFormat): string {
    const properties = getChild(paragraph, 'w:pPr');
    const change =
      isTracked && !getChild(properties, 'w:pPrChange') ? this.createPropertiesChange(properties) : '';
    const trailing = this.joinChildren(properties, (name) => !isLeadingProperty(name));
    return this.createElement('pPr', this.joinLeadingProperties(properties, format) + trailing + change);
  }

  /** Returns the `w:pPr` of `paragraph` with its mark tracked as deleted. */
  createDeletedParagraphProperties(paragraph: XmlElement): string {
    const properties = getChild(paragraph, 'w:pPr');
    const mark = getChild(properties, 'w:rPr');
    if (getChild(mark, 'w:del')) return this.getSource(properties);
    const markContent =
      this.joinChildren(mark, (name) => name === 'w:ins') +
      this.createRevision('del') +
      this.joinChildren(mark, (name) => name !== 'w:ins');
    return this.createElement(
      'pPr',
      this.joinLeadingProperties(properties) +
        this.createElement('rPr', markContent) +
        this.joinChildren(properties, (name) => TRAILING_PROPERTIES.has(name)),
    );
  }
}
