import type { RunStyle } from '../model.ts';
import { decodeSymbols, isSymbolFont } from '../symbol-fonts.ts';
import {
  multiplyMatrices,
  rotatePoint,
  transformPoint,
  type Glyph,
  type Matrix,
  type Point,
} from './geometry.ts';
import { PathCollector } from './paths.ts';

/** The fields of a PDF.js font that text extraction needs. */
export interface PdfFont {
  name?: string;
  fontMatrix?: Matrix;
  vertical?: boolean;
  bold?: boolean;
  isType3Font?: boolean;
  bbox?: number[];
}

interface PdfGlyph {
  unicode: string;
  width: number;
  isSpace: boolean;
}

const IDENTITY = [1, 0, 0, 1, 0, 0];
const DEFAULT_GLYPH_SCALE = 0.001;
const BOLD_FONT = /bold|black|heavy|demi|-medi(?:ital)?$|[-.]bd(?:it|cn|ou)?$|\+(?:cm|sf)bx/i;
const ITALIC_FONT = /ital|oblique|-(?:bd)?it$|\+(?:cm|sf)ti/i;
const FILL_AND_STROKE_MODE = 2;
/** In degrees. Text that OCR has placed is skewed by less than half of this. */
const ANGLE_STEP = 15;
export const UNREADABLE_CHARACTER = '\ufffd';

function decodeGlyph(unicode: string, family: string | undefined): string {
  if (/^\s$/.test(unicode)) return ' ';
  // Fonts often map the hyphen to U+00AD, but a glyph that is drawn is always visible.
  if (unicode === '\u00ad' || unicode === '‐') return '-';
  // PDF.js has already mapped the characters of the Symbol font that are neither letters nor private use.
  const isEncoded = isSymbolFont(family) && (family !== 'Symbol' || /[a-z\p{Co}]/iu.test(unicode));
  return (isEncoded ? decodeSymbols(unicode, family) : unicode).replace(
    /[\p{Cc}\p{Co}]/gu,
    UNREADABLE_CHARACTER,
  );
}

/**
 * Executes the operators of a page for the position of each glyph and of each straight line. The text content
 * API of PDF.js is not enough: it has no lines and no font names, and reads letter spacing as word spaces.
 */
export class ContentInterpreter {
  readonly glyphs: Glyph[] = [];
  readonly paths = new PathCollector();
  private state = {
    transform: IDENTITY,
    font: undefined as PdfFont | undefined,
    fontSize: 0,
    characterSpacing: 0,
    wordSpacing: 0,
    horizontalScale: 1,
    leading: 0,
    rise: 0,
    renderingMode: 0,
  };
  private readonly savedStates: (typeof this.state)[] = [];
  private readonly markedContentVisibility: boolean[] = [];
  private lineMatrix = IDENTITY;
  /** The distance from the origin of `lineMatrix` to the next glyph. */
  private advance = 0;

  constructor(
    private readonly operatorNames: ReadonlyMap<number, string>,
    private readonly viewport: { transform: Matrix; width: number; height: number },
    private readonly getFont: (id: string) => PdfFont | undefined,
    private readonly isLayerVisible: (group: unknown) => boolean,
  ) {
    this.state.transform = viewport.transform;
  }

  executeOperator(code: number, operands: unknown[]): void {
    const { state } = this;
    const numbers = operands as number[];
    const name = this.operatorNames.get(code);
    if (name === 'showText') this.showText(operands[0] as (PdfGlyph | number)[]);
    else if (name === 'constructPath')
      this.addPath(numbers[0], (operands[1] as (number[] | null)[])[0] ?? []);
    else if (name === 'save') this.savedStates.push({ ...state });
    else if (name === 'restore' || name === 'paintFormXObjectEnd')
      this.state = this.savedStates.pop() ?? state;
    else if (name === 'transform') state.transform = multiplyMatrices(state.transform, numbers);
    else if (name === 'paintFormXObjectBegin') {
      this.savedStates.push({ ...state });
      state.transform = multiplyMatrices(state.transform, (operands[0] as Matrix | null) ?? IDENTITY);
    } else if (name === 'setFont')
      Object.assign(state, { font: this.getFont(String(operands[0])), fontSize: numbers[1] });
    else if (name === 'setGState') {
      const font = (operands[0] as [string, [string, number]][]).find(([key]) => key === 'Font')?.[1];
      if (font) Object.assign(state, { font: this.getFont(font[0]), fontSize: font[1] });
    } else if (name === 'setCharSpacing') state.characterSpacing = numbers[0];
    else if (name === 'setWordSpacing') state.wordSpacing = numbers[0];
    else if (name === 'setHScale') state.horizontalScale = numbers[0] / 100;
    else if (name === 'setLeading') state.leading = numbers[0];
    else if (name === 'setTextRise') state.rise = numbers[0];
    else if (name === 'setTextRenderingMode') state.renderingMode = numbers[0];
    else if (name === 'beginText') this.setLineMatrix(IDENTITY);
    else if (name === 'setTextMatrix') this.setLineMatrix(operands[0] as Matrix);
    else if (name === 'nextLine') this.moveLine(0, -state.leading);
    else if (name === 'moveText') this.moveLine(numbers[0], numbers[1]);
    else if (name === 'setLeadingMoveText') {
      state.leading = -numbers[1];
      this.moveLine(numbers[0], numbers[1]);
    } else if (name?.startsWith('beginMarkedContent'))
      this.markedContentVisibility.push(operands[0] !== 'OC' || this.isLayerVisible(operands[1]));
    else if (name === 'endMarkedContent') this.markedContentVisibility.pop();
  }

  private setLineMatrix(matrix: Matrix): void {
    this.lineMatrix = matrix;
    this.advance = 0;
  }

  private moveLine(x: number, y: number): void {
    this.setLineMatrix(multiplyMatrices(this.lineMatrix, [1, 0, 0, 1, x, y]));
  }

  private showText(items: (PdfGlyph | number)[]): void {
    const { font, fontSize, horizontalScale, characterSpacing, wordSpacing, rise, renderingMode } =
      this.state;
    let matrix = multiplyMatrices(this.state.transform, this.lineMatrix);
    if (font?.vertical) matrix = multiplyMatrices(matrix, [0, -1, 1, 0, 0, 0]);
    const direction = Math.sign(fontSize * horizontalScale);
    const degrees = (Math.atan2(matrix[1] * direction, matrix[0] * direction) * 180) / Math.PI;
    const angle = (Math.round(degrees / ANGLE_STEP) * ANGLE_STEP + 360) % 360;
    const glyphScale = font?.fontMatrix?.[0] ?? DEFAULT_GLYPH_SCALE;
    // The em of a Type 3 font is arbitrary. One that is used at size 1 or less has the size in its glyphs.
    const type3Height =
      font?.isType3Font && fontSize <= 1 && font.bbox
        ? Math.abs((font.bbox[3] - font.bbox[1]) * glyphScale)
        : 0;
    const size =
      Math.abs(fontSize * (type3Height || 1) * (matrix[0] * matrix[3] - matrix[1] * matrix[2])) /
      Math.hypot(matrix[0], matrix[1]);
    const fontName = font?.name ?? '';
    const family = /(?:^|\+)(Symbol(?=MT|$|[-,])|Webdings|Wingdings(?: ?[23])?)/
      .exec(fontName)?.[1]
      .replace(/s(?=\d)/, 's ');
    const styles: RunStyle[] = [];
    if (font?.bold || BOLD_FONT.test(fontName) || renderingMode === FILL_AND_STROKE_MODE) styles.push('bold');
    if (ITALIC_FONT.test(fontName)) styles.push('italic');
    const isVisible = size > 0 && !this.markedContentVisibility.includes(false);

    // PDF.js gives no glyphs for text in a font that it cannot load.
    for (const item of font ? items : [{ unicode: UNREADABLE_CHARACTER, width: 0, isSpace: false }]) {
      if (typeof item === 'number') {
        this.advance += (font?.vertical ? item : -item) * DEFAULT_GLYPH_SCALE * fontSize * horizontalScale;
        continue;
      }
      const width = item.width * glyphScale * fontSize * horizontalScale;
      const origin = transformPoint(matrix, this.advance, rise);
      const [left, baseline] = rotatePoint(origin, angle);
      const right = left + Math.abs(width) * Math.hypot(matrix[0], matrix[1]);
      if (isVisible && item.unicode && this.isOnPage(origin, size))
        this.glyphs.push({
          text: decodeGlyph(item.unicode, family),
          left,
          right,
          baseline,
          size,
          styles,
          angle,
        });
      this.advance += width + (characterSpacing + (item.isSpace ? wordSpacing : 0)) * horizontalScale;
    }
  }

  private addPath(paintCode: number, commands: number[]): void {
    const paintName = this.operatorNames.get(paintCode) ?? '';
    if (paintName === 'endPath' || this.markedContentVisibility.includes(false)) return;
    this.paths.addPath(commands, this.state.transform, /stroke/i.test(paintName));
  }

  private isOnPage([x, y]: Point, margin: number): boolean {
    return (
      x > -margin && y > -margin && x < this.viewport.width + margin && y < this.viewport.height + margin
    );
  }
}
