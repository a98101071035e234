import { formatImagePlaceholder, formatScript } from '../inline-formatting.ts';
import { findDescendants, getAttribute, getChildElements, getTextContent, type Element } from './dom.ts';

const collapseSpaces = (text: string) => text.replace(/\s+/g, ' ').trim();
const parenthesize = (term: string) => (/^(?:\p{L}+|[\d.]+)$/u.test(term) ? term : `(${term})`);

/** Returns `element` on one line, or undefined if it has a construct with no linear form. */
function linearizeMath(element: Element, nextSibling?: Element): string | undefined {
  const { tagName } = element;
  if (/^m(?:[ino]|text)$/.test(tagName))
    return collapseSpaces(getTextContent(element).replace(/[\u2061-\u2064]/g, ''));
  if (tagName === 'mspace') return ' ';
  const children = getChildElements(element).slice(0, tagName === 'semantics' ? 1 : undefined);
  const terms = children
    .map((child, index) => linearizeMath(child, children[index + 1]))
    .filter((term) => term !== undefined);
  if (terms.length < children.length) return undefined;
  // The space keeps a mixed number, 1 1/2, from reading as 11/2.
  const row = terms
    .map((term, index) => (/^\d/.test(term) && /\d$/.test(terms[index - 1] ?? '') ? ` ${term}` : term))
    .join('');
  const [base = '', first = '', second = ''] = terms;
  if (/^(?:math|mrow|mstyle|mpadded|semantics)$/.test(tagName))
    return terms.length > 0 ? row : getTextContent(element);
  if (tagName === 'msqrt') return `√${parenthesize(row)}`;
  if (tagName === 'msup' || tagName === 'msub')
    return parenthesize(base) + formatScript(first, tagName === 'msup' ? 'sup' : 'sub');
  if (tagName === 'msubsup')
    return parenthesize(base) + formatScript(first, 'sub') + formatScript(second, 'sup');
  if (tagName !== 'mfrac' || getAttribute(element, 'linethickness') !== undefined) return undefined;
  const fraction = `${parenthesize(base)}/${parenthesize(first)}`;
  return nextSibling && nextSibling.tagName !== 'mo' ? `(${fraction})` : fraction;
}

function readInput(element: Element): string {
  const type = getAttribute(element, 'type')?.toLowerCase();
  if (type === 'checkbox' || type === 'radio')
    return getAttribute(element, 'checked') === undefined ? '☐' : '☒';
  return type === 'hidden' || type === 'password' ? '' : (getAttribute(element, 'value') ?? '');
}

function readSelect(element: Element): string {
  const options = findDescendants(element, 'option');
  const selected = options.filter((option) => getAttribute(option, 'selected') !== undefined);
  return (selected.length > 0 ? selected : options.slice(0, 1))
    .map((option) => collapseSpaces(getTextContent(option)))
    .join(', ');
}

/** Returns the text that stands for an image, equation or form control, or undefined for any other element. */
export function getGeneratedText(element: Element): string | undefined {
  switch (element.tagName) {
    case 'br':
      return '\n';
    case 'math':
      return linearizeMath(element) ?? '[equation]';
    case 'img':
      // An empty `alt` marks a decorative image.
      return getAttribute(element, 'alt') === '' ? '' : formatImagePlaceholder(getAttribute(element, 'alt'));
    case 'svg': {
      const title =
        getChildElements(element, 'title').map(getTextContent).at(0) ?? getAttribute(element, 'aria-label');
      return title || findDescendants(element, 'text').length > 0 ? formatImagePlaceholder(title) : '';
    }
    case 'iframe':
    case 'object':
    case 'embed':
    case 'video':
    case 'audio':
    case 'canvas':
      return '[embedded content]';
    case 'input':
      return readInput(element);
    case 'select':
      return readSelect(element);
    case 'textarea':
      return collapseSpaces(getTextContent(element));
    default:
      return undefined;
  }
}
