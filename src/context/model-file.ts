import { sort } from 'd3-array';
import { flattenColumns, nestColumns } from '../models/columns.ts';
import { openContainer, packContainer, type Bytes, type NumberArray } from '../models/container.ts';
import { packVocabulary, type PackedVocabulary } from '../models/vocabulary.ts';
import { hashText, mixHash } from '../syntax/hashing.ts';
import type { QuantizedMatrix } from './matrix.ts';

const KIND = 'context';
const RUNTIME_KIND = 'runtime';

export const MATRIX_NAMES = [
  'words',
  'positions',
  'features',
  'rows',
  'senseQuery',
  'optionQuery',
  'fitSpan',
  'fitOption',
  'fitOutput',
  'planFeatures',
  'planAnchors',
  'planOutput',
] as const;

export interface ContextHeader {
  /** The shape of an empty key-value cache. */
  pastShape: number[];
  /** The weight, in a sense's logit, of the tagger's agreement with its word class. */
  tagMatchWeight: number;
  /** The weight, in an option's logit, of the log probability of the senses that list it. */
  senseWeight: number;
}

export type ContextArrays = {
  /** The encoder's layers as an ONNX graph. */
  encoder: Uint8Array;
  pieces: PackedVocabulary;
  matrices: Record<(typeof MATRIX_NAMES)[number], QuantizedMatrix>;
  /** The sorted hashes of the row keys, and the row of each. */
  rowHashes: Uint32Array;
  rowIndexes: Uint32Array;
};

/** The number of rows of `planFeatures`. tools/context-model/python/plans.py has the same value. */
const PLAN_FEATURE_COUNT = 1 << 14;

export const hashPlanFeature = (name: string): number => (mixHash(hashText(name)) >>> 0) % PLAN_FEATURE_COUNT;

export const hashRowKey = (key: string): number => hashText(key) >>> 0;

export function packContextModel(
  facts: ContextHeader,
  { encoder, matrices }: Pick<ContextArrays, 'encoder' | 'matrices'>,
  pieces: readonly string[],
  rowKeys: readonly string[],
): Bytes {
  const rowIndexes = Uint32Array.from(sort(rowKeys.keys(), (row) => hashRowKey(rowKeys[row])));
  const rowHashes = rowIndexes.map((row) => hashRowKey(rowKeys[row]));
  const arrays: ContextArrays = { encoder, pieces: packVocabulary(pieces), matrices, rowHashes, rowIndexes };
  return packContainer({ kind: KIND, facts, arrays: flattenColumns(arrays) });
}

export function openContextModel(container: Bytes): ContextHeader & ContextArrays {
  const { facts, arrays } = openContainer<ContextHeader, Record<string, NumberArray>>(container, KIND);
  return { ...facts, ...nestColumns<ContextArrays>(arrays) };
}

/** Wraps ONNX Runtime's WebAssembly binary, so that it is compressed, verified and cached as a model is. */
export const packRuntime = (binary: Uint8Array): Bytes =>
  packContainer({ kind: RUNTIME_KIND, facts: {}, arrays: { binary } });

export const openRuntime = (container: Bytes): Uint8Array =>
  openContainer<unknown, { binary: Uint8Array }>(container, RUNTIME_KIND).arrays.binary;
