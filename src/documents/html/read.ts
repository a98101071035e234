import { DocumentBuilder, type BlockAttributes, type RunContent } from '../builder.ts';
import { formatScript } from '../inline-formatting.ts';
import { checkLength } from '../limits.ts';
import type { Document } from '../model.ts';
import { getDisplay } from './display.ts';
import { getChildElements, getTextContent, isElement, isText, parseHtml, type Element } from './dom.ts';
import { getGeneratedText } from './generated-text.ts';
import { getRunAttributes, getScriptPosition } from './inline-attributes.ts';
import { ListCounter } from './lists.ts';
import { StyleSheet, type Style } from './styles.ts';
import { isLayoutTable, layOutTable } from './tables.ts';
import { readTextNode, type RunAttributes } from './text-runs.ts';

/** What an element passes down to its children. */
interface Scope {
  block: BlockAttributes;
  run: RunAttributes;
  style?: Style;
  list?: ListCounter;
  listDepth: number;
  isInvisible?: boolean;
}

const SPACE: RunContent = { role: 'locked', text: ' ' };

class HtmlReader {
  readonly builder = new DocumentBuilder('html');
  private runs: RunContent[] = [];
  private pendingMarker: string | undefined;
  private tableCount = 0;
  private characterCount = 0;

  constructor(
    private readonly html: string,
    private readonly styleSheet: StyleSheet,
  ) {}

  readElement(element: Element, parent: Scope): void {
    const style = this.styleSheet.getStyle(element);
    const display = getDisplay(element, style, parent.style);
    if (display === 'none') return;
    const visibility = element.tagName === 'body' ? 'visible' : style.get('visibility');
    const scope: Scope = {
      ...parent,
      style,
      run: getRunAttributes(element, style, display !== 'block', parent.run),
      isInvisible: visibility ? /hidden|collapse/.test(visibility) : parent.isInvisible,
    };
    if (display === 'block') {
      this.endBlock(parent.block);
      this.enterBlock(element, style, scope);
    }
    if (display === 'inline-block') this.addRun(SPACE);
    this.readContent(element, style, scope);
    if (display === 'inline-block') this.addRun(SPACE);
    if (display === 'block') this.endBlock(scope.block);
    if (element.tagName === 'li') this.pendingMarker = undefined;
  }

  private readonly isRendered = (element: Element) =>
    getDisplay(element, this.styleSheet.getStyle(element)) !== 'none';

  private enterBlock(element: Element, style: Style, scope: Scope): void {
    const { tagName } = element;
    const { cell } = scope.block;
    if (/^h[1-6]$/.test(tagName)) scope.block = { kind: 'heading', level: Number(tagName[1]), cell };
    else if (/^(?:[ou]l|menu|dir)$/.test(tagName)) {
      scope.list = new ListCounter(
        element,
        style,
        getChildElements(element, 'li').filter(this.isRendered).length,
      );
      scope.listDepth++;
    } else if (tagName === 'li') {
      scope.block = { kind: 'list-item', level: Math.max(scope.listDepth - 1, 0), cell };
      this.pendingMarker = scope.list ? scope.list.getNextMarker(element, style) : '•';
    }
  }

  private readContent(element: Element, style: Style, scope: Scope): void {
    const { tagName } = element;
    const addLocked = (text: string) =>
      scope.isInvisible || this.addRun({ ...scope.run, role: 'locked', text });
    const generatedText = getGeneratedText(element);
    const scriptPosition = getScriptPosition(element, style);
    if (generatedText !== undefined) {
      // An equation after a digit would join its number.
      if (tagName === 'math' && /\d/.test(this.getLastCharacter())) this.addRun(SPACE);
      addLocked(generatedText);
    } else if (/^(?:pre|listing|xmp|plaintext)$/.test(tagName)) {
      addLocked(getTextContent(element).trimEnd());
      this.endBlock({ kind: 'code', cell: scope.block.cell });
    } else if (tagName === 'table') this.readTable(element, scope);
    else if (scriptPosition) {
      const outerCount = this.runs.length;
      this.readChildren(element, scope);
      const text = this.runs
        .splice(outerCount)
        .map((run) => run.text)
        .join('');
      addLocked(formatScript(text, scriptPosition));
    } else {
      if (tagName === 'q') addLocked('“');
      this.readChildren(element, scope);
      if (tagName === 'q') addLocked('”');
    }
  }

  private readChildren({ childNodes }: Element, scope: Scope): void {
    for (const node of childNodes) {
      if (isElement(node)) this.readElement(node, scope);
      else if (isText(node) && !scope.isInvisible)
        for (const run of readTextNode(node, this.html, scope.run)) this.addRun(run);
    }
  }

  private readTable(table: Element, scope: Scope): void {
    for (const caption of getChildElements(table, 'caption')) this.readElement(caption, scope);
    const cells = layOutTable(table, this.tableCount++, this.isRendered);
    const isFlattened = scope.block.cell !== undefined || isLayoutTable(table, cells);
    for (const { element, position } of cells) {
      this.readElement(
        element,
        isFlattened ? scope : { ...scope, block: { kind: 'paragraph', cell: position }, listDepth: 0 },
      );
    }
  }

  private getLastCharacter(): string {
    return this.runs.at(-1)?.text.at(-1) ?? '\n';
  }

  /** Appends `run`, without a space that follows another or opens a line. */
  private addRun(run: RunContent): void {
    const isCollapsed =
      run.text.startsWith(' ') && !run.styles?.includes('code') && /[ \n]/.test(this.getLastCharacter());
    const text = isCollapsed ? run.text.slice(1) : run.text;
    if (text === '' || (text === '\n' && this.runs.length === 0)) return;
    checkLength((this.characterCount += text.length));
    this.runs.push({ ...run, text });
  }

  private endBlock(attributes: BlockAttributes): void {
    const runs = this.runs.slice(0, this.runs.findLastIndex(({ text }) => text.trim() !== '') + 1);
    this.runs = [];
    if (runs.length === 0) return;
    this.builder.addBlock({ ...attributes, marker: this.pendingMarker }, runs);
    this.pendingMarker = undefined;
  }
}

/** Reads the text that a browser would show for `html`. Each run's `source` indexes `html`. */
export function readHtml(html: string): Document {
  const root = parseHtml(html);
  const reader = new HtmlReader(html, new StyleSheet(root));
  reader.readElement(root, { block: { kind: 'paragraph' }, run: { role: 'prose' }, listDepth: 0 });
  return reader.builder.build();
}
