import { getChild, getChildren, getValue, isOn, type XmlElement } from './xml.ts';

interface Field {
  instruction: string;
  hasResultStarted: boolean;
}

const LOCKED_CONTROL_TYPES = [
  'w:dataBinding',
  'w:showingPlcHdr',
  'w:date',
  'w:dropDownList',
  'w:comboBox',
  'w14:checkbox',
];

/** Returns the URL of a HYPERLINK field, '' if it has none, or undefined for any other field. */
export function parseLinkField(instruction = ''): string | undefined {
  const match = /^HYPERLINK\b(?: +"([^"]*)")?/i.exec(instruction.trimStart());
  return match ? (match[1] ?? '') : undefined;
}

/** Whether Word generates, or forbids edits to, the content of the content control `control`. */
export function isLockedControl(control: XmlElement): boolean {
  const properties = getChild(control, 'w:sdtPr');
  return (
    /contentLocked/i.test(getValue(properties, 'w:lock') ?? '') ||
    LOCKED_CONTROL_TYPES.some((name) => getChild(properties, name))
  );
}

/** Returns the text shown by a legacy check box or drop-down list, which has no field result. */
function readFormField(data: XmlElement | undefined): string {
  const checkBox = getChild(data, 'w:checkBox');
  if (checkBox) return isOn(getChild(checkBox, 'w:checked') ?? getChild(checkBox, 'w:default')) ? '☒' : '☐';
  const list = getChild(data, 'w:ddList');
  const selectedIndex = Number(getValue(list, 'w:result') ?? getValue(list, 'w:default') ?? 0);
  return getValue(getChildren(list, 'w:listEntry')[selectedIndex]) ?? '';
}

/** Tracks the open complex fields, which may nest and may span paragraphs. */
export class FieldStack {
  private readonly fields: Field[] = [];

  /** Consumes a `w:fldChar` or `w:instrText`, and returns the text that it shows. */
  consumeElement(element: XmlElement): string {
    const type = element.attributes['w:fldCharType'];
    const field = this.fields.at(-1);
    if (type === 'begin') this.fields.push({ instruction: '', hasResultStarted: false });
    else if (type === 'end') this.fields.pop();
    else if (field && type === 'separate') field.hasResultStarted = true;
    else if (field) field.instruction += element.text;
    return readFormField(getChild(element, 'w:ffData'));
  }

  /** Whether text here is the result of a field that is nested in the instruction of another. */
  get isInInstruction(): boolean {
    return this.fields.some((field, index) => !field.hasResultStarted && index < this.fields.length - 1);
  }

  /** A link is the one kind of field whose result is the author's own text. */
  get isLocked(): boolean {
    return this.fields.some(({ instruction }) => parseLinkField(instruction) === undefined);
  }

  get href(): string | undefined {
    return this.fields
      .map(({ instruction }) => parseLinkField(instruction))
      .find((href) => href !== undefined);
  }
}
