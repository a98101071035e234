import { getChild, getValue, indexChildren, type XmlElement, type XmlIndex } from './xml.ts';

const MAX_HEADING_LEVEL = 9;

/** Resolves formatting through direct properties, styles, `w:basedOn` and the document defaults. */
export class StyleSheet {
  private readonly styles: XmlIndex;
  private readonly chains = new Map<string | undefined, XmlElement[]>();
  private readonly defaultParagraphStyleId?: string;
  private readonly runDefaults?: XmlElement;

  constructor(root: XmlElement | undefined) {
    this.styles = indexChildren(root, 'w:style', 'w:styleId');
    this.runDefaults = getChild(root, 'w:docDefaults', 'w:rPrDefault');
    this.defaultParagraphStyleId = [...this.styles.values()].find(
      ({ attributes }) =>
        attributes['w:type'] === 'paragraph' && /^(?:1|true|on)$/.test(attributes['w:default'] ?? ''),
    )?.attributes['w:styleId'];
  }

  /** Returns the style `styleId`, then the styles that it is based on. */
  getChain(styleId: string | undefined): XmlElement[] {
    let chain = this.chains.get(styleId);
    if (chain) return chain;
    chain = [];
    let style = styleId === undefined ? undefined : this.styles.get(styleId);
    for (; style && !chain.includes(style); style = this.styles.get(getValue(style, 'w:basedOn')))
      chain.push(style);
    this.chains.set(styleId, chain);
    return chain;
  }

  getParagraphStyles(paragraph: XmlElement): XmlElement[] {
    return this.getChain(getValue(paragraph, 'w:pPr', 'w:pStyle') ?? this.defaultParagraphStyleId);
  }

  /** Returns the effective element at `path` under `w:pPr`. */
  getParagraphProperty(paragraph: XmlElement, ...path: string[]): XmlElement | undefined {
    for (const owner of [paragraph, ...this.getParagraphStyles(paragraph)]) {
      const property = getChild(owner, 'w:pPr', ...path);
      if (property) return property;
    }
    return undefined;
  }

  /** Returns the effective children of `w:rPr` by name. Attributes are inherited only by `w:rFonts`. */
  getRunProperties(run: XmlElement, paragraph: XmlElement): XmlIndex {
    const characterStyles = this.getChain(getValue(run, 'w:rPr', 'w:rStyle'));
    const properties: XmlIndex = new Map();
    for (const owner of [run, ...characterStyles, ...this.getParagraphStyles(paragraph), this.runDefaults]) {
      for (const property of getChild(owner, 'w:rPr')?.children ?? []) {
        const { name, attributes } = property;
        const isFontless =
          name === 'w:rFonts' &&
          !attributes['w:ascii'] &&
          !attributes['w:asciiTheme'] &&
          !attributes['w:hAnsi'];
        if (!properties.has(name) && !isFontless) properties.set(name, property);
      }
    }
    return properties;
  }

  /** Returns the heading level from 1, or undefined for body text. Built-in style names are never localized. */
  getHeadingLevel(paragraph: XmlElement): number | undefined {
    for (const owner of [paragraph, ...this.getParagraphStyles(paragraph)]) {
      const name = getValue(owner, 'w:name') ?? getValue(owner, 'w:pPr', 'w:pStyle') ?? '';
      const outlineLevel = getValue(owner, 'w:pPr', 'w:outlineLvl');
      if (outlineLevel)
        return Number(outlineLevel) < MAX_HEADING_LEVEL ? Number(outlineLevel) + 1 : undefined;
      const match = /^(?:heading ?([1-9])|title)$/i.exec(name);
      if (match) return Number(match[1] ?? 1);
      if (/^subtitle$/i.test(name)) return 2;
    }
    return undefined;
  }
}
