import { overlaps, type Span } from '../../text/span.ts';
import { hasLockedAncestor } from './element-roles.ts';

const MAIN_SELECTOR = 'main, [role=main]';
const NAVIGATION_SELECTOR = 'nav, [role=navigation], [role=menu], [role=menubar], [role=search]';
/** Inside the main content, these hold titles and notes. Outside it they are the site's boilerplate. */
const LANDMARK_SELECTOR = 'header, footer, aside, [role=banner], [role=contentinfo], [role=complementary]';
/** A `main` element with less text is a placeholder or is misused. */
const MIN_MAIN_CHARACTERS = 200;

/** The part of the page to simplify. */
export interface Scope {
  isSelection: boolean;
  /** Called on each scan, since the page may have replaced its elements. */
  findRoots(): Element[];
  isExcluded(element: Element): boolean;
  /** A sentence is simplified as a whole if this is true of any of its spans. */
  includesSpan(node: Text, span: Span): boolean;
}

function findMainRoots(): Element[] {
  const roots = [...document.querySelectorAll<HTMLElement>(MAIN_SELECTOR)].filter(
    (element) => element.checkVisibility() && !element.parentElement?.closest(MAIN_SELECTOR),
  );
  const hasText = roots.some((root) => root.innerText.length >= MIN_MAIN_CHARACTERS);
  return hasText ? roots : [document.body];
}

const MAIN_TEXT_SCOPE: Scope = {
  isSelection: false,
  findRoots: findMainRoots,
  isExcluded: (element) =>
    element.matches(NAVIGATION_SELECTOR) ||
    (element.matches(LANDMARK_SELECTOR) && !element.closest(`${MAIN_SELECTOR}, article`)),
  includesSpan: () => true,
};

/** Returns the nearest ancestor that holds whole sentences, and the lead-in of any list that they are in. */
function findSelectionRoot({ commonAncestorContainer: container }: Range): Element {
  let root = container instanceof Element ? container : (container.parentElement ?? document.body);
  while (
    root.parentElement &&
    (/^(?:inline|contents)/.test(getComputedStyle(root).display) ||
      root.closest('ul, ol') ||
      hasLockedAncestor(root))
  )
    root = root.parentElement;
  return root;
}

function createSelectionScope(ranges: Range[]): Scope {
  const selectedSpans = new Map<Node, Span>();
  const roots = ranges.map(findSelectionRoot);
  for (const [index, range] of ranges.entries()) {
    const walker = document.createTreeWalker(roots[index], NodeFilter.SHOW_TEXT);
    for (let node; (node = walker.nextNode());) {
      if (!range.intersectsNode(node)) continue;
      const start = node === range.startContainer ? range.startOffset : 0;
      selectedSpans.set(node, { start, end: node === range.endContainer ? range.endOffset : Infinity });
    }
  }
  return {
    isSelection: true,
    findRoots: () =>
      [...new Set(roots)].filter((root) => !roots.some((other) => other !== root && other.contains(root))),
    isExcluded: () => false,
    includesSpan: (node, span) => overlaps(selectedSpans.get(node) ?? { start: 0, end: 0 }, span),
  };
}

/** Returns the scope of the selection, which is then collapsed so that marks show, or else that of the main text. */
export function captureScope(): Scope {
  const selection = getSelection();
  if (!selection || selection.isCollapsed || !selection.toString().trim()) return MAIN_TEXT_SCOPE;
  // Firefox has a range for each selected table cell.
  const scope = createSelectionScope(
    Array.from({ length: selection.rangeCount }, (_, index) => selection.getRangeAt(index)),
  );
  selection.collapseToStart();
  return scope;
}
