import { strToU8, zipSync } from 'fflate';
import { escapeXml } from './xml.ts';

export const MAIN_PART = 'word/document.xml';
/** In half points. */
export const HEADING_SIZES = [36, 30, 26, 24, 24, 24];

const SCHEMAS = 'http://schemas.openxmlformats.org';
const CONTENT_TYPE = 'application/vnd.openxmlformats-officedocument.wordprocessingml';
const DECLARATION = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n';
const CODE_FONT = '<w:rFonts w:ascii="Consolas" w:hAnsi="Consolas"/>';

const createStyle = (type: string, id: string, name: string, content: string): string =>
  `<w:style w:type="${type}" w:styleId="${id}"><w:name w:val="${name}"/>${content}</w:style>`;

const createParagraphStyle = (id: string, name: string, paragraph: string, run = ''): string =>
  createStyle(
    'paragraph',
    id,
    name,
    `<w:basedOn w:val="Normal"/><w:qFormat/><w:pPr>${paragraph}</w:pPr><w:rPr>${run}</w:rPr>`,
  );

const TABLE_BORDERS = ['top', 'left', 'bottom', 'right', 'insideH', 'insideV']
  .map((side) => `<w:${side} w:val="single" w:sz="4" w:color="808080"/>`)
  .join('');

const STYLES = [
  '<w:docDefaults><w:rPrDefault><w:rPr><w:rFonts w:ascii="Calibri" w:hAnsi="Calibri"/><w:sz w:val="24"/></w:rPr></w:rPrDefault>',
  '<w:pPrDefault><w:pPr><w:spacing w:after="160"/></w:pPr></w:pPrDefault></w:docDefaults>',
  '<w:style w:type="paragraph" w:default="1" w:styleId="Normal"><w:name w:val="Normal"/><w:qFormat/></w:style>',
  ...HEADING_SIZES.map((size, index) =>
    createParagraphStyle(
      `Heading${index + 1}`,
      `heading ${index + 1}`,
      `<w:keepNext/><w:spacing w:before="280" w:after="120"/><w:outlineLvl w:val="${index}"/>`,
      `<w:b/><w:sz w:val="${size}"/>`,
    ),
  ),
  createParagraphStyle('ListParagraph', 'List Paragraph', '<w:spacing w:after="80"/>'),
  createParagraphStyle('Note', 'Note', '', '<w:sz w:val="20"/>'),
  createParagraphStyle('SourceCode', 'Source Code', '', CODE_FONT),
  createStyle('character', 'VerbatimChar', 'Verbatim Char', `<w:rPr>${CODE_FONT}</w:rPr>`),
  createStyle(
    'table',
    'TableGrid',
    'Table Grid',
    `<w:tblPr><w:tblBorders>${TABLE_BORDERS}</w:tblBorders><w:tblCellMar><w:top w:w="60" w:type="dxa"/>` +
      '<w:left w:w="108" w:type="dxa"/><w:right w:w="108" w:type="dxa"/></w:tblCellMar></w:tblPr>',
  ),
].join('');

/** Without this, Word opens the file in compatibility mode. */
const SETTINGS =
  '<w:compat><w:compatSetting w:name="compatibilityMode" w:uri="http://schemas.microsoft.com/office/word" w:val="15"/></w:compat>';

/** Returns the XML that precedes the content of a part whose root element is `w:${name}`. */
export const createPartStart = (name: string): string =>
  `${DECLARATION}<w:${name} xmlns:r="${SCHEMAS}/officeDocument/2006/relationships" xmlns:w="${SCHEMAS}/wordprocessingml/2006/main">`;

function createRelationships(targetsByType: string[][]): string {
  const relationships = targetsByType.map(
    ([type, target], index) =>
      `<Relationship Id="rId${index + 1}" Type="${SCHEMAS}/officeDocument/2006/relationships/${type}" Target="${escapeXml(target)}"${type === 'hyperlink' ? ' TargetMode="External"' : ''}/>`,
  );
  return `${DECLARATION}<Relationships xmlns="${SCHEMAS}/package/2006/relationships">${relationships.join('')}</Relationships>`;
}

/**
 * Returns a .docx archive. `documentXml` is the whole main part, and `numbering` the content of `w:numbering`.
 * `urls` get the relationship ids `rId1`, `rId2` and so on.
 */
export function createPackage(documentXml: string, numbering: string, urls: string[]): Uint8Array {
  const parts = Object.entries({ styles: STYLES, numbering, settings: SETTINGS });
  const entries = [
    [
      '[Content_Types].xml',
      `${DECLARATION}<Types xmlns="${SCHEMAS}/package/2006/content-types">` +
        '<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>' +
        `<Override PartName="/${MAIN_PART}" ContentType="${CONTENT_TYPE}.document.main+xml"/>` +
        parts
          .map(
            ([name]) => `<Override PartName="/word/${name}.xml" ContentType="${CONTENT_TYPE}.${name}+xml"/>`,
          )
          .join('') +
        '</Types>',
    ],
    ['_rels/.rels', createRelationships([['officeDocument', MAIN_PART]])],
    [MAIN_PART, documentXml],
    [
      'word/_rels/document.xml.rels',
      createRelationships([
        ...urls.map((url) => ['hyperlink', url]),
        ...parts.map(([name]) => [name, `${name}.xml`]),
      ]),
    ],
    ...parts.map(([name, content]) => [`word/${name}.xml`, `${createPartStart(name)}${content}</w:${name}>`]),
  ];
  return zipSync(Object.fromEntries(entries.map(([name, xml]) => [name, strToU8(xml)])));
}
