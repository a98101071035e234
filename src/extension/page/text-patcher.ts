import { renderNode } from './node-spans.ts';
import type { MarkedSpan, Note } from './sentence-plan.ts';

export interface Mark {
  node: Text;
  range: StaticRange;
  note: Note;
}

interface Patch {
  source: string;
  output: string;
  spans: readonly MarkedSpan[];
  marks: Mark[];
}

/** Returns a live range, which unlike a `StaticRange` can be measured. */
export function createLiveRange({ node, range: { startOffset, endOffset } }: Mark): Range {
  const range = new Range();
  range.setStart(node, Math.min(startOffset, node.length));
  range.setEnd(node, Math.min(endOffset, node.length));
  return range;
}

const isSameSpanList = (a: readonly MarkedSpan[], b: readonly MarkedSpan[]) =>
  a.length === b.length &&
  a.every(({ start, note }, index) => start === b[index].start && note === b[index].note);

/**
 * Edits the page by setting only the `data` of its text nodes, and marks them with CSS custom highlights. No node is
 * added, split or moved, so the references that a framework holds stay valid, and no text is ever parsed as HTML.
 */
export class TextPatcher {
  private readonly patches = new Map<Text, Patch>();
  private readonly highlights = { change: new Highlight(), term: new Highlight(), current: new Highlight() };

  constructor() {
    for (const [name, highlight] of Object.entries(this.highlights))
      CSS.highlights.set(`plainsay-${name}`, highlight);
  }

  /** Returns the text of `node` without its edits. Once the page has rewritten a node, its new text is the source. */
  getSource(node: Text): string {
    return this.getValidPatch(node)?.source ?? node.data;
  }

  getMarks(node: Text): Mark[] {
    return this.getValidPatch(node)?.marks ?? [];
  }

  /** Replaces any edits and marks of `node` with `spans`, whose offsets index its source. */
  patch(node: Text, spans: readonly MarkedSpan[]): void {
    const validPatch = this.getValidPatch(node);
    if (validPatch && isSameSpanList(validPatch.spans, spans)) return;
    const source = this.getSource(node);
    for (const { note, range } of this.patches.get(node)?.marks ?? [])
      this.highlights[note.kind].delete(range);
    const rendered = renderNode(source, spans);
    const { output } = rendered;
    if (node.data !== output) node.data = output;
    const marks = rendered.marks.map(({ start, end, note }) => {
      const range = new StaticRange({
        startContainer: node,
        startOffset: start,
        endContainer: node,
        endOffset: end,
      });
      this.highlights[note.kind].add(range);
      return { node, range, note };
    });
    if (spans.length > 0) this.patches.set(node, { source, output, spans, marks });
    else this.patches.delete(node);
  }

  /** Restores every edited node that is not in `keptNodes`, including any that the page has detached. */
  restoreOthers(keptNodes: ReadonlySet<Text>): void {
    for (const node of this.patches.keys()) if (!keptNodes.has(node)) this.patch(node, []);
  }

  setCurrentMark(mark?: Mark): void {
    this.highlights.current.clear();
    if (mark) this.highlights.current.add(mark.range);
  }

  dispose(): void {
    this.restoreOthers(new Set());
    for (const name of Object.keys(this.highlights)) CSS.highlights.delete(`plainsay-${name}`);
  }

  private getValidPatch(node: Text): Patch | undefined {
    const patch = this.patches.get(node);
    return patch?.output === node.data ? patch : undefined;
  }
}
