import type { RunContent } from '../builder.ts';
import type { RunStyle } from '../model.ts';
import { normalizeText } from '../normalize.ts';

import { FieldStack, isLockedControl, parseLinkField } from './fields.ts';
import { readGraphic, type Graphic } from './graphics.ts';
import { readEquation } from './math.ts';
import type { StyleSheet } from './styles.ts';
import { decodeSymbols, isSymbolFont } from '../symbol-fonts.ts';
import { getChild, getValue, isOn, type XmlElement, type XmlIndex } from './xml.ts';

type ScriptPosition = 'sup' | 'sub';

/** The visible text of one child of a `w:r`, or of one equation. */
export interface InlineContent extends RunContent {
  script?: ScriptPosition;
  isEquation?: boolean;
  /** Whether hidden, deleted or struck-out text comes directly before this. */
  isAfterOmission?: boolean;
}

export interface ParagraphContent {
  contents: InlineContent[];
  graphics: Graphic[];
}

interface Context extends ParagraphContent {
  paragraph: XmlElement;
  isLocked: boolean;
  /** Present inside a link. It is '' for a link within the document. */
  href?: string;
}

export const DELETED_CONTENT = new Set(['w:del', 'w:moveFrom']);
const CHARACTER_ELEMENTS = new Map([
  ['w:tab', '\t'],
  ['w:ptab', '\t'],
  ['w:br', '\n'],
  ['w:cr', '\n'],
  ['w:noBreakHyphen', '-'],
]);
const CODE_STYLE =
  /^(?:VerbatimChar|SourceCode|SourceText|HTMLCode|HTMLPreformatted|PreformattedText|Code(?:Char|Block)?)$/i;
/** In half points. */
const MIN_SCRIPT_OFFSET = 4;

/** Returns the branch of an `mc:AlternateContent` that is read. The others hold copies of its content. */
export const selectAlternative = (element: XmlElement): XmlElement[] => element.children.slice(0, 1);

export const isCodeParagraph = (paragraph: XmlElement): boolean =>
  CODE_STYLE.test(getValue(paragraph, 'w:pPr', 'w:pStyle') ?? '');

function getScriptPosition(properties: XmlIndex, text: string): ScriptPosition | undefined {
  const alignment = getValue(properties.get('w:vertAlign'));
  if (alignment === 'superscript') return 'sup';
  if (alignment === 'subscript') return 'sub';
  // Converters also shift whole lines with `w:position`, so only a short number counts.
  const offset = Number.parseFloat(getValue(properties.get('w:position')) ?? '0');
  if (Math.abs(offset) < MIN_SCRIPT_OFFSET || !/^[-−+]?[\d.]{1,3}$/.test(text)) return undefined;
  return offset > 0 ? 'sup' : 'sub';
}

/** Reads the paragraphs of one part, in order. */
export class InlineReader {
  private readonly fields = new FieldStack();
  private isAfterOmission = false;

  constructor(
    private readonly partName: string,
    private readonly relationships: XmlIndex,
    private readonly styles: StyleSheet,
    /** Returns the label of a note reference, or '' for any other element. */
    private readonly registerNote: (element: XmlElement) => string,
  ) {}

  readParagraph(paragraph: XmlElement, isLocked: boolean): ParagraphContent {
    const context: Context = { paragraph, isLocked, contents: [], graphics: [] };
    this.readElement(paragraph, context);
    return context;
  }

  private addContent({ start, end }: XmlElement, content: InlineContent, { contents }: Context): void {
    if (content.text === '' || this.fields.isInInstruction) return;
    contents.push({
      ...content,
      isAfterOmission: this.isAfterOmission,
      source: { part: this.partName, start, end },
    });
    this.isAfterOmission = false;
  }

  private readElement(element: XmlElement, context: Context): void {
    const { name, attributes } = element;
    if (name === 'w:r') return this.readRun(element, context);
    if (name === 'm:oMath' || name === 'm:oMathPara')
      return this.addContent(
        element,
        { text: readEquation(element), role: 'locked', isEquation: true },
        context,
      );
    if (name.endsWith('Pr')) return;
    if (DELETED_CONTENT.has(name)) {
      this.isAfterOmission = true;
      return;
    }
    const href =
      name === 'w:hyperlink'
        ? (this.relationships.get(attributes['r:id'])?.attributes.Target ?? '')
        : parseLinkField(attributes['w:instr']);
    if (href !== undefined) context = { ...context, href };
    else if (name === 'w:fldSimple' || (name === 'w:sdt' && isLockedControl(element)))
      context = { ...context, isLocked: true };
    for (const child of name === 'mc:AlternateContent' ? selectAlternative(element) : element.children)
      this.readElement(child, context);
  }

  private readRun(run: XmlElement, context: Context): void {
    const properties = this.styles.getRunProperties(run, context.paragraph);
    const isOmitted = ['w:vanish', 'w:strike', 'w:dstrike'].some((name) => isOn(properties.get(name)));
    const fonts = properties.get('w:rFonts')?.attributes;
    const font = fonts?.['w:asciiTheme'] ? undefined : (fonts?.['w:ascii'] ?? fonts?.['w:hAnsi']);
    const isCode = CODE_STYLE.test(getValue(properties.get('w:rStyle')) ?? '');
    const href = context.href ?? this.fields.href;
    const flags: [RunStyle, boolean][] = [
      ['bold', isOn(properties.get('w:b'))],
      ['italic', isOn(properties.get('w:i'))],
      ['link', href !== undefined],
      ['code', isCode],
    ];
    const styles = flags.filter(([, isSet]) => isSet).map(([style]) => style);

    for (const child of run.children) {
      const isFieldPart = child.name === 'w:fldChar' || child.name === 'w:instrText';
      const formValue = isFieldPart ? this.fields.consumeElement(child) : '';
      if (isOmitted) this.isAfterOmission = true;
      else if (child.name === 'w:ruby') this.readElement(getChild(child, 'w:rubyBase') ?? child, context);
      else if (child.name === 'w:t' || CHARACTER_ELEMENTS.has(child.name)) {
        const decoded = decodeSymbols(child.text, font);
        const text = CHARACTER_ELEMENTS.get(child.name) ?? normalizeText(decoded);
        const isSymbol = decoded !== child.text || (isSymbolFont(font) && text.trim() !== '');
        const role = context.isLocked || this.fields.isLocked || isCode || isSymbol ? 'locked' : 'prose';
        const script = getScriptPosition(properties, text);
        this.addContent(
          child,
          { text, role, script, href: href || undefined, styles: styles.length > 0 ? styles : undefined },
          context,
        );
      } else {
        const script = child.name === 'w:sym' ? getScriptPosition(properties, '') : undefined;
        this.addContent(
          child,
          { text: formValue || this.readObject(child, context), role: 'locked', script },
          context,
        );
      }
    }
  }

  /** Returns the text that stands for a child of `w:r` that is not character data. */
  private readObject(element: XmlElement, context: Context): string {
    const { name, attributes } = element;
    if (name === 'w:sym')
      return decodeSymbols(
        String.fromCharCode(Number.parseInt(attributes['w:char'] ?? 'F03F', 16)),
        attributes['w:font'],
      );
    if (name === 'mc:AlternateContent') {
      const children = selectAlternative(element).flatMap((branch) => branch.children);
      const text = children.map((child) => this.readObject(child, context)).join('');
      // Word stores an emoji as a `w16se:symEx`, with plain text in the fallback.
      return text || (getChild(element, 'mc:Fallback', 'w:t')?.text ?? '');
    }
    if (name !== 'w:drawing' && name !== 'w:pict' && name !== 'w:object') return this.registerNote(element);
    const graphic = readGraphic(element);
    context.graphics.push(graphic);
    return graphic.isFloating ? '' : graphic.placeholder;
  }
}
