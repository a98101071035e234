import { create } from 'zustand';
import type { Corpus } from '../../../experiments/corpus.ts';
import { parseExamples } from '../../../metrics/examples.ts';
import { SYSTEM_NAMES, type SystemName } from '../../../systems/registry.ts';
import { useUserModel } from '../../stores/user-model.ts';
import { onClearEverything } from '../../storage/clearing.ts';
import { assembleCorpus, inferRole, type CorpusFile } from './corpus-files.ts';
import exampleSet from './example-set.tsv?raw';
import type { ReadFile } from './read-texts.ts';

/** The corpus files and selected systems, shared by Compare and Study. Not persisted. */
interface Setup {
  files: CorpusFile[];
  /** Error messages for the files that the last `addFiles` call rejected. */
  fileErrors: string[];
  systems: SystemName[];
}

export const EXAMPLE_CORPUS: Corpus = {
  examples: parseExamples(exampleSet, 'The example set'),
  referenceLabel: 'Model-written reference',
  others: [],
};

export const useSetup = create<Setup>(() => ({ files: [], fileErrors: [], systems: SYSTEM_NAMES }));
onClearEverything(() => useSetup.setState(useSetup.getInitialState()));
useUserModel.subscribe(({ model }) => {
  if (!model) useSetup.setState(({ systems }) => ({ systems: systems.filter((name) => name !== 'trained') }));
});

const UNSUPPORTED_FILE_MESSAGE =
  'Use a table or a text file here. A study opens under Study, in Rate or Results.';

const nameCollator = new Intl.Collator('en', { numeric: true });

/** Adds files. One with an existing name replaces that file and inherits its role. */
export function addFiles(readResults: ReadFile[]): void {
  const files = new Map(useSetup.getState().files.map((file) => [file.name, file]));
  const fileErrors: string[] = [];
  for (const file of readResults) {
    if ('problem' in file) fileErrors.push(`${file.name}: ${file.problem}`);
    else if (/\.json$/i.test(file.name)) fileErrors.push(`${file.name}: ${UNSUPPORTED_FILE_MESSAGE}`);
    else
      files.set(file.name, { ...file, role: files.get(file.name)?.role ?? inferRole(file.name, file.text) });
  }
  useSetup.setState({
    files: [...files.values()].sort((a, b) => nameCollator.compare(a.name, b.name)),
    fileErrors,
  });
}

/** Returns the corpus of `files`, `EXAMPLE_CORPUS` if there are none, or the validation error. */
export function buildCorpus(files: readonly CorpusFile[]): Corpus | Error {
  try {
    return files.length === 0 ? EXAMPLE_CORPUS : assembleCorpus(files);
  } catch (error) {
    return error as Error;
  }
}

/** Returns the current corpus and systems, or an error if they are invalid. */
export function getCurrentSetup(): { corpus: Corpus; systems: SystemName[]; name: string } | Error {
  const { files, systems } = useSetup.getState();
  const corpus = buildCorpus(files);
  if (corpus instanceof Error) return new Error('Sort out the files first.');
  if (systems.length + corpus.others.length === 0) return new Error('Choose at least one system.');
  const sourceFile = files.find(({ role }) => role === 'table' || role === 'sources');
  return { corpus, systems, name: sourceFile?.name ?? 'The example set' };
}

/** Replaces `file` with `replacements`, which may be empty. */
export const replaceFile = (file: CorpusFile, replacements: CorpusFile[]): void =>
  useSetup.setState(({ files }) => ({
    files: files.flatMap((other) => (other === file ? replacements : other)),
  }));

export const setSystems = (systems: SystemName[]): void => useSetup.setState({ systems });
