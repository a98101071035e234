import { fillWithCopies } from '../../text/pieces.ts';
import type { BlockAttributes, RunContent } from '../builder.ts';
import { applyEdits, distributeEdits, rescaleEdits } from '../edits.ts';
import { getNestedLevel, splitAtBreaks } from '../list-breaks.ts';
import type { Document, Run, TextEdit } from '../model.ts';

/** A block as a reader sees it, without markup. */
export interface VisibleBlock extends BlockAttributes {
  contents: VisibleRun[];
}

export interface VisibleRun extends RunContent {
  /** Offsets index `text`. */
  edits: TextEdit[];
}

const SOFT_BREAK = /[^\S\r\n]?(?:\r\n|[\r\n])[ \t]*/g;

/** Returns what a reader sees of `run`. */
export function getVisibleText({ format, text }: Document, run: Run): string {
  const source = text.slice(run.start, run.end);
  // Plain text has no tags, so what looks like one is kept.
  if (run.role === 'markup') return format === 'text' && /^(?:<|~~)/.test(source) ? source : '';
  return run.visibleText ?? source;
}

/** Returns the blocks of `document` without markup, and with each of `edits` attached to its run. */
export function getVisibleBlocks(document: Document, edits: readonly TextEdit[]): VisibleBlock[] {
  const editsByRun = distributeEdits(document, edits);
  return document.blocks.flatMap(({ kind, level, marker, cell, runs }) => {
    const contents = runs.flatMap((run): VisibleRun | [] => {
      const { role, href, visibleText } = run;
      // Headings and header cells are bold already.
      const styles =
        kind === 'heading' || cell?.isHeader ? run.styles?.filter((style) => style !== 'bold') : run.styles;
      const text = getVisibleText(document, run);
      const runEdits = editsByRun.get(run) ?? [];
      if (text === '') return [];
      const edits = visibleText === undefined ? runEdits : rescaleEdits(runEdits, text.length);
      return { role: role === 'prose' ? role : 'locked', styles, href, text, edits };
    });
    return contents.some(({ text }) => text.trim())
      ? splitBlock({ kind, level, marker, cell, contents })
      : [];
  });
}

/** Splits `block` into a lead-in, list items and what follows them, at the breaks in its edits. */
function splitBlock(block: VisibleBlock): VisibleBlock[] {
  const blocks: VisibleBlock[] = [{ ...block, contents: [] }];
  const addText = (run: VisibleRun, text: string) =>
    blocks[blocks.length - 1].contents.push({ ...run, text, edits: [] });
  const hasBreak = ({ text }: TextEdit) => splitAtBreaks(text).length > 1;
  if (!block.contents.some(({ edits }) => edits.some(hasBreak))) return [block];
  for (const run of block.contents) {
    for (const piece of fillWithCopies(run.text.length, run.edits)) {
      if (piece.text === undefined) addText(run, run.text.slice(piece.start, piece.end));
      for (const { text, opens } of splitAtBreaks(piece.text ?? '')) {
        if (opens === 'item')
          blocks.push({
            ...block,
            kind: 'list-item',
            level: getNestedLevel(block),
            marker: '-',
            contents: [],
          });
        else if (opens) blocks.push({ ...block, marker: undefined, contents: [] });
        if (text) addText(run, text);
      }
    }
  }
  return blocks.filter(({ contents }) => contents.length > 0);
}

/** Returns the edited text of `run`. A line end in prose only wraps the source, and becomes a space. */
export function getEditedRunText({ role, text, edits }: VisibleRun): string {
  const edited = applyEdits(text, edits);
  return role === 'prose' ? edited.replace(SOFT_BREAK, ' ') : edited;
}
