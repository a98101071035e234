import { DocumentBuilder, type BlockAttributes, type RunContent } from '../builder.ts';
import { checkLength } from '../limits.ts';
import type { CellPosition, Document } from '../model.ts';
import { isLockedControl } from './fields.ts';
import {
  DELETED_CONTENT,
  InlineReader,
  isCodeParagraph,
  selectAlternative,
  type ParagraphContent,
} from './inline.ts';
import { formatNumber } from './number-format.ts';
import { ListCounter } from './numbering.ts';
import { WordPackage, type Part } from './package.ts';
import { buildRuns } from './runs.ts';
import { StyleSheet } from './styles.ts';
import { resolveCells } from './tables.ts';
import { getChild, indexChildren, isOn, type XmlElement, type XmlIndex } from './xml.ts';

interface Context {
  inline: InlineReader;
  isLocked: boolean;
  cell?: CellPosition;
  /** Present in a note. The note's first block takes `label`. */
  note?: { label?: string };
}

/** The footnotes or the endnotes. */
interface NoteCollection {
  partName: string;
  numberFormat: string;
  notesById: XmlIndex;
  /** The referenced notes, in order of first reference. A note with a custom mark has the label ''. */
  labels: Map<XmlElement, string>;
  count: number;
}

const NOTE_FORMATS = { footnote: 'decimal', endnote: 'lowerRoman' };

/** Whether the paragraph's text continues in the next paragraph: a drop cap, or a deleted or hidden mark. */
function isJoinedToNext(paragraph: XmlElement, styles: StyleSheet): boolean {
  const mark = getChild(paragraph, 'w:pPr', 'w:rPr');
  return (
    isDropCap(paragraph) ||
    mark?.children.some(({ name }) => DELETED_CONTENT.has(name)) ||
    isOn(styles.getRunProperties(getChild(paragraph, 'w:pPr') ?? paragraph, paragraph).get('w:vanish'))
  );
}

export const isDropCap = (paragraph: XmlElement | undefined): boolean =>
  (getChild(paragraph, 'w:pPr', 'w:framePr')?.attributes['w:dropCap'] ?? 'none') !== 'none';

class WordReader {
  private readonly builder = new DocumentBuilder('docx');
  private readonly styles: StyleSheet;
  private readonly lists: ListCounter;
  /** Keyed by the name of the reference element. */
  private readonly notes = new Map<string, NoteCollection>();
  private tableCount = 0;
  private characterCount = 0;
  private hasText = false;

  constructor(
    private readonly wordPackage: WordPackage,
    private readonly main: Part,
  ) {
    this.styles = new StyleSheet(wordPackage.readRelatedPart(main.name, 'styles')?.root);
    this.lists = new ListCounter(wordPackage.readRelatedPart(main.name, 'numbering')?.root, this.styles);
    for (const [kind, numberFormat] of Object.entries(NOTE_FORMATS)) {
      const part = wordPackage.readRelatedPart(main.name, `${kind}s`);
      if (!part) continue;
      const notesById = indexChildren(part.root, `w:${kind}`, 'w:id');
      this.notes.set(`w:${kind}Reference`, {
        partName: part.name,
        numberFormat,
        notesById,
        labels: new Map(),
        count: 0,
      });
    }
  }

  readDocument(): Document {
    this.readBlocks(this.main.root, this.createContext(this.main.name));
    for (const { partName, labels } of this.notes.values()) {
      const context = this.createContext(partName);
      for (const [note, label] of labels) this.readBlocks(note, { ...context, note: { label } });
    }
    // A file of pictures alone is reported as having no text.
    return (this.hasText ? this.builder : new DocumentBuilder('docx')).build();
  }

  private createContext(partName: string): Context {
    return {
      inline: new InlineReader(
        partName,
        this.wordPackage.readRelationships(partName),
        this.styles,
        (element) => this.registerNote(element),
      ),
      isLocked: false,
    };
  }

  private registerNote({ name, attributes }: XmlElement): string {
    const notes = this.notes.get(name);
    const note = notes?.notesById.get(attributes['w:id']);
    if (!notes || !note) return '';
    const hasCustomMark = /^(?:1|true|on)$/.test(attributes['w:customMarkFollows'] ?? '');
    const label =
      notes.labels.get(note) ?? (hasCustomMark ? '' : `[${formatNumber(++notes.count, notes.numberFormat)}]`);
    notes.labels.set(note, label);
    return label;
  }

  private readBlocks(parent: XmlElement, context: Context): void {
    let joined: XmlElement[] = [];
    const flushParagraphs = () => {
      if (joined.length > 0) this.readParagraphs(joined, context);
      joined = [];
    };
    for (const element of parent.name === 'mc:AlternateContent'
      ? selectAlternative(parent)
      : parent.children) {
      const { name, children } = element;
      if (name === 'w:p') {
        joined.push(element);
        if (!isJoinedToNext(element, this.styles)) flushParagraphs();
      } else if (name === 'w:altChunk') {
        flushParagraphs();
        this.addPlaceholder('[embedded document]', context);
      } else if (children.length > 0 && !name.endsWith('Pr') && !DELETED_CONTENT.has(name)) {
        flushParagraphs();
        if (name === 'w:tbl') this.readTable(element, context);
        else this.readBlocks(element, { ...context, isLocked: context.isLocked || isLockedControl(element) });
      }
    }
    flushParagraphs();
  }

  private readTable(table: XmlElement, context: Context): void {
    const cells = resolveCells(table, this.tableCount, this.styles);
    // A table of one column is page layout, so its cells are read as plain paragraphs.
    const isLayout = cells.every(({ position }) => position.column === 0);
    if (!isLayout) this.tableCount++;
    for (const { element, position } of cells)
      this.readBlocks(element, isLayout ? context : { ...context, cell: position });
  }

  /** Reads `paragraphs` as one block, which has the properties of the last, as it does in Word. */
  private readParagraphs(paragraphs: XmlElement[], context: Context): void {
    const last = paragraphs[paragraphs.length - 1];
    const isCode = isCodeParagraph(last);
    const parts: ParagraphContent[] = paragraphs.map((paragraph) =>
      context.inline.readParagraph(paragraph, context.isLocked || isCode),
    );
    const runs = buildRuns(
      parts.flatMap(({ contents }) => contents),
      context.cell !== undefined,
    );
    const isBlank = runs.every(({ text }) => text === '');
    this.hasText ||= runs.some(({ text }) => text.trim() !== '' && !text.startsWith('[image'));
    const listMarker =
      isBlank && isJoinedToNext(last, this.styles) ? undefined : this.lists.countParagraph(last);
    const headingLevel = this.styles.getHeadingLevel(last);
    if (headingLevel)
      this.addBlock({ kind: 'heading', level: headingLevel, marker: listMarker?.marker }, runs, context);
    else if (listMarker) this.addBlock({ kind: 'list-item', ...listMarker }, runs, context);
    else this.addBlock({ kind: isCode ? 'code' : 'paragraph' }, runs, context);

    for (const { isFloating, placeholder, textBoxes } of parts.flatMap(({ graphics }) => graphics)) {
      if (isFloating) this.addPlaceholder(placeholder, context);
      for (const textBox of textBoxes) this.readBlocks(textBox, context);
    }
  }

  private addPlaceholder(text: string, context: Context): void {
    this.addBlock({ kind: 'paragraph' }, [{ text, role: 'locked' }], context);
  }

  private addBlock(attributes: BlockAttributes, runs: RunContent[], { cell, note }: Context): void {
    const length = runs.reduce((sum, { text }) => sum + text.length, 0);
    if (length === 0) return;
    checkLength((this.characterCount += length));
    if (note && attributes.kind === 'paragraph') attributes = { kind: 'note' };
    if (note?.label) {
      attributes = { ...attributes, marker: [note.label, attributes.marker].join(' ').trim() };
      note.label = undefined;
    }
    this.builder.addBlock({ ...attributes, cell }, runs);
  }
}

/** Reads the visible text of a .docx file, with tracked changes accepted. Notes follow the body. */
export function readDocx(bytes: Uint8Array): Document {
  const wordPackage = new WordPackage(bytes);
  return new WordReader(wordPackage, wordPackage.readMainPart()).readDocument();
}
