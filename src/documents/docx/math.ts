import { formatScript } from '../inline-formatting.ts';
import { getChild, getChildren, isOn, type XmlElement } from './xml.ts';

const PLACEHOLDER = '[equation]';
const CONTAINER = /^(?:m:(?:oMath|r|e|num|den|sub|sup|deg|fName|lim|box|borderBox)|w:(?:r|ins|moveTo))$/;
const INVISIBLE = /Pr$|^w:(?!t$|sym$)/;

/** Parenthesizes `text` unless it is one number or one name. */
const formatOperand = (text: string): string =>
  /^(?:[\d.]+|\p{L}+|\([^()]*\))$/u.test(text) ? text : `(${text})`;

/** Concatenates `left` and `right`, with a space if two numbers would otherwise merge, as in 1 1/2. */
export const joinNumbers = (left: string, right: string): string =>
  /\d/.test(left.slice(-1)) && /^\d/.test(right) ? `${left} ${right}` : left + right;

function linearizeChildren(element: XmlElement): string {
  let text = '';
  let isAfterFraction = false;
  for (const child of element.children) {
    const next = linearize(child);
    if (!next) continue;
    if (isAfterFraction && /^[\p{L}\d(]/u.test(next)) text += ' ';
    isAfterFraction = child.name === 'm:f';
    text = isAfterFraction ? joinNumbers(text, next) : text + next;
  }
  return text;
}

function linearize(element: XmlElement | undefined): string {
  if (!element) return '';
  const { name } = element;
  if (name === 'm:t' || name === 'w:t') return element.text;
  if (CONTAINER.test(name)) return linearizeChildren(element);
  if (INVISIBLE.test(name)) return '';
  const read = (childName: string) => linearize(getChild(element, childName));
  const getProperty = (property: string) => getChild(element, `${name}Pr`, property);
  const getSetting = (property: string) => getProperty(property)?.attributes['m:val'];
  const readScripts = () => formatScript(read('m:sub'), 'sub') + formatScript(read('m:sup'), 'sup');
  switch (name) {
    case 'm:oMathPara':
      return getChildren(element, 'm:oMath').map(linearize).join('; ');
    case 'm:f':
      if (getSetting('m:type') === 'noBar') return PLACEHOLDER;
      return `${formatOperand(read('m:num'))}/${formatOperand(read('m:den'))}`;
    case 'm:sSup':
    case 'm:sSub':
    case 'm:sSubSup':
      return (read('m:e') && formatOperand(read('m:e'))) + readScripts();
    case 'm:rad': {
      const degree = isOn(getProperty('m:degHide')) ? '' : read('m:deg');
      return `${formatScript(degree, 'sup')}√${formatOperand(read('m:e'))}`;
    }
    case 'm:d': {
      const content = getChildren(element, 'm:e')
        .map(linearize)
        .join(getSetting('m:sepChr') ?? '|');
      return (getSetting('m:begChr') ?? '(') + content + (getSetting('m:endChr') ?? ')');
    }
    case 'm:func':
      return `${read('m:fName')} ${formatOperand(read('m:e'))}`;
    case 'm:nary':
      return `${getSetting('m:chr') ?? '∫'}${readScripts()} ${read('m:e')}`;
    default:
      return PLACEHOLDER;
  }
}

/** Returns an Office Math element on one line, or a placeholder if any part of it has no linear form. */
export function readEquation(element: XmlElement): string {
  const text = linearize(element).trim();
  return text.includes(PLACEHOLDER) ? PLACEHOLDER : text;
}
