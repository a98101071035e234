import { DocumentBuilder, type BlockAttributes, type RunContent } from '../../documents/builder.ts';
import type { Document } from '../../documents/model.ts';
import { getElementRole, getRenderedChildren, isMonospace } from './element-roles.ts';
import type { Scope } from './scope.ts';

/** Words and single spaces, then any invisible characters, which belong to the run's source range only. */
const COLLAPSED_RUN = /([^ \t\n\f\r\u00ad]+(?: [^ \t\n\f\r\u00ad]+){0,200})\u00ad*|[ \t\n\f\r]+/g;
/** Stands for an image or a form field in a sentence. As code, it is one token that no edit can span. */
const EMBEDDED_RUN: RunContent = { role: 'locked', styles: ['code'], text: '…' };
const LINE_BREAK_RUN: RunContent = { role: 'locked', text: '\n' };

/** A snapshot of the page's original text. The `source.part` of each prose run is an index into `nodes`. */
export interface PageText {
  document: Document;
  nodes: { node: Text; source: string }[];
  /** The open shadow roots that were read, which a `MutationObserver` must observe separately. */
  shadowRoots: ShadowRoot[];
}

interface Inherited {
  block: BlockAttributes;
  run: Omit<RunContent, 'text'>;
  listDepth: number;
}

function getBlockAttributes({ localName }: Element, { block, listDepth }: Inherited): BlockAttributes {
  if (/^h[1-6]$/.test(localName)) return { kind: 'heading', level: Number(localName[1]) };
  return localName === 'li' ? { kind: 'list-item', level: listDepth } : block;
}

class PageReader {
  private readonly builder = new DocumentBuilder('html');
  private readonly nodes: PageText['nodes'] = [];
  private readonly shadowRoots: ShadowRoot[] = [];
  private readonly isMonospaceCode = !isMonospace(getComputedStyle(document.body));
  private runs: RunContent[] = [];
  private inlineElementCount = 0;

  constructor(
    private readonly scope: Scope,
    private readonly getSource: (node: Text) => string,
  ) {}

  read(): PageText {
    const inherited: Inherited = { block: { kind: 'paragraph' }, run: { role: 'prose' }, listDepth: 0 };
    for (const root of document.designMode === 'on' ? [] : this.scope.findRoots()) {
      this.readElement(root, inherited);
      this.endBlock(inherited.block);
    }
    return { document: this.builder.build(), nodes: this.nodes, shadowRoots: this.shadowRoots };
  }

  private readElement(element: Element, parent: Inherited): void {
    const style = getComputedStyle(element);
    const { layout, isCode, isLocked } = getElementRole(element, style, this.isMonospaceCode);
    if (layout === 'none') return;
    if (element.localName === 'br') return void this.runs.push(LINE_BREAK_RUN);
    const isInLockedRun = parent.run.role === 'locked';
    if (layout === 'embedded') {
      if (!isInLockedRun && this.runs.length > 0) this.runs.push(EMBEDDED_RUN);
      return;
    }
    const isBlock = layout === 'block' && !isInLockedRun;
    if (isBlock) this.endBlock(parent.block);
    if ((isBlock && isLocked) || this.scope.isExcluded(element)) return;

    const inherited = { ...parent };
    if (isBlock) inherited.block = getBlockAttributes(element, parent);
    else if (isLocked && !isInLockedRun) inherited.run = { role: 'locked', styles: isCode ? ['code'] : [] };
    else if (!isInLockedRun) inherited.run = { role: 'prose', styleKey: String(++this.inlineElementCount) };
    if (element.localName === 'li') inherited.listDepth++;
    if (element.shadowRoot) this.shadowRoots.push(element.shadowRoot);

    for (const child of getRenderedChildren(element)) {
      if (child.nodeType === Node.ELEMENT_NODE) this.readElement(child as Element, inherited);
      else if (child.nodeType === Node.TEXT_NODE && style.visibility === 'visible')
        this.readText(child as Text, inherited, style.whiteSpaceCollapse !== 'collapse');
    }
    if (isBlock) this.endBlock(inherited.block);
  }

  private readText(node: Text, { run }: Inherited, preservesLineBreaks: boolean): void {
    const source = this.getSource(node);
    const part = String(this.nodes.length);
    const previousRunCount = this.runs.length;
    for (const { 0: match, 1: words, index } of source.matchAll(COLLAPSED_RUN)) {
      const previous = this.runs.at(-1);
      const text = words ?? ' ';
      if (!words && preservesLineBreaks && match.includes('\n')) this.runs.push(LINE_BREAK_RUN);
      else if (!words && (!previous || /[ \n]$/.test(previous.text))) continue;
      else if (run.role === 'locked' && previous?.styles === run.styles && previous) previous.text += text;
      else if (run.role === 'locked') this.runs.push({ ...run, text });
      else this.runs.push({ ...run, text, source: { part, start: index, end: index + match.length } });
    }
    if (run.role === 'prose' && this.runs.length > previousRunCount) this.nodes.push({ node, source });
  }

  private endBlock(block: BlockAttributes): void {
    const end = this.runs.findLastIndex((run) => run !== EMBEDDED_RUN && run.text.trim() !== '') + 1;
    this.builder.addBlock(block, this.runs.slice(0, end));
    this.runs = [];
  }
}

/** Reads the rendered text in `scope`. `getSource` returns the text that a node had before it was edited. */
export const readPage = (scope: Scope, getSource: (node: Text) => string): PageText =>
  new PageReader(scope, getSource).read();
