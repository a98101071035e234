import type { Span } from '../../text/span.ts';
import { getNestedLevel } from '../list-breaks.ts';
import type { Block, Document, Run, TextEdit } from '../model.ts';
import { isDropCap } from './read.ts';
import { byEnd, findClosest, getChild, type XmlElement } from './xml.ts';

export interface Insertion {
  text: string;
  /** The `w:r` whose formatting the text takes. */
  formatSource?: XmlElement;
  /** The depth of any list items that the text starts. */
  listLevel?: number;
}

/** The changes to one child of a `w:r`, or to one equation. Offsets are into `text`. */
export interface ContentChange {
  text: string;
  deletions: Span[];
  insertions: Map<number, Insertion[]>;
}

export interface ParagraphChange {
  isMarkDeleted: boolean;
  /** Insertions outside every link, field and content control of the paragraph. */
  prepended: Insertion[];
  appended: Insertion[];
}

interface LocatedRun extends Run {
  block: Block;
}

const isPlainProse = (run: Run): boolean => run.role === 'prose' && !run.styles?.includes('link');

function getOrCreate<Key, Value>(map: Map<Key, Value>, key: Key, value: Value): Value {
  if (!map.has(key)) map.set(key, value);
  return map.get(key) ?? value;
}

/** Translates edits of `Document.text` into changes to XML elements. */
export class EditPlan {
  readonly contentChanges = new Map<XmlElement, ContentChange>();
  readonly paragraphChanges = new Map<XmlElement, ParagraphChange>();
  /** The runs that have a source element. */
  private readonly runs: LocatedRun[];

  constructor(
    private readonly document: Document,
    private readonly getElement: (run: Run) => XmlElement,
  ) {
    this.runs = document.blocks.flatMap((block) =>
      block.runs.filter(({ source }) => source).map((run) => ({ ...run, block })),
    );
  }

  addEdit(edit: TextEdit): void {
    const firstIndex = byEnd.right(this.runs, edit.start);
    const covered: LocatedRun[] = [];
    for (let index = firstIndex; index < this.runs.length; index++) {
      const run = this.runs[index];
      if (index > 0) this.planMerge(this.runs[index - 1], run, edit);
      if (run.start >= edit.end) break;
      covered.push(run);
      this.getContentChange(run).deletions.push({ start: edit.start - run.start, end: edit.end - run.start });
    }
    if (edit.text === '') return;
    if (covered.length > 0) this.planReplacement(covered, edit);
    else this.planInsertion(this.runs[firstIndex - 1], this.runs[firstIndex], edit);
  }

  private getContentChange(run: Run): ContentChange {
    const text = this.document.text.slice(run.start, run.end);
    return getOrCreate(this.contentChanges, this.getElement(run), {
      text,
      deletions: [],
      insertions: new Map(),
    });
  }

  private getParagraph(run: Run): XmlElement {
    const paragraph = findClosest(this.getElement(run), 'w:p');
    if (!paragraph) throw new Error(`The run is outside every paragraph: start=${run.start}`);
    return paragraph;
  }

  private getParagraphChange(paragraph: XmlElement): ParagraphChange {
    return getOrCreate(this.paragraphChanges, paragraph, {
      isMarkDeleted: false,
      prepended: [],
      appended: [],
    });
  }

  /** Formats `text` like `run`, or like the nearest prose if `run` is a symbol, a script or a field. */
  private createInsertion(
    text: string,
    run: LocatedRun,
    isEligible = (other: Run) => other.role === 'prose',
  ): Insertion {
    const candidates = isEligible(run)
      ? [run]
      : run.block.runs.filter((other) => other.source && isEligible(other));
    const nearest = candidates.findLast(({ start }) => start <= run.start) ?? candidates.at(0);
    // Word generates the bullet of a new item of the same list. An indented hyphen starts a nested item.
    if (run.block.kind === 'list-item') text = text.replace(/\n(?: *[•*]|-) /g, '\n');
    return {
      text,
      formatSource: nearest && this.getElement(nearest).parent,
      listLevel: getNestedLevel(run.block),
    };
  }

  private insertAt(run: LocatedRun, offset: number, insertion: Insertion): void {
    const runOffset = Math.min(Math.max(offset, run.start), run.end) - run.start;
    getOrCreate(this.getContentChange(run).insertions, runOffset, []).push(insertion);
  }

  /** The new text takes the formatting of most of the old text, and follows it in the same link or control. */
  private planReplacement(covered: LocatedRun[], { start, end, text }: TextEdit): void {
    const [first] = covered;
    let candidates = covered.filter(({ block }) => block === first.block);
    if (candidates.length > 1 && isDropCap(this.getParagraph(first))) {
      const [initial] = text;
      this.insertAt(first, end, this.createInsertion(initial, first));
      text = text.slice(initial.length);
      candidates = candidates.slice(1);
    }
    const getWeight = (run: Run) =>
      run.role === 'prose' ? Math.min(run.end, end) - Math.max(run.start, start) : 0;
    const dominant = candidates.reduce((best, run) => (getWeight(run) > getWeight(best) ? run : best));
    const getContainer = (run: Run) => this.getElement(run).parent?.parent;
    const anchor = candidates.findLast(
      (run) =>
        run.role === dominant.role &&
        isPlainProse(run) === isPlainProse(dominant) &&
        getContainer(run) === getContainer(dominant),
    );
    this.insertAt(anchor ?? dominant, end, this.createInsertion(text, dominant));
  }

  /** Plans an edit that lies between the runs `previous` and `next`. */
  private planInsertion(
    previous: LocatedRun | undefined,
    next: LocatedRun | undefined,
    { start, end, text }: TextEdit,
  ): void {
    const isAfterPrevious = previous !== undefined && start <= previous.block.end;
    const isBeforeNext =
      next !== undefined && !/[\n\t]/.test(this.document.text.slice(end, next.block.start));
    const neighbors = [isAfterPrevious && previous, isBeforeNext && next].filter((run) => run !== false);
    // Text on the blank line between two blocks is a new paragraph.
    if (neighbors.length === 0) text = previous ? `\n${text.replace(/\n$/, '')}` : `${text}\n`;
    const anchor = neighbors.find(isPlainProse) ?? neighbors.at(0) ?? previous ?? next;
    if (!anchor) throw new Error(`The document has no run to insert at: start=${start}`);
    if (isPlainProse(anchor) || neighbors.length === 2)
      return this.insertAt(anchor, start, this.createInsertion(text, anchor));
    const change = this.getParagraphChange(this.getParagraph(anchor));
    (anchor === previous ? change.appended : change.prepended).push(
      this.createInsertion(text, anchor, isPlainProse),
    );
  }

  /** Deletes the paragraph marks between two runs if `edit` deletes every line break between their blocks. */
  private planMerge(previous: LocatedRun, next: LocatedRun, edit: TextEdit): void {
    const gapStart = previous.block.end;
    const gap = previous.block === next.block ? '' : this.document.text.slice(gapStart, next.block.start);
    if (
      gap === '' ||
      edit.start > gapStart + Math.max(gap.indexOf('\n'), 0) ||
      edit.end <= gapStart + Math.max(gap.lastIndexOf('\n'), 0)
    )
      return;
    const last = this.getParagraph(next);
    const paragraphs: XmlElement[] = [];
    for (
      let element: XmlElement | undefined = this.getParagraph(previous);
      element !== last;
      element = element.nextSibling
    ) {
      // The boundary of a cell, a note, a table or a section is never deleted.
      if (
        !element ||
        element.name === 'w:tbl' ||
        element.name === 'w:sdt' ||
        getChild(element, 'w:pPr', 'w:sectPr')
      )
        return;
      if (element.name === 'w:p') paragraphs.push(element);
    }
    for (const paragraph of paragraphs) this.getParagraphChange(paragraph).isMarkDeleted = true;
  }
}
