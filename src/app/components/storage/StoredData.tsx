import { useEffect, useState } from 'react';
import { storageName } from '../../../browser/cache/deployment.ts';
import { measureModels, measureShells, type Usage } from '../../offline/inventory.ts';
import { clearOffline, useOffline } from '../../offline/offline.ts';
import { measureUserModel } from '../../../browser/cache/user-model.ts';
import { ConfirmButton } from '../shell/ConfirmButton.tsx';
import { clearAllTabs, listStorageKeys, type StorageArea } from '../../storage/clearing.ts';
import { deleteAllFiles } from '../../storage/file-store.ts';
import { EvictionWarning } from './StorageNotices.tsx';
import { WorkSummary } from './WorkSummary.tsx';
import { saveUserModel } from '../../stores/user-model.ts';
import '../../offline/storage.css';

const EMPTY_LABEL = 'Nothing';
const megabyteFormat = new Intl.NumberFormat('en', {
  style: 'unit',
  unit: 'megabyte',
  maximumSignificantDigits: 2,
});

const describeUsage = (usage: Promise<Usage>): Promise<string> =>
  usage.then(
    ({ fileCount, byteCount }) => (fileCount ? megabyteFormat.format(byteCount / 1e6) : EMPTY_LABEL),
    () => 'The browser will not say',
  );

const describeEntries = (area: StorageArea, name = ''): string =>
  listStorageKeys(area).some((key) => key.startsWith(storageName(name))) ? 'Stored' : EMPTY_LABEL;

async function listStoredData() {
  const [own, models, shells] = await Promise.all(
    [measureUserModel(), measureModels(), measureShells()].map(describeUsage),
  );
  return [
    ['Your text and choices', 'Until you close this tab', describeEntries('sessionStorage')],
    ['Your settings and word lists', 'Until you clear them', describeEntries('localStorage', 'preferences')],
    ['Your studies and ratings', 'Until you clear them', describeEntries('localStorage', 'studies')],
    ['Your own model', 'Until you remove it', own],
    ['Word data', 'Until you clear it', models],
    ['The app itself', 'Until you clear it', shells],
  ];
}

/** Shows what is on this device, with a button to clear it. */
export function StoredData() {
  const stage = useOffline((state) => state.stage.name);
  const [rows, setRows] = useState<string[][]>([]);
  const [statusMessage, setStatusMessage] = useState('');

  useEffect(() => {
    let isCurrent = true;
    void listStoredData().then((storedRows) => isCurrent && setRows(storedRows));
    return () => {
      isCurrent = false;
    };
  }, [stage, statusMessage]);

  async function clearEverything() {
    setStatusMessage('Clearing…');
    const results = await Promise.allSettled([
      (async () => clearAllTabs())(),
      saveUserModel(undefined),
      deleteAllFiles(),
      clearOffline(),
    ]);
    setStatusMessage(
      results.every((result) => result.status === 'fulfilled')
        ? 'Everything is cleared.'
        : 'Some of it could not be cleared. Try again, or clear this site’s data in your browser’s settings.',
    );
  }

  return (
    <div className="stored-data">
      <table>
        <caption>Stored on this device</caption>
        <thead>
          <tr>
            <th scope="col">What</th>
            <th scope="col">Kept</th>
            <th scope="col">Now</th>
          </tr>
        </thead>
        <tbody>
          {rows.map(([what, kept, now]) => (
            <tr key={what}>
              <th scope="row">{what}</th>
              <td>{kept}</td>
              <td>{now}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <EvictionWarning subject="what is stored" advice="Save anything that you need as a file." />
      <ConfirmButton
        question="Clear everything?"
        details={<WorkSummary />}
        confirmLabel="Yes, clear everything"
        onConfirm={() => void clearEverything()}
      >
        Clear everything
      </ConfirmButton>
      <p aria-live="polite">{statusMessage}</p>
    </div>
  );
}
