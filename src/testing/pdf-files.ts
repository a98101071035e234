/** Returns the operators that draw `text` in Helvetica with its baseline `y` points below the top of the page. */
export const drawText = (
  text: string,
  x: number,
  y: number,
  { size = 10, font = 'R', state = '' } = {},
): string =>
  `q BT /${font} ${size} Tf ${state} ${x} ${792 - y} Td (${text.replace(/[()]/g, '\\$&')}) Tj ET Q\n`;

/** Draws `lines` from `y` down. An empty string leaves a gap. */
export const drawLines = (lines: string[], x = 72, y = 92, step = 12): string =>
  lines.map((text, index) => drawText(text, x, y + index * step)).join('');

export const drawRule = (x1: number, y1: number, x2: number, y2: number): string =>
  `${x1} ${792 - y1} m ${x2} ${792 - y2} l S\n`;

/** Returns a PDF with one page for each content stream. The font `B` is bold, and `S` is Symbol. */
export function createPdfFile(contents: string[], pageEntries = ''): Uint8Array {
  const createFont = (name: string) => `<</Type/Font/Subtype/Type1/BaseFont/${name}>>`;
  const fonts = `/R${createFont('Helvetica/Encoding/WinAnsiEncoding')}/B${createFont('Helvetica-Bold')}/S${createFont('Symbol')}`;
  const objects = [
    '<</Type/Catalog/Pages 2 0 R/AcroForm<</Fields[]>>>>',
    `<</Type/Pages/Count ${contents.length}/Kids[${contents.map((_, index) => `${3 + 2 * index} 0 R`).join(' ')}]>>`,
    ...contents.flatMap((content, index) => [
      `<</Type/Page/Parent 2 0 R/MediaBox[0 0 612 792]/Resources<</Font<<${fonts}>>>>/Contents ${4 + 2 * index} 0 R${pageEntries}>>`,
      `<</Length ${content.length}>>\nstream\n${content}\nendstream`,
    ]),
  ];
  // PDF.js rebuilds the missing cross-reference table.
  const body = objects.map((object, index) => `${index + 1} 0 obj\n${object}\nendobj\n`).join('');
  return Buffer.from(`%PDF-1.4\n${body}trailer<</Root 1 0 R>>\n%%EOF`, 'latin1');
}
