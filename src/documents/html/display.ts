import { createWordSet } from '../../text/word-set.ts';
import { HTML_BLOCK_TAGS } from '../inline-formatting.ts';
import { getAttribute, type Element } from './dom.ts';
import type { Style } from './styles.ts';

export type Display = 'none' | 'block' | 'inline-block' | 'inline';

const UNRENDERED_TAGS = createWordSet(
  'head title script style noscript template datalist rp noembed noframes',
);
const STRUCK_TAGS = createWordSet('del s strike');
const INLINE_BLOCK_TAGS = createWordSet('button input select textarea rt');

/** Returns how `element` is laid out. Struck-out text counts as absent. */
export function getDisplay(element: Element, style: Style, parentStyle?: Style): Display {
  const { tagName } = element;
  const display = style.get('display');
  const isHiddenByDefault =
    getAttribute(element, 'hidden') !== undefined ||
    (tagName === 'dialog' && getAttribute(element, 'open') === undefined);
  const isStruck = STRUCK_TAGS.has(tagName) || style.get('text-decoration')?.includes('line-through');
  // A page that hides its whole body reveals it with a script.
  if (tagName === 'html' || tagName === 'body') return 'block';
  if (UNRENDERED_TAGS.has(tagName) || isStruck || display === 'none') return 'none';
  if (isHiddenByDefault && (display === undefined || tagName === 'dialog')) return 'none';
  if (/flex|grid/.test(parentStyle?.get('display') ?? '')) return 'block';
  if (display?.startsWith('inline') && !/^(?:t[dh]|li)$/.test(tagName))
    return display === 'inline' ? display : 'inline-block';
  if (HTML_BLOCK_TAGS.has(tagName) || /^(?:block|flex|grid|list-item|table|flow-root)/.test(display ?? ''))
    return 'block';
  return INLINE_BLOCK_TAGS.has(tagName) ? 'inline-block' : 'inline';
}
