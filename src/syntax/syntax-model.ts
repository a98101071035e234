import { flattenColumns, nestColumns } from '../models/columns.ts';
import {
  ModelError,
  openContainer,
  packContainer,
  type Bytes,
  type NumberArray,
} from '../models/container.ts';
import type { Calibration } from './confidence.ts';
import type { PackedClassWeights } from './weights.ts';
import type { PackedWords } from './word-table.ts';

export type SyntaxTables = {
  words: PackedWords;
  draft: PackedClassWeights;
  tags: PackedClassWeights;
  moves: { slots: Int32Array };
  labels: PackedClassWeights;
};

export interface SyntaxMetadata {
  /** The scale factor of each table's quantised weights. */
  units: Record<Exclude<keyof SyntaxTables, 'words'>, number>;
  calibration: { tags: Calibration; arcs: Calibration };
}

export interface SyntaxModel {
  facts: SyntaxMetadata;
  tables: SyntaxTables;
}

/** Weights depend on the features, so increment this on any change to templates, hashes or confidence features. */
const FEATURE_VERSION = 3;

type Arrays = Record<string, NumberArray>;

export function packSyntaxModel({ facts, tables }: SyntaxModel): Bytes {
  return packContainer({
    kind: 'syntax',
    facts: { ...facts, version: FEATURE_VERSION },
    arrays: flattenColumns(tables),
  });
}

export function openSyntaxModel(container: Bytes): SyntaxModel {
  const { facts, arrays } = openContainer<SyntaxMetadata & { version?: number }, Arrays>(container, 'syntax');
  if (facts.version !== FEATURE_VERSION) {
    throw new ModelError('This syntax model is for another version of Plainsay. Download or train it again.');
  }
  return { facts, tables: nestColumns<SyntaxTables>(arrays) };
}
