import { convertToEdits } from '../../../documents/edits.ts';
import { isTextFormat } from '../../../documents/formats.ts';
import { layOutLists } from '../../../documents/list-breaks.ts';
import { buildGlossary } from '../../../engine/explanations.ts';
import { addGapEdits } from '../../choices/output-text.ts';
import { addInlineGlosses, getResults } from '../../components/document/displayed-results.ts';
import { getAnnotatedSentences, type ExportDocument } from '../../components/files/document.ts';
import { getOpenedFile } from '../../stores/opened-file.ts';
import { getGaps } from '../../stores/output.ts';
import { usePreferences, type GlossPlacement } from '../../stores/preferences.ts';
import { countFinished, getCurrentDocument, useResults } from '../../stores/results.ts';
import { setPaused, useView } from '../../stores/view.ts';

/** Resolves once every sentence has its final result, so that an export is never partly simplified. */
function waitUntilAnalysed(): Promise<void> {
  setPaused(false);
  return new Promise((resolve, reject) => {
    function checkProgress() {
      const results = useResults.getState();
      if (countFinished(results) === getCurrentDocument()?.sources.length) resolve();
      else if (results.engine.name === 'failed') reject(new Error('The text is not fully simplified yet.'));
      else if (useView.getState().isPaused) reject(new Error('Stopped.'));
      else return;
      disposers.forEach((dispose) => dispose());
    }
    const disposers = [useResults, useView].map((store) => store.subscribe(checkProgress));
    checkProgress();
  });
}

/** Returns the current document for export. Every sentence must have a result. */
export function buildExportDocument(glossPlacement: GlossPlacement): ExportDocument {
  const { document } = useResults.getState();
  const { sources, starts } = document;
  const displayed = getResults(document);
  const results = (
    glossPlacement === 'inline' ? addInlineGlosses({ document, results: displayed }) : displayed
  ).filter((result) => result !== undefined);
  const glossary = buildGlossary(getAnnotatedSentences({ document, results: displayed }));
  const sentenceEdits = results.flatMap(({ wording, choices }, index) => {
    const edits = convertToEdits(sources[index], wording.pieces, starts[index]);
    const isSource = isTextFormat(document.format) && choices?.some(({ origin }) => origin === 'edit');
    return isSource ? edits.map((edit) => ({ ...edit, isVerbatim: true as const })) : edits;
  });
  const sentences = starts.map((start, index) => ({ start, end: document.ends[index] }));
  const edits = layOutLists(document, sentences, addGapEdits(document, getGaps(document), sentenceEdits));
  return { document, results, edits, file: getOpenedFile(), glossary, glossPlacement };
}

export async function prepareExport(): Promise<ExportDocument> {
  await waitUntilAnalysed();
  if (useResults.getState().document.text.trim() === '') throw new Error('There is no text yet.');
  return buildExportDocument(usePreferences.getState().glossPlacement);
}
