import type { BlockAttributes } from '../builder.ts';
import type { CellPosition } from '../model.ts';
import { getEditedRunText, type VisibleBlock, type VisibleRun } from './visible-blocks.ts';

export interface ListItem<B = VisibleBlock> {
  marker: string;
  children: TreeNode<B>[];
}

export interface TableCell<B = VisibleBlock> extends CellPosition {
  children: TreeNode<B>[];
}

export type TreeNode<B = VisibleBlock> =
  | { type: 'block'; block: B }
  | { type: 'list'; items: ListItem<B>[] }
  | { type: 'table'; cells: TableCell<B>[] };

export const isBullet = (marker: string): boolean => /^[-*+–—•◦▪‣·●■\uf0b7]?$/.test(marker);

/** Returns the first number of `items` if they count up by one in the form "1.", and otherwise undefined. */
export function getStartNumber(items: readonly ListItem[]): number | undefined {
  const start = Number(/^\d{1,9}(?=\.$)/.exec(items[0].marker)?.[0]);
  return items.every(({ marker }, index) => marker === `${start + index}.`) ? start : undefined;
}

const getMarkerStyle = ({ marker }: ListItem<unknown>) =>
  isBullet(marker)
    ? ''
    : marker
        .replace(/\d+/g, '1')
        .replace(/[a-z]+/gi, 'a')
        .replace('☒', '☐');

function groupConsecutive<T>(items: readonly T[], getKey: (item: T) => unknown): T[][] {
  const groups: T[][] = [];
  for (const item of items) {
    const group = groups.at(-1);
    if (group && getKey(group[0]) === getKey(item)) group.push(item);
    else groups.push([item]);
  }
  return groups;
}

function nestLists<B extends BlockAttributes>(blocks: readonly B[]): TreeNode<B>[] {
  const root: TreeNode<B>[] = [];
  const openItems: { level: number; item: ListItem<B> }[] = [];
  for (const block of blocks) {
    const { kind, level, marker } = block;
    const isNested = kind === 'list-item' || (kind === 'code' && level !== undefined);
    const itemLevel = isNested ? (level ?? 0) : -1;
    const isContinuation =
      isNested &&
      marker === undefined &&
      !!openItems.findLast((open) => open.level === itemLevel)?.item.marker;
    while ((openItems.at(-1)?.level ?? -2) >= itemLevel + (isContinuation ? 1 : 0)) openItems.pop();
    const siblings = openItems.at(-1)?.item.children ?? root;
    if (!isNested || isContinuation) {
      siblings.push({ type: 'block', block });
      continue;
    }
    const item: ListItem<B> = {
      marker: marker ?? '',
      children: [{ type: 'block', block: { ...block, marker: undefined } }],
    };
    const list = siblings.at(-1);
    if (list?.type === 'list' && getMarkerStyle(list.items[0]) === getMarkerStyle(item))
      list.items.push(item);
    else siblings.push({ type: 'list', items: [item] });
    openItems.push({ level: itemLevel, item });
  }
  return root;
}

/** Nests `blocks` into lists and tables. */
export function buildTree<B extends BlockAttributes>(blocks: readonly B[]): TreeNode<B>[] {
  return groupConsecutive(blocks, ({ cell }) => cell?.tableIndex).flatMap((group): TreeNode<B>[] => {
    if (!group[0].cell) return nestLists(group);
    const cells = groupConsecutive(group, ({ cell }) => `${cell?.row} ${cell?.column}`).map((cellBlocks) => ({
      ...(cellBlocks[0].cell as CellPosition),
      children: nestLists(cellBlocks),
    }));
    return [{ type: 'table', cells }];
  });
}

/** Returns the rows of a table. A position holds the cell that starts there, `covered` within a span, or nothing. */
export function buildGrid<B>(cells: readonly TableCell<B>[]): (TableCell<B> | 'covered' | undefined)[][] {
  const columnCount = cells.reduce((count, { column }) => Math.max(count, column + 1), 0);
  const rowCount = cells.reduce((count, { row }) => Math.max(count, row + 1), 0);
  const grid: ReturnType<typeof buildGrid<B>> = Array.from({ length: rowCount }, () =>
    Array.from({ length: columnCount }),
  );
  for (const cell of cells) {
    for (const row of grid.slice(cell.row, cell.row + cell.rowSpan))
      row.fill('covered', cell.column, cell.column + cell.columnSpan);
    grid[cell.row][cell.column] = cell;
  }
  return grid;
}

/** A link may point to a page, an address or a relative path, but never to a script. */
const isSafeHref = (href: string) => /^(?:https?:|mailto:|tel:|[^:/?#]*(?:[/?#]|$))/i.test(href);

/** Returns the edited runs of `block`, after its marker, with equally styled neighbours merged. */
export function getStyledRuns({
  marker,
  contents,
}: VisibleBlock): Pick<VisibleRun, 'text' | 'styles' | 'href'>[] {
  const runs = groupConsecutive(contents, ({ styles = [], href }) => `${styles.toSorted()} ${href}`).map(
    (group) => {
      const { styles, href } = group[0];
      return {
        text: group.map(getEditedRunText).join(''),
        styles,
        href: href && isSafeHref(href) ? href : undefined,
      };
    },
  );
  return marker ? [{ text: `${marker} ` }, ...runs] : runs;
}
