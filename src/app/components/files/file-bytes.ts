import type { Bytes } from '../../../models/container.ts';
import { FileError } from '../../../documents/limits.ts';

export async function readBytes(file: Blob): Promise<Bytes> {
  const buffer = await file.arrayBuffer().catch((cause: unknown) => {
    throw new FileError('This file could not be read. It may be a folder, or it may have moved.', { cause });
  });
  return new Uint8Array(buffer);
}
