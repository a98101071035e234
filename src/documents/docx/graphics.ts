import { formatImagePlaceholder } from '../inline-formatting.ts';
import { findDescendants, getChild, type XmlElement } from './xml.ts';

export interface Graphic {
  /** The text of WordArt, or a placeholder. Empty for a plain shape or a text box. */
  placeholder: string;
  /** Whether the graphic is positioned on the page instead of in the line. */
  isFloating: boolean;
  textBoxes: XmlElement[];
}

function getPlaceholder(element: XmlElement, hasTextBox: boolean): string {
  const findAttribute = (name: string, key: string) => findDescendants(element, name).at(0)?.attributes[key];
  const programId = findAttribute('o:OLEObject', 'ProgID');
  if (programId !== undefined) return /equation|mathtype/i.test(programId) ? '[equation]' : '[object]';
  if (element.name === 'w:object') return '[object]';
  const graphicType = findAttribute('a:graphicData', 'uri') ?? '';
  if (/\/chart(?:ex)?$/.test(graphicType)) return '[chart]';
  if (graphicType.endsWith('/diagram')) return '[diagram]';
  const hasImage = ['a:blip', 'v:imagedata'].some((name) => findDescendants(element, name).length > 0);
  if (hasImage && !hasTextBox) return formatImagePlaceholder(findAttribute('wp:docPr', 'descr'));
  return findDescendants(element, 'v:textpath')
    .map(({ attributes }) => attributes.string ?? '')
    .join('');
}

/** Reads a `w:drawing`, `w:pict` or `w:object`. */
export function readGraphic(element: XmlElement): Graphic {
  const textBoxes = findDescendants(element, 'w:txbxContent');

  const isFloating =
    getChild(element, 'wp:anchor') !== undefined ||
    /position:\s*absolute/.test(getChild(element, 'v:shape')?.attributes.style ?? '');
  return { placeholder: getPlaceholder(element, textBoxes.length > 0), isFloating, textBoxes };
}
