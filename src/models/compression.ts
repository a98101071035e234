import { ModelError, type Bytes } from './container.ts';

/** Input is streamed in slices, so that each output chunk is released before the next is allocated. */
const SLICE_BYTES = 1 << 18;

function createSliceStream(bytes: Bytes): ReadableStream<Bytes> {
  let offset = 0;
  return new ReadableStream({
    pull: (controller) =>
      offset < bytes.length
        ? controller.enqueue(bytes.subarray(offset, (offset += SLICE_BYTES)))
        : controller.close(),
  });
}

/** Gzips `container` for storage in a file. */
export async function compressModel(container: Bytes): Promise<Bytes> {
  const compressed = createSliceStream(container).pipeThrough(new CompressionStream('gzip'));
  return new Uint8Array(await new Response(compressed).arrayBuffer());
}

/** Reads the uncompressed size from the last four bytes of a gzip file. */
const readDecompressedSize = ({ buffer, byteOffset, length }: Bytes) =>
  new DataView(buffer, byteOffset, length).getUint32(length - 4, true);

/** Returns the container in the gzipped `file`. Pass `maxBytes` to limit the output for untrusted input. */
export async function decompressModel(file: Bytes, maxBytes = Infinity): Promise<Bytes> {
  let size = 0;
  try {
    const container = new Uint8Array(Math.min(readDecompressedSize(file), maxBytes));
    const sink = new WritableStream<Bytes>({
      write(chunk) {
        size += chunk.length;
        container.set(chunk, size - chunk.length);
      },
    });
    await createSliceStream(file).pipeThrough(new DecompressionStream('gzip')).pipeTo(sink);
    return container.subarray(0, size);
  } catch (cause) {
    throw new ModelError(
      size > maxBytes
        ? `This file unpacks to over ${maxBytes / 1e6} MB, which is too large for a model.`
        : 'This is not a Plainsay model file, or it is damaged or cut short.',
      { cause },
    );
  }
}
