import { applyEdits } from '../../../../documents/edits.ts';
import { listGlosses, listSuggestions } from '../../../../engine/explanations.ts';
import { getAnnotatedSentences, getAppendedGlossary, type ExportDocument } from '../document.ts';
import { writeTable } from './csv.ts';
import { formatGlossary } from './glossary.ts';

const JSON_VERSION = 1;
const COLUMNS = ['sentence', 'original', 'rank', 'candidate', 'score', 'distance', 'picked', 'output'];

/** One row for each candidate. With a glossary, a last column holds the glosses of the sentence. */
export function writeCsv({ document, results, glossPlacement }: ExportDocument): string {
  const hasGlossary = glossPlacement === 'glossary';
  const glossCells = getAnnotatedSentences({ document, results }).map((sentence) =>
    hasGlossary
      ? [
          listGlosses(sentence)
            .map(({ term, text }) => `${term}: ${text}`)
            .join(' | '),
        ]
      : [],
  );
  const rows = results.flatMap(({ analysis: { candidates, chosen }, wording }, index) =>
    candidates.map(({ text, score, distance }, rank) => {
      return [
        index + 1,
        document.sources[index],
        rank + 1,
        text,
        score,
        distance,
        rank === chosen,
        wording.text,
        ...glossCells[index],
      ];
    }),
  );
  return writeTable(hasGlossary ? [...COLUMNS, 'glosses'] : COLUMNS, rows);
}

/** The shape that `plainsay simplify --json` prints, with the reader's choices in each `output`. */
export function writeJson(exported: ExportDocument): string {
  const { document, results, edits } = exported;
  const annotated = getAnnotatedSentences(exported);
  const sentences = results.map(({ analysis: { candidates, chosen }, wording }, index) => ({
    start: document.starts[index],
    end: document.ends[index],
    source: document.sources[index],
    output: wording.text,
    chosen,
    candidates: candidates.map(({ text, score, distance }) => ({ text, score, distance })),
    glosses: listGlosses(annotated[index]),
    suggestions: listSuggestions(annotated[index]),
  }));
  const output =
    applyEdits(document.text, edits) + formatGlossary(getAppendedGlossary(exported), document.format);
  return `${JSON.stringify({ version: JSON_VERSION, output, sentences }, null, 2)}\n`;
}
