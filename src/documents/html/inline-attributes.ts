import { HTML_TAG_STYLES } from '../inline-formatting.ts';
import { getAttribute, type Element } from './dom.ts';
import type { Style } from './styles.ts';
import type { RunAttributes } from './text-runs.ts';

const MAX_INHERITED_KEY_LENGTH = 200;

/** Returns the attributes of the runs inside `element`, which inherits `parent`. */
export function getRunAttributes(
  element: Element,
  style: Style,
  isInline: boolean,
  parent: RunAttributes,
): RunAttributes {
  const { tagName, attrs } = element;
  const href = tagName === 'a' ? getAttribute(element, 'href') : undefined;
  const tagStyle = tagName === 'a' && href === undefined ? undefined : HTML_TAG_STYLES.get(tagName);
  const styles = new Set(parent.styles);
  if (tagStyle) styles.add(tagStyle);
  if (isInline && /^(?:bold|[6-9]00)/.test(style.get('font-weight') ?? '')) styles.add('bold');
  if (style.get('font-style') === 'italic') styles.add('italic');

  const attributes = { ...parent };
  if (styles.size > 0) attributes.styles = [...styles];
  if (href !== undefined) attributes.href = href;
  if (isInline && (!tagStyle || attrs.length > 0))
    attributes.styleKey = `${parent.styleKey?.slice(-MAX_INHERITED_KEY_LENGTH) ?? ''}<${tagName} ${attrs.map(({ value }) => value)}>`;
  const isUntranslatable = isInline && getAttribute(element, 'translate') === 'no';
  if (tagStyle === 'code' || isUntranslatable) attributes.role = 'locked';
  return attributes;
}

export function getScriptPosition({ tagName }: Element, style: Style): 'sup' | 'sub' | undefined {
  const position = style.get('vertical-align')?.replace('super', 'sup');
  return [tagName, position].find((name) => name === 'sup' || name === 'sub');
}
