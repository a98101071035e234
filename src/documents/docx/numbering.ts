import { formatNumber } from './number-format.ts';
import type { StyleSheet } from './styles.ts';
import { decodeSymbols } from '../symbol-fonts.ts';
import {
  getChild,
  getChildren,
  getValue,
  indexChildren,
  isOn,
  type XmlElement,
  type XmlIndex,
} from './xml.ts';

export const LIST_LEVEL_COUNT = 9;
/** Bullets that carry meaning. Every other bullet is shown as `•`. */
const TICK_OR_CROSS = /^[☐☑☒✓✔✗✘]$/;

export interface ListMarker {
  marker: string;
  level: number;
}

function getBullet(definition: XmlElement | undefined): string {
  const font = getChild(definition, 'w:rPr', 'w:rFonts')?.attributes['w:ascii'];
  const glyph = decodeSymbols(getValue(definition, 'w:lvlText') ?? '•', font).trim();
  return glyph === '' || TICK_OR_CROSS.test(glyph) ? glyph : '•';
}

/** Computes list numbers. Word stores only the rules for them, but "see clause 4.2" must find its clause. */
export class ListCounter {
  private readonly lists: XmlIndex;
  private readonly abstractLists: XmlIndex;
  /** The current count of each level. Lists that share a `w:abstractNum` share their counts. */
  private readonly counts = new Map<XmlElement | undefined, (number | undefined)[]>();
  private readonly appliedOverrides = new Set<XmlElement>();

  constructor(
    root: XmlElement | undefined,
    private readonly styles: StyleSheet,
  ) {
    this.lists = indexChildren(root, 'w:num', 'w:numId');
    this.abstractLists = indexChildren(root, 'w:abstractNum', 'w:abstractNumId');
  }

  private getAbstractList(list: XmlElement): XmlElement | undefined {
    const own = this.abstractLists.get(getValue(list, 'w:abstractNumId'));
    const [listStyle] = this.styles.getChain(getValue(own, 'w:numStyleLink'));
    const linkedList = this.lists.get(getValue(listStyle, 'w:pPr', 'w:numPr', 'w:numId'));
    return this.abstractLists.get(getValue(linkedList, 'w:abstractNumId')) ?? own;
  }

  private getLevel(paragraph: XmlElement, abstractList: XmlElement | undefined): number {
    const styleId = getValue(paragraph, 'w:pPr', 'w:pStyle');
    const linked =
      styleId && getChildren(abstractList, 'w:lvl').find((level) => getValue(level, 'w:pStyle') === styleId);
    const level = getValue(this.styles.getParagraphProperty(paragraph, 'w:numPr', 'w:ilvl'));
    return Number(level ?? (linked ? linked.attributes['w:ilvl'] : 0));
  }

  private getList(paragraph: XmlElement): XmlElement | undefined {
    return this.lists.get(getValue(this.styles.getParagraphProperty(paragraph, 'w:numPr', 'w:numId')));
  }

  /** Returns the indent of the text of `paragraph`, in twentieths of a point: its own, its list's or its style's. */
  getLeftIndent(paragraph: XmlElement): number {
    const list = this.getList(paragraph);
    const abstractList = list && this.getAbstractList(list);
    const definition = indexChildren(abstractList, 'w:lvl', 'w:ilvl').get(
      `${this.getLevel(paragraph, abstractList)}`,
    );
    const indents = [
      getChild(paragraph, 'w:pPr', 'w:ind'),
      getChild(definition, 'w:pPr', 'w:ind'),
      this.styles.getParagraphProperty(paragraph, 'w:ind'),
    ].map((indent) => Number(indent?.attributes['w:left'] ?? indent?.attributes['w:start']));
    return indents.find(Number.isInteger) ?? 0;
  }

  /** Counts `paragraph` and returns its bullet or number. Call it once for each paragraph, in order. */
  countParagraph(paragraph: XmlElement): ListMarker | undefined {
    const list = this.getList(paragraph);
    if (!list) return undefined;
    const abstractList = this.getAbstractList(list);
    const level = this.getLevel(paragraph, abstractList);
    if (!(level >= 0 && level < LIST_LEVEL_COUNT)) return undefined;
    const overrides = indexChildren(list, 'w:lvlOverride', 'w:ilvl');
    const definitions = indexChildren(abstractList, 'w:lvl', 'w:ilvl');
    const getDefinition = (index: number) =>
      getChild(overrides.get(`${index}`), 'w:lvl') ?? definitions.get(`${index}`);
    const getStart = (index: number) =>
      Number(
        getValue(overrides.get(`${index}`), 'w:startOverride') ??
          getValue(getDefinition(index), 'w:start') ??
          0,
      );

    const counts = this.counts.get(abstractList) ?? [];
    this.counts.set(abstractList, counts);
    const startOverride = getChild(overrides.get(`${level}`), 'w:startOverride');
    if (startOverride && !this.appliedOverrides.has(startOverride)) {
      this.appliedOverrides.add(startOverride);
      counts[level] = undefined;
    }
    counts[level] = (counts[level] ?? getStart(level) - 1) + 1;
    for (let index = 0; index < level; index++) counts[index] ??= getStart(index);
    // `w:lvlRestart` is the one-based deepest level that restarts a level, or 0 for none.
    for (let index = level + 1; index < counts.length; index++)
      if (level < Number(getValue(getDefinition(index), 'w:lvlRestart') ?? index)) counts[index] = undefined;

    const definition = getDefinition(level);
    const marker =
      getValue(definition, 'w:numFmt') === 'bullet'
        ? getBullet(definition)
        : (getValue(definition, 'w:lvlText') ?? '').replace(/%([1-9])/g, (_, digit: string) => {
            const index = Number(digit) - 1;
            const format = isOn(getChild(definition, 'w:isLgl'))
              ? 'decimal'
              : getValue(getDefinition(index), 'w:numFmt');
            return formatNumber(counts[index] ?? getStart(index), format);
          });
    return marker.trim() ? { marker: marker.trim(), level } : undefined;
  }
}
