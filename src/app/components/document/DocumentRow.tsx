import { createElement, Fragment, type ReactNode } from 'react';
import {
  findSentenceIndexes,
  getRowSpan,
  type SegmentedDocument,
} from '../../../browser/segmented-document.ts';
import {
  buildGrid,
  buildTree,
  isBullet,
  type ListItem,
  type TableCell,
  type TreeNode,
} from '../../../documents/convert/tree.ts';
import type { Block } from '../../../documents/model.ts';
import { findOverlapping, type Span } from '../../../text/span.ts';
import { getFormatting, getStyledTexts } from '../../choices/formatting.ts';
import { FormattedText } from './FormattedText.tsx';
import './document.css';

/** The page's own headings take levels 1 and 2. */
const HEADING_LEVEL_OFFSET = 2;
const MAX_HEADING_LEVEL = 6;

type RenderSentence = (index: number) => ReactNode;

/** Whether a blank line lies between the block that ends before `offset` and the one that starts there. */
function followsBlankLine(text: string, offset: number): boolean {
  const lineStart = text.lastIndexOf('\n', offset - 1);
  return lineStart > 0 && /^[\s>]*$/.test(text.slice(text.lastIndexOf('\n', lineStart - 1) + 1, lineStart));
}

class RowRenderer {
  constructor(
    private readonly document: SegmentedDocument,
    private readonly rowSpan: Span,
    private readonly renderSentence: RenderSentence,
  ) {}

  /** The line ends keep the words of adjacent blocks apart in `textContent`. */
  renderNodes(nodes: readonly TreeNode<Block>[], isNested = false): ReactNode {
    return nodes.map((node, index) => (
      <Fragment key={index}>
        {index > 0 && '\n'}
        {node.type === 'block' && this.renderBlock(node.block, isNested && index === 0)}
        {node.type === 'list' && this.renderList(node.items)}
        {node.type === 'table' && this.renderTable(node.cells)}
      </Fragment>
    ));
  }

  private renderText(block: Block, span: Span): ReactNode {
    const text = this.document.text.slice(span.start, span.end);
    const formatting = getFormatting(this.document, block, span);
    // The line ends of a code block are markup, but are displayed.
    if (block.kind === 'code') return text;
    return text && <FormattedText parts={getStyledTexts(text, { start: 0, end: text.length }, formatting)} />;
  }

  private renderContent(block: Block): ReactNode {
    const { starts, ends } = this.document;
    const span = {
      start: Math.max(block.start, this.rowSpan.start),
      end: Math.min(block.end, this.rowSpan.end),
    };
    const indexes = findSentenceIndexes(this.document, span);
    const getGapStart = (step: number) => (step > 0 ? ends[indexes[step - 1]] : span.start);
    return (
      <>
        {indexes.map((index, step) => (
          <Fragment key={step}>
            {this.renderText(block, { start: getGapStart(step), end: starts[index] })}
            {this.renderSentence(index)}
          </Fragment>
        ))}
        {this.renderText(block, { start: getGapStart(indexes.length), end: span.end })}
      </>
    );
  }

  private renderBlock(block: Block, isInline: boolean): ReactNode {
    const { kind, level = 1, marker } = block;
    const label = marker && block.start >= this.rowSpan.start && `${marker} `;
    const headingTag = `h${Math.min(level + HEADING_LEVEL_OFFSET, MAX_HEADING_LEVEL)}`;
    const tag = kind === 'heading' ? headingTag : kind === 'code' ? 'pre' : isInline ? 'span' : 'p';
    const className = `block-${kind}${this.getSpacing(block)}`;
    return createElement(tag, { className, dir: 'auto' }, label, this.renderContent(block));
  }

  private getSpacing({ start }: Span): string {
    return followsBlankLine(this.document.text, start) ? ' spaced' : '';
  }

  private renderList(items: readonly ListItem<Block>[]): ReactNode {
    const List = isBullet(items[0].marker) ? 'ul' : 'ol';
    return (
      // Safari drops the role of a list that has no `list-style`.
      <List role="list">
        {items.map(({ marker, children }, index) => {
          const block = children[0].type === 'block' ? children[0].block : undefined;
          const hasMarker = marker !== '' && (block?.start ?? 0) >= this.rowSpan.start;
          return (
            <li key={index} className={block && this.getSpacing(block)}>
              {index > 0 && '\n'}
              {hasMarker && <span className="list-marker">{isBullet(marker) ? '•' : marker} </span>}
              {this.renderNodes(children, true)}
            </li>
          );
        })}
      </List>
    );
  }

  private renderCell(cell: TableCell<Block> | 'covered' | undefined, column: number): ReactNode {
    if (cell === 'covered') return null;
    const Cell = cell?.isHeader ? 'th' : 'td';
    return (
      <Cell key={column} rowSpan={cell?.rowSpan} colSpan={cell?.columnSpan}>
        {cell && this.renderNodes(cell.children, true)}
        {'\n'}
      </Cell>
    );
  }

  private renderTable(cells: readonly TableCell<Block>[]): ReactNode {
    // A long table continues over several document rows.
    const grid = buildGrid(cells.map((cell) => ({ ...cell, row: cell.row - cells[0].row })));
    return (
      <div className="table-frame" tabIndex={0}>
        <table>
          <tbody>
            {grid.map((row, index) => (
              <tr key={index}>{row.map((cell, column) => this.renderCell(cell, column))}</tr>
            ))}
          </tbody>
        </table>
      </div>
    );
  }
}

interface Props {
  document: SegmentedDocument;
  row: number;
  renderSentence: RenderSentence;
}

/** One row of `document`, as headings, paragraphs, lists and tables. */
export function DocumentRow({ document, row, renderSentence }: Props) {
  const span = getRowSpan(document, row);
  const tree = buildTree(findOverlapping(document.blocks, span));
  const hasSpaceAfter = span.end < document.text.length && followsBlankLine(document.text, span.end);
  return (
    <div className={`document-row${hasSpaceAfter ? ' space-after' : ''}`}>
      {new RowRenderer(document, span, renderSentence).renderNodes(tree)}
      {'\n'}
    </div>
  );
}
