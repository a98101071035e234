import { useMemo } from 'react';
import { repeatsReferences } from '../../../metrics/examples.ts';
import { SYSTEM_NAMES, SYSTEMS, type SystemName } from '../../../systems/registry.ts';
import { useSystemNames } from '../../stores/user-model.ts';
import { ColumnPreview } from './ColumnPreview.tsx';
import { getTable, ROLES, type CorpusFile, type Role } from './corpus-files.ts';
import { DropZone } from './DropZone.tsx';
import { Problem } from '../shell/Problem.tsx';
import { addFiles, buildCorpus, replaceFile, setSystems, useSetup } from './setup.ts';
import { formatCount } from './format.ts';

const COLUMN_ROLE_LABELS = {
  source: ROLES.sources,
  reference: ROLES.references,
  output: ROLES.outputs,
  ignored: 'Not used',
};
const PREVIEW_ROW_COUNT = 3;

function TablePreview({ file }: { file: CorpusFile }) {
  const table = useMemo(() => {
    try {
      return getTable(file);
    } catch {
      // `Sentences` shows the parse error.
      return undefined;
    }
  }, [file]);
  if (!table || table.columns.length < 2) return null;
  return (
    <div>
      <h3>How {file.name} is read</h3>
      <ColumnPreview
        table={table}
        label={`Columns of ${file.name}`}
        roleLabels={COLUMN_ROLE_LABELS}
        rowCount={PREVIEW_ROW_COUNT}
        onChange={(changed) => replaceFile(file, [{ ...file, table: changed }])}
      />
    </div>
  );
}

function FileRow({ file }: { file: CorpusFile }) {
  return (
    <li>
      <span>{file.name}</span>
      <select
        aria-label={`What ${file.name} holds`}
        value={file.role}
        onChange={({ target }) => replaceFile(file, [{ ...file, role: target.value as Role }])}
      >
        {Object.entries(ROLES).map(([role, label]) => (
          <option key={role} value={role}>
            {label}
          </option>
        ))}
      </select>
      <button
        type="button"
        className="link"
        aria-label={`Remove ${file.name}`}
        onClick={() => replaceFile(file, [])}
      >
        Remove
      </button>
    </li>
  );
}

function Sentences() {
  const { files, fileErrors } = useSetup();
  const corpus = useMemo(() => buildCorpus(files), [files]);
  return (
    <fieldset>
      <legend>Sentences</legend>
      <DropZone onFiles={addFiles}>
        Drop a table here, with an original and its simpler references on each row. Or drop text files that
        match line by line. You can add other systems’ outputs too.
      </DropZone>
      {fileErrors.map((message) => (
        <Problem key={message} message={message} />
      ))}
      {files.length > 0 && (
        <ul className="file-list" aria-label="Your files">
          {files.map((file) => (
            <FileRow key={file.name} file={file} />
          ))}
        </ul>
      )}
      {corpus instanceof Error ? (
        <Problem message={corpus.message} />
      ) : (
        <p className="hint" aria-live="polite">
          {files.length === 0 && 'Until you add files, Plainsay uses its example set: '}
          {formatCount(corpus.examples.length, 'sentence')}, each with{' '}
          {formatCount(corpus.examples[0].references.length, 'reference')}
          {files.length === 0 && ', all written by a language model'}.
        </p>
      )}
      {!(corpus instanceof Error) &&
        corpus.others
          .filter(({ outputs }) => repeatsReferences(outputs, corpus.examples))
          .map(({ label }) => (
            <p key={label} className="notice">
              “{label}” is the same as one of the references, so it will get a perfect BLEU score. Check what
              each column and file holds.
            </p>
          ))}
    </fieldset>
  );
}

function Systems() {
  const systems = useSetup((setup) => setup.systems);
  const availableSystems = useSystemNames(SYSTEM_NAMES);
  const toggleSystem = (toggled: SystemName) =>
    setSystems(availableSystems.filter((name) => systems.includes(name) !== (name === toggled)));
  return (
    <fieldset>
      <legend>Systems</legend>
      {availableSystems.map((name) => (
        <label key={name} className="system-choice">
          <input type="checkbox" checked={systems.includes(name)} onChange={() => toggleSystem(name)} />
          <span>
            {SYSTEMS[name].label} <span className="hint">{SYSTEMS[name].description}</span>
          </span>
        </label>
      ))}
    </fieldset>
  );
}

export function SetupFields() {
  const files = useSetup((setup) => setup.files);
  return (
    <>
      <div className="halves">
        <Sentences />
        <Systems />
      </div>
      {files.map((file) => file.role === 'table' && <TablePreview key={file.name} file={file} />)}
    </>
  );
}
