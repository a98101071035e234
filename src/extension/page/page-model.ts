import { group, sort } from 'd3-array';
import type { SourceContext } from '../../documents/sentences/context.ts';
import type { Outline } from '../../engine/outline.ts';
import { shiftSpan, type Span } from '../../text/span.ts';
import { locateSpan } from './node-spans.ts';
import type { PageText } from './read-page.ts';
import type { Scope } from './scope.ts';
import type { MarkedSpan } from './sentence-plan.ts';
import type { TextPatcher } from './text-patcher.ts';

export interface PageSentence extends Span {
  blockIndex: number;
  source: string;
  context: SourceContext;
  /** Equal for sentences that have the same result. */
  key: string;
}

/** The plan of each analysed sentence, by its `key`. */
export type PlanCache = Map<string, MarkedSpan[]>;

/** The sentences in scope in one snapshot of the page. */
export class PageModel {
  readonly sentences: PageSentence[];
  private readonly sentencesByBlock: Map<number, PageSentence[]>;

  constructor(
    readonly text: PageText,
    { starts, ends, blockIndexes, contexts }: Outline,
    scope: Scope,
  ) {
    const sentences = starts.map((start, index): PageSentence => {
      const source = text.document.text.slice(start, ends[index]);
      // A list would need new elements.
      const context = { ...contexts[index], allowsLists: false };
      return {
        start,
        end: ends[index],
        blockIndex: blockIndexes[index],
        source,
        context,
        key: JSON.stringify([source, context]),
      };
    });
    this.sentences = sentences.filter((sentence) =>
      this.locate(sentence.blockIndex, sentence).some((span) =>
        scope.includesSpan(text.nodes[span.nodeIndex].node, span),
      ),
    );
    this.sentencesByBlock = group(this.sentences, ({ blockIndex }) => blockIndex);
  }

  /** Returns the sentences without a plan: first those in the viewport, then the others by their distance from it. */
  listPending(plans: PlanCache): PageSentence[] {
    const distances = new Map<number, number>();
    const pending = this.sentences.filter(({ key }) => !plans.has(key));
    for (const sentence of pending) {
      if (distances.has(sentence.blockIndex)) continue;
      const [{ nodeIndex }] = this.locate(sentence.blockIndex, sentence);
      const { top = 0, bottom = 0 } =
        this.text.nodes[nodeIndex].node.parentElement?.getBoundingClientRect() ?? {};
      distances.set(sentence.blockIndex, Math.max(0, top - innerHeight, -bottom));
    }
    return sort(pending, ({ blockIndex }) => distances.get(blockIndex));
  }

  /** Writes the planned edits and marks of a block, unless the page has changed its text since the snapshot. */
  renderBlock(blockIndex: number, plans: PlanCache, patcher: TextPatcher): void {
    const { document, nodes } = this.text;
    const nodeIndexes = document.blocks[blockIndex].runs.flatMap(({ source }) =>
      source ? Number(source.part) : [],
    );
    const spansByNode = new Map(nodeIndexes.map((index) => [nodes[index], [] as MarkedSpan[]]));
    if ([...spansByNode.keys()].some(({ node, source }) => patcher.getSource(node) !== source)) return;
    for (const sentence of this.sentencesByBlock.get(blockIndex) ?? []) {
      for (const { text, note, ...span } of plans.get(sentence.key) ?? []) {
        for (const [index, { nodeIndex, start, end }] of this.locate(
          blockIndex,
          shiftSpan(span, sentence.start),
        ).entries())
          spansByNode.get(nodes[nodeIndex])?.push({ start, end, note, text: text && index > 0 ? '' : text });
      }
    }
    for (const [{ node }, spans] of spansByNode) patcher.patch(node, spans);
  }

  renderAll(plans: PlanCache, patcher: TextPatcher): void {
    const { document, nodes } = this.text;
    const readIndexes = document.blocks.flatMap(({ runs }) =>
      runs.flatMap(({ source }) => source?.part ?? []),
    );
    patcher.restoreOthers(new Set(readIndexes.map((part) => nodes[Number(part)].node)));
    for (const blockIndex of document.blocks.keys()) this.renderBlock(blockIndex, plans, patcher);
  }

  countNotes(plans: PlanCache): { changeCount: number; termCount: number } {
    const notes = this.sentences.flatMap(({ key }) => [...new Set(plans.get(key)?.map(({ note }) => note))]);
    const changeCount = notes.filter(({ kind }) => kind === 'change').length;
    return { changeCount, termCount: notes.length - changeCount };
  }

  private locate(blockIndex: number, span: Span) {
    return locateSpan(this.text, this.text.document.blocks[blockIndex], span);
  }
}
