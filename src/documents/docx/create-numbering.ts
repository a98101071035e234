import { formatNumber } from './number-format.ts';
import { LIST_LEVEL_COUNT } from './numbering.ts';
import { escapeXml } from './xml.ts';

interface List {
  id: number;
  level: number;
  format: string;
  /** The marker, with `%n` where the count goes. */
  template: string;
  start: number;
  itemCount: number;
}

/** In twentieths of a point. */
const LEVEL_INDENT = 480;
const MAX_ALPHABETIC_COUNT = 100;
const COUNTER = /(?<![a-z\d])[a-z\d]+(?=[^a-z\d]*$)/i;

function parseMarker(marker: string, level: number): Pick<List, 'format' | 'template' | 'start'> {
  const counter = COUNTER.exec(marker)?.[0] ?? '';
  const template = marker.replace(COUNTER, `%${level + 1}`);
  if (/^(?:0|[1-9]\d{0,3})$/.test(counter)) return { format: 'decimal', template, start: Number(counter) };
  const isRoman = /^(?:i|[ivxl]{2,})$/i.test(counter);
  const format = (counter === counter.toLowerCase() ? 'lower' : 'upper') + (isRoman ? 'Roman' : 'Letter');
  for (let start = 1; start <= MAX_ALPHABETIC_COUNT && !marker.startsWith('['); start++)
    if (formatNumber(start, format) === counter) return { format, template, start };
  return /^[-*+•]$/.test(marker)
    ? { format: 'bullet', template: '•', start: 1 }
    : { format: counter ? 'none' : 'bullet', template: marker, start: 1 };
}

/** Defines Word lists whose automatic numbers reproduce the markers of a document. */
export class NumberingBuilder {
  private readonly lists: List[] = [];
  /** The list that the next item of each level may continue. */
  private readonly openLists: (List | undefined)[] = [];

  /** Returns the `w:numPr` of the next list item. */
  addItem(marker: string, depth: number): string {
    const level = Math.min(depth, LIST_LEVEL_COUNT - 1);
    const parsed = parseMarker(marker, level);
    let list = this.openLists[level];
    const nextMarker = list?.template.replace(/%\d/, formatNumber(list.start + list.itemCount, list.format));
    if (!list || nextMarker !== (parsed.format === 'bullet' ? parsed.template : marker)) {
      list = { ...parsed, id: this.lists.length + 1, level, itemCount: 0 };
      this.lists.push(list);
    }
    list.itemCount++;
    this.openLists.length = level;
    this.openLists[level] = list;
    return `<w:numPr><w:ilvl w:val="${level}"/><w:numId w:val="${list.id}"/></w:numPr>`;
  }

  /** Returns the content of `w:numbering`. */
  build(): string {
    const definitions = this.lists.map(
      ({ id, level, format, template, start }) =>
        `<w:abstractNum w:abstractNumId="${id}"><w:multiLevelType w:val="multilevel"/><w:lvl w:ilvl="${level}">` +
        `<w:start w:val="${start}"/><w:numFmt w:val="${format}"/><w:lvlText w:val="${escapeXml(template)}"/>` +
        `<w:pPr><w:ind w:left="${LEVEL_INDENT * (level + 1)}" w:hanging="${LEVEL_INDENT}"/></w:pPr></w:lvl></w:abstractNum>`,
    );
    const instances = this.lists.map(
      ({ id }) => `<w:num w:numId="${id}"><w:abstractNumId w:val="${id}"/></w:num>`,
    );
    return [...definitions, ...instances].join('');
  }
}
