import { HTML_BLOCK_TAGS, HTML_TAG_STYLES } from '../../documents/inline-formatting.ts';

const CONTROL_ROLES = 'button link tab menuitem option checkbox radio switch textbox searchbox combobox';

/** Elements whose text is read as context but never edited. A tap on a control must reach the control. */
const LOCKED_SELECTOR = [
  'a[href], button, label, summary, q, sub, sup, s, del, strike, ruby, math',
  '[contenteditable]:not([contenteditable=false]), [lang]:not([lang|=en], [lang=""], html, body)',
  ...CONTROL_ROLES.split(' ').map((role) => `[role=${role}]`),
].join();

/** Elements whose children are not the page's own text. */
const EMBEDDED_SELECTOR =
  'img, svg, canvas, video, audio, iframe, object, embed, input, select, textarea, noscript';

export interface ElementRole {
  layout: 'none' | 'block' | 'inline' | 'embedded';
  isCode: boolean;
  isLocked: boolean;
}

export const isMonospace = ({ fontFamily }: CSSStyleDeclaration): boolean => /\bmonospace\b/.test(fontFamily);

/** `isMonospaceCode` is false on a page whose body text is monospace. */
export function getElementRole(
  element: Element,
  style: CSSStyleDeclaration,
  isMonospaceCode: boolean,
): ElementRole {
  const { display, position, float } = style;
  if (display === 'none') return { layout: 'none', isCode: false, isLocked: false };
  const isCode = HTML_TAG_STYLES.get(element.localName) === 'code' || (isMonospaceCode && isMonospace(style));
  // Drop caps and screen-reader labels compute to `block`, but are part of the sentence around them.
  const isOutOfFlowSpan =
    (position === 'absolute' || float !== 'none') &&
    element.localName === 'span' &&
    !HTML_BLOCK_TAGS.has(element.firstElementChild?.localName ?? '');
  const isInline = isOutOfFlowSpan || /^(?:inline|contents|ruby|math)/.test(display);
  const isUntranslatable = isInline && element.matches('[translate=no], .notranslate');
  return {
    layout: element.matches(EMBEDDED_SELECTOR) ? 'embedded' : isInline ? 'inline' : 'block',
    isCode,
    isLocked: isCode || isOutOfFlowSpan || isUntranslatable || element.matches(LOCKED_SELECTOR),
  };
}

/** Whether `element` is inside a link, an editor or code, so that a selection in it must not be edited. */
export const hasLockedAncestor = (element: Element): boolean =>
  !!element.parentElement?.closest(`${LOCKED_SELECTOR}, pre, code`);

/** Returns the children of `element` as they are rendered, through open shadow roots and slots. */
export function getRenderedChildren(element: Element): Iterable<Node> {
  const assignedNodes =
    element.localName === 'slot' ? (element as HTMLSlotElement).assignedNodes?.() : undefined;
  return assignedNodes?.length ? assignedNodes : (element.shadowRoot ?? element).childNodes;
}
