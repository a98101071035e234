import type { Bytes } from '../../models/container.ts';
import { withTimeout } from './timeout.ts';
import { appUrl } from './deployment.ts';
import { matchesModelFile, type ModelFile } from './model-file.ts';

export type OnProgress = (loaded: number, total: number) => void;

/** A model could not be fetched. The message is for the reader. */
export class DownloadError extends Error {
  override name = 'DownloadError';
}

const STALL_TIMEOUT_MS = 30_000;
const ERROR_MESSAGES = {
  unreachable: 'Plainsay could not download its word data. Check your connection and try again.',
  notFound: 'Plainsay’s word data is no longer on the site. There may be a new version, so reload the page.',
  serverError: 'The site could not send Plainsay’s word data. Try again in a moment.',
  htmlResponse:
    'The site sent a web page in place of Plainsay’s word data. If this network needs you to sign in, do that and try again.',
  truncated: 'The download of Plainsay’s word data was cut short. Check your connection and try again.',
  damaged: 'Plainsay’s word data arrived damaged. Try again.',
};

/** Converts a rejection or timeout of `promise` into a `DownloadError` with `message`. */
const awaitDownloadStep = <T>(promise: Promise<T>, message: string): Promise<T> =>
  withTimeout(promise, STALL_TIMEOUT_MS, message).catch((cause: unknown) => {
    throw new DownloadError(message, { cause });
  });

async function readBody(body: ReadableStream<Uint8Array>, size: number, onProgress?: OnProgress) {
  const bytes = new Uint8Array(size);
  const reader = body.getReader();
  for (let loaded = 0; ;) {
    onProgress?.(loaded, size);
    const { done, value } = await awaitDownloadStep(reader.read(), ERROR_MESSAGES.truncated);
    if (done && loaded < size) throw new DownloadError(ERROR_MESSAGES.truncated);
    if (done) return bytes;
    if (loaded + value.length > size) throw new DownloadError(ERROR_MESSAGES.damaged);
    bytes.set(value, loaded);
    loaded += value.length;
  }
}

/** Exactly the bytes that `file` had when the app was built, or a `DownloadError`. */
export async function download(file: ModelFile, onProgress?: OnProgress): Promise<Bytes> {
  const controller = new AbortController();
  try {
    // The HTTP cache would hold a second copy, and could repeat a bad response.
    const request = fetch(appUrl(file.path), { cache: 'no-store', signal: controller.signal });
    const { ok, status, headers, body } = await awaitDownloadStep(request, ERROR_MESSAGES.unreachable);
    if (!ok || !body)
      throw new DownloadError(status === 404 ? ERROR_MESSAGES.notFound : ERROR_MESSAGES.serverError);
    if (headers.get('content-type')?.includes('html')) throw new DownloadError(ERROR_MESSAGES.htmlResponse);
    const bytes = await readBody(body, file.size, onProgress);
    if (!matchesModelFile(file, bytes)) throw new DownloadError(ERROR_MESSAGES.damaged);
    return bytes;
  } catch (error) {
    controller.abort();
    throw error;
  }
}
