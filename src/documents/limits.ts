export const MAX_CHARACTERS = 2_000_000;
export const MAX_FILE_BYTES = 50_000_000;

/** A file that cannot be opened. The message is for the reader, and names the cause. */
export class FileError extends Error {
  override name = 'FileError';
}

const SPLIT_IT = 'Split it into parts, or paste the part that you need.';

function refusePast(limit: number, amount: number, problem: string): void {
  if (amount > limit) throw new FileError(`${problem}, which is more than Plainsay can open. ${SPLIT_IT}`);
}

export const checkFileSize = (bytes: number): void =>
  refusePast(MAX_FILE_BYTES, bytes, 'This file is over 50 MB');

export const checkUnpackedSize = (bytes: number): void =>
  refusePast(MAX_FILE_BYTES, bytes, 'This file unpacks to over 50 MB');

export const checkLength = (characters: number): void =>
  refusePast(MAX_CHARACTERS, characters, 'This file has over 2 million characters');
