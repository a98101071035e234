import type { SyntaxNode } from '@lezer/common';
import type { Span } from '../../text/span.ts';
import type { CellPosition } from '../model.ts';
import { decodeDestination } from './inline-runs.ts';
import { BLOCK_PARSERS, normalizeLabel, type TextFormatName } from './parsers.ts';

/** A CommonMark leaf block or table cell, without its block syntax. */
export interface Leaf extends Span {
  kind: 'paragraph' | 'heading' | 'code' | 'html';
  /** The number of enclosing list items. */
  depth: number;
  /** The marker of the list item that this leaf opens. */
  marker?: string;
  headingLevel?: number;
  cell?: CellPosition;
  /** The content of each line of a code block. */
  codeSpans?: Span[];
}

const getSpan = ({ from, to }: { from: number; to: number }): Span => ({ start: from, end: to });

function* readCells(table: SyntaxNode, tableIndex: number): Generator<Span & { cell: CellPosition }> {
  const rows = [...table.getChildren('TableHeader'), ...table.getChildren('TableRow')];
  for (const [row, rowNode] of rows.entries()) {
    let column = 0;
    for (let node = rowNode.firstChild, isFirst = true; node; node = node.nextSibling, isFirst = false) {
      const cell = { tableIndex, row, column, rowSpan: 1, columnSpan: 1, isHeader: row === 0 };
      if (node.name === 'TableCell') yield { start: node.from, end: node.to, cell };
      else if (!isFirst) column++;
    }
  }
}

function getHeadingSpan(node: SyntaxNode): Span {
  const [first, second] = node.getChildren('HeaderMark');
  if (node.name.startsWith('Setext')) return { start: node.from, end: first.from };
  return { start: first.to, end: second?.from ?? node.to };
}

/** Parses the block structure of `text`, which has been through `normalizeSource`. */
export function findLeaves(text: string, format: TextFormatName) {
  const leaves: Leaf[] = [];
  const definitions = new Map<string, string>();
  const nextNumbers: (number | undefined)[] = [];
  let marker: string | undefined;
  let tableCount = 0;
  const addLeaf = (kind: Leaf['kind'], { start, end }: Span): Leaf => {
    const leaf = { kind, start, end, depth: nextNumbers.length, marker };
    leaves.push(leaf);
    marker = undefined;
    return leaf;
  };
  const readMarker = (source: string) => {
    if (source.length === 1) return '•';
    // Markdown counts on from a list's first number. Plain text shows each number as typed.
    const number = (format === 'markdown' ? nextNumbers.at(-1) : undefined) ?? parseInt(source);
    nextNumbers[nextNumbers.length - 1] = number + 1;
    return `${number}${source.at(-1)}`;
  };
  const slice = (node: SyntaxNode | null) => (node ? text.slice(node.from, node.to) : '');

  BLOCK_PARSERS[format].parse(text).iterate({
    enter(cursor) {
      const { name } = cursor;
      if (name === 'Paragraph') addLeaf('paragraph', getSpan(cursor));
      else if (name === 'HTMLBlock') addLeaf('html', getSpan(cursor));
      else if (name === 'ListMark') marker = readMarker(text.slice(cursor.from, cursor.to));
      else if (name.endsWith('List')) nextNumbers.push(undefined);
      else if (name.includes('Heading'))
        addLeaf('heading', getHeadingSpan(cursor.node)).headingLevel = Number(name.at(-1));
      else if (name === 'FencedCode' || name === 'CodeBlock')
        addLeaf('code', getSpan(cursor)).codeSpans = cursor.node.getChildren('CodeText').map(getSpan);
      else if (name === 'Table')
        for (const span of readCells(cursor.node, tableCount++)) addLeaf('paragraph', span).cell = span.cell;
      else if (name === 'LinkReference') {
        const label = normalizeLabel(slice(cursor.node.getChild('LinkLabel')).slice(1, -1));
        // `[^1]: Ibid.` is a footnote.
        if (label.startsWith('^')) addLeaf('paragraph', getSpan(cursor));
        else if (!definitions.has(label))
          definitions.set(label, decodeDestination(slice(cursor.node.getChild('URL'))));
      }
      return /^(?:Document|Blockquote|\w+List|ListItem)$/.test(name);
    },
    leave({ name }) {
      if (name.endsWith('List')) nextNumbers.pop();
      if (name === 'ListItem') marker = undefined;
    },
  });
  return { leaves, definitions, tableCount };
}
