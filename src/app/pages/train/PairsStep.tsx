import type { ClipboardEvent } from 'react';
import { Problem } from '../../components/shell/Problem.tsx';
import { ColumnPreview } from '../../components/experiments/ColumnPreview.tsx';
import { formatCount } from '../../components/experiments/format.ts';
import { FileButton } from '../../components/files/FileButton.tsx';
import { ScrollRegion } from '../../components/shell/ScrollRegion.tsx';
import { loadBuiltInPairs, loadText, openFiles, setTables, startTraining, swapSides } from './actions.ts';
import type { Input } from './input.ts';
import { TRAIN_COMMAND, MAX_MEGABYTES, MAX_PAIRS } from './limits.ts';
import { setTypedPairs, usePasted } from './pasted.ts';
import { useTraining } from './state.ts';

const PREVIEW_ROWS = 400;
const TABLE_LABEL = 'Pairs to train on';
const ROLE_LABELS = { source: 'Original', reference: 'Simpler', ignored: 'Not used' };
/** A textarea is slow above this length, so a longer paste bypasses it and is parsed directly. */
const MAX_TEXTAREA_CHARACTERS = 100_000;

function handleLongPaste(event: ClipboardEvent) {
  const text = event.clipboardData.getData('text/plain');
  if (text.length <= MAX_TEXTAREA_CHARACTERS) return;
  event.preventDefault();
  void loadText(text);
}

function describeInput({ pairs, tables, isBuiltIn }: Input): string {
  const isTruncated = tables.some(({ body }) => body.length > PREVIEW_ROWS);
  return `${formatCount(pairs.length, 'pair')}${isBuiltIn ? ', model-written' : ''}.${isTruncated ? ` The first ${PREVIEW_ROWS} rows are shown.` : ''}`;
}

function BuiltInPairs({ input }: { input: Input }) {
  return (
    <ScrollRegion label="The pairs">
      <table className="train-table train-pairs" aria-label={TABLE_LABEL}>
        <thead>
          <tr>
            <th scope="col">{ROLE_LABELS.source}</th>
            <th scope="col">{ROLE_LABELS.reference}</th>
          </tr>
        </thead>
        <tbody>
          {input.pairs.map(({ complex, simple }, row) => (
            <tr key={row}>
              <td>{complex}</td>
              <td>{simple}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </ScrollRegion>
  );
}

function Preview({ input }: { input: Input }) {
  const isRunning = useTraining(({ running }) => running !== undefined);
  const { name, tables, problem, isBuiltIn } = input;
  if (!tables.some(({ columns }) => columns.length > 1)) return <Problem message={problem} />;
  return (
    <>
      <div className="train-card-head">
        <div>
          <h3>{name}</h3>
          <p className="hint" aria-live="polite">
            {describeInput(input)}
          </p>
        </div>
        {!isBuiltIn && (
          <button type="button" className="quiet" onClick={() => swapSides(input)}>
            Swap sides
          </button>
        )}
        <button
          type="button"
          className="primary"
          disabled={isRunning || problem !== undefined}
          onClick={() => void startTraining(input)}
        >
          Start training
        </button>
      </div>
      <Problem message={problem} />
      {isBuiltIn ? (
        <BuiltInPairs input={input} />
      ) : (
        tables.map((table, index) => (
          <ColumnPreview
            key={index}
            table={table}
            label={tables.length > 1 ? `${TABLE_LABEL}: ${table.fileName}` : TABLE_LABEL}
            roleLabels={ROLE_LABELS}
            rowCount={PREVIEW_ROWS}
            onChange={(changed) => setTables(tables.with(index, changed))}
          />
        ))
      )}
    </>
  );
}

export function PairsStep() {
  const typed = usePasted(({ typed }) => typed);
  const input = useTraining(({ input }) => input);
  return (
    <div className="train-step">
      <div className="train-side">
        <h2>Start with examples</h2>
        <p>
          The model learns only from pairs: a sentence and a simpler version of it. Use ours, or bring your
          own in any language written with spaces.
        </p>
        <label className="train-field train-paste">
          <span>Paste your pairs</span>
          <textarea
            value={typed}
            wrap="off"
            spellCheck={false}
            placeholder={
              'Copy two columns from a spreadsheet,\nor type a pair on each line:\n\nWe purchased it. ; We bought it.'
            }
            onPaste={handleLongPaste}
            onChange={({ target }) => {
              setTypedPairs(target.value);
              void loadText(target.value);
            }}
          />
        </label>
        <div className="train-actions">
          <FileButton extensions={[]} multiple onFiles={(files) => void openFiles(files)}>
            Open files
          </FileButton>
          <button type="button" className="quiet" onClick={() => void loadBuiltInPairs()}>
            Use the built-in pairs
          </button>
        </div>
        <p className="hint">
          Open or drop a TSV or CSV file, or two text files that match line by line. The limit is{' '}
          {formatCount(MAX_PAIRS, 'pair')} and {MAX_MEGABYTES}&nbsp;MB. For more, use the command line:{' '}
          <code>{TRAIN_COMMAND}</code>
        </p>
      </div>
      <div className="train-card">
        <Preview input={input} />
      </div>
    </div>
  );
}
