import { formatCount } from '../../components/experiments/format.ts';

export const MAX_PAIRS = 20_000;
export const MAX_MEGABYTES = 10;
export const TRAIN_COMMAND = 'plainsay train pairs.tsv --out my.plainsay';

const createLimitError = (amount: string) =>
  new Error(
    `That is over ${amount}, which is more than this page can train on. Use the command line: ${TRAIN_COMMAND}`,
  );

export function checkSize(byteCount: number): void {
  if (byteCount > MAX_MEGABYTES * 1e6) throw createLimitError(`${MAX_MEGABYTES} MB`);
}

export function checkPairCount<Table extends { pairs: unknown[] }>(table: Table): Table {
  if (table.pairs.length > MAX_PAIRS) throw createLimitError(formatCount(MAX_PAIRS, 'pair'));
  return table;
}
