import { escapeAttribute, escapeText } from 'entities/escape';
import {
  buildGrid,
  buildTree,
  getStartNumber,
  getStyledRuns,
  isBullet,
  type ListItem,
  type TableCell,
  type TreeNode,
} from './tree.ts';
import { getEditedRunText, type VisibleBlock } from './visible-blocks.ts';

const STYLE_TAGS = [
  ['code', 'code'],
  ['italic', 'em'],
  ['bold', 'strong'],
] as const;
const MAX_TITLE_LENGTH = 100;

const wrap = (tag: string, content: string, attributes = '') => `<${tag}${attributes}>${content}</${tag}>`;
const getPlainText = ({ contents }: VisibleBlock) => contents.map(getEditedRunText).join('');

function renderInline(block: VisibleBlock): string {
  return getStyledRuns(block)
    .map(({ text, styles, href }) => {
      let html = escapeText(text).replaceAll('\n', '<br>');
      for (const [style, tag] of STYLE_TAGS) if (styles?.includes(style)) html = wrap(tag, html);
      return href ? wrap('a', html, ` href="${escapeAttribute(href)}"`) : html;
    })
    .join('');
}

/** The anchor that GitHub gives a heading, so that a Markdown file's own links keep working. */
const getAnchor = (heading: VisibleBlock) =>
  `${heading.marker ?? ''} ${getPlainText(heading)}`
    .trim()
    .toLowerCase()
    .replace(/[^\p{L}\p{N} _-]/gu, '')
    .replaceAll(' ', '-');

function renderBlock(block: VisibleBlock): string {
  if (block.kind === 'code') return wrap('pre', escapeText(getPlainText(block)));
  if (block.kind !== 'heading') return wrap('p', renderInline(block));
  return wrap(`h${Math.min(block.level ?? 1, 6)}`, renderInline(block), ` id="${getAnchor(block)}"`);
}

/** The first paragraph of a list item or cell needs no element of its own. */
const renderChildren = (nodes: readonly TreeNode[]) =>
  nodes
    .map((node, index) =>
      index === 0 && node.type === 'block' && !/heading|code/.test(node.block.kind)
        ? renderInline(node.block)
        : renderNode(node),
    )
    .join('\n');

function renderList(items: readonly ListItem[]): string {
  const start = getStartNumber(items);
  const hasOwnMarkers = start === undefined && !isBullet(items[0].marker);
  const content = items
    .map(({ marker, children }) =>
      wrap('li', (hasOwnMarkers ? `${escapeText(marker)} ` : '') + renderChildren(children)),
    )
    .join('\n');
  if (start !== undefined) return wrap('ol', `\n${content}\n`, start === 1 ? '' : ` start="${start}"`);
  return wrap('ul', `\n${content}\n`, hasOwnMarkers ? ' style="list-style: none"' : '');
}

function renderCell(cell: TableCell | 'covered' | undefined): string {
  if (typeof cell !== 'object') return cell ? '' : '<td></td>';
  const spans = Object.entries({ rowspan: cell.rowSpan, colspan: cell.columnSpan })
    .map(([name, span]) => (span > 1 ? ` ${name}="${span}"` : ''))
    .join('');
  return wrap(cell.isHeader ? 'th' : 'td', renderChildren(cell.children), spans);
}

function renderNode(node: TreeNode): string {
  if (node.type === 'block') return renderBlock(node.block);
  if (node.type === 'list') return renderList(node.items);
  const rows = buildGrid(node.cells).map((row) => wrap('tr', row.map(renderCell).join('')));
  return wrap('table', `\n${rows.join('\n')}\n`);
}

/** Renders `blocks` as a complete HTML page. */
export function renderHtml(blocks: readonly VisibleBlock[]): string {
  const titleBlock = blocks.find(({ kind }) => kind === 'heading');
  const title = titleBlock ? getPlainText(titleBlock).slice(0, MAX_TITLE_LENGTH) : 'Simplified text';
  const head = [
    '<!doctype html>',
    '<html lang="en">',
    '<meta charset="utf-8">',
    wrap('title', escapeText(title)),
  ];
  return [...head, ...buildTree(blocks).map(renderNode), '</html>', ''].join('\n');
}
