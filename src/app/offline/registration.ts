import { withTimeout } from '../../browser/cache/timeout.ts';
import { appUrl } from '../../browser/cache/deployment.ts';
import { VERSION_TAG, WORKER_SCRIPT, type ShellReport, type ShellRequest } from './shell.ts';

const TIMEOUT_MS = 180_000;
const STORE_FAILED_MESSAGE = 'Plainsay could not save its pages. Check your connection and free space.';

/** The version of the running page. The development server has none. */
export const getPageVersion = (): string | undefined =>
  document.querySelector<HTMLMetaElement>(`meta[name="${VERSION_TAG}"]`)?.content;

export const canWorkOffline = (): boolean => 'serviceWorker' in navigator && getPageVersion() !== undefined;

/** This app's registration, and never that of an app in a parent directory. */
export async function findRegistration(): Promise<ServiceWorkerRegistration | undefined> {
  if (!canWorkOffline()) return undefined;
  const registration = await navigator.serviceWorker.getRegistration(appUrl()).catch(() => undefined);
  return registration?.scope === appUrl().href ? registration : undefined;
}

/** Resolves to `undefined` where test automation has stubbed `serviceWorker.register`. */
export const registerServiceWorker = (): Promise<ServiceWorkerRegistration | undefined> =>
  withTimeout(
    navigator.serviceWorker.register(appUrl(WORKER_SCRIPT)),
    TIMEOUT_MS,
    STORE_FAILED_MESSAGE,
  ).catch((cause: unknown) => {
    throw new Error(STORE_FAILED_MESSAGE, { cause });
  });

/** Resolves when `worker` is activated or redundant. */
function waitForActivation(worker: ServiceWorker): Promise<void> {
  return new Promise((resolve) => {
    const checkState = () => (worker.state === 'activated' || worker.state === 'redundant') && resolve();
    worker.addEventListener('statechange', checkState);
    checkState();
  });
}

async function requestShellStorage(registration: ServiceWorkerRegistration): Promise<string> {
  const worker = registration.active ?? registration.waiting ?? registration.installing;
  if (worker) await waitForActivation(worker);
  if (worker?.state !== 'activated') throw new Error(STORE_FAILED_MESSAGE);
  const { port1, port2 } = new MessageChannel();
  const { version, isStored } = await new Promise<ShellReport>((resolve) => {
    port1.onmessage = (event: MessageEvent<ShellReport>) => resolve(event.data);
    worker.postMessage('store' satisfies ShellRequest, [port2]);
  });
  port1.close();
  if (!isStored && version === getPageVersion()) throw new Error(STORE_FAILED_MESSAGE);
  return version;
}

/** Asks the service worker to cache its shell. Returns its version, which the next visit will run. */
export const storeShell = (registration: ServiceWorkerRegistration): Promise<string> =>
  withTimeout(requestShellStorage(registration), TIMEOUT_MS, STORE_FAILED_MESSAGE);

/** Calls `callback` when a new service worker is installed and waiting. */
export function onUpdateWaiting(registration: ServiceWorkerRegistration, callback: () => void): void {
  const checkState = () => {
    if (registration.waiting && registration.active) callback();
    if (registration.installing) registration.installing.onstatechange = checkState;
  };
  registration.onupdatefound = checkState;
  checkState();
}

/** Switches to the newest stored version, and reloads this tab only. */
export async function applyUpdate(): Promise<void> {
  const waiting = (await findRegistration())?.waiting;
  if (waiting) {
    waiting.postMessage('activate' satisfies ShellRequest);
    await waitForActivation(waiting);
  }
  location.reload();
}
