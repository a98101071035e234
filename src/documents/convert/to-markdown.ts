import { escapeInline, escapeLineStart } from '../markdown/escape.ts';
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

/** Returns a run of at least `minLength` backticks that `code` does not contain. */
const getFence = (code: string, minLength: number) =>
  '`'.repeat(
    [...code.matchAll(/`+/g)].reduce((length, [run]) => Math.max(length, run.length + 1), minLength),
  );

function renderCodeSpan(code: string): string {
  const [fence, padding] = [getFence(code, 1), code.includes('`') ? ' ' : ''];
  return fence + padding + code.replace(/\s/g, ' ') + padding + fence;
}

const escapeDestination = (href: string) =>
  href.replace(
    /[\s()<>\\|]/g,
    (character) => ({ '(': '%28', ')': '%29' })[character] ?? encodeURIComponent(character),
  );

function renderInline(block: VisibleBlock): string {
  const runs = getStyledRuns(block);
  return runs
    .map(({ text, styles = [], href }, index) => {
      const content = text.trim();
      if (!content) return text;
      let markdown = styles.includes('code') ? renderCodeSpan(content) : escapeInline(content);
      const delimiter = (styles.includes('bold') ? '**' : '') + (styles.includes('italic') ? '*' : '');
      if (href) markdown = `[${markdown}](${escapeDestination(href)})`;
      // A delimiter beside a letter or another delimiter may be literal.
      const before = text.startsWith(content) ? (runs[index - 1]?.text.at(-1) ?? ' ') : ' ';
      const after = text.endsWith(content) ? (runs[index + 1]?.text[0] ?? ' ') : ' ';
      const followsStyledRun = /\S/.test(before) && !!runs[index - 1].styles?.length;
      const needsTags = followsStyledRun || /[\p{L}\p{N}]/u.test(before + after);
      if (!needsTags) markdown = delimiter + markdown + delimiter;
      if (needsTags && styles.includes('italic')) markdown = `<em>${markdown}</em>`;
      if (needsTags && styles.includes('bold')) markdown = `<strong>${markdown}</strong>`;
      return text.replace(content, () => markdown);
    })
    .join('')
    .trim();
}

function renderBlock(block: VisibleBlock): string {
  if (block.kind === 'code') {
    const code = block.contents.map(getEditedRunText).join('');
    return [getFence(code, 3), code, getFence(code, 3)].join('\n');
  }
  const lines = renderInline(block)
    .split('\n')
    .map((line) => line.trim());
  if (block.kind !== 'heading') return lines.map(escapeLineStart).join('\\\n');
  return `${'#'.repeat(Math.min(block.level ?? 1, 6))} ${lines.join(' ').replace(/#$/, '\\#')}`;
}

/** Markdown has no other markers than bullets and consecutive numbers, so the rest become text after a bullet. */
function renderList(items: readonly ListItem[]): string {
  const hasNumbers = getStartNumber(items) !== undefined;
  return items
    .map(({ marker, children }) => {
      const prefix = hasNumbers ? `${marker} ` : '- ';
      const label = hasNumbers || isBullet(marker) ? '' : escapeLineStart(`${escapeInline(marker)} `);
      return prefix + label + renderNodes(children).replace(/\n(?=.)/g, `\n${' '.repeat(prefix.length)}`);
    })
    .join('\n');
}

const getCellLines = (nodes: readonly TreeNode[]): string[] =>
  nodes.flatMap((node) => {
    if (node.type === 'block') return renderInline(node.block);
    return node.type === 'list'
      ? node.items.map(
          ({ marker, children }) => `${escapeInline(marker)} ${getCellLines(children).join('\n')}`,
        )
      : [];
  });

/** GFM has no spans, so a spanned position is empty. The first row is the header. */
function renderTable(cells: readonly TableCell[]): string {
  const rows = buildGrid(cells).map((row) =>
    row.map((cell) =>
      typeof cell === 'object'
        ? getCellLines(cell.children)
            .join('\n')
            .replaceAll('\n', '<br>')
            .replace(/(?<!\\)\|/g, '\\|')
        : '',
    ),
  );
  return rows
    .toSpliced(
      1,
      0,
      rows[0].map(() => '---'),
    )
    .map((row) => `| ${row.join(' | ')} |`)
    .join('\n');
}

function renderNodes(nodes: readonly TreeNode[]): string {
  return nodes
    .map((node) => {
      if (node.type === 'block') return renderBlock(node.block);
      return node.type === 'list' ? renderList(node.items) : renderTable(node.cells);
    })
    .join('\n\n');
}

export const renderMarkdown = (blocks: readonly VisibleBlock[]): string =>
  `${renderNodes(buildTree(blocks))}\n`;
