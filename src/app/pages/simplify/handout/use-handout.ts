import { sort } from 'd3-array';
import { useMemo } from 'react';
import type { SegmentedDocument } from '../../../../browser/segmented-document.ts';
import { emboldenSpans } from '../../../../documents/compose.ts';
import { splitSentences } from '../../../../text/sentences.ts';
import { findOverlapping, type Span } from '../../../../text/span.ts';
import { getVisibleSentence } from '../../../components/document/displayed-results.ts';
import { findGlossaryTerms } from '../../../components/document/glossary-terms.ts';
import type { ExportDocument } from '../../../components/files/document.ts';
import { getResearchWarning } from '../../../components/print/sheet-notes.ts';
import { countFinished, useResults } from '../../../stores/results.ts';
import { useSession } from '../../../stores/session.ts';
import { useView } from '../../../stores/view.ts';
import { buildExportDocument } from '../export-document.ts';
import { applyEntryEdits, createTermPattern, findAddedTerms, type GlossaryEntry } from './glossary.ts';
import { buildSections, type Section } from './sections.ts';
import { useHandoutDraft } from './store.ts';

export interface Handout {
  /** The simplified text, with the first use of each glossary term in bold. */
  body: ExportDocument;
  before: Section[];
  after: Section[];
  entries: GlossaryEntry[];
  /** The simplified sentences, as a reader sees them. */
  sentences: string[];
}

/** A source sentence may have been split into several, or into the lines of a list. */
const listOutputSentences = (exported: ExportDocument): string[] =>
  exported.results.flatMap((_, index) => {
    const lines = getVisibleSentence(exported, index).split(/\n *[•-]? */);
    return lines.flatMap((line) =>
      splitSentences(line).map(({ start, end }) => line.slice(start, end).replace(/\s+/g, ' ')),
    );
  });

function findTermSpan(term: string, text: string): Span | undefined {
  const match = createTermPattern(term).exec(text);
  return match ? { start: match.index, end: match.index + match[0].length } : undefined;
}

/** A span inside an edit is skipped, since new text takes the style of the first run that it replaces. */
function emboldenTerms({ document, edits }: ExportDocument, spans: readonly Span[]): SegmentedDocument {
  const unedited = spans.filter((span) => findOverlapping(edits, span).length === 0);
  const disjoint: Span[] = [];
  for (const span of sort(unedited, ({ start }) => start))
    if (span.start >= (disjoint.at(-1)?.end ?? 0)) disjoint.push(span);
  return { ...document, blocks: emboldenSpans(document.blocks, disjoint) };
}

/** The handout of the current text and draft. Undefined until every sentence has its final result. */
export function useHandout(): Handout | undefined {
  const text = useSession((session) => session.text);
  const finalStatistics = useResults((results) => {
    const { document, statistics } = results;
    return document.text === text && countFinished(results) === document.sources.length && statistics;
  });
  const draft = useHandoutDraft();
  const warning = useView(({ system }) => getResearchWarning(system));

  const source = useMemo(() => {
    if (!finalStatistics || finalStatistics.analysedCount === 0) return undefined;
    const exported = buildExportDocument('none');
    const hardTerms = findGlossaryTerms(exported);
    return { exported, hardTerms, sentences: listOutputSentences(exported) };
  }, [finalStatistics]);

  const { addedTerms, entryEdits, hasGlossary } = draft;
  const entries = useMemo(() => {
    if (!source) return [];
    const { hardTerms, sentences } = source;
    // An added term may have become hard with a new target.
    const newTerms = addedTerms.filter((added) => hardTerms.every(({ term }) => term !== added));
    return applyEntryEdits([...hardTerms, ...findAddedTerms(newTerms, sentences)], entryEdits);
  }, [source, addedTerms, entryEdits]);

  // Serialised, so that typing a meaning does not render the text again.
  const boldSpansJson = JSON.stringify(
    entries.flatMap(({ isIncluded, term, firstUse }) =>
      hasGlossary && isIncluded ? (firstUse ?? findTermSpan(term, text) ?? []) : [],
    ),
  );
  const body = useMemo(
    () =>
      source && {
        ...source.exported,
        document: emboldenTerms(source.exported, JSON.parse(boldSpansJson) as Span[]),
      },
    [source, boldSpansJson],
  );

  if (!source || !body) return undefined;
  const { sentences } = source;
  return { body, entries, sentences, ...buildSections({ draft, entries, sentences, warning }) };
}
