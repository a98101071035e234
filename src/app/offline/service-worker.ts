import { CONTENT_SECURITY_POLICY } from '../../delivery/policy.ts';
import { appUrl } from '../../browser/cache/deployment.ts';
import { DownloadError } from '../../browser/cache/download.ts';
import { storeModels } from '../../browser/cache/models.ts';
import { answerShareClaim, holdShare, SHARE_PATH, type ShareClaim } from './share-target.ts';
import { getShellCacheName, listShellCacheNames } from './shell-caches.ts';
import type { Shell, ShellReport, ShellRequest } from './shell.ts';

// TypeScript's worker types conflict with the DOM's, so the few that are needed are declared here.
interface ExtendableEvent {
  waitUntil(work: Promise<unknown>): void;
}
declare const self: {
  registration: ServiceWorkerRegistration;
  clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  oninstall: (event: ExtendableEvent) => void;
  onactivate: (event: ExtendableEvent) => void;
  onmessage: (event: ExtendableEvent & MessageEvent<ShellRequest | ShareClaim>) => void;
  onfetch: (
    event: ExtendableEvent & { request: Request; respondWith(response: Promise<Response>): void },
  ) => void;
};
/** Defined at build time by tools/vite/offline-shell.ts. */
declare const __SHELL__: Shell;

const { version, files } = __SHELL__;
const INDEX_PATH = 'index.html';

/** The integrity check rejects captive-portal pages, truncated files and files of another version. */
async function storeShell(): Promise<void> {
  const cache = await caches.open(getShellCacheName(version));
  const stored = new Set((await cache.keys()).map((request) => request.url));
  await cache.addAll(
    files
      .map(({ path, integrity }) => new Request(appUrl(path), { integrity, cache: 'no-cache' }))
      .filter((request) => !stored.has(request.url)),
  );
}

/**
 * An update activates once all tabs close, perhaps offline, so it must cache its files on install. A first version
 * waits for the page to ask, because Chromium compiles every script stored during an install, at a cost of 15 MB.
 */
async function installUpdate(): Promise<void> {
  if (!self.registration.active) return;
  await storeShell();
  await storeModels().catch((error: unknown) => {
    // Full or broken storage must not block updates permanently.
    if (error instanceof DownloadError) throw error;
  });
}

async function reportShellStatus(port: MessagePort): Promise<void> {
  // A forced reload leaves its tab without a service worker, and so without the stored files.
  await self.clients.claim();
  const isStored = await storeShell().then(
    () => true,
    () => false,
  );
  port.postMessage({ version, isStored } satisfies ShellReport);
}

/** Searches older versions' caches too, for the tabs that still run them. */
async function findCachedResponse(path: string): Promise<Response | undefined> {
  const older = path === INDEX_PATH ? [] : await listShellCacheNames();
  for (const cacheName of [getShellCacheName(version), ...older]) {
    const response = await caches.match(appUrl(path), { cacheName, ignoreVary: true });
    if (response) return response;
  }
  return undefined;
}

async function createResponse(request: Request, path: string): Promise<Response> {
  const stored = await findCachedResponse(path).catch(() => undefined);
  if (!stored) return fetch(request);
  // Browsers keep compiled code only for a response that comes straight from the cache.
  if (request.mode === 'cors' && request.destination !== 'worker') return stored;
  // Workers take their policy from this header alone, and static hosts cannot send it.
  const headers = new Headers(stored.headers);
  headers.set('Content-Security-Policy', CONTENT_SECURITY_POLICY);
  return new Response(stored.body, { headers });
}

self.oninstall = (event) => event.waitUntil(installUpdate());
self.onactivate = (event) => event.waitUntil(self.clients.claim());
self.onmessage = (event) => {
  const { data, ports } = event;
  if (typeof data === 'object') event.waitUntil(answerShareClaim(data, ports[0]));
  else event.waitUntil(data === 'activate' ? self.skipWaiting() : reportShellStatus(ports[0]));
};
self.onfetch = (event) => {
  const root = appUrl().href;
  const { url, method } = event.request;
  if (method === 'POST' && url === root + SHARE_PATH) {
    const { response, released } = holdShare(event.request, appUrl());
    event.waitUntil(released);
    event.respondWith(response);
  }
  if (method !== 'GET' || !url.startsWith(root)) return;
  const path = url.slice(root.length).replace(/[?#].*/, '') || INDEX_PATH;
  if (path.startsWith('assets/') || files.some((file) => file.path === path)) {
    event.respondWith(createResponse(event.request, path));
  }
};
