import { formatListNumber, type NumberFormat } from '../list-numbers.ts';
import { getAttribute, getIntegerAttribute, type Element } from './dom.ts';
import type { Style } from './styles.ts';

const FORMAT_BY_TYPE = new Map<string | undefined, NumberFormat>([
  ['1', 'decimal'],
  ['a', 'lower-alpha'],
  ['A', 'upper-alpha'],
  ['i', 'lower-roman'],
  ['I', 'upper-roman'],
]);

type MarkerType = NumberFormat | 'disc' | 'none';

function getMarkerType(element: Element, style: Style): MarkerType | undefined {
  const keyword = /none|decimal|disc|circle|square|(?:lower|upper)-(?:alpha|latin|roman)/.exec(
    style.get('list-style') ?? '',
  );
  if (!keyword) return FORMAT_BY_TYPE.get(getAttribute(element, 'type'));
  return keyword[0].replace('latin', 'alpha').replace(/circle|square/, 'disc') as MarkerType;
}

/** Numbers the rendered items of one `ol`, `ul` or `menu`, as a browser does. */
export class ListCounter {
  private readonly markerType: MarkerType;
  private readonly step: number;
  private nextValue: number;

  constructor(list: Element, style: Style, itemCount: number) {
    const isReversed = getAttribute(list, 'reversed') !== undefined;
    this.markerType = getMarkerType(list, style) ?? (list.tagName === 'ol' ? 'decimal' : 'disc');
    this.step = isReversed ? -1 : 1;
    this.nextValue = getIntegerAttribute(list, 'start') ?? (isReversed ? itemCount : 1);
  }

  getNextMarker(item: Element, style: Style): string | undefined {
    const value = getIntegerAttribute(item, 'value') ?? this.nextValue;
    const type = getMarkerType(item, style) ?? this.markerType;
    this.nextValue = value + this.step;
    if (type === 'none') return undefined;
    return type === 'disc' ? '•' : `${formatListNumber(value, type)}.`;
  }
}
