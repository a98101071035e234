import CRC32 from 'crc-32';

/** One model of this build. */
export interface ModelFile {
  name: string;
  /** Its URL path under the app's root, and its key in IndexedDB. */
  path: string;
  hash: string;
  size: number;
}

/** CRC-32, since `crypto.subtle` needs HTTPS and only accidental corruption has to be detected. */
export const fingerprint = (bytes: Uint8Array): string =>
  (CRC32.buf(bytes) >>> 0).toString(16).padStart(8, '0');

export const matchesModelFile = (file: ModelFile, bytes: Uint8Array): boolean =>
  bytes.length === file.size && fingerprint(bytes) === file.hash;
