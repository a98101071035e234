import type { MeasuredRow } from '../../../experiments/comparison.ts';
import type { Measure } from '../../../metrics/measures.ts';
import { DataTable } from '../../components/experiments/DataTable.tsx';
import type { Table } from '../../components/experiments/table.ts';
import { createDecimalFormatter } from '../../components/experiments/format.ts';

const percentFormat = new Intl.NumberFormat('en', { style: 'percent' });

export const MEASURES: Record<Measure, { label: string; format(value: number): string }> = {
  sentences: { label: 'Sentences made', format: createDecimalFormatter(2) },
  sentenceLength: { label: 'Sentence length', format: createDecimalFormatter(1) },
  tokenLength: { label: 'Token length', format: createDecimalFormatter(2) },
  editDistance: { label: 'Edit distance', format: createDecimalFormatter(2) },
  unedited: { label: 'Share unedited', format: percentFormat.format },
  grade: { label: 'Grade level', format: createDecimalFormatter(1) },
  bleu: { label: 'BLEU', format: createDecimalFormatter(1) },
  nist: { label: 'NIST', format: createDecimalFormatter(2) },
  sari: { label: 'SARI', format: createDecimalFormatter(1) },
};

interface Props {
  rows: readonly MeasuredRow[];
  /** Omits confidence intervals, for sentences that are a complete text and not a sample. */
  isExact?: boolean;
}

export const isBaselineRow = ({ origin }: MeasuredRow): boolean =>
  origin === 'source' || origin === 'reference';

const buildTable = (title: string, measures: Measure[], { rows, isExact }: Props): Table => ({
  title,
  rowHeading: 'Version',
  columns: measures.map((measure) => MEASURES[measure]),
  rows: rows
    .filter((row) => row.measures[measures[0]])
    .map((row) => ({
      label: row.label,
      cells: measures.map((measure) => (isExact ? row.measures[measure]?.value : row.measures[measure])),
      isMuted: isBaselineRow(row),
    })),
});

export const LengthTable = (props: Props) => (
  <DataTable table={buildTable('Length', ['sentences', 'sentenceLength', 'tokenLength'], props)}>
    The mean number of sentences made from each original, of words in a sentence, and of characters in a word.
  </DataTable>
);

export const EditsTable = (props: Props) => (
  <DataTable table={buildTable('Edits and grade level', ['editDistance', 'unedited', 'grade'], props)}>
    Edit distance is the mean number of words and marks added, dropped or replaced. The Flesch-Kincaid grade
    counts only syllables and words, so a system can lower it by cutting sentences into nonsense.
  </DataTable>
);

export const ScoresTable = (props: Props) => (
  <DataTable table={buildTable('Match with the references', ['bleu', 'nist', 'sari'], props)}>
    Higher is closer. BLEU and NIST count wording shared with the references, so they reward changing nothing.
    SARI counts words rightly added, kept and dropped. None of them checks the meaning.
  </DataTable>
);
