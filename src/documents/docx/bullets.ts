import { max } from 'd3-array';
import { applyEdits } from '../edits.ts';
import { MarkupFactory } from './markup.ts';
import { LIST_LEVEL_COUNT, ListCounter } from './numbering.ts';
import type { Part, WordPackage } from './package.ts';
import { StyleSheet } from './styles.ts';
import { getChild, getChildren, parseXml, type XmlElement } from './xml.ts';

/** In twentieths of a point. */
const BULLET_INDENT = 360;
const NUMBERING_NAME = 'numbering.xml';
const NUMBERING_CONTENT_TYPE = 'application/vnd.openxmlformats-officedocument.wordprocessingml.numbering+xml';
const DEFAULT_MAIN_TYPE =
  'http://schemas.openxmlformats.org/officeDocument/2006/relationships/officeDocument';
const EMPTY_RELATIONSHIPS =
  '<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships"/>';

/** The `w:numPr` and `w:ind` of a paragraph in or after a new list. */
export interface ListFormat {
  /** 0 switches numbering off. */
  numberingId: number;
  level: number;
  leftIndent: number;
  hangingIndent: number;
}

const findFreeId = (elements: XmlElement[], attribute: string) =>
  (max(elements, ({ attributes }) => Number(attributes[attribute])) ?? 0) + 1;

/** Returns the XML of `part` with each `xml` before the child `next` of its root, or else last. */
function insertChildren(part: Part, insertions: [next: XmlElement | undefined, xml: string][]): string {
  const { root } = part;
  const content = applyEdits(
    part.xml.slice(root.contentStart, root.contentEnd),
    insertions.map(([next, text]) => {
      const start = (next?.start ?? root.contentEnd) - root.contentStart;
      return { start, end: start, text };
    }),
  );
  return (
    part.xml.slice(0, root.start) +
    new MarkupFactory(part, () => 0).replaceContent(root, content) +
    part.xml.slice(root.end)
  );
}

const createPart = (name: string, xml: string): Part => ({ name, xml, root: parseXml(xml) });

/** The one bullet list definition that all new lists of a file share. It is added only if it is used. */
export class BulletList {
  private readonly numbering: Part | undefined;
  private readonly counter: ListCounter;
  private readonly id: number;

  constructor(
    private readonly wordPackage: WordPackage,
    private readonly main: Part,
  ) {
    this.numbering = wordPackage.readRelatedPart(main.name, 'numbering');
    const styles = new StyleSheet(wordPackage.readRelatedPart(main.name, 'styles')?.root);
    this.counter = new ListCounter(this.numbering?.root, styles);
    this.id = findFreeId(getChildren(this.numbering?.root, 'w:num'), 'w:numId');
  }

  /** Returns the format of an item at depth `level` that is split from `paragraph`. */
  getItemFormat(paragraph: XmlElement, level: number): ListFormat {
    return {
      numberingId: this.id,
      level: Math.min(level, LIST_LEVEL_COUNT - 1),
      leftIndent: this.counter.getLeftIndent(paragraph) + BULLET_INDENT * (level === 0 ? 2 : 1),
      hangingIndent: BULLET_INDENT,
    };
  }

  /** Returns the format of the text that continues the numbered `paragraph` after a nested list. */
  getContinuationFormat(paragraph: XmlElement): ListFormat {
    return { numberingId: 0, level: 0, leftIndent: this.counter.getLeftIndent(paragraph), hangingIndent: 0 };
  }

  /** Returns the parts, by name, that define the list. */
  buildParts(): [name: string, xml: string][] {
    const directory = this.main.name.slice(0, this.main.name.lastIndexOf('/') + 1);
    const namespace = new MarkupFactory(this.main, () => 0).namespace;
    const part =
      this.numbering ?? createPart(directory + NUMBERING_NAME, `<w:numbering xmlns:w="${namespace}"/>`);
    const markup = new MarkupFactory(part, () => 0);
    const abstractNumId = findFreeId(getChildren(part.root, 'w:abstractNum'), 'w:abstractNumId');
    const levels = Array.from({ length: LIST_LEVEL_COUNT }, (_, ilvl) => {
      const indent = markup.createProperty('ind', {
        left: BULLET_INDENT * (ilvl + 2),
        hanging: BULLET_INDENT,
      });
      const content =
        markup.createProperty('numFmt', { val: 'bullet' }) +
        markup.createProperty('lvlText', { val: '•' }) +
        markup.createElement('pPr', indent);
      return markup.createProperty('lvl', { ilvl }, content);
    });
    const cleanup = getChild(part.root, 'w:numIdMacAtCleanup');
    const xml = insertChildren(part, [
      [
        getChild(part.root, 'w:num') ?? cleanup,
        markup.createProperty('abstractNum', { abstractNumId }, levels.join('')),
      ],
      [
        cleanup,
        markup.createProperty(
          'num',
          { numId: this.id },
          markup.createProperty('abstractNumId', { val: abstractNumId }),
        ),
      ],
    ]);
    return [[part.name, xml], ...(this.numbering ? [] : this.registerPart(directory))];
  }

  /** Returns the content types and the main part's relationships, with a new numbering part in both. */
  private registerPart(directory: string): [name: string, xml: string][] {
    const relationshipsName = `${directory}_rels/${this.main.name.slice(directory.length)}.rels`;
    const relationships =
      this.wordPackage.readPart(relationshipsName) ?? createPart(relationshipsName, EMPTY_RELATIONSHIPS);
    const mainType = [...this.wordPackage.readRelationships('').values()]
      .map(({ attributes }) => attributes.Type)
      .find((type) => type?.endsWith('/officeDocument'));
    const type = (mainType ?? DEFAULT_MAIN_TYPE).replace(/officeDocument$/, 'numbering');
    const entries: [Part | undefined, string][] = [
      [relationships, `<Relationship Id="rIdPlainsayNumbering" Type="${type}" Target="${NUMBERING_NAME}"/>`],
      [
        this.wordPackage.readPart('[Content_Types].xml'),
        `<Override PartName="/${directory}${NUMBERING_NAME}" ContentType="${NUMBERING_CONTENT_TYPE}"/>`,
      ],
    ];
    return entries.flatMap(([part, xml]) =>
      part ? [[part.name, insertChildren(part, [[undefined, xml]])]] : [],
    );
  }
}
