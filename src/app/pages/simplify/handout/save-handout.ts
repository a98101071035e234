import { sort } from 'd3-array';
import { surroundDocument } from '../../../../documents/compose.ts';
import type { TextEdit } from '../../../../documents/model.ts';
import { findOverlapping, shiftSpan } from '../../../../text/span.ts';
import type { ExportDocument } from '../../../components/files/document.ts';
import { saveNewWordFile } from '../../../components/files/exports.ts';
import type { Section } from './sections.ts';
import type { Handout } from './use-handout.ts';

const getDocuments = (sections: readonly Section[]) => sections.map(({ document }) => document);

/** Returns the document's edits, and deletions that join each word broken over two lines, as the preview does. */
function addWordBreakEdits({ document, results, edits }: ExportDocument): TextEdit[] {
  const deletions = results
    .flatMap(({ analysis }, index) =>
      analysis.review.wordBreaks.map((span) => shiftSpan(span, document.starts[index])),
    )
    .filter((span) => findOverlapping(edits, span).length === 0)
    .map((span) => ({ ...span, text: '' }));
  return sort([...edits, ...deletions], ({ start }) => start);
}

export function saveHandout({ before, body, after }: Handout): Promise<void> {
  const { document, edits } = surroundDocument(
    getDocuments(before),
    { document: body.document, edits: addWordBreakEdits(body) },
    getDocuments(after),
  );
  return saveNewWordFile(document, edits, body.file, 'handout');
}
