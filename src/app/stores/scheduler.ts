import type { DocumentResults } from '../../browser/document-results.ts';
import { pageEngine } from '../../browser/page-engine.ts';
import { Scheduler, type SchedulerInput } from '../../browser/scheduler.ts';
import { createSegmentedDocument } from '../../browser/segmented-document.ts';
import type { Analysis } from '../../engine/engine.ts';
import { SYSTEMS } from '../../systems/registry.ts';
import { DEFAULT_SETTINGS } from '../../systems/simplifier.ts';
import { STORED_EXAMPLE } from '../examples/stored.ts';
import { startOffline } from '../offline/offline.ts';
import { applyChoices } from '../choices/apply.ts';
import { getChoices, rebaseChoices } from './choices.ts';
import { getEditedDocument, isFileLoading, restoreOpenedFile, useFileContents } from './opened-file.ts';
import { getSettings, usePreferences } from './preferences.ts';
import { useResults } from './results.ts';
import { parseChoiceKey, useSession } from './session.ts';
import { computeDocumentStatistics } from './statistics.ts';
import { useUserModel } from './user-model.ts';
import { useView } from './view.ts';

/* Binds the scheduler to the stores. It reads the session, preferences and view, and writes only the results. */

function getInput(): SchedulerInput {
  const { system, selectedOffset = 0, viewport, isPaused } = useView.getState();
  const options = SYSTEMS[system].research ? { system } : { system, ...getSettings(), rulesOnly: false };
  const { text, file } = useSession.getState();
  const structure = getEditedDocument() ?? (file?.format === 'markdown' ? file.format : undefined);
  const input = { options, selectedOffset, viewport, isPaused };
  // Until the file's contents load, its text would be segmented without its structure.
  return isFileLoading() ? { ...input, text: '' } : { ...input, text, structure };
}

function* getCustomWordings(analyses: ReadonlyMap<string, Analysis>) {
  const customSources = new Set(
    Object.keys(useSession.getState().choices).map((key) => parseChoiceKey(key).sentence),
  );
  if (customSources.size === 0) return;
  const { sources, keys, occurrences } = useResults.getState().document;
  for (const [index, source] of sources.entries()) {
    const analysis = customSources.has(source) && analyses.get(keys[index]);
    if (analysis)
      yield {
        source,
        analysis,
        output: applyChoices(source, analysis, getChoices({ source, occurrence: occurrences[index] })).text,
      };
  }
}

function storeResults({ document, analyses, reviews }: DocumentResults): void {
  const statistics = computeDocumentStatistics(document, analyses, reviews);
  const { firstChangedIndex } = statistics;
  const isCurrent = document.text === useSession.getState().text;
  const firstChangedOffset =
    isCurrent && firstChangedIndex !== undefined ? document.starts[firstChangedIndex] : undefined;
  useResults.setState(({ defaultOffset = firstChangedOffset }) => ({
    document,
    analyses,
    reviews,
    statistics,
    defaultOffset,
  }));
}

const scheduler = new Scheduler(pageEngine, {
  getInput,
  getCustomWordings,
  onResults: storeResults,
  onStatus: (engine) => useResults.setState({ engine }),
  onContextStatus: (contextModel) => useResults.setState({ contextModel }),
  // Verifying the stored files would compete with the first result and the context model, but need not wait for the last.
  onWorkDone: startOffline,
});

function showStoredExample(): void {
  if (STORED_EXAMPLE?.text !== useSession.getState().text) return;
  if (JSON.stringify(getSettings()) !== JSON.stringify(DEFAULT_SETTINGS)) return;
  const { text, outline, analyses } = STORED_EXAMPLE;
  const document = createSegmentedDocument(text, outline);
  scheduler.setPlaceholder({ document, analyses: new Map(analyses), reviews: new Map() });
}

export const retryEngine = (): void => scheduler.retry();

/** Carries choices over to the edited sentences of each new segmentation. */
function watchSentences(): void {
  let { sources } = useResults.getState().document;
  useResults.subscribe(({ document }) => {
    // The document is empty after a worker failure, which must not break the chain of versions.
    if (document.sources === sources || document.sources.length === 0) return;
    const previous = sources;
    sources = document.sources;
    rebaseChoices(previous, sources);
  });
}

export function startEngine(): void {
  restoreOpenedFile();
  watchSentences();
  showStoredExample();
  for (const store of [useSession, useFileContents, usePreferences, useView])
    store.subscribe(() => void scheduler.update());
  // A choice can change the statistics without any job, as when an undone change is restored.
  useSession.subscribe(({ choices }, previous) => choices !== previous.choices && scheduler.publishResults());
  // A failure may be specific to the previous system.
  useView.subscribe(({ system }, previous) => system !== previous.system && scheduler.retry());
  useUserModel.subscribe(() => scheduler.reloadUserModel());
  void scheduler.update();
}
