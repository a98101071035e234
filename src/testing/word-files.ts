import { strToU8, zipSync } from 'fflate';

export const createRun = (text: string, properties = ''): string =>
  `<w:r><w:rPr>${properties}</w:rPr><w:t>${text}</w:t></w:r>`;

export const createParagraph = (content: string, properties = ''): string =>
  `<w:p><w:pPr>${properties}</w:pPr>${content}</w:p>`;

export const createField = (instruction: string, result: string, data = ''): string =>
  `<w:r><w:fldChar w:fldCharType="begin">${data}</w:fldChar></w:r><w:r><w:instrText>${instruction}</w:instrText></w:r>` +
  `<w:r><w:fldChar w:fldCharType="separate"/></w:r>${result}<w:r><w:fldChar w:fldCharType="end"/></w:r>`;

/** Returns a minimal .docx archive. `parts` maps a root element name, such as `styles`, to its content. */
export function createWordFile(body: string, parts: Record<string, string> = {}): Uint8Array {
  const entries = Object.entries({ document: `<w:body>${body}</w:body>`, ...parts }).map(([name, xml]) => [
    `word/${name}.xml`,
    strToU8(`<?xml version="1.0"?><w:${name}>${xml}</w:${name}>`),
  ]);
  return zipSync(Object.fromEntries(entries) as Record<string, Uint8Array>);
}
