import { computePointBounds, transformPoint, type Glyph, type Matrix } from './geometry.ts';

/** The fields of a PDF.js annotation that text extraction needs. */
export interface PdfAnnotation {
  subtype: string;
  rect: number[];
  annotationFlags: number;
  fieldType?: string;
  fieldValue?: string | string[] | null;
  password?: boolean;
  checkBox?: boolean;
  radioButton?: boolean;
  exportValue?: string;
  buttonValue?: string;
  options?: { exportValue: string; displayValue: string }[];
  contentsObj?: { str: string };
}

/** The Hidden and NoView annotation flags. */
const INVISIBLE_FLAGS = 0x22;
const GLYPH_WIDTH_EM = 0.5;
const MAX_SINGLE_LINE_HEIGHT_EM = 2.5;

function getVisibleValue(annotation: PdfAnnotation): string {
  const { subtype, fieldType, fieldValue, options } = annotation;
  if (annotation.annotationFlags & INVISIBLE_FLAGS || annotation.password) return '';
  if (subtype === 'FreeText') return annotation.contentsObj?.str ?? '';
  if (annotation.checkBox || annotation.radioButton)
    return fieldValue &&
      fieldValue !== 'Off' &&
      fieldValue === (annotation.exportValue ?? annotation.buttonValue)
      ? '☑'
      : '☐';
  if (fieldType !== 'Tx' && fieldType !== 'Ch') return '';
  const getLabel = (value: string) =>
    options?.find(({ exportValue }) => exportValue === value)?.displayValue ?? value;
  return [fieldValue ?? []].flat().map(getLabel).join(', ');
}

/** Returns each filled field, tick box and typed-on note as one glyph, in the font size `size`. */
export function readFormFields(
  annotations: PdfAnnotation[],
  viewportTransform: Matrix,
  size: number,
): Glyph[] {
  return annotations.flatMap((annotation) => {
    const text = getVisibleValue(annotation).replace(/\s+/g, ' ').trim();
    if (!text) return [];
    const [x1, y1, x2, y2] = annotation.rect;
    const { left, right, top, bottom } = computePointBounds([
      transformPoint(viewportTransform, x1, y1),
      transformPoint(viewportTransform, x2, y2),
    ]);
    const baseline =
      bottom - top > MAX_SINGLE_LINE_HEIGHT_EM * size ? top + size : (top + bottom) / 2 + size / 3;
    const textRight = Math.min(right, left + text.length * size * GLYPH_WIDTH_EM);
    return { text, left, right: textRight, baseline, size, styles: [], angle: 0, isLocked: true };
  });
}
