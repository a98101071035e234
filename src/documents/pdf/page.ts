import { groups, median } from 'd3-array';
import { getResolvedPDFJS, type getDocumentProxy } from 'unpdf';
import { ContentInterpreter, type PdfFont } from './content-stream.ts';
import { readDrawnBullets, readDrawnTickBoxes } from './shapes.ts';
import { readFormFields, type PdfAnnotation } from './form-fields.ts';
import type { Glyph, Rules, Segment } from './geometry.ts';
import { composeGlyphs, removeOverprints, removeStruckText } from './glyphs.ts';
import { buildRules } from './ruled-tables.ts';
import type { PageText } from './running-heads.ts';
import { buildSegments, createSegment } from './segments.ts';

export type Pdf = Awaited<ReturnType<typeof getDocumentProxy>>;

/** `segments` and `rules` are in the frame of the page's main text direction. */
export interface Page extends PageText {
  rules: Rules;
  /** The text of each other direction, such as a margin note or a watermark. */
  rotatedSegments: Segment[][];
}

const DEFAULT_FIELD_SIZE = 10;
const EMPTY_BOX = /^[☐□❏❑❒○◯◻]$/u;

/** Yields the text and the rules of each page of `pdf`. */
export async function* readPages(pdf: Pdf): AsyncGenerator<Page> {
  const { OPS, AnnotationMode } = await getResolvedPDFJS();
  const operatorNames = new Map(Object.entries(OPS).map(([name, code]) => [code, name]));
  const layers = await pdf.getOptionalContentConfig();
  for (let pageNumber = 1; pageNumber <= pdf.numPages; pageNumber++) {
    const page = await pdf.getPage(pageNumber);
    const viewport = page.getViewport({ scale: 1 });
    const { fnArray, argsArray } = await page.getOperatorList({ annotationMode: AnnotationMode.DISABLE });
    const fontIds = new Set(
      argsArray.flatMap((operands: string[], index) => (fnArray[index] === OPS.setFont ? operands[0] : [])),
    );
    // A font arrives after the operators that use it. One that failed to load is an error message.
    await Promise.all([...fontIds].map((id) => new Promise((resolve) => page.commonObjs.get(id, resolve))));
    const getFont = (id: string) => {
      const font: unknown = page.commonObjs.has(id) && page.commonObjs.get(id);
      return typeof font === 'object' && font !== null ? (font as PdfFont) : undefined;
    };
    const interpreter = new ContentInterpreter(operatorNames, viewport, getFont, (group) =>
      Boolean(layers.isVisible(group)),
    );
    fnArray.forEach((code, index) =>
      interpreter.executeOperator(code, (argsArray[index] ?? []) as unknown[]),
    );

    const directions = groups(interpreter.glyphs, ({ angle }) => angle).sort(
      (a, b) => b[1].length - a[1].length,
    );
    const [[angle, mainGlyphs] = [0, []], ...otherDirections] = directions;
    const rules = buildRules(interpreter.paths.lines, angle);
    const annotations = (await page.getAnnotations()) as PdfAnnotation[];
    const fields = readFormFields(
      annotations,
      viewport.transform,
      median(mainGlyphs, ({ size }) => size) ?? DEFAULT_FIELD_SIZE,
    );
    // A form prints an empty box under each tick box field.
    const isUncovered = ({ left, baseline, size }: Glyph) =>
      !fields.some((field) => Math.hypot(field.left - left, field.baseline - baseline) < size * 0.7);
    const glyphs = removeStruckText(composeGlyphs(removeOverprints(mainGlyphs)), rules.horizontal).filter(
      (glyph) => !EMPTY_BOX.test(glyph.text) || isUncovered(glyph),
    );
    const { squares, marks } = interpreter.paths;
    const shapes =
      angle === 0 ? [...readDrawnTickBoxes(squares, marks, glyphs), ...readDrawnBullets(marks, glyphs)] : [];
    fields.push(...removeOverprints(shapes).filter(isUncovered));
    page.cleanup();
    yield {
      segments: [...buildSegments(glyphs, rules.vertical), ...fields.map((field) => createSegment([field]))],
      rotatedSegments: otherDirections.map(([, members]) => buildSegments(removeOverprints(members), [])),
      rules,
      height: viewport.height,
    };
  }
}
