import type { Block, Document } from '../model.ts';

/** Renderers derive anchors in different ways, but all keep a heading's letters. */
const getAnchorKey = (text: string) => text.toLowerCase().replace(/[^a-z]/g, '');

/** Locks each heading that a link points to, since its anchor is derived from its text. */
export function lockLinkedHeadings({ text, blocks }: Document, definedHrefs: Iterable<string>): void {
  const anchorKeys = new Set<string>();
  const addHref = (href = '') => {
    const index = href.indexOf('#');
    if (index >= 0) anchorKeys.add(getAnchorKey(href.slice(index).replace(/%[\da-f]{2}/gi, '')));
  };
  for (const href of definedHrefs) addHref(href);
  for (const { runs } of blocks) for (const { href } of runs) addHref(href);
  if (anchorKeys.size === 0) return;

  const isLinked = ({ runs, marker = '' }: Block) => {
    const parts = runs.map((run) =>
      run.role === 'markup' ? '' : (run.visibleText ?? text.slice(run.start, run.end)),
    );
    return ['', marker].some((prefix) => anchorKeys.has(getAnchorKey(prefix + parts.join(''))));
  };
  for (const block of blocks) {
    if (block.kind !== 'heading' || !isLinked(block)) continue;
    block.runs = block.runs.map((run) => (run.role === 'prose' ? { ...run, role: 'locked' } : run));
  }
}
