import CRC32 from 'crc-32';

/*
 * Every model file is one container, gzipped for transfer. Little-endian throughout:
 *
 *   0  "PLAINSAY"   8  format version   12  CRC-32 of all that follows   16  header length
 *   20 header (JSON: kind, facts, and each array's type, offset and length), then the arrays, 8-byte aligned
 *
 * The arrays are read in place, so opening a model costs one checksum and no parsing.
 */
const MAGIC = 'PLAINSAY';
const FORMAT_VERSION = 1;
const OFFSET = { version: 8, checksum: 12, headerLength: 16, header: 20 };

const ARRAY_TYPES = { Uint8Array, Int8Array, Uint16Array, Int16Array, Uint32Array, Int32Array, Float32Array };
type ArrayType = keyof typeof ARRAY_TYPES;
export type NumberArray =
  Uint8Array | Int8Array | Uint16Array | Int16Array | Uint32Array | Int32Array | Float32Array;
export type Bytes = Uint8Array<ArrayBuffer>;

interface Container<Facts = unknown, Arrays = Record<string, NumberArray>> {
  /** What the file holds, such as "language" or "syntax". */
  kind: string;
  /** JSON metadata, such as weights. */
  facts: Facts;
  arrays: Arrays;
}

interface Header {
  kind: string;
  facts: unknown;
  arrays: Record<string, [type: ArrayType, offset: number, length: number]>;
}

/** A file that is not a usable model. The message names the cause and the remedy. */
export class ModelError extends Error {
  override name = 'ModelError';
}

const alignOffset = (offset: number) => Math.ceil(offset / 8) * 8;
const computeChecksum = (bytes: Bytes) => CRC32.buf(bytes.subarray(OFFSET.headerLength)) >>> 0;

/** Reads the checksum field of a container, which also serves as its identifier. */
export const readStoredChecksum = (bytes: Bytes): number =>
  new DataView(bytes.buffer, bytes.byteOffset).getUint32(OFFSET.checksum, true);

export function packContainer<Arrays extends Record<keyof Arrays, NumberArray>>({
  kind,
  facts,
  arrays,
}: Container<unknown, Arrays>): Bytes {
  const header: Header = { kind, facts, arrays: {} };
  const entries = Object.entries<NumberArray>(arrays);
  let size = 0;
  for (const [name, array] of entries) {
    header.arrays[name] = [array[Symbol.toStringTag], size, array.length];
    size = alignOffset(size + array.byteLength);
  }
  const headerBytes = new TextEncoder().encode(JSON.stringify(header));
  const dataOffset = alignOffset(OFFSET.header + headerBytes.length);
  const bytes = new Uint8Array(dataOffset + size);
  bytes.set(new TextEncoder().encode(MAGIC));
  bytes.set(headerBytes, OFFSET.header);
  for (const [name, array] of entries) {
    bytes.set(
      new Uint8Array(array.buffer, array.byteOffset, array.byteLength),
      dataOffset + header.arrays[name][1],
    );
  }
  const view = new DataView(bytes.buffer);
  view.setUint32(OFFSET.version, FORMAT_VERSION, true);
  view.setUint32(OFFSET.headerLength, headerBytes.length, true);
  view.setUint32(OFFSET.checksum, computeChecksum(bytes), true);
  return bytes;
}

/** Headers of verified containers. Several readers open each model, so the checksum is computed only once. */
const verifiedHeaders = new WeakMap<Bytes, Header>();

const getHeaderEnd = (bytes: Bytes) =>
  OFFSET.header + new DataView(bytes.buffer, bytes.byteOffset).getUint32(OFFSET.headerLength, true);

/**
 * Throws a `ModelError` unless `bytes` are a complete container in a format that this version reads.
 * `isIntact` skips the checksum.
 */
export function verifyContainer(bytes: Bytes, { isIntact = false } = {}): Header {
  const cachedHeader = verifiedHeaders.get(bytes);
  if (cachedHeader) return cachedHeader;
  if (bytes.length < OFFSET.header || new TextDecoder().decode(bytes.subarray(0, MAGIC.length)) !== MAGIC) {
    throw new ModelError('This is not a Plainsay model file.');
  }
  const view = new DataView(bytes.buffer, bytes.byteOffset);
  const version = view.getUint32(OFFSET.version, true);
  if (version !== FORMAT_VERSION) {
    throw new ModelError(
      `This model has format ${version}, but this Plainsay reads format ${FORMAT_VERSION}. Update Plainsay.`,
    );
  }
  if (!isIntact && readStoredChecksum(bytes) !== computeChecksum(bytes)) {
    throw new ModelError('This model file is damaged or cut short. Download or train it again.');
  }
  const header = JSON.parse(
    new TextDecoder().decode(bytes.subarray(OFFSET.header, getHeaderEnd(bytes))),
  ) as Header;
  verifiedHeaders.set(bytes, header);
  return header;
}

/** Opens a container of `kind`. All callers share the returned `facts` and `arrays`, which must not be mutated. */
export function openContainer<Facts, Arrays>(bytes: Bytes, kind: string): Container<Facts, Arrays> {
  const header = verifyContainer(bytes);
  if (header.kind !== kind) {
    throw new ModelError(`This file holds a "${header.kind}" model, where a "${kind}" model is needed.`);
  }
  const dataOffset = bytes.byteOffset + alignOffset(getHeaderEnd(bytes));
  const arrays = Object.entries(header.arrays).map(([name, [type, offset, length]]) => [
    name,
    new ARRAY_TYPES[type](bytes.buffer, dataOffset + offset, length),
  ]);
  return { kind, facts: header.facts as Facts, arrays: Object.fromEntries(arrays) as Arrays };
}
