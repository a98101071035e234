import { splitAtBreaks } from '../list-breaks.ts';
import type { BulletList, ListFormat } from './bullets.ts';
import type { EditPlan, Insertion } from './edit-plan.ts';
import { MarkupFactory } from './markup.ts';
import type { Part } from './package.ts';
import { computeRevisions } from './revisions.ts';
import { getChild, type XmlElement } from './xml.ts';

/** Serialized XML. Each ancestor decides where an `insertion` or a paragraph `break` may go. */
interface Fragment {
  kind: 'source' | 'insertion' | 'break';
  xml: string;
  /** For a break, the depth of the list item that it starts, if it starts one. */
  itemLevel?: number;
}

const toSource = (xml: string): Fragment => ({ kind: 'source', xml });

/** Serializes a part with an `EditPlan` applied. An element that contains no change is copied verbatim. */
export class PartSerializer {
  private readonly markup: MarkupFactory;
  private readonly changedElements = new Set<XmlElement>();
  /** By parent, the content of paragraphs whose marks are removed, which the next paragraph takes. */
  private readonly carriedContent = new Map<XmlElement | undefined, string>();

  constructor(
    private readonly part: Part,
    private readonly plan: EditPlan,
    private readonly isTracked: boolean,
    allocateId: () => number,
    private readonly getBulletList: () => BulletList,
  ) {
    this.markup = new MarkupFactory(part, allocateId);
    for (const changed of [...plan.contentChanges.keys(), ...plan.paragraphChanges.keys()])
      for (let element: XmlElement | undefined = changed; element; element = element.parent)
        this.changedElements.add(element);
  }

  serializePart(): string {
    const { xml, root } = this.part;
    return xml.slice(0, root.start) + this.joinFragments(this.serializeElement(root)) + xml.slice(root.end);
  }

  private trackInsertion(xml: string): string {
    return this.isTracked ? this.markup.createRevision('ins', xml) : xml;
  }

  private trackDeletion(xml: string): string {
    return this.isTracked ? this.markup.createRevision('del', xml) : '';
  }

  /** A paragraph break becomes a line break here, since a link or a content control cannot be split. */
  private joinFragments(fragments: Fragment[]): string {
    return fragments
      .map(({ kind, xml, itemLevel }) =>
        kind === 'break'
          ? this.trackInsertion(this.markup.createRun(itemLevel === undefined ? '\n' : '\n• ', undefined))
          : xml,
      )
      .join('');
  }

  private serializeInsertion({ text, formatSource, listLevel = 0 }: Insertion): Fragment[] {
    const fragments: Fragment[] = [];
    for (const { text: lines, opens } of splitAtBreaks(text)) {
      if (opens)
        fragments.push({ kind: 'break', xml: '', itemLevel: opens === 'item' ? listLevel : undefined });
      for (const [index, line] of lines.split(/[\r\n]+/).entries()) {
        if (index > 0 && fragments.at(-1)?.kind !== 'break') fragments.push({ kind: 'break', xml: '' });
        const xml = line && this.trackInsertion(this.markup.createRun(line, formatSource));
        if (xml) fragments.push({ kind: this.isTracked ? 'insertion' : 'source', xml });
      }
    }
    return fragments;
  }

  /** Returns the format of the paragraph after a break in `paragraph`, given the `previous` one's. */
  private getNextFormat(
    paragraph: XmlElement,
    { itemLevel }: Fragment,
    previous?: ListFormat,
  ): ListFormat | undefined {
    if (itemLevel !== undefined) return this.getBulletList().getItemFormat(paragraph, itemLevel);
    return previous?.level ? this.getBulletList().getContinuationFormat(paragraph) : undefined;
  }

  private serializeElement(element: XmlElement): Fragment[] {
    if (
      element.name === 'w:p' &&
      (this.changedElements.has(element) || this.carriedContent.has(element.parent))
    )
      return [toSource(this.serializeParagraph(element))];
    if (!this.changedElements.has(element)) return [toSource(this.markup.getSource(element))];
    if (element.name === 'w:r') return this.serializeRun(element);
    const equationChange = this.plan.contentChanges.get(element);
    if (equationChange) {
      const xml = this.markup.getSource(element);
      return computeRevisions(element, equationChange).flatMap((revision) =>
        revision.kind === 'inserted'
          ? this.serializeInsertion(revision)
          : toSource(revision.kind === 'kept' ? xml : this.trackDeletion(xml)),
      );
    }
    const fragments = this.serializeChildren(element, element.contentStart);
    if (element.name === 'w:ins' || element.name === 'w:moveTo')
      return this.splitRevision(element, fragments);
    return [toSource(this.markup.replaceContent(element, this.joinFragments(fragments)))];
  }

  /** Serializes the content of `parent` from the offset `start`, with the text between its children. */
  private serializeChildren(parent: XmlElement, start: number): Fragment[] {
    const fragments: Fragment[] = [];
    for (const child of parent.children) {
      if (child.start < start) continue;
      fragments.push(toSource(this.part.xml.slice(start, child.start)));
      for (const fragment of this.serializeElement(child)) fragments.push(fragment);
      start = child.end;
    }
    return [...fragments, toSource(this.part.xml.slice(start, parent.contentEnd))];
  }

  /** Closes another author's insertion around each new one, since insertions do not nest. */
  private splitRevision(revision: XmlElement, fragments: Fragment[]): Fragment[] {
    const result: Fragment[] = [];
    let content = '';
    let copyCount = 0;
    for (const fragment of [...fragments, undefined]) {
      if (fragment?.kind === 'source') {
        content += fragment.xml;
        continue;
      }
      const xml = content.trim() && this.markup.replaceContent(revision, content);
      if (xml) result.push(toSource(copyCount++ === 0 ? xml : this.markup.renewId(xml)));
      if (fragment) result.push(fragment);
      content = '';
    }
    return result;
  }

  private serializeRun(run: XmlElement): Fragment[] {
    const properties = this.markup.getSource(getChild(run, 'w:rPr'));
    const fragments: Fragment[] = [];
    let content = '';
    let contentKind = 'kept';
    let copyCount = 0;
    const flushRun = () => {
      if (!content) return;
      const xml = this.markup.replaceContent(
        run,
        (copyCount++ === 0 ? properties : this.markup.renewId(properties)) + content,
      );
      fragments.push(toSource(contentKind === 'kept' ? xml : this.trackDeletion(xml)));
      content = '';
    };
    for (const child of run.children.filter(({ name }) => name !== 'w:rPr')) {
      const change = this.plan.contentChanges.get(child);
      for (const revision of change
        ? computeRevisions(child, change)
        : [{ kind: 'kept', text: undefined } as const]) {
        // Deleting one `w:fldChar` would unbalance its field.
        const kind = revision.kind === 'deleted' && child.name === 'w:fldChar' ? 'kept' : revision.kind;
        if (kind !== contentKind) flushRun();
        contentKind = kind;
        if (revision.kind === 'inserted') fragments.push(...this.serializeInsertion(revision));
        else if (child.name === 'w:t' && change)
          content += this.markup.createText(revision.text ?? child.text, kind === 'kept' ? 't' : 'delText');
        else
          content += change ? this.markup.getSource(child) : this.joinFragments(this.serializeElement(child));
      }
    }
    flushRun();
    return fragments;
  }

  /** Each inserted break ends a new paragraph. The original mark, with its properties, stays last. */
  private serializeParagraph(paragraph: XmlElement): string {
    const {
      isMarkDeleted = false,
      prepended = [],
      appended = [],
    } = this.plan.paragraphChanges.get(paragraph) ?? {};
    const propertiesEnd = getChild(paragraph, 'w:pPr')?.end ?? paragraph.contentStart;
    let content = this.carriedContent.get(paragraph.parent) ?? '';
    this.carriedContent.delete(paragraph.parent);
    let xml = '';
    let format: ListFormat | undefined;
    for (const fragment of [
      ...prepended.flatMap((insertion) => this.serializeInsertion(insertion)),
      ...this.serializeChildren(paragraph, propertiesEnd),
      ...appended.flatMap((insertion) => this.serializeInsertion(insertion)),
    ]) {
      content += fragment.xml;
      if (fragment.kind !== 'break') continue;
      xml += this.markup.createElement(
        'p',
        this.markup.createParagraphProperties(paragraph, this.isTracked, format) + content,
      );
      format = this.getNextFormat(paragraph, fragment, format);
      content = '';
    }
    if (isMarkDeleted && !this.isTracked) {
      this.carriedContent.set(paragraph.parent, content);
      return xml;
    }
    const properties = isMarkDeleted
      ? this.markup.createDeletedParagraphProperties(paragraph)
      : format
        ? this.markup.createFormattedProperties(paragraph, this.isTracked, format)
        : this.part.xml.slice(paragraph.contentStart, propertiesEnd);
    return xml + this.markup.replaceContent(paragraph, properties + content);
  }
}
