import { once } from 'node:events';
import { createReadStream } from 'node:fs';
import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';

type Chunk = string | Uint8Array;

/** Writes `chunks`, and waits for a slow consumer so that output is not buffered without bound. */
export async function writeStandardOutput(...chunks: Chunk[]): Promise<void> {
  for (const chunk of chunks)
    if (chunk.length > 0 && !process.stdout.write(chunk)) await once(process.stdout, 'drain');
}

/** Spools `chunks` to a temporary file first, so that `path` may be the input and is unchanged after an error. */
export async function writeOutputFile(path: string, chunks: AsyncIterable<Chunk>): Promise<void> {
  const spoolDirectory = await mkdtemp(join(tmpdir(), 'plainsay-'));
  const spoolPath = join(spoolDirectory, 'output');
  try {
    await writeFile(spoolPath, chunks);
    await mkdir(dirname(path), { recursive: true });
    // A rename would replace a link or a device, and lose the file's permissions.
    await writeFile(path, createReadStream(spoolPath));
  } finally {
    await rm(spoolDirectory, { recursive: true });
  }
}
