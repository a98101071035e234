import {
  buildParallelTable,
  getColumns,
  setColumnRole,
  type ParallelTable,
} from '../../../text/parallel-table.ts';
import type { Stage } from '../../../training/train.ts';
import { onClearEverything } from '../../storage/clearing.ts';
import { getErrorMessage } from '../../stores/view.ts';
import {
  BUILT_IN_INPUT,
  createFailedInput,
  createInput,
  parsePastedTable,
  readInputFiles,
  type Input,
} from './input.ts';
import { isModelFile, openModel } from './model-actions.ts';
import { MAX_PERSISTED_CHARACTERS, usePasted, type Pasted } from './pasted.ts';
import { setNotice, useTraining } from './state.ts';
import { startTrainer } from './trainer-worker.ts';

/** The initially selected pair is not a copy and has at most this many tokens, so its matrix cells are large. */
const MAX_INITIAL_PAIR_TOKENS = 12;
const NOT_PERSISTED_MESSAGE =
  'You can train on these pairs, but they are too long to keep if you reload the page.';

let latestReader: unknown;

type Adjustments = Pick<Pasted, 'isSwapped' | 'layout'>;
const NO_ADJUSTMENTS: Adjustments = { isSwapped: false, layout: undefined };

/** Sets the input to the result or error of `read`, unless a later call has superseded this one. */
async function loadInput(
  read: () => Input | Promise<Input>,
  pasted = '',
  adjustments = NO_ADJUSTMENTS,
): Promise<void> {
  latestReader = read;
  const canPersist = pasted.length <= MAX_PERSISTED_CHARACTERS;
  usePasted.setState({ ...adjustments, chosen: canPersist ? pasted : '' });
  const input = await (async () => read())().catch(createFailedInput);
  const notice = canPersist || input.problem ? undefined : { message: NOT_PERSISTED_MESSAGE };
  if (latestReader === read) useTraining.setState({ input, step: 'Pairs', notice });
}

export const loadBuiltInPairs = (): Promise<void> => loadInput(() => BUILT_IN_INPUT);

/** Opens `files` as a model or as pairs, according to their names. */
export async function openFiles(files: File[]): Promise<void> {
  if (files.some(isModelFile)) await openModel(files);
  else if (files.length > 0) await loadInput(() => readInputFiles(files));
}

function swapTableSides(table: ParallelTable): ParallelTable {
  const reference = getColumns(table, 'reference').at(0);
  return reference ? setColumnRole(table, reference.index, 'source') : table;
}

function adjustTable(table: ParallelTable, { isSwapped, layout }: Adjustments): ParallelTable {
  if (!layout) return isSwapped ? swapTableSides(table) : table;
  const rebuilt = buildParallelTable(table.rows, table.fileName, layout.hasHeader);
  return {
    ...rebuilt,
    columns: rebuilt.columns.map((column, index) => ({ ...column, role: layout.roles[index] ?? 'ignored' })),
  };
}

export function loadText(text: string, adjustments = NO_ADJUSTMENTS): Promise<void> {
  if (text.trim() === '') return loadBuiltInPairs();
  return loadInput(() => createInput([adjustTable(parsePastedTable(text), adjustments)]), text, adjustments);
}

/** Replaces the input's tables with `tables`, which differ only in their header and column roles. */
export function setTables(tables: ParallelTable[]): void {
  useTraining.setState({ input: createInput(tables) });
  const [{ hasHeader, columns }] = tables;
  usePasted.setState({ layout: { hasHeader, roles: columns.map(({ role }) => role) } });
}

export const swapSides = ({ tables }: Input): void => setTables(tables.map(swapTableSides));

export function cancelTraining(): void {
  const { running } = useTraining.getState();
  useTraining.setState({ running: undefined });
  running?.worker.close();
}

/** Trains on `input` in a new worker, so a failed or cancelled run does not affect the previous result. */
export async function startTraining(input: Input): Promise<void> {
  cancelTraining();
  const worker = startTrainer();
  useTraining.setState({ running: { worker, stage: 'words', fraction: 0 }, notice: undefined });
  try {
    const reportProgress = (stage: Stage, fraction: number) =>
      useTraining.setState({ running: { worker, stage, fraction } });
    const trained = await worker.call((trainer, callback) =>
      trainer.train(input.pairs, callback(reportProgress)),
    );
    useTraining.getState().result?.worker.close();
    const model = { name: input.name, pairs: trained.used, file: trained.file };
    const result = { ...trained, input, model, worker };
    const pairIndex = Math.max(
      0,
      trained.recordedPairs.findIndex(
        ({ source, target }) => source.length <= MAX_INITIAL_PAIR_TOKENS && source.join() !== target.join(),
      ),
    );
    useTraining.setState({ result, running: undefined, step: 'Alignment', pairIndex });
  } catch (error) {
    if (useTraining.getState().running?.worker !== worker) return;
    cancelTraining();
    setNotice({ message: getErrorMessage(error), isProblem: true });
  }
}

onClearEverything(() => {
  cancelTraining();
  latestReader = undefined;
  useTraining.getState().result?.worker.close();
  useTraining.setState(useTraining.getInitialState());
});

const { chosen, isSwapped, layout } = usePasted.getState();
if (chosen) void loadText(chosen, { isSwapped, layout });
