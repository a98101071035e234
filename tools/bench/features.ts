import { DEFAULT_SYSTEM, SYSTEM_NAMES, type SystemName } from '../../src/systems/registry.ts';
import { measureRepeatedly } from './measure.ts';
import { formatDuration, printTable } from './report.ts';
import type { Setup } from './setup.ts';
import { buildSizedDocuments } from './texts.ts';

export interface Feature {
  label: string;
  /** Runs the feature on `text`, and returns the elapsed seconds. */
  time(text: string): Promise<number>;
  /** Runs at the size limit only with `--full`. */
  isSlow?: boolean;
}

export const createSystemFeatures = (
  time: (text: string, system: SystemName) => Promise<number>,
): Feature[] =>
  SYSTEM_NAMES.map((system) => ({
    label: `Simplify with \`${system}\``,
    time: (text) => time(text, system),
    isSlow: system !== DEFAULT_SYSTEM,
  }));

/** Prints a row for each feature and a column for each size. A text goes through all the features in order. */
export async function timeFeatures(title: string, features: Feature[], { full }: Setup): Promise<void> {
  const documents = buildSizedDocuments();
  const rows = features.map(({ label }) => [label]);
  for (const [column, { text }] of documents.entries()) {
    for (const [row, { time, isSlow }] of features.entries()) {
      const isSkipped = isSlow && !full && column === documents.length - 1;
      rows[row].push(isSkipped ? '' : formatDuration(await measureRepeatedly(() => time(text))));
    }
  }
  printTable(title, [['', ...documents.map(({ label }) => label)], ...rows]);
}
