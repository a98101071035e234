import { DocumentBuilder, type BlockAttributes } from '../../../../documents/builder.ts';
import { formatNumber } from '../../../../documents/docx/number-format.ts';
import type { Document } from '../../../../documents/model.ts';
import { GLOSSARY_HEADING } from '../../../components/files/write/glossary.ts';
import { AUTOMATIC_CHANGES_NOTE } from '../../../components/print/sheet-notes.ts';
import { createGapFill, createMatching, GAP, type GapFillItem, type Matching } from './exercises.ts';
import type { GlossaryEntry } from './glossary.ts';
import type { HandoutDraft } from './store.ts';

/* The parts of a handout around its text, as documents, so that the preview, print and Word share one structure. */

const GAP_FILL_HEADING = 'Fill in the gaps';
const MATCHING_HEADING = 'Match the words to their meanings';
const NAME_LINE = `Name: ${GAP}${GAP}  Date: ${GAP}`;

const formatLetter = (index: number) => formatNumber(index + 1, 'lowerLetter');

class SectionBuilder {
  private readonly builder = new DocumentBuilder('html');

  /** Appends a block of `text`, which `boldPrefix` precedes. A blank block is skipped. */
  addBlock(attributes: BlockAttributes, text: string, boldPrefix = ''): void {
    this.builder.addBlock(attributes, [
      { role: 'prose', text: boldPrefix, styles: ['bold'] },
      { role: 'prose', text: text.replace(/\s+/g, (space) => (space.includes('\n') ? ' ' : space)) },
    ]);
  }

  addHeading(text: string, level = 2, startsPage = false): void {
    this.addBlock({ kind: 'heading', level, startsPage }, text);
  }

  addParagraph(text: string, boldPrefix?: string): void {
    this.addBlock({ kind: 'paragraph' }, text, boldPrefix);
  }

  addNumberedList(items: readonly string[]): void {
    items.forEach((item, index) =>
      this.addBlock({ kind: 'list-item', level: 0, marker: `${index + 1}.` }, item),
    );
  }

  addTable(rows: readonly string[][]): void {
    for (const [row, cells] of rows.entries()) {
      for (const [column, text] of cells.entries()) {
        const cell = { tableIndex: 0, row, column, rowSpan: 1, columnSpan: 1, isHeader: row === 0 };
        this.addBlock({ kind: 'paragraph', cell }, text);
      }
    }
  }

  build(): Document {
    return this.builder.build();
  }
}

export interface Section {
  name: 'header' | 'note' | 'glossary' | 'exercises' | 'answers';
  document: Document;
}

function buildSection(name: Section['name'], addBlocks: (builder: SectionBuilder) => void): Section[] {
  const builder = new SectionBuilder();
  addBlocks(builder);
  const document = builder.build();
  return document.blocks.length > 0 ? [{ name, document }] : [];
}

function addExercises(builder: SectionBuilder, gapFill: GapFillItem[], matching: Matching | undefined): void {
  if (gapFill.length > 0) {
    const wordBank = [...new Set(gapFill.flatMap(({ answers }) => answers))].sort((a, b) =>
      a.localeCompare(b, 'en'),
    );
    builder.addHeading(GAP_FILL_HEADING, 2, true);
    builder.addParagraph(wordBank.join('  ·  '), 'Use these words:  ');
    builder.addNumberedList(gapFill.map(({ sentence }) => sentence));
  }
  if (!matching) return;
  builder.addHeading(MATCHING_HEADING, 2, gapFill.length === 0);
  builder.addParagraph('Write the right letter next to each word.');
  builder.addTable([
    ['Word', 'Meaning'],
    ...matching.terms.map(({ term }, index) => [
      `${index + 1}. ${term} ____`,
      `${formatLetter(index)}. ${matching.meanings[index]}`,
    ]),
  ]);
}

function addAnswers(builder: SectionBuilder, gapFill: GapFillItem[], matching: Matching | undefined): void {
  builder.addHeading('Answer key', 2, true);
  if (gapFill.length > 0) builder.addHeading(GAP_FILL_HEADING, 3);
  builder.addNumberedList(gapFill.map(({ answers }) => answers.join(', ')));
  if (!matching) return;
  builder.addHeading(MATCHING_HEADING, 3);
  builder.addNumberedList(
    matching.terms.map(({ term, meaningIndex }) => `${term}: ${formatLetter(meaningIndex)}`),
  );
}

export interface SectionInput {
  draft: HandoutDraft;
  entries: readonly GlossaryEntry[];
  /** The simplified sentences that a gap-fill may use. */
  sentences: readonly string[];
  warning: string | undefined;
}

/** Returns the sections that precede the text and those that follow it. Empty sections are omitted. */
export function buildSections({
  draft,
  entries,
  sentences,
  warning,
}: SectionInput): Record<'before' | 'after', Section[]> {
  const glossary = draft.hasGlossary ? entries.filter(({ isIncluded }) => isIncluded) : [];
  const practised = entries.filter(({ isPractised }) => isPractised);
  const gapFill = createGapFill(draft.hasGapFill ? practised.map(({ term }) => term) : [], sentences);
  const matching = draft.hasMatching ? createMatching(practised) : undefined;
  const before = buildSection('header', (builder) => {
    if (draft.hasNameLine) builder.addParagraph(NAME_LINE);
    builder.addHeading(draft.title, 1);
    builder.addParagraph('', warning);
  });
  const after = [
    buildSection('note', (builder) => builder.addBlock({ kind: 'note' }, AUTOMATIC_CHANGES_NOTE)),
    buildSection('glossary', (builder) => {
      if (glossary.length > 0) builder.addHeading(GLOSSARY_HEADING);
      // An entry without a meaning gets a line for the pupil to write one.
      for (const { term, meaning } of glossary)
        builder.addParagraph(`: ${meaning.trim() || GAP + GAP}`, term);
    }),
    buildSection('exercises', (builder) => addExercises(builder, gapFill, matching)),
    buildSection('answers', (builder) => {
      if (draft.hasAnswerKey && (gapFill.length > 0 || matching)) addAnswers(builder, gapFill, matching);
    }),
  ];
  return { before, after: after.flat() };
}
