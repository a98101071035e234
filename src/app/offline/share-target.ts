/*
 * The service worker answers the share target's POST itself, so that it never reaches the network. It holds the
 * content in memory, and redirects to the page with a random ID, by which the page claims the content once.
 */

/** The `action` of `share_target` in the manifest. */
export const SHARE_PATH = 'share';
export const SHARE_ID_PARAMETER = 'share';
const CLAIM_TIMEOUT_MS = 120_000;

export interface SharedContent {
  text: string;
  files: File[];
}

/** Answered with a `SharedContent`, or with `undefined` if `shareId` is unknown. */
export interface ShareClaim {
  shareId: string;
}

const pendingShares = new Map<string, { content: Promise<SharedContent | undefined>; release(): void }>();

async function readSharedContent(request: Request): Promise<SharedContent> {
  const form = await request.formData();
  const text = ['text', 'url', 'title']
    .map((name) => form.get(name))
    .find((value): value is string => typeof value === 'string' && value.trim() !== '');
  // A form without a file still sends an empty one.
  const files = form
    .getAll('files')
    .filter((value): value is File => value instanceof File && value.name !== '');
  return { text: text ?? '', files };
}

/** Returns the response to `request`, and a promise that keeps the worker alive until the content is claimed. */
export function holdShare(
  request: Request,
  appRoot: URL,
): { response: Promise<Response>; released: Promise<void> } {
  const shareId = crypto.randomUUID();
  const content = readSharedContent(request).catch(() => undefined);
  const released = new Promise<void>((release) => {
    pendingShares.set(shareId, { content, release });
    setTimeout(release, CLAIM_TIMEOUT_MS);
  }).then(() => void pendingShares.delete(shareId));
  const response = content.then(() =>
    Response.redirect(`${appRoot.href}#/read?${SHARE_ID_PARAMETER}=${shareId}`, 303),
  );
  return { response, released };
}

export async function answerShareClaim({ shareId }: ShareClaim, port: MessagePort): Promise<void> {
  const share = pendingShares.get(shareId);
  share?.release();
  port.postMessage(await share?.content);
}
