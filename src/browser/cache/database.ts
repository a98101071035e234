import { promisifyRequest, type UseStore } from 'idb-keyval';
import { withTimeout } from './timeout.ts';
import { storageName } from './deployment.ts';

const STORE_NAME = 'files';
/** The engine's worker delays the first result, so it falls back to the network sooner than background storage does. */
const TIMEOUT_MS = {
  open: 'DedicatedWorkerGlobalScope' in globalThis && self.name !== 'storing' ? 3000 : 10_000,
  transaction: 10_000,
};
const TIMEOUT_MESSAGE = 'The browser’s storage does not answer.';

interface Connection {
  opened: Promise<IDBDatabase>;
  /** Rejects when `opened` times out, so that only the first caller waits for an unresponsive database. */
  openedWithTimeout: Promise<IDBDatabase>;
}

let connection: Connection | undefined;

/** Fires `lost` when the database is deleted or evicted under this page or worker. */
export const databaseEvents = new EventTarget();

/** Closes the connection. The next access opens a new one. */
export function disconnect(): void {
  connection?.opened.then(
    (database) => database.close(),
    () => undefined,
  );
  connection = undefined;
}

function openConnection(): Connection {
  const request = indexedDB.open(storageName('models'));
  request.onupgradeneeded = () => request.result.createObjectStore(STORE_NAME);
  const opened = promisifyRequest(request).then((database) => {
    database.onversionchange = database.onclose = () => {
      disconnect();
      databaseEvents.dispatchEvent(new Event('lost'));
    };
    return database;
  });
  return { opened, openedWithTimeout: withTimeout(opened, TIMEOUT_MS.open, TIMEOUT_MESSAGE) };
}

/** The store for idb-keyval. Unlike its default store, this one has timeouts and closes on `versionchange`. */
export const modelStore: UseStore = async (mode, request) => {
  connection ??= openConnection();
  const database = await Promise.race([connection.opened, connection.openedWithTimeout]);
  const result = request(database.transaction(STORE_NAME, mode).objectStore(STORE_NAME));
  return withTimeout(Promise.resolve(result), TIMEOUT_MS.transaction, TIMEOUT_MESSAGE);
};
