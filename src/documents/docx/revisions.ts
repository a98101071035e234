import { normalizeText } from '../normalize.ts';
import type { ContentChange, Insertion } from './edit-plan.ts';
import type { XmlElement } from './xml.ts';

/** A piece of an edited element. `text` is absent if the piece is the whole element. */
export type Revision = { kind: 'kept' | 'deleted'; text?: string } | ({ kind: 'inserted' } & Insertion);

/** The smallest piece of source text that can be deleted, and the text that it shows. */
interface Cluster {
  source?: string;
  visible: string;
}

const GRAPHEMES = new Intl.Segmenter('en', { granularity: 'grapheme' });
/** `Intl.Segmenter` takes quadratic time on long strings, so it is given a word at a time. */
const splitGraphemes = (text: string): string[] =>
  text
    .split(/(?<= )/)
    .flatMap((word) =>
      /^[ -~]*$/.test(word) ? [...word] : Array.from(GRAPHEMES.segment(word), ({ segment }) => segment),
    );

/** Returns the clusters of `element`, and the offset of the first relative to `text`, which may be trimmed. */
function splitClusters(element: XmlElement, text: string): [Cluster[], number] {
  const clusters = splitGraphemes(element.name === 'w:t' ? element.text : '').map((source) => ({
    source,
    visible: normalizeText(source),
  }));
  const index = clusters
    .map(({ visible }) => visible)
    .join('')
    .indexOf(text);
  return index === -1 ? [[{ visible: text }], 0] : [clusters, -index];
}

/** Applies `change` to the content of `element`. Without the insertions, the result spells the source. */
export function computeRevisions(
  element: XmlElement,
  { text, deletions, insertions }: ContentChange,
): Revision[] {
  const isDeleted = new Uint8Array(text.length);
  for (const { start, end } of deletions) isDeleted.fill(1, Math.max(start, 0), end);
  const revisions: Revision[] = [];
  const pending = new Map(insertions);
  const addInsertions = (offset: number) => {
    for (const insertion of pending.get(offset) ?? []) revisions.push({ kind: 'inserted', ...insertion });
    pending.delete(offset);
  };
  const addSource = (kind: 'kept' | 'deleted', source: string | undefined) => {
    const last = revisions.at(-1);
    if (last?.kind === kind && source !== undefined) last.text += source;
    else revisions.push({ kind, text: source });
  };

  const [clusters, firstOffset] = splitClusters(element, text);
  let start = firstOffset;
  for (const { source, visible } of clusters) {
    addInsertions(start);
    const offsets = Array.from({ length: visible.length }, (_, index) => start + index);
    const isChanged =
      visible === ''
        ? isDeleted[start - 1] && isDeleted[start]
        : offsets.some((offset) => isDeleted[offset] || pending.has(offset));
    addSource(isChanged ? 'deleted' : 'kept', source);
    // A cluster that is edited in part, such as a ligature, is deleted whole and the rest is inserted again.
    for (const offset of isChanged ? offsets : []) {
      addInsertions(offset);
      if (isDeleted[offset]) continue;
      const last = revisions.at(-1);
      const character = visible[offset - start];
      if (last?.kind === 'inserted') last.text += character;
      else
        revisions.push({
          kind: 'inserted',
          text: character,
          formatSource: source ? element.parent : undefined,
        });
    }
    start += visible.length;
  }
  addInsertions(start);
  return revisions;
}
